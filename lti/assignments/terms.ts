// The dates and attempts that hold for one student.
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

/** The platform's own come first, then an instructor's exception, then the assignment's. */
export function termsFor(assignment: Terms, own: Omit<TermsRow, 'assignment_id' | 'member_id'> = NO_TERMS): Terms {
  const platform = platformTermsOf(own);
  const dueAt = platform.dueAt ?? extended(assignment.dueAt, own.due_at);
  const most =
    Math.min((assignment.maxAttempts ?? Infinity) + own.extra_attempts, platform.allowedAttempts ?? Infinity);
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

export const termsOf = async (db: LtiDatabase, assignment: AssignmentRow, memberId: string): Promise<Terms> =>
  termsFor(settingsOf(assignment), await termsRowOf(db, assignment.id, memberId));

export function phaseOf({ opensAt, closesAt }: Terms, now = Date.now()): Phase {
  if (now < (opensAt ?? -Infinity)) return 'early';
  return now > (closesAt ?? Infinity) ? 'closed' : 'open';
}

export const isLate = ({ dueAt }: Terms, submittedAt: number): boolean => submittedAt > (dueAt ?? Infinity);
