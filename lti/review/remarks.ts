// An instructor's own grade and comment.
import { HttpError } from '../../adapters/service/http/errors.js';
import { assignmentById } from '../assignments/store.js';
import { lockMember, nameOf } from '../courses.js';
import { updateGrade } from '../grades/gradebook.js';
import { hasNewAttempt } from '../grades/policy.js';
import { progressOf } from '../grades/progress.js';
import type { AttemptRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import type { Progress, Remark } from '../views.js';
import { noteChange } from './changes.js';
import type { Deed } from './deeds.js';
import { checkVoice, replaceVoice } from './voice.js';

type Wanted = Pick<Remark, 'percent' | 'comment' | 'voiceId'>;

export interface RemarkEdit extends Wanted {
  /** The `at` of the remark that the page showed, or null if it showed none; and how many attempts it listed. */
  seen: number | null;
  seenAttempts?: number;
}

const NOTHING: Wanted = { percent: null, comment: '', voiceId: null };

function deedsOf(before: Wanted, { percent, voiceId, comment }: Wanted, from: number): Deed[] {
  const deeds: (Deed | false)[] = [
    before.percent !== percent
      && (percent === null ? { code: 'grade-withdrawn', from } : { code: 'grade-set', from, to: percent }),
    before.voiceId !== voiceId && { code: voiceId ? 'voice-recorded' : 'voice-removed' },
    before.comment !== comment && (comment ? { code: 'commented', text: comment } : { code: 'comment-removed' }),
  ];
  return deeds.filter((deed) => deed !== false);
}

function checkSeen({ remark, attempts }: Progress, { seen, seenAttempts = attempts.length, percent }: RemarkEdit):
void {
  const isBehindColleague = (remark?.at ?? null) !== seen;
  if (!isBehindColleague && (percent === null || seenAttempts === attempts.length)) return;
  const news = isBehindColleague ? 'The grade or comment has been changed' : 'The student has handed in again';
  throw new HttpError(409, 'stale', `${news} since this page showed it, so nothing was saved. Look, and save again.`);
}

/** It holds for the student's assignment, whichever of their attempts is open. */
export async function saveRemark(tool: Tool, session: Session, attempt: AttemptRow, edit: RemarkEdit): Promise<void> {
  const { assignment_id, member_id } = attempt;
  const { percent, comment, voiceId } = edit;
  await checkVoice(tool, attempt, voiceId);
  await tool.db.transaction().execute(async (db) => {
    await lockMember(db, member_id);
    const assignment = await assignmentById(db, assignment_id);
    const progress = await progressOf(db, assignment, member_id);
    const { grade, remark } = progress;
    if (!grade) throw new HttpError(409, 'no-grade', 'There is no grade to change yet. Enter one in your LMS.');
    const deeds = deedsOf(remark ?? NOTHING, edit, grade.percent);
    const isChanged = deeds.length > 0;
    // A save that is sent again, because its answer was lost, finds nothing left to change.
    if (!isChanged && !hasNewAttempt(progress)) return;
    checkSeen(progress, edit);
    await db.deleteFrom('lti_remarks').where('assignment_id', '=', assignment_id).where('member_id', '=', member_id)
      .execute();
    if (percent !== null || comment || voiceId) {
      const name = nameOf(session.member);
      const keepsWords = (comment || voiceId) && remark?.comment === comment && remark.voiceId === voiceId;
      await db.insertInto('lti_remarks').values({
        assignment_id, member_id, percent, comment, voice_id: voiceId,
        author: keepsWords ? remark.author : name, grader: remark?.percent === percent ? remark.grader : name,
        changed_at: Math.max(Date.now(), (remark?.at ?? 0) + 1),
      }).execute();
    }
    await replaceVoice(tool, db, session.course, remark?.voiceId ?? null, voiceId);
    await noteChange(db, session.member, isChanged ? deeds : { code: 'grade-kept', percent: grade.percent },
      { assignmentId: assignment_id, memberId: member_id });
    if (!isChanged || await updateGrade(tool, db, assignment, member_id, 'remark')) return;
    throw new HttpError(409, 'replaced', 'This activity has other content now, so change the grade in your LMS.');
  });
}
