// An instructor's own grade and comment.
import { HttpError } from '../../adapters/service/http/errors.js';
import { assignmentById } from '../assignments/store.js';
import { lockMember, nameOf } from '../courses.js';
import { updateGrade } from '../grades/gradebook.js';
import { hasNewAttempt } from '../grades/policy.js';
import { progressOf } from '../grades/progress.js';
import type { AttemptRow, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import type { Remark } from '../views.js';
import { noteChange } from './changes.js';

type Wanted = Pick<Remark, 'percent' | 'comment'>;

function describe(before: Wanted, after: Wanted, grade: number): string {
  const ofGrade = after.percent === null
    ? `Went back from ${grade}% to the automatic grade.` : `Changed the grade from ${grade}% to ${after.percent}%.`;
  const ofComment = after.comment ? `Commented: “${after.comment}”` : 'Removed the comment.';
  return [before.percent !== after.percent && ofGrade, before.comment !== after.comment && ofComment]
    .filter(Boolean).join(' ');
}

/** It holds for the student's assignment, whichever of their attempts is open. */
export const saveRemark = (tool: Tool, author: MemberRow, attempt: AttemptRow, wanted: Wanted): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    const { assignment_id, member_id } = attempt;
    await lockMember(db, member_id);
    const assignment = await assignmentById(db, assignment_id);
    const progress = await progressOf(db, assignment, member_id);
    const { grade, remark } = progress;
    if (!grade) throw new HttpError(409, 'no-grade', 'There is no grade to change yet. Enter one in your LMS.');
    const change = describe(remark ?? { percent: null, comment: '' }, wanted, grade.percent);
    if (!change && !hasNewAttempt(progress)) return;
    const description = change || `Kept the grade of ${grade.percent}% after a new attempt.`;
    await db.deleteFrom('lti_remarks').where('assignment_id', '=', assignment_id).where('member_id', '=', member_id)
      .execute();
    if (wanted.percent !== null || wanted.comment) {
      await db.insertInto('lti_remarks')
        .values({ ...wanted, assignment_id, member_id, author: nameOf(author), changed_at: Date.now() }).execute();
    }
    await noteChange(db, author, description, { assignmentId: assignment_id, memberId: member_id });
    if (!change || await updateGrade(tool, db, assignment, member_id, 'remark')) return;
    throw new HttpError(409, 'replaced', 'This activity has other content now, so change the grade in your LMS.');
  });
