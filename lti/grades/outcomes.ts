// What a platform's answer to a score means.
import type { Reply } from '../../adapters/service/http/outbound.js';
import type { GradeProblem } from './problems.js';

export type Outcome =
  | { kind: 'sent' }
  /** The platform thinks the timestamp stale. That does not show that it has this score. */
  | { kind: 'conflict' }
  | { kind: 'later'; afterMs?: number }
  /** It failed on this request, which is Moodle's answer both in an outage and for a locked grade. */
  | { kind: 'failed' }
  | { kind: 'refused'; problem: GradeProblem };

const CANVAS_REASONS: [RegExp, GradeProblem][] = [
  [/unpublished/i, 'unpublished'], [/concluded/i, 'concluded'], [/attempts/i, 'attempts'],
  [/student|user/i, 'not-student'],
];

function problemOf({ status, text }: Reply): GradeProblem {
  switch (status) {
    case 401: return 'not-installed';
    case 403: return 'no-permission';
    case 404: case 410: return 'column-deleted';
    case 412: return 'other-tool';
    // Moodle gives one answer for a bad request and for someone who cannot be graded, and our requests do not vary.
    case 400: return 'not-student';
    default: return CANVAS_REASONS.find(([sign]) => status === 422 && sign.test(text))?.[1] ?? 'refused';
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
