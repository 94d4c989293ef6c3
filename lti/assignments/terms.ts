// The dates and attempts that hold for one student.
import { attemptsOf, gradeOf } from '../grades/progress.js';
import type { PlatformTerms } from '../protocol/launch.js';
import type { AssignmentRow, LtiDatabase, TermsRow } from '../schema.js';
import { settingsOf } from './store.js';
import type { Phase, Terms } from './views.js';

export const NO_TERMS = { platform: '{}', due_at: null, closes_at: null, extra_attempts: 0, version: 0 };

export const platformTermsOf = ({ platform }: Pick<TermsRow, 'platform'>): PlatformTerms =>
  JSON.parse(platform) as PlatformTerms;

/** An exception never leaves a student with less time than the class, nor with a date that the class does not have. */
const extended = (date: number | null, ...others: (number | null)[]): number | null =>
  (date === null ? null : Math.max(date, ...others.map((other) => other ?? date)));

/** The platform's own dates come first, then an exception, then the assignment's. Extra attempts add to any limit. */
export function termsFor(assignment: Terms, own: Omit<TermsRow, 'assignment_id' | 'member_id'> = NO_TERMS): Terms {
  const platform = platformTermsOf(own);
  const dueAt = platform.dueAt ?? extended(assignment.dueAt, own.due_at);
  const most = Math.min(assignment.maxAttempts ?? Infinity, platform.allowedAttempts ?? Infinity) + own.extra_attempts;
  return {
    opensAt: platform.unlockAt ?? assignment.opensAt,
    dueAt,
    closesAt: platform.lockAt ?? extended(assignment.closesAt, own.closes_at, own.due_at, dueAt),
    maxAttempts: Number.isFinite(most) ? most : null,
  };
}

export const termsRowOf = (db: LtiDatabase, assignmentId: string, memberId: string): Promise<TermsRow | undefined> =>
  db.selectFrom('lti_terms').selectAll().where('assignment_id', '=', assignmentId).where('member_id', '=', memberId)
    .executeTakeFirst();

/**
 * Canvas does not tell of extra attempts that it has given one student, but refuses a submission that is over their
 * limit. That is a true verdict only if it has counted every attempt so far, and then one more is offered.
 */
export async function termsOf(db: LtiDatabase, assignment: AssignmentRow, memberId: string): Promise<Terms> {
  const own = await termsRowOf(db, assignment.id, memberId) ?? NO_TERMS;
  const terms = termsFor(settingsOf(assignment), own);
  if (platformTermsOf(own).allowedAttempts === undefined) return terms;
  const used = (await attemptsOf(db, assignment.id, memberId)).filter(({ state }) => state !== 'returned').length;
  if (used < terms.maxAttempts!) return terms;
  const isCanvasToDecide = used < (assignment.max_attempts ?? Infinity) + own.extra_attempts
    && ((await gradeOf(db, assignment.link_id!, memberId))?.submissions ?? 0) >= used;
  return { ...terms, maxAttempts: used + Number(isCanvasToDecide), isCanvasToDecide };
}

export function phaseOf({ opensAt, closesAt }: Terms, now = Date.now()): Phase {
  if (now < (opensAt ?? -Infinity)) return 'early';
  return now > (closesAt ?? Infinity) ? 'closed' : 'open';
}

export const isLate = ({ dueAt }: Terms, submittedAt: number): boolean => submittedAt > (dueAt ?? Infinity);
