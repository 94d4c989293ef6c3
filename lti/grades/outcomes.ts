// What a platform's answer to a score means, in words for students and instructors.
import type { Reply } from '../../adapters/service/http/outbound.js';

export const NO_COLUMN = 'This activity has no column in the gradebook. Give it a grade in its settings, then open it.';
export const NO_PERMISSION = 'Accentor is not permitted to write grades in this course. '
  + 'The LMS administrator must allow its grade service.';
export const CLOCKS_DISAGREE = "The LMS keeps saying that it has a newer grade. A server's clock is probably wrong.";
export const NOT_ANSWERING = 'The LMS is not taking grades at the moment. Accentor will keep trying.';
export const GAVE_UP = 'The LMS did not take the grade for a week.';
export const LOCKED = 'The LMS answers, but keeps failing on this grade. It is probably locked in the gradebook.';
// These do not give the gradebook's figure, which a student may not be meant to see yet.
export const CHANGED_THERE = 'The grade has been changed in the gradebook, and that one counts.';
export const LOWERED_AS_LATE = 'This was late, and the gradebook holds less, as a late policy would make it. '
  + 'That grade counts.';
export const MAY_BE_LOWERED = "This was late, so the course's late policy may lower it in the gradebook.";

export type Outcome =
  | { kind: 'sent' }
  /** The platform thinks the timestamp stale. That does not show that it has this score. */
  | { kind: 'conflict' }
  | { kind: 'later'; afterMs?: number }
  /** It failed on this request, which is Moodle's answer both in an outage and for a locked grade. */
  | { kind: 'failed' }
  | { kind: 'refused'; problem: string };

const NOT_A_STUDENT = 'The LMS takes no grade for this person. They may not be enrolled as a student.';

const CANVAS_REASONS: [RegExp, string][] = [
  [/unpublished/i, 'The assignment is not published in the LMS.'],
  [/concluded/i, 'The course has ended in the LMS.'],
  [/attempts/i, "The LMS's own limit on attempts has been reached."],
  [/student|user/i, NOT_A_STUDENT],
];

function problemOf({ status, text }: Reply): string {
  switch (status) {
    case 401: return 'The LMS no longer accepts Accentor in this course: its key is off, or it is not installed here.';
    case 403: return NO_PERMISSION;
    case 404: case 410: return 'The gradebook column, or its course, has been deleted from the LMS.';
    case 412: return 'The gradebook column belongs to another tool.';
    // Moodle gives one answer for a bad request and for someone who cannot be graded, and our requests do not vary.
    case 400: return NOT_A_STUDENT;
    default: return CANVAS_REASONS.find(([sign]) => status === 422 && sign.test(text))?.[1]
      ?? `The LMS refused the grade (error ${status}).`;
  }
}

export function outcomeOf(reply: Reply): Outcome {
  const { ok, status, text, headers } = reply;
  if (ok) return { kind: 'sent' };
  if (status === 409 || (status === 400 && /timestamp/i.test(text))) return { kind: 'conflict' };
  if (status === 500 && !headers['retry-after']) return { kind: 'failed' };
  const isThrottled = status === 429 || (status === 403 && /rate limit/i.test(text));
  // A redirect is a maintenance page or a sign-in wall.
  if (isThrottled || status === 408 || status >= 500 || status < 400) {
    const seconds = Number(headers['retry-after']);
    return { kind: 'later', afterMs: seconds > 0 ? Math.min(seconds, 3600) * 1000 : undefined };
  }
  return { kind: 'refused', problem: problemOf(reply) };
}
