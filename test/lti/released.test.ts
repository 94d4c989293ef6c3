// The assignments and grades of the released databases, read by today's code.
import { expect, it } from 'vitest';
import type { Scored } from '../../core/result.js';
import { readResult } from '../../core/stored-result.js';
import { patched } from '../../lti/assignments/edits.js';
import { assignmentById, contentOf } from '../../lti/assignments/store.js';
import { BLANK_CONTENT } from '../../lti/assignments/views.js';
import { reckon } from '../../lti/grades/marks.js';
import { hasPointsToReturn } from '../../lti/grades/policy.js';
import { progressOf, takesOfAttempt } from '../../lti/grades/progress.js';
import { itemsOfAttempt, readFindings } from '../../lti/grades/results.js';
import { migrateLti } from '../../lti/migrations/index.js';
import { draftOf } from '../../lti/review/rescore-plan.js';
import { storageFor } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';
import { rowsIn, unpackFixture } from '../operations/stored.js';

it('of 0.1.0 keep their items, settings, grades and waiting rescore, and would be graded alike again', async () => {
  const ACCENTOR_DATA = unpackFixture('bots1-lti6-service2-takes1.sqlite.gz', tempDir());
  const rows = rowsIn(ACCENTOR_DATA);
  const db = await migrateLti((await storageFor({ ACCENTOR_DATA })).db);
  expect(rows.lti_attempts.length).toBeGreaterThan(10);

  for (const { id, assignment_id, member_id, score, percent, is_late } of rows.lti_attempts) {
    const stored = rows.lti_assignments.find((each) => each.id === assignment_id)!;
    const row = await assignmentById(db, String(assignment_id));
    const assignment = await contentOf(db, row);
    expect(assignment).toMatchObject({
      ...BLANK_CONTENT, title: stored.title, instructions: stored.instructions, points: stored.points,
      maxAttempts: stored.max_attempts, counts: stored.counts, strictness: stored.strictness, dueAt: stored.due_at,
      items: rows.lti_items.filter((item) => item.assignment_id === assignment_id)
        .map(({ position, text }) => ({ id: position, text })),
    });
    expect(await progressOf(db, row, String(member_id))).toMatchObject({
      attempts: [{ id, percent, isLate: is_late === 1 }],
      grade: { percent: rows.lti_grades.find(({ attempt_id }) => attempt_id === id)!.percent },
    });
    const takes = (await takesOfAttempt(db, String(id)))
      .map(({ item, result }) => ({ item, result: readResult<Scored>(result!) }));
    expect(reckon(assignment, takes)).toMatchObject({ score, percent });
    // So no page promises any.
    for (const { result } of takes) {
      expect([...result.words.keys()].filter((word) => hasPointsToReturn(assignment, result, word))).toEqual([]);
    }
  }

  const [{ assignment_id, content }] = rows.lti_rescores;
  const { texts, strictness, counts } = JSON.parse(String(content));
  const before = await contentOf(db, await assignmentById(db, String(assignment_id)));
  expect(patched(before, (await draftOf(db, String(assignment_id)))!.patch)).toEqual({
    ...before, strictness, counts, items: before.items.map((item, place) => ({ ...item, text: texts[place] })),
  });
});

it('of 0.2.0 stay American, with the same grades, and are compared with new American work', async () => {
  const ACCENTOR_DATA = unpackFixture('bots2-lti9-service3-takes2.sqlite.gz', tempDir());
  const rows = rowsIn(ACCENTOR_DATA);
  const db = await migrateLti((await storageFor({ ACCENTOR_DATA })).db);
  for (const table of ['lti_courses', 'lti_assignments', 'takes'] as const) {
    expect(await db.selectFrom(table).select('reference').distinct().execute()).toEqual([{ reference: 'us' }]);
  }
  expect(rows.lti_assignments.map(({ graded_on }) => graded_on)).toContain('sounds');
  for (const { id, assignment_id, score, percent } of rows.lti_attempts) {
    const assignment = await contentOf(db, await assignmentById(db, String(assignment_id)));
    expect(reckon(assignment, await itemsOfAttempt(db, String(id)))).toMatchObject({ score, percent });
    const stored = String(rows.lti_findings.find(({ attempt_id }) => attempt_id === id)!.findings);
    expect(await readFindings(db, String(id), stored)).toEqual({ ...JSON.parse(stored), reference: 'us' });
  }
});
