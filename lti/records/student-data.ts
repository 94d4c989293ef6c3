// All that a course holds about one student: a copy of it, or its end.
import { readFile } from 'node:fs/promises';
import type { NamedFiles } from '../../adapters/formats/zip.js';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { assignmentsOf, itemNumber, itemsOf, lockAssignment } from '../assignments/store.js';
import { studentView } from '../class/student.js';
import { lockMember } from '../courses.js';
import { workOwner } from '../grades/access.js';
import { withDismissals } from '../grades/results.js';
import { changesOf, noteChange } from '../review/changes.js';
import type { LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function* recordingFiles(
  tool: Tool, memberId: string, assignmentId: string, folder: string, withPractice: boolean,
): NamedFiles {
  const [owner, items] = [workOwner(memberId, assignmentId), await itemsOf(tool.db, assignmentId)];
  const { db, recordings, takes } = tool;
  const rows = await db.selectFrom('takes').selectAll().where('owner', '=', owner).where('status', '!=', 'receiving')
    .orderBy('created_at').execute();
  for (const take of rows) {
    const attempts = await db.selectFrom('lti_attempt_takes').select('attempt_id').where('take_id', '=', take.id)
      .execute();
    if (attempts.length === 0 && !withPractice) continue;
    const ratings = await db.selectFrom('lti_ratings').select('rating').where('take_id', '=', take.id).execute();
    const name = `${folder}/item-${itemNumber(items, take.item)}-${take.id.slice(0, 8)}`;
    yield [`${name}.json`, json({
      text: take.text, recordedAt: take.created_at, attemptIds: attempts.map(({ attempt_id }) => attempt_id),
      ratings: ratings.map(({ rating }) => rating), ...(await withDismissals(db, [take]))[0],
    })];
    if (!take.has_audio) continue;
    // Only what has been scored is known to be sound.
    if (take.status === 'scored' || take.status === 'retake') yield [`${name}.wav`, await takes.playback(take.id)];
    else yield [`${name}.upload`, await recordings.withFile(take.id, (path) => readFile(path))];
  }
}

/** Students are promised that only they hear their practice, so it is only in the copy that they take themselves. */
export async function* studentFiles(tool: Tool, student: MemberRow, withPractice: boolean): NamedFiles {
  const view = await studentView(tool.db, student);
  const assignments = [];
  for (const assignment of view.assignments) {
    const hasRecorded = await tool.db.selectFrom('takes').select('id')
      .where('owner', '=', workOwner(student.id, assignment.id)).limit(1).executeTakeFirst();
    if (assignment.attempts.length > 0 || (withPractice && hasRecorded)) assignments.push(assignment);
  }
  const folderOf = (index: number): string => `assignment-${index + 1}`;
  yield ['student.json', json({
    lmsUserId: student.user_id,
    ...view,
    assignments: assignments.map((assignment, index) => ({ folder: folderOf(index), ...assignment })),
    changes: await changesOf(tool.db, student.course_id, { memberId: student.id }),
  })];
  for (const [index, { id }] of assignments.entries()) {
    yield* recordingFiles(tool, student.id, id, folderOf(index), withPractice);
  }
}

/** The rows stay as expired stubs until their files are gone, so that a crash here leaves no audio behind. */
async function expireTakes(db: LtiDatabase, owner: string): Promise<void> {
  const ids = db.selectFrom('takes').select('id').where('owner', '=', owner);
  for (const table of ['lti_ratings', 'lti_dismissals', 'lti_rescored_takes'] as const) {
    await db.deleteFrom(table).where('take_id', 'in', ids).execute();
  }
  await db.updateTable('takes')
    .set({ status: 'error', score: null, result: null, has_audio: 1, keeps_result: 0, expires_at: 0 })
    .where('owner', '=', owner).execute();
}

/** Grades that the LMS has taken stay there. */
export async function deleteStudent(tool: Tool, author: MemberRow, student: MemberRow): Promise<void> {
  await tool.db.transaction().execute(async (db) => {
    const assignments = await assignmentsOf(db, student.course_id);
    for (const { id } of assignments) await lockAssignment(db, id);
    await lockMember(db, student.id);
    const attempts = db.selectFrom('lti_attempts').select('id').where('member_id', '=', student.id);
    await db.deleteFrom('lti_attempt_takes').where('attempt_id', 'in', attempts).execute();
    for (const table of ['lti_grades', 'lti_remarks', 'lti_changes', 'lti_attempts', 'lti_sessions'] as const) {
      await db.deleteFrom(table).where('member_id', '=', student.id).execute();
    }
    for (const { id } of assignments) await expireTakes(db, workOwner(student.id, id));
    await db.deleteFrom('lti_members').where('id', '=', student.id).execute();
    await noteChange(db, author, 'Deleted one student’s data.');
  });
  await deleteExpiredTakes(tool.db as never, tool.recordings);
}
