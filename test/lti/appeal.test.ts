// An instructor has the last word on a grade's account.
import { beforeAll, expect, it } from 'vitest';
import { accountFor } from '../../core/feedback/account.js';
import { placeOfFinding } from '../../core/feedback/dismissals.js';
import { english } from '../../core/language/languages.js';
import { sum } from '../../core/math/statistics.js';
import type { DeliveryFinding, DeliveryKind, Loss, Scored } from '../../core/result.js';
import { regradeAttempt } from '../../lti/grades/attempts.js';
import { assignmentById } from '../../lti/assignments/store.js';
import { withGainHeld } from '../../lti/review/corrections.js';
import { scored, word } from '../helpers/results.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import {
  classOf, classroom, edited, handInFiles, registered, settled, SHEEP, speech, startTool, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
let platform: Platform;

beforeAll(async () => {
  tool = await startTool();
  // With its clock behind, Moodle takes two grades in one second.
  platform = Object.assign(await registered(tool, 'moodle'), { skew: -10 });
});

const LOSSES: Loss[] = [
  { kind: 'unread', points: 20, words: [2] }, { kind: 'pauses', points: 8, words: [0] },
  { kind: 'sound', phone: 'TH', points: 6, words: [0, 3] }, { kind: 'sound', phone: 'IY', points: 3, words: [1] },
];
const READING = scored([
  word('Think', 'TH>S IH NG K'), word('sheep', 'SH IY>IH P'), word('three', 'TH> R> IY>', 0, { omitted: true }),
  word('things', 'TH>S IH NG Z'), word('both', 'B OW TH'),
], { score: 60, losses: accountFor(LOSSES, 60) });

/** A student has handed in the first item, whose result is then made `result`. */
async function handedIn(content: Json = {}, result: Scored = READING, meant: string | null = null) {
  const room = await classroom(platform, { points: 100, ...content });
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const { grade: { attemptId }, takes: [{ id }] } = await handInFiles(learner, speech('sheep'));
  await tool.db.updateTable('takes').set({ score: result.score, result: JSON.stringify(result), meant })
    .where('id', '=', id).execute();
  await regradeAttempt(tool.db, await assignmentById(tool.db, instructor.admission.assignmentId), attemptId);
  /** Gives the student's account, having checked that it adds up to what the gradebook holds. */
  async function rule(decision: Json): Promise<Json> {
    const path = `/attempts/${attemptId}/${decision.on === 'flag' ? 'flags' : 'rulings'}`;
    await instructor.call(path, 'PUT', { item: 0, ...decision });
    const { reckoning } = await settled(learner);
    expect(100 - sum(reckoning.rows.map(({ points }: Json) => points))).toBeCloseTo(reckoning.score, 6);
    expect(room.gradeOf(room.student)!.points).toBe(reckoning.percent);
    return { ...reckoning, rows: reckoning.rows.map(({ name, points }: Json) => ({ name: english(name), points })) };
  }
  const dismiss = (line: Json, isDismissed = true) => rule({ on: 'line', line, isDismissed });
  return { ...room, instructor, learner, attemptId, rule, dismiss };
}

it('any line can be dismissed and restored, and with every line dismissed a reading gets full marks', async () => {
  const { dismiss, instructor, attemptId } = await handedIn();
  const scores = [];
  for (const line of [...READING.losses, READING.losses[0]]) scores.push((await dismiss(line)).percent);
  expect(scores).toEqual([80, 88, 94, 97, 100, 100]);
  expect((await dismiss(LOSSES[2], false)).rows).toEqual([{ name: '/θ/ in 2 words', points: 6 }]);
  expect((await dismiss(LOSSES[1], false)).percent).toBe(86);
  const { changes } = await instructor.call(`/attempts/${attemptId}`);
  expect(changes.map(({ description }: Json) => description))
    .toEqual(expect.arrayContaining(['Dismissed the line “1 word not read” in item 1.']));
  expect(changes).toHaveLength(7);
});

