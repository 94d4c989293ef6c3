// What test conditions keep from a student, and until when.
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import type { TakeView } from '../../core/take.js';
import { assignmentById } from '../assignments/store.js';
import { phaseOf, termsOf } from '../assignments/terms.js';
import type { Assignment } from '../assignments/views.js';
import type { AssignmentRow, GradeRow, ItemStateRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Progress } from '../views.js';
import { ownerParts } from './access.js';
import { attemptsOf } from './progress.js';

/** Whether even what this student has handed in must show them no grade, score or comment yet. */
export const isFeedbackHidden = async (db: LtiDatabase, assignment: AssignmentRow, memberId: string):
Promise<boolean> => assignment.feedback === 'close' && phaseOf(await termsOf(db, assignment, memberId)) !== 'closed';

export async function mustBeHeld(db: LtiDatabase, { attempt_id, member_id }: GradeRow): Promise<boolean> {
  const { assignment_id } = await db.selectFrom('lti_attempts').select('assignment_id').where('id', '=', attempt_id)
    .executeTakeFirstOrThrow();
  return isFeedbackHidden(db, await assignmentById(db, assignment_id), member_id);
}

export const withoutGrades = ({ attempts }: Progress): Progress =>
  ({ attempts: attempts.map((attempt) => ({ ...attempt, percent: null })), grade: null, remark: null });

/** Says of each of the viewer's own takes in the assignment whether they may see its result. */
export async function resultsShown(db: LtiDatabase, assignment: AssignmentRow, viewer: MemberRow):
Promise<(takeId: string) => boolean> {
  if (viewer.role !== 'learner' || assignment.feedback === 'at-once') return () => true;
  const terms = await termsOf(db, assignment, viewer.id);
  if (phaseOf(terms) === 'closed') return () => true;
  if (assignment.feedback === 'close') return () => false;
  // Not those of a returned hand-in, which would give feedback for no attempt.
  const graded = (await attemptsOf(db, assignment.id, viewer.id)).filter(({ state }) => state === 'graded');
  if (graded.length === 0) return () => false;
  if (graded.length >= (terms.maxAttempts ?? Infinity)) return () => true;
  const parts = await db.selectFrom('lti_attempt_takes').select('take_id')
    .where('attempt_id', 'in', graded.map(({ id }) => id)).execute();
  return (takeId) => parts.some(({ take_id }) => take_id === takeId);
}

/** A recording that could not be scored always says why, so that it can be made again. */
export async function isResultHidden(db: LtiDatabase, viewer: MemberRow, take: TakeRow): Promise<boolean> {
  const work = ownerParts(take.owner);
  if (take.status !== 'scored' || work?.memberId !== viewer.id) return false;
  return !(await resultsShown(db, await assignmentById(db, work.assignmentId), viewer))(take.id);
}

export const withoutResult = ({ id, item, status, hasAudio }: TakeView): TakeView =>
  ({ id, item, status, hasAudio, score: null, result: null });

export const itemStatesOf = (db: LtiDatabase, assignmentId: string, memberId: string): Promise<ItemStateRow[]> =>
  db.selectFrom('lti_item_states').selectAll().where('assignment_id', '=', assignmentId)
    .where('member_id', '=', memberId).execute();

export const hasStarted = (states: ItemStateRow[], itemId: number): boolean =>
  states.some(({ item, started_at }) => item === itemId && started_at !== null);

/** An item that is still hidden keeps only its id. One that the student has `recorded` is known to them anyway. */
export const withoutHiddenTexts = (assignment: Assignment, states: ItemStateRow[], recorded: { item: number }[]):
Assignment => ({
  ...assignment,
  items: assignment.items.map((item) =>
    (!assignment.hidesText || hasStarted(states, item.id) || recorded.some((take) => take.item === item.id)
      ? item : { ...item, text: '', readingId: null })),
});
