// An instructor sends grades again, and may say that they are to replace what the gradebook holds.
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import type { Cohort } from '../class/sections.js';
import { lockMember } from '../courses.js';
import { noteChange } from '../review/changes.js';
import type { AssignmentRow, GradeRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { sendAgain } from './gradebook.js';
import { isUnseen } from './problems.js';
import { gradeOf, progressOfClass } from './progress.js';
import type { Resend } from './views.js';

async function takeWord(db: LtiDatabase, author: MemberRow, assignmentId: string, grade: GradeRow, wanted: Resend):
Promise<void> {
  const { link_id, member_id, percent } = grade;
  const { replaces, isBlind } = wanted;
  const update = db.updateTable('lti_grades').where((eb) => eb.and({ link_id, member_id }));
  const subject = { assignmentId, memberId: member_id };
  if (replaces) {
    if (grade.found_percent !== replaces.found || percent !== replaces.percent) {
      throw new HttpError(409, 'stale', 'A grade has changed since this page showed it, so nothing was sent.');
    }
    await update.set({ may_replace: replaces.found }).execute();
    await noteChange(db, author, { code: 'replaced', from: replaces.found, to: percent }, subject);
  } else if (isBlind && isUnseen(grade.problem)) {
    await update.set({ caution: 'waived' }).execute();
    await noteChange(db, author, { code: 'sent-unseen', percent }, subject);
  }
}

/** Returns how many were sent. */
export async function resend(tool: Tool, author: MemberRow, assignment: AssignmentRow, cohort: Cohort, wanted: Resend):
Promise<number> {
  const ids = (await progressOfClass(tool.db, assignment)).filter(cohort)
    .filter(({ memberId, grade }) => grade && (wanted.memberId
      ? memberId === wanted.memberId
      : grade.state === 'refused' && isUnseen(grade.problem) === !!wanted.isBlind))
    // In the order in which a rescore locks them.
    .map(({ memberId }) => memberId).sort();
  if (wanted.memberId && ids.length === 0) throw notFound('grade');
  await tool.db.transaction().execute(async (db) => {
    for (const id of ids) {
      await lockMember(db, id);
      const grade = await gradeOf(db, assignment.link_id!, id);
      if (grade) await takeWord(db, author, assignment.id, grade, wanted);
      await sendAgain(tool, db, assignment.link_id!, id);
    }
  });
  return ids.length;
}
