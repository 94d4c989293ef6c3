// A session is a bearer token in the page's memory, since a framed page may have neither cookies nor storage.
import type { Request } from 'express';
import { HOUR_MS } from '../core/durations.js';
import { HttpError } from '../adapters/service/http/errors.js';
import { digest, newSecret } from '../adapters/service/secrets.js';
import { settledNow } from '../adapters/service/storage/clock.js';
import { coded } from '../core/language/types.js';
import { courseById } from './courses.js';
import type { DeepLinking, Launch, RoleRefused } from './protocol/launch.js';
import type { CourseRow, LtiDatabase, MemberRow } from './schema.js';
import type { Opening, Role } from './views.js';

const SESSION_MS = 12 * HOUR_MS;

export interface SessionContext {
  opening: Opening;
  assignmentId?: string;
  deepLinking?: DeepLinking;
  courseUrl?: string;
  /** The launch of a copied link, while an instructor is asked what it is a copy of. */
  unbound?: Launch;
}

/** The member's role is that of their latest launch, so a change of role reaches their open pages too. */
export interface Session extends SessionContext {
  member: MemberRow;
  course: CourseRow;
}

export async function openSession(db: LtiDatabase, memberId: string, context: SessionContext): Promise<string> {
  const token = newSecret();
  await db.deleteFrom('lti_sessions').where('expires_at', '<', await settledNow(db)).execute();
  await db.insertInto('lti_sessions').values({
    digest: digest(token), member_id: memberId, context: JSON.stringify(context), expires_at: Date.now() + SESSION_MS,
  }).execute();
  return token;
}

export async function changeSession(db: LtiDatabase, token: string, context: SessionContext): Promise<void> {
  await db.updateTable('lti_sessions').set({ context: JSON.stringify(context) }).where('digest', '=', digest(token))
    .execute();
}

export async function endSessions(db: LtiDatabase, memberId: string): Promise<void> {
  await db.deleteFrom('lti_sessions').where('member_id', '=', memberId).execute();
}

export async function endSessionsOfRefused(db: LtiDatabase, { who }: RoleRefused): Promise<void> {
  const members = await db.selectFrom('lti_members as member')
    .innerJoin('lti_courses as course', 'course.id', 'member.course_id').select('member.id')
    .where('platform_id', '=', who.platformId).where('context_id', '=', who.contextId).where('user_id', '=', who.userId)
    .execute();
  for (const { id } of members) await endSessions(db, id);
}

export const tokenOf = (request: Request): string => request.get('Authorization')?.replace(/^Bearer /, '') ?? '';

export async function findSession(db: LtiDatabase, token: string): Promise<Session> {
  const row = await db.selectFrom('lti_sessions as session')
    .innerJoin('lti_members as member', 'member.id', 'session.member_id')
    .innerJoin('lti_courses as course', 'course.id', 'member.course_id')
    .innerJoin('lti_platforms as platform', 'platform.id', 'course.platform_id')
    .selectAll('member').select('session.context')
    .where('session.digest', '=', digest(token)).where('session.expires_at', '>', Date.now())
    .where('platform.enabled', '=', 1).executeTakeFirst();
  if (!row) throw new HttpError(401, 'session', coded('course.session.ended'));
  const { context, ...member } = row;
  const course = await courseById(db, member.course_id);
  return { ...JSON.parse(context) as SessionContext, member, course };
}

export const AUTHORS: Role[] = ['instructor', 'designer'];
