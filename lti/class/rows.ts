// One assignment's class, with what only its staff are told.
import { progressOfClass } from '../grades/progress.js';
import { waitingCorrections } from '../review/corrections.js';
import { openRequests } from '../review/requests.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { Cohort } from './sections.js';
import type { StaffRow } from './views.js';

/** By member, what the gradebook holds where that is not our grade. Null is nothing. */
export async function foundGrades(db: LtiDatabase, { link_id }: AssignmentRow): Promise<Map<string, number | null>> {
  const rows = await db.selectFrom('lti_grades').select(['member_id', 'found_percent'])
    .where('link_id', '=', link_id).where('state', '=', 'differs').execute();
  return new Map(rows.map(({ member_id, found_percent }) => [member_id, found_percent]));
}

export async function classRows(db: LtiDatabase, assignment: AssignmentRow, cohort: Cohort): Promise<StaffRow[]> {
  const [found, asked] = [await foundGrades(db, assignment), await openRequests(db, assignment.id)];
  const corrected = await waitingCorrections(db, assignment.id);
  return (await progressOfClass(db, assignment)).filter(cohort).map((row) => ({
    ...row,
    found: found.get(row.memberId),
    askedIn: asked.get(row.memberId)?.map(({ attempt_id }) => attempt_id) ?? [],
    correctedIn: corrected.get(row.memberId)?.map(({ attempt_id }) => attempt_id) ?? [],
  }));
}
