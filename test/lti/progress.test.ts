// Progress over the term, and the accent score's column in the gradebook.
import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../core/durations.js';
import { queueAccent } from '../../lti/grades/accent-column.js';
import { jobsIn } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import { classroom, handInFiles, registered, SHEEP, speech, startTool, unzipped, type TestTool } from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

async function begunTerm(platform: Platform) {
  const room = await classroom(platform);
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { takes: [take] } = await handInFiles(learner, speech('sheep'));
  async function nextWeek(content: Json = {}, file = 'sheep'): Promise<Json> {
    const link = await deepLink(platform, room.teacher, room.link.course,
      { title: 'Later', points: 5, items: [{ text: SHEEP }], ...content });
    return handInFiles(await Visitor.launch(platform, { user: room.student, link }), speech(file));
  }
  return { ...room, instructor, learner, take, nextWeek };
}

/** Makes a stored result and its digest those of the first release. */
async function makeOlder(takeId: string): Promise<void> {
  const { sounds, notices, scores: { accent, ...scores }, ...result } =
    JSON.parse((await tool.takes.find(takeId))!.result!);
  await tool.db.updateTable('takes').set({ result: JSON.stringify({ ...result, scores, model: 'older' }) })
    .where('id', '=', takeId).execute();
  await tool.db.updateTable('lti_findings').set({ findings: '{"sounds":[],"words":[],"substitutions":[]}' })
    .where('attempt_id', 'in', tool.db.selectFrom('lti_attempt_takes').select('attempt_id')
      .where('take_id', '=', takeId))
    .execute();
}

describe('progress', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it("gives the engine's accent score, lists what was taught, and compares no two models", async () => {
    const { instructor, learner, take, nextWeek, enter } = await begunTerm(platform);
    const { result } = await learner.call(`/takes/${take.id}`);
    expect(Math.abs((await learner.call('/me')).accent.estimate.score - result.scores.accent)).toBeLessThan(1);
    await nextWeek({ gradedOn: 'sounds', targets: ['IY'] });
    const { term } = await learner.call('/me');
    expect(term).toMatchObject({ accent: { isClear: false, first: term.accent.latest }, sounds: [{ sound: 'IY' }] });
    expect(await instructor.call('/term'))
      .toMatchObject({ accent: { ...term.accent, students: 1 } });
    expect((await instructor.call('/term?section=none')).students).toEqual([]);
    for (const visitor of [learner, await enter(platform.addUser('designer'))]) {
      expect((await visitor.request('/term')).status).toBe(403);
    }

    await makeOlder(take.id);
    const own = await learner.call('/me');
    expect(own.term).toMatchObject({ accent: null, hasModelChanged: true });
    expect(own.history.map(({ accent }: Json) => [accent.scale, accent.words]))
      .toEqual([['reading', 9], ['accent', 9]]);
    expect((await instructor.call('/term')).accent).toBeNull();
  });

  it("tells a student nothing of a test whose feedback waits, not even in their download", async () => {
    const { learner, nextWeek } = await begunTerm(platform);
    await nextWeek({ feedback: 'close', closesAt: Date.now() + HOUR_MS });
    const files = await unzipped(learner.request('/me/data.zip'));
    const own = JSON.parse(String(files['student.json']));
    expect(own).toMatchObject({ history: [{ title: 'Week 1' }], term: { accent: null } });
    expect(own.assignments[1]).toMatchObject({ grade: null, attempts: [{ percent: null }] });
    const [, hidden] = Object.entries(files).find(([name]) => /^assignment-2.*json$/.test(name))!;
    expect(JSON.parse(String(hidden))).toMatchObject({ status: 'scored', score: null, result: null });
  });
});

it.each(MODES)('the accent column in %s is added once by an instructor, and follows the score', async (mode) => {
  const platform = await registered(tool, mode);
  const { instructor, learner, student, enter, nextWeek } = await begunTerm(platform);
  const keepUp = (isKeptUp: boolean, by = instructor) => by.call('/accent-column', 'PUT', { isKeptUp });
  const expectInStep = () => eventually(async () => expect(platform.ownColumns[0].column!.grades.get(student.id))
    .toMatchObject({ points: (await learner.call('/me')).accent.estimate.score, attempts: 0 }));
  for (const by of [learner, await enter(platform.addUser('assistant'))]) {
    await expect(keepUp(true, by)).rejects.toThrow('403');
  }
  await keepUp(true);
  await expectInStep();
  await nextWeek({}, 'ship');
  await expectInStep();
  await keepUp(false).then(() => keepUp(true));
  expect(platform.ownColumns).toHaveLength(1);

  await eventually(async () => expect(await jobsIn(tool.db)).toEqual([]));
  platform.typeGrade(platform.ownColumns[0], student, 3);
  await tool.db.updateTable('lti_members').set({ accent_sent: 1 }).execute();
  const posts = platform.seen.scores.length;
  await queueAccent(tool, tool.db, learner.admission.memberId);
  await eventually(async () => expect((await instructor.call('/accent-column')).problem).toBe('kept'));
  expect(platform.seen.scores).toHaveLength(posts);

  platform.ownColumns.pop();
  await tool.db.updateTable('lti_members').set({ accent_sent: null }).execute();
  await nextWeek();
  await eventually(async () => expect(await instructor.call('/accent-column'))
    .toEqual({ isKeptUp: false, problem: 'column-deleted' }));
  platform.tool!.scopes = platform.tool!.scopes.filter((scope) => !scope.endsWith('/lineitem'));
  await expect(keepUp(true)).rejects.toThrow('409 The LMS does not let Accentor add a column');
});
