// A member's practice loop, which also learns from their homework.
import { act, hasChanged, newLoopState, sourceOf, type LoopState } from '../../adapters/service/http/loop.js';
import type { FlagPlace } from '../../core/feedback/dismissals.js';
import { asRuled, type Rulings } from '../../core/feedback/rulings.js';
import { noteReading } from '../../core/practice/readings.js';
import { readProfile } from '../../core/practice/upgrade.js';
import type { Action, Reply } from '../../core/practice/view.js';
import { assignmentsOf } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import { drillOwner, workOwner } from '../grades/access.js';
import { withRulings } from '../grades/results.js';
import { rulingsOn } from '../grades/rulings.js';
import { resultsShown } from '../grades/secrecy.js';
import type { LtiDatabase, MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';

/** The rest wait for the next action, so that none takes long. */
const MOST_NOTED_AT_ONCE = 40;

const ruledPlaces = ({ dismissed = [], missed = [] }: Rulings = {}): FlagPlace[] => [...dismissed, ...missed];

export async function storedLoop(db: LtiDatabase, memberId: string): Promise<LoopState | undefined> {
  const row = await db.selectFrom('lti_practice').select('state').where('member_id', '=', memberId).executeTakeFirst();
  const state = row && JSON.parse(row.state) as LoopState;
  return state && { ...state, profile: readProfile(state.profile) };
}

/**
 * What has not been noted, or has changed since. A result that test conditions hide stays out until it is shown, or
 * the list of weak sounds would give it away.
 */
async function unnotedHomework(db: LtiDatabase, member: MemberRow, state: LoopState): Promise<string[]> {
  const assignments = await assignmentsOf(db, member.course_id);
  const owners = [drillOwner(member.id), ...assignments.map(({ id }) => workOwner(member.id, id))];
  const takes = await db.selectFrom('takes').select(['id', 'owner', 'status', 'text', 'meant', 'model', 'score'])
    .where('owner', 'in', owners).orderBy('created_at').execute();
  const rulings = await rulingsOn(db, takes.map(({ id }) => id));
  const noted = new Set(state.noted);
  // Only a take that still exists could be noted twice.
  state.noted = takes.map(({ id }) => id).filter((id) => noted.has(id));
  let unnoted = takes.filter((take) => take.status === 'scored' && take.owner !== drillOwner(member.id) && (
    !noted.has(take.id) || hasChanged(state, sourceOf(take, ruledPlaces(rulings.get(take.id))))));
  for (const assignment of assignments) {
    const isIn = ({ owner }: { owner: string }): boolean => owner === workOwner(member.id, assignment.id);
    if (!unnoted.some(isIn)) continue;
    const isShown = await resultsShown(db, assignment, member);
    unnoted = unnoted.filter((take) => !isIn(take) || isShown(take.id));
  }
  return unnoted.map(({ id }) => id);
}

async function noteHomework(db: LtiDatabase, state: LoopState, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const takes = await db.selectFrom('takes').selectAll().where('id', 'in', ids).orderBy('created_at').execute();
  for (const [at, { id, result, ...rulings }] of (await withRulings(db, takes)).entries()) {
    const take = takes[at];
    if (result?.status !== 'scored') continue;
    if (!state.noted.includes(id)) state.noted.push(id);
    const source = sourceOf(take, ruledPlaces(rulings));
    noteReading(state.profile, take.text, asRuled(result, rulings), take.created_at, source);
  }
}

export const actInCourse = (database: LtiDatabase, { member, course }: Session, action: Action, hasVoice: boolean):
Promise<Reply> => database.transaction().execute(async (db) => {
  await lockMember(db, member.id);
  const state = await storedLoop(db, member.id) ?? newLoopState();
  const before = JSON.stringify(state);
  // Until a student chooses an accent they practise their course's, which is not stored, as it may change.
  const { settings } = state.profile;
  const hasChosen = settings.reference ?? (action.do === 'settings' && action.settings.reference);
  settings.reference ??= course.reference;
  const unnoted = await unnotedHomework(db, member, state);
  // What is forgotten must not come back from the homework.
  if (action.do === 'forget') state.noted.push(...unnoted);
  else await noteHomework(db, state, unnoted.slice(0, MOST_NOTED_AT_ONCE));
  const reply = await act(state, action, {
    hasVoice,
    findTake: (id) => db.selectFrom('takes').selectAll().where('id', '=', id).where('owner', '=', drillOwner(member.id))
      .executeTakeFirst(),
  });
  if (!hasChosen) delete settings.reference;
  const after = JSON.stringify(state);
  if (after !== before) {
    await db.insertInto('lti_practice').values({ member_id: member.id, state: after })
      .onConflict((conflict) => conflict.column('member_id').doUpdateSet({ state: after })).execute();
  }
  return reply;
});
