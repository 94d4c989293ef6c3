// What new rules would do to an assignment's grades. Nothing here writes.
import { digest } from '../../adapters/service/secrets.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { patched, type Patch } from '../assignments/edits.js';
import { contentOf } from '../assignments/store.js';
import type { Counts } from '../assignments/views.js';
import { attemptScore, countedAttempt, percentFor } from '../grades/policy.js';
import { progressOfClass } from '../grades/progress.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { GradeChange, Rescore } from './views.js';

export interface Draft {
  id: string;
  patch: Patch;
}

export interface Plan extends Rescore {
  draft: Draft;
  /** The takes that have yet to be scored against their new texts. */
  unscored: string[];
  /** `rescored` names the takes that have a new result. */
  attempts: { id: string; memberId: string; score: number; percent: number; rescored: string[]; kept: string[] }[];
}

export async function draftOf(db: LtiDatabase, assignmentId: string): Promise<Draft | undefined> {
  const row = await db.selectFrom('lti_rescores').select('content').where('assignment_id', '=', assignmentId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, ...patch } = JSON.parse(row.content) as Patch & { id: string };
  return { id, patch };
}

async function gradeChanges(db: LtiDatabase, assignment: AssignmentRow, counts: Counts, planned: Plan['attempts']):
Promise<GradeChange[]> {
  const byMember = groupBy(planned, ({ memberId }) => memberId);
  return (await progressOfClass(db, assignment)).flatMap(({ memberId, name, attempts, remark }) => {
    const own = byMember.get(memberId);
    if (!own) return [];
    return {
      memberId, name,
      before: countedAttempt(attempts.filter(({ state }) => state === 'graded'), assignment.counts)!.percent!,
      after: countedAttempt(own, counts)!.percent,
      override: remark?.percent ?? null,
      kept: new Set(own.flatMap(({ kept }) => kept)).size,
    };
  });
}

export async function planRescore(db: LtiDatabase, assignment: AssignmentRow): Promise<Plan | undefined> {
  const draft = await draftOf(db, assignment.id);
  if (!draft) return undefined;
  const before = await contentOf(db, assignment);
  const after = patched(before, draft.patch);
  const texts = new Map(after.items.map(({ id, text }) => [id, text]));
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes as take', 'take.id', 'part.take_id')
    .leftJoin('lti_rescored_takes as again', 'again.take_id', 'take.id')
    .select([
      'attempt.id as attemptId', 'attempt.member_id as memberId', 'attempt.state', 'take.id', 'take.item', 'take.text',
      'take.status', 'take.score', 'take.has_audio', 'again.text as newText', 'again.score as newScore',
    ])
    .where('attempt.assignment_id', '=', assignment.id).where('attempt.state', '!=', 'returned')
    .orderBy('attempt.sequence').execute();
  // A test student may have handed in items that have since been removed.
  const takes = rows.filter(({ item }) => texts.has(item)).map((take) => {
    const [wanted, isScored] = [texts.get(take.item), take.status === 'scored'];
    if (take.text === wanted) return { ...take, fate: 'same' };
    if (take.newText === wanted) return { ...take, fate: take.newScore === null ? 'kept' : 'rescored' };
    return { ...take, fate: !isScored ? 'waiting' : take.has_audio ? 'unscored' : 'kept' };
  });
  const idsOf = (some: typeof takes, fate: string): string[] =>
    [...new Set(some.filter((take) => take.fate === fate).map(({ id }) => id))];
  const unscored = idsOf(takes, 'unscored');
  const pending = unscored.length + takes.filter(({ status }) => status === 'waiting').length;
  const graded = pending > 0 ? [] : takes.filter(({ state }) => state === 'graded');
  const attempts = [...groupBy(graded, ({ attemptId }) => attemptId)].map(([id, own]) => {
    const scores = own.map(({ fate, score, newScore }) => (fate === 'rescored' ? newScore : score)!);
    const score = attemptScore(scores, texts.size);
    return {
      id, memberId: own[0].memberId, score, percent: percentFor(score, after.strictness),
      rescored: idsOf(own, 'rescored'), kept: idsOf(own, 'kept'),
    };
  });
  const grades = await gradeChanges(db, assignment, after.counts, attempts);
  return {
    draft, unscored, attempts, pending, grades, before, after,
    seal: digest(JSON.stringify([draft.id, before.version, pending, grades])),
  };
}
