// What the gradebook really holds, when that is not what was sent.
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { hurryJobs } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import type { Fault, Platform } from '../platform/platform.js';
import { Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, edited, handInFiles, registered, settled, speech, startTool, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

async function handedIn(platform: Platform, link: Json = {}) {
  const room = await classroom(platform, { items: [{ text: THINK }] });
  Object.assign(room.link, link);
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const work = await handInFiles(learner, speech('think'));
  const { path } = await classOf(instructor);
  const rowAfterUpdate = async (expected: Json): Promise<void> => {
    await instructor.call('/roster', 'POST');
    await eventually(async () => expect((await classOf(instructor)).rows.at(-1)).toMatchObject(expected));
  };
  return { ...room, instructor, learner, work, path, rowAfterUpdate, grade: () => room.gradeOf(room.student)! };
}

describe('in Moodle', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'moodle')));

  it('an override shows to staff with its figure and to the student without, until it is lifted', async () => {
    const { instructor, learner, link, grade, rowAfterUpdate } = await handedIn(platform);
    // Others' results put the student's on a later page.
    link.column!.grades = new Map([...['a', 'b'].map((id) => [id, { ...grade() }] as const), ...link.column!.grades]);
    grade().override = 7.77;
    await rowAfterUpdate({ grade: { state: 'differs' }, found: 38.85 });
    expect((await instructor.call('/course')).assignments).toMatchObject([{ differs: 1 }]);
    const csv = Buffer.from(await (await instructor.request('/grades.csv')).arrayBuffer());
    expect(parse(csv, { bom: true, columns: true }))
      .toMatchObject([{ Gradebook: 'Differs', 'In the gradebook instead (%)': '38.85' }]);
    const work = await learner.call('/work');
    expect(work.grade).toMatchObject({ state: 'differs', problem: expect.stringContaining('that one counts') });
    const review = await learner.call(`/attempts/${work.grade.attemptId}`);
    expect([JSON.stringify(work).includes('38.85'), review.found]).toEqual([false, undefined]);

    grade().override = undefined;
    link.column!.maximum = 40;
    grade().points! *= 2;
    await rowAfterUpdate({ grade: { state: 'sent', problem: null } });
    expect((await learner.call('/work')).assignment.points).toBe(40);
  });

  it('a locked grade is not retried for a week, is told from an outage, and goes once it is unlocked', async () => {
    const { instructor, learner, work, grade, rowAfterUpdate } = await handedIn(platform);
    const regrade = async (percent: number): Promise<Json> => {
      const { remark } = await learner.call('/work');
      await instructor.call(`/attempts/${work.grade.attemptId}/remark`, 'PUT',
        { percent, comment: '', seen: remark?.at });
      return eventually(async () => {
        await hurryJobs(tool.db);
        const { grade: shown } = await learner.call('/work');
        expect(shown.state).not.toBe('sending');
        return shown;
      });
    };
    const down = Array<Fault>(4).fill((response) => response.status(500).end());
    platform.faults.score.push(...down);
    platform.faults.lineItem.push(...down);
    await new Promise((resolve) => setTimeout(resolve, 1_000));
    expect(await regrade(50)).toMatchObject({ state: 'sent' });

    grade().isLocked = true;
    await new Promise((resolve) => setTimeout(resolve, 1_000));
    expect(await regrade(60)).toMatchObject({ state: 'refused', problem: expect.stringContaining('locked') });
    grade().isLocked = false;
    await rowAfterUpdate({ grade: { state: 'sent' } });
    expect(grade().points).toBe(12);
  });

  it('a grade counts as sent when its result cannot be read', async () => {
    platform.faults.result.push((response) => response.destroy());
    expect((await handedIn(platform)).work.grade).toMatchObject({ state: 'sent', problem: null });
  });
});

describe('in Canvas', () => {
  const LATE = { dueAt: '2020-01-01T00:00:00Z', latePenalty: 0.1 };

  it("a late policy's deduction is shown, or warned of where results may not be read", async () => {
    const platform = await registered(tool, 'canvas');
    const { work, instructor } = await handedIn(platform, LATE);
    expect(work.grade).toMatchObject({ state: 'differs', problem: expect.stringContaining('late policy') });
    expect((await instructor.call(`/attempts/${work.grade.attemptId}`)).found).toBeCloseTo(work.grade.percent - 10, 1);

    platform.tool!.scopes = platform.tool!.scopes.filter((scope) => !scope.includes('result'));
    expect((await handedIn(platform, LATE)).work.grade)
      .toMatchObject({ state: 'sent', problem: expect.stringContaining('may lower it') });
  });

  it('SpeedGrader opens the attempt that a rescore has made count', async () => {
    const platform = await registered(tool, 'canvas');
    const { instructor, learner, teacher, student, link, path, grade } = await handedIn(platform);
    const { attempts } = await handInFiles(learner, speech('think'));
    const preview = await instructor.call(`${path}/rescore`, 'PUT', await edited(instructor, { counts: 'latest' }));
    await instructor.call(`${path}/rescore/apply`, 'POST', preview);
    await settled(learner);
    const { admission } = await Visitor.launch(platform, { user: teacher, link, reviewOf: student });
    expect([admission.opening.attemptId, grade().attempts]).toEqual([attempts[1].id, 1]);
  });
});
