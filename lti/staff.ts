// A session lasts longer than a role may, so what staff do is checked against the platform's latest word.
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpError } from '../adapters/service/http/errors.js';
import { isConfirmed, isListedLikeStudent, refreshRoster } from './class/roster.js';
import { hasBecomeStudent } from './demotion.js';
import type { RosterProblem } from './protocol/roster-problems.js';
import { findSession, type Session } from './sessions.js';
import type { Tool } from './tool.js';

const ROSTER_WAIT_MS = 10_000;
const POLL_MS = 100;
const NO_ROSTER: (RosterProblem | null)[] = ['withheld', 'empty'];

/** Only Moodle's roster tells an assistant from an instructor. */
const isUnplaced = ({ member, course }: Session): boolean =>
  member.role === 'instructor' && member.is_assistant === null && course.family === 'moodle' && !!course.roster_url;

/** The session as it stands once the roster has been read, which may have ended it. */
async function afterRoster(tool: Tool, token: string, session: Session): Promise<Session> {
  await refreshRoster(tool, session.course, true);
  for (const deadline = Date.now() + ROSTER_WAIT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const latest = await findSession(tool.db, token);
    if (latest.course.roster_state !== 'reading') return latest;
  }
  throw new HttpError(503, 'roster', 'Accentor is waiting for your LMS to confirm your role. Try again in a moment.');
}

export async function withRoleChecked(tool: Tool, token: string, found: Session, isSensitive: boolean):
Promise<Session> {
  let session = found;
  if (session.member.role === 'learner') return session;
  const lacksConfirmation = (): boolean => isSensitive && !isConfirmed(session.member);
  const { roster_state, roster_at } = session.course;
  const hasAsked = roster_state !== 'reading' && (roster_at ?? 0) > (session.member.confirmed_at ?? 0);
  if (lacksConfirmation() || (isUnplaced(session) && !hasAsked)) {
    session = await afterRoster(tool, token, session);
  } else if (roster_state !== null) {
    await refreshRoster(tool, session.course);
  }
  const { member, course } = session;
  // One who may be a student by now must not go on hearing the class, either.
  const mayBeStudent = isListedLikeStudent(course, member)
    && (!isConfirmed(member) || await hasBecomeStudent(tool, session, isSensitive));
  if (lacksConfirmation() || mayBeStudent) {
    throw new HttpError(401, 'unconfirmed', 'Your LMS has not confirmed your role lately, so nothing was done. '
      + 'Open Accentor from your course again, in another tab if you have typed something here, and try once more.');
  }
  // With no roster to be had, or nobody enrolled yet, there could be no instructor. While it merely fails, the lesser
  // role holds.
  if (isUnplaced(session)) member.is_assistant = Number(!NO_ROSTER.includes(course.roster_problem));
  return session;
}
