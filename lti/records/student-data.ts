// All that a course holds about one student: a copy of it, or its end.
import { readFile } from 'node:fs/promises';
import type { NamedFiles } from '../../adapters/formats/zip.js';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { wordedView } from '../../adapters/service/takes/takes.js';
import { exceptionOf } from '../assignments/exceptions.js';
import { assignmentById, assignmentsOf, itemNumber, itemsOf, lockAssignment } from '../assignments/store.js';
import { termsRowOf } from '../assignments/terms.js';
import { dropUnsavedAbout } from '../assignments/unsaved.js';
import { sectionIdsOf } from '../class/sections.js';
import { openToStudent, studentView } from '../class/student.js';
import { lockMember } from '../courses.js';
import { drillOwner, workOwner } from '../grades/access.js';
import { withRulings } from '../grades/results.js';
import { resultsShown, withoutResult } from '../grades/secrecy.js';
import { sayTo } from '../language.js';
import { practiceFiles } from '../practice/files.js';
import { changesOf, noteChange } from '../review/changes.js';
import { requestsOn } from '../review/requests.js';
import type { Change } from '../review/views.js';
import { voiceOwner } from '../review/voice.js';
import type { LtiDatabase, MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';

type Reader = 'student' | 'staff';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function* recordingFiles(
  tool: Tool, student: MemberRow, assignmentId: string, folder: string, reader: Reader,
): NamedFiles {
  const { db, recordings, takes } = tool;
  const items = await itemsOf(db, assignmentId);
  const isShown =
    reader === 'staff' ? undefined : await resultsShown(db, await assignmentById(db, assignmentId), student);
  const say = await sayTo(db, student);
  const rows = await db.selectFrom('takes').selectAll().where('owner', '=', workOwner(student.id, assignmentId))
    .where('status', '!=', 'receiving').orderBy('created_at').execute();
  for (const take of rows) {
    const attempts = await db.selectFrom('lti_attempt_takes').select('attempt_id').where('take_id', '=', take.id)
      .execute();
    if (attempts.length === 0 && reader === 'staff') continue;
    const ratings = await db.selectFrom('lti_ratings').select('rating').where('take_id', '=', take.id).execute();
    const view = wordedView((await withRulings(db, [take]))[0], say);
    const judgement = take.status === 'scored' && isShown?.(take.id) === false ? withoutResult(view)
      : { ratings: ratings.map(({ rating }) => rating), requests: await requestsOn(db, [take.id]), ...view };
    const name = `${folder}/item-${itemNumber(items, take.item)}-${take.id.slice(0, 8)}`;
    yield [`${name}.json`, json({
      text: take.text, recordedAt: take.created_at, attemptIds: attempts.map(({ attempt_id }) => attempt_id),
      ...judgement,
    })];
    if (!take.has_audio) continue;
    // Only what has been scored is known to be sound.
    if (take.status === 'scored' || take.status === 'retake') yield [`${name}.wav`, await takes.playback(take.id)];
    else yield [`${name}.upload`, await recordings.withFile(take.id, (path) => readFile(path))];
  }
}

/** Students are promised that only they hear their practice, so it is only in the copy that they take themselves. */
export async function* studentFiles(tool: Tool, student: MemberRow, reader: Reader): NamedFiles {
  const { db, takes } = tool;
  const view = await studentView(db, student, reader);
  const [assignments, changes] = [[], []] as [typeof view.assignments, Change[]];
  const all = await assignmentsOf(db, student.course_id);
  for (const { id } of reader === 'staff' ? all : await openToStudent(db, student, all)) {
    // Either copy may reach the student, who is to have only the comments that still stand.
    const own = await changesOf(db, student.course_id, { assignmentId: id, memberId: student.id, isQuoted: false });
    changes.push(...own.filter((change) => change.student !== null));
  }
  for (const assignment of view.assignments) {
    const hasRecorded = await db.selectFrom('takes').select('id')
      .where('owner', '=', workOwner(student.id, assignment.id)).limit(1).executeTakeFirst();
    const hasException = exceptionOf(await termsRowOf(db, assignment.id, student.id)).version > 0;
    if (assignment.attempts.length > 0 || hasException || (reader === 'student' && hasRecorded)) {
      assignments.push(assignment);
    }
  }
  const folderOf = (index: number): string => `assignment-${index + 1}`;
  yield ['student.json', json({
    lmsUserId: student.user_id,
    sections: sectionIdsOf(student),
    ...view,
    assignments: await Promise.all(assignments.map(async (assignment, index) => ({
      folder: folderOf(index), ...assignment, exception: exceptionOf(await termsRowOf(db, assignment.id, student.id)),
    }))),
    changes: changes.sort((a, b) => b.at - a.at),
  })];
  for (const [index, { id, remark }] of assignments.entries()) {
    yield* recordingFiles(tool, student, id, folderOf(index), reader);
    const voice = await takes.find(remark?.voiceId ?? '');
    if (voice?.has_audio) yield [`${folderOf(index)}/comment.wav`, await takes.playback(voice.id)];
  }
  if (reader === 'student') yield* practiceFiles(tool, student);
}

/** The rows stay as expired stubs until their files are gone, so that a crash here leaves no audio behind. */
async function expireTakes(db: LtiDatabase, owner: string): Promise<void> {
  const ids = db.selectFrom('takes').select('id').where('owner', '=', owner);
  for (const table of ['lti_ratings', 'lti_dismissals', 'lti_rulings', 'lti_rescored_takes'] as const) {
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
    for (const { id } of assignments) {
      for (const owner of [workOwner, voiceOwner]) await expireTakes(db, owner(student.id, id));
    }
    await expireTakes(db, drillOwner(student.id));
    await dropUnsavedAbout(db, student.id);
    await db.deleteFrom('lti_members').where('id', '=', student.id).execute();
    await noteChange(db, author, { code: 'student-deleted' });
  });
  await deleteExpiredTakes(tool.db as never, tool.recordings);
}
