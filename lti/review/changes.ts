// Who changed what.
import { randomUUID } from 'node:crypto';
import type { Scored } from '../../core/result.js';
import { EVERYONE, type Cohort } from '../class/sections.js';
import { nameOf, studentsOf } from '../courses.js';
import type { LtiDatabase, MemberRow } from '../schema.js';
import { describeDeeds, type Deed, type WordName } from './deeds.js';
import type { Change } from './views.js';

interface Subject {
  assignmentId?: string;
  memberId?: string;
}

interface Filter extends Subject {
  most?: number;
  /** Changes that concern no one student are included. */
  cohort?: Cohort;
  /** False leaves out the words of comments, which may have been withdrawn since. */
  isQuoted?: boolean;
}

/** Changes outlive a transcript, so they quote none of a student's own words. */
export const wordName = ({ transcript, words }: Scored, word: number): WordName =>
  (transcript === undefined ? words[word].text : word + 1);

/** Call it in the transaction that makes the change. */
export async function noteChange(db: LtiDatabase, author: MemberRow, done: Deed | Deed[], subject: Subject = {}):
Promise<void> {
  await db.insertInto('lti_changes').values({
    id: randomUUID(), course_id: author.course_id, assignment_id: subject.assignmentId, member_id: subject.memberId,
    author_user_id: author.user_id, author: nameOf(author), made_at: Date.now(), deeds: JSON.stringify([done].flat()),
  }).execute();
}

/** Newest first. For one student's assignment, changes to the whole assignment are included. */
export async function changesOf(db: LtiDatabase, courseId: string, filter: Filter = {}): Promise<Change[]> {
  const { assignmentId, memberId, most, cohort = EVERYONE, isQuoted = true } = filter;
  const among = cohort === EVERYONE ? undefined : await studentsOf(db, courseId, cohort);
  const rows = await db.selectFrom('lti_changes as change')
    .leftJoin('lti_members as member', 'member.id', 'change.member_id')
    .leftJoin('lti_assignments as assignment', 'assignment.id', 'change.assignment_id')
    .select(['made_at', 'author', 'deeds', 'assignment.title', 'member.name', 'member.user_id'])
    .where('change.course_id', '=', courseId)
    .$if(!!assignmentId, (query) => query.where('change.assignment_id', '=', assignmentId!))
    .$if(!!memberId, (query) => query.where((eb) => eb.or([
      eb('change.member_id', '=', memberId!), ...(assignmentId ? [eb('change.member_id', 'is', null)] : []),
    ])))
    .$if(!!among, (query) => query.where((eb) =>
      eb(eb.fn.coalesce('change.member_id', eb.val('')), 'in', ['', ...among!.map((student) => student.memberId)])))
    .orderBy('made_at', 'desc').$if(!!most, (query) => query.limit(most!)).execute();
  return rows.map(({ made_at, author, deeds, title, name, user_id }) => ({
    at: made_at, author, assignment: title,
    description: describeDeeds(JSON.parse(deeds) as Deed[], isQuoted),
    student: user_id === null ? null : nameOf({ name, user_id, role: 'learner' }),
  }));
}
