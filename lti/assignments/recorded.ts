import { groupBy } from '../../core/evaluation/agreement.js';
import { studentsOf } from '../courses.js';
import { workOwner } from '../grades/access.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { Recorded } from './views.js';

/** How much students have recorded, without saying who. */
export async function recordedIn(db: LtiDatabase, { id, course_id }: AssignmentRow): Promise<Recorded[]> {
  const owners = (await studentsOf(db, course_id)).filter(({ apart }) => !apart)
    .map(({ memberId }) => workOwner(memberId, id));
  if (owners.length === 0) return [];
  const rows = await db.selectFrom('takes').select(({ fn }) => ['item', fn.countAll().as('tries')])
    .where('owner', 'in', owners).where('status', 'in', ['scored', 'waiting']).groupBy(['owner', 'item']).execute();
  return [...groupBy(rows, ({ item }) => String(item)).values()].map((own) =>
    ({ item: own[0].item, students: own.length, mostTries: Math.max(...own.map(({ tries }) => Number(tries))) }));
}