it('an error can be added, and an item marked, and neither erases what a colleague did unseen', async () => {
  const { rule, dismiss, learner } = await handedIn({ items: [{ text: SHEEP }, { text: THINK }] });
  const error = { on: 'missed', word: 4, place: 2, label: '/θ/', isAdded: true };
  expect((await rule(error)).rows.slice(0, 3)).toEqual([
    { name: 'Item 2, not recorded', points: 50 }, { name: '1 word not read', points: 10 },
    { name: '/θ/ in 3 words', points: 8 },
  ]);
  await expect(rule({ ...error, label: '/s/' })).rejects.toThrow('404');
  await expect(rule({ ...error, word: 0, place: 0, label: undefined })).rejects.toThrow('404');
  expect((await dismiss(LOSSES[2])).percent).toBe(33);

  expect((await rule({ on: 'mark', mark: 90, seen: null })).rows[0])
    .toEqual({ name: 'Item 1, which an instructor marked 90', points: 5 });
  expect((await learner.call('/work')).takes).toMatchObject([{ mark: 90 }]);
  await expect(rule({ on: 'mark', mark: 10, seen: null })).rejects.toThrow('409');
  await expect(rule({ on: 'mark', mark: 101, seen: 90 })).rejects.toThrow('400');
  expect((await rule({ on: 'mark', mark: null, seen: 90 })).percent).toBe(33);
});

it('an item that was not recorded can be marked, and keeps its mark through a rescore', async () => {
  const { rule, instructor, learner } = await handedIn({ items: [{ text: SHEEP }, { text: THINK }] });
  const mark = { on: 'mark', item: 1, mark: 80, seen: null };
  expect(await rule(mark)).toMatchObject({ percent: 70, items: [{ mark: 60 }, { mark: 80 }] });
  await expect(rule({ ...mark, mark: 10 })).rejects.toThrow('409');
  await expect(rule({ ...mark, item: 2 })).rejects.toThrow('404');
  await expect(rule({ on: 'correction', item: 1 })).rejects.toThrow('404');
  const path = `/assignments/${instructor.admission.assignmentId}/rescore`;
  const { seal } = await instructor.call(path, 'PUT', await edited(instructor, { counts: 'latest' }));
  await instructor.call(`${path}/apply`, 'POST', { seal });
  expect((await settled(learner)).grade.percent).toBe(70);
  expect((await rule({ ...mark, mark: null, seen: 80 })).percent).toBe(30);
});

it('on targets, the account and the advice are about the targets', async () => {
  const { dismiss, gradeOf, student } = await handedIn({ gradedOn: 'sounds', targets: ['IY'] });
  expect(await dismiss(LOSSES[0])).toMatchObject({ percent: 50, rows: [{ name: '/i/ in 1 word', points: 50 }] });
  expect(gradeOf(student)!.comments.join()).not.toContain('/θ/');
  expect((await dismiss(LOSSES[3])).percent).toBe(100);
});

it.each([
  { gradedOn: 'reading', percents: [84, 80, 100, 80] },
  { gradedOn: 'sounds', targets: ['pauses', 'tune'], percents: [66.7, 33.3, 100, 33.3] },
])('findings on delivery are dismissed alone or by the line, graded on $gradedOn', async ({ percents, ...basis }) => {
  const finding = (kind: DeliveryKind, word: number, cost: number): DeliveryFinding =>
    ({ kind, word, phrase: [0, 2], said: 1, cost });
  const { rule, dismiss, instructor } = await handedIn(basis, scored([
    word('I', 'AY', 95, { skills: { pauses: 1 } }), word('saw', 'S AO', 95, { skills: { pauses: 1 } }),
    word('it', 'IH T', 95, { skills: { tune: 99 } }),
  ], {
    score: 80, losses: [{ kind: 'pauses', points: 20, words: [0, 1] }], skills: [],
    delivery: [finding('break', 0, 4), finding('break', 1, 16)],
  }));
  const flag = { on: 'flag', ...placeOfFinding(finding('break', 0, 4)) };
  const line = { kind: 'pauses' };
  expect([
    await rule({ ...flag, isDismissed: true }), await rule({ ...flag, isDismissed: false }),
    await dismiss(line), await dismiss(line, false),
  ].map(({ percent }) => percent)).toEqual(percents);
  expect((await instructor.call('/needs')).sounds).toContainEqual({ sound: 'pauses', count: 2, score: 1, weakFor: 1 });
});

it('what a corrected transcript gains waits until an instructor accepts it', async () => {
  const corrected = scored([word('sink', 'S IH NG K')], { score: 95, firstScore: 70, transcript: 'sink' });
  const { rule, dismiss, instructor, attemptId } = await handedIn({}, withGainHeld(corrected), 'sink');
  const waiting = async () => (await classOf(instructor)).rows[0].correctedIn;
  expect(await waiting()).toEqual([attemptId]);
  expect((await dismiss({ kind: 'overall' })).percent).toBe(75);
  expect([(await rule({ on: 'correction' })).percent, await waiting()]).toEqual([75, []]);
  expect((await dismiss({ kind: 'correction' })).percent).toBe(100);
  expect(withGainHeld({ ...corrected, firstScore: 99 }).score).toBe(95);
});
