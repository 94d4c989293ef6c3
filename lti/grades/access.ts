// Who may see and hear what.
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { isOwnReading } from '../assignments/reuse.js';
import { maySee } from '../class/sections.js';
import { memberById } from '../courses.js';
import { isVoice, mayHearVoice } from '../review/voice.js';
import type { AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';

/** The `owner` of one person's takes for one assignment. */
export const workOwner = (memberId: string, assignmentId: string): string => `lti/${memberId}/${assignmentId}`;

export function ownerParts(owner: string): { memberId: string; assignmentId: string } | undefined {
  const [part, memberId, assignmentId] = owner.split('/');
  return part === 'lti' ? { memberId, assignmentId } : undefined;
}

/** The `owner` of one person's drills, and of the words that they say again. */
export const drillOwner = (memberId: string): string => `lti-drill/${memberId}`;

export const readingOwner = (courseId: string): string => `lti-reading/${courseId}`;
export const isModelReading = ({ owner }: TakeRow): boolean => owner.startsWith(readingOwner(''));

/** An attempt is seen by its student, and by the instructors of its course who may see that student. */
export async function visibleAttempt(db: LtiDatabase, viewer: MemberRow, id: string): Promise<AttemptRow | undefined> {
  const attempt = await db.selectFrom('lti_attempts').selectAll().where('id', '=', id).executeTakeFirst();
  if (!attempt || attempt.member_id === viewer.id) return attempt;
  return maySee(viewer, await memberById(db, attempt.member_id)) ? attempt : undefined;
}

/** Practice is private. What is handed in is heard by the course's instructors, and a model reading by its class. */
export async function mayHear(db: LtiDatabase, session: Session, take: TakeRow): Promise<boolean> {
  const { member, assignmentId } = session;
  if (take.owner.startsWith(workOwner(member.id, '')) || take.owner === drillOwner(member.id)) return true;
  if (isVoice(take)) return mayHearVoice(db, member, take);
  if (isModelReading(take)) {
    if (member.role !== 'learner' && take.owner === readingOwner(member.course_id)) return true;
    const users = await db.selectFrom('lti_items as item')
      .innerJoin('lti_assignments as assignment', 'assignment.id', 'item.assignment_id').select('assignment.id')
      .where('reading_id', '=', take.id).where('course_id', '=', member.course_id).execute();
    return users.some(({ id }) => id === assignmentId) || isOwnReading(db, session, take.id);
  }
  const handedIn = await db.selectFrom('lti_attempt_takes').select('attempt_id').where('take_id', '=', take.id)
    .executeTakeFirst();
  return handedIn !== undefined && await visibleAttempt(db, member, handedIn.attempt_id) !== undefined;
}
