// What an instructor decides for a whole course.
import { lockCourse, lockMember } from '../courses.js';
import { sendAgain } from '../grades/gradebook.js';
import { noteChange } from '../review/changes.js';
import type { CourseRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import type { CourseSettings } from './views.js';

export const courseSettingsOf = (course: CourseRow): CourseSettings =>
  ({ isKeptInEnglish: course.is_kept_in_english === 1, sendsUnseen: course.sends_unseen === 1 });

async function sendWaitingGrades(tool: Tool, db: LtiDatabase, courseId: string): Promise<void> {
  const waiting = await db.selectFrom('lti_grades').innerJoin('lti_links as link', 'link.id', 'link_id')
    .select(['link_id', 'member_id']).where('course_id', '=', courseId).where('problem', '=', 'no-reading')
    .orderBy('member_id').execute();
  for (const { link_id, member_id } of waiting) {
    await lockMember(db, member_id);
    await sendAgain(tool, db, link_id, member_id);
  }
}

/** A setting that is left out stays as it is, so two instructors do not undo each other's. */
export const changeCourseSettings = (tool: Tool, author: MemberRow, changes: Partial<CourseSettings>): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    const before = courseSettingsOf(await lockCourse(db, author.course_id));
    const { isKeptInEnglish, sendsUnseen } = { ...before, ...changes };
    await db.updateTable('lti_courses')
      .set({ is_kept_in_english: Number(isKeptInEnglish), sends_unseen: Number(sendsUnseen) })
      .where('id', '=', author.course_id).execute();
    if (isKeptInEnglish !== before.isKeptInEnglish) {
      await noteChange(db, author, { code: 'kept-in-english', isOn: isKeptInEnglish });
    }
    if (sendsUnseen !== before.sendsUnseen) await noteChange(db, author, { code: 'sends-unseen', isOn: sendsUnseen });
    if (sendsUnseen) await sendWaitingGrades(tool, db, author.course_id);
  });
