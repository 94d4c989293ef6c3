import { beforeAll, describe, expect, it } from 'vitest';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { pearson } from '../../core/math/statistics.js';
import { promptOf } from '../../core/training/material.js';
import { ASSIGNMENTS, RECORDINGS } from '../../lti/demo/course.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import { button, expectAccessible, openInLms, pageForTest, startBrowser } from './browser.js';
import {
  classroom, engineScore, handInFiles, registered, SHEEP, speech, startTool, unzipped, type TestTool,
} from './world.js';

const DEMO_ITEMS = ASSIGNMENTS.flatMap(({ items }) => items);

let tool: TestTool;
let canvas: Platform;
let room: Awaited<ReturnType<typeof classroom>>;
let teacher: Visitor;
let assistant: Visitor;
/** The engine's score for each take that was handed in. */
const scores = new Map<string, number>();

/** An instructor who orders recordings as the engine does, on a much harsher scale. */
const harshly = (score: number): number => 0.6 * score;
const rate = (rater: Visitor, id: string, rating: number) => rater.call(`/study/ratings/${id}`, 'PUT', { rating });

beforeAll(async () => {
  tool = await startTool();
  canvas = await registered(tool, 'canvas');
  room = await classroom(canvas, { items: [...DEMO_ITEMS, { text: SHEEP }] });
  [teacher, assistant] = [await room.enter(room.teacher), await room.enter(canvas.addUser('assistant'))];
  for (const letter of new Set(RECORDINGS.map(({ student }) => student))) {
    room.roster.push(canvas.addUser('student', `Synthetic ${letter}`));
    const learner = await room.enter(room.roster.at(-1)!);
    const takes: Json[] = [];
    for (const { week, item, file } of RECORDINGS.filter(({ student }) => student === letter)) {
      takes.push(await learner.scored(await learner.upload(packageFile('samples/demo', file), 2 * week + item)));
    }
    const gradable = takes.filter(({ score }) => score !== null);
    await learner.handIn(...gradable.map(({ id }) => id));
    for (const { id, score } of gradable) scores.set(id, score);
  }
}, 600_000);

// These follow one course through its study, in order.
describe('the listener study', () => {
  it('offers recordings blind, each once, a student at a time, and will not refit from few', async () => {
    const heard: string[] = [];
    while (heard.length < 8) {
      const next = await teacher.call('/study/next', 'POST');
      expect(Object.keys(next)).toEqual(['id', 'text']);
      await rate(teacher, next.id, 50);
      heard.push(next.id);
    }
    expect((await teacher.call('/study')).usable).toEqual({ recordings: 8, students: 8 });
    expect(heard).toContain((await assistant.call('/study/next', 'POST')).id);
    expect(heard).not.toContain((await assistant.call('/study/next', 'POST', { skipped: heard })).id);
    await expect(rate(teacher, heard[0], 101)).rejects.toThrow('from 0 to 100');
    await expect(teacher.call('/study/refits', 'POST')).rejects.toThrow('409 A refit needs ratings of 40 recordings');
  });

  it('refuses to adopt a refit that is no better', async () => {
    for (const [id, score] of scores) await rate(teacher, id, score);
    expect(await teacher.call('/study/next', 'POST')).toBeNull();
    const { candidate } = await teacher.call('/study/refits', 'POST');
    expect(candidate.report).toMatchObject({ verdict: 'no-closer', before: { gap: 0 } });
    await expect(teacher.call('/study/scorer', 'PUT', candidate)).rejects.toThrow('409 This refit did no better');
  });

  it("shows the raters' agreement with each other and with the engine", async () => {
    const engine = [...scores.values()];
    const wavering = engine.map((score, i) => harshly(score) + 2 * (i % 3));
    for (const [i, [id, score]] of [...scores].entries()) {
      await rate(teacher, id, harshly(score));
      if (i > 0) await rate(assistant, id, wavering[i]);
    }
    const r = expect.closeTo(pearson(engine.slice(1), wavering.slice(1)), 5);
    expect((await teacher.call('/study')).raters).toMatchObject([
      { name: 'Test teacher', withOthers: { recording: r }, withEngine: { recording: expect.closeTo(1, 5) } },
      { name: 'Test assistant', ratings: scores.size - 1, withOthers: { recording: r }, withEngine: { recording: r } },
    ]);
  });

  it('is rated by keyboard, refitted and adopted in the browser', async () => {
    const page = await pageForTest(await startBrowser(speech('word')));
    const frame = await openInLms(page, canvas, { user: canvas.addUser('teacher', 'Third'), link: room.link });
    await button(frame, 'Listener study').click();
    await button(frame, 'Start rating').click();
    await frame.locator('#rating:focus').waitFor();
    await frame.locator('.wave canvas').first().waitFor();
    expect(await frame.locator('body').innerText()).not.toMatch(/Synthetic|%/);
    await expectAccessible(frame, 'rating');
    for (const key of ['Enter', 'PageDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await frame.getByText('1 rating saved.').waitFor();
    expect(await tool.db.selectFrom('lti_ratings').select('rating').orderBy('rated_at', 'desc').executeTakeFirst())
      .toEqual({ rating: 41 });
    await button(frame, 'Finish').click();
    await button(frame, 'Refit and compare').click();
    await button(frame, 'Adopt it for new assignments').waitFor();
    await expectAccessible(frame, 'study');
    await button(frame, 'Adopt it for new assignments').click();
    await frame.getByText('New assignments are graded by your refit').waitFor();
  });

  it('grades new assignments of this course by the refit, and no others', async () => {
    const content = { title: 'Week 2', points: 100, items: [{ text: SHEEP }] };
    const engine = await engineScore(speech('sheep'), SHEEP);
    const { student } = room;
    const percentIn = async (link: typeof room.link): Promise<number> => {
      const learner = await Visitor.launch(canvas, { user: student, link });
      const { grade, takes } = await handInFiles(learner, speech('sheep'));
      expect([link.column!.grades.get(student.id)!.points, takes.at(-1).score]).toEqual([grade.percent, grade.percent]);
      return grade.percent;
    };
    const refitted = await deepLink(canvas, room.teacher, room.link.course, content);
    const percent = await percentIn(refitted);
    expect(Math.abs(percent - harshly(engine))).toBeLessThan(8);
    expect(await percentIn(await deepLink(canvas, room.teacher, canvas.addCourse(), content))).toBe(engine);
    const earlier = await room.enter(student);
    expect((await earlier.scored(await earlier.upload(speech('sheep'), DEMO_ITEMS.length))).score).toBe(engine);

    await teacher.call('/study/scorer', 'PUT', { id: null });
    expect(await percentIn(await deepLink(canvas, room.teacher, room.link.course, content))).toBe(engine);
    expect(await percentIn(refitted)).toBe(percent);
  });

  it('exports a corpus that the trainer reads, with no names in it', async () => {
    const folder = tempDir();
    const files = await unzipped(teacher.request('/study/ratings.zip'));
    for (const [name, bytes] of Object.entries(files)) tempFile(name, bytes, folder);
    const utterances = await readCorpora([folder]);
    expect([utterances.length, new Set(utterances.map(({ speaker }) => speaker)).size]).toEqual([scores.size, 8]);
    for (const utterance of utterances) {
      const own = expect.closeTo(harshly(scores.get(utterance.id.split('/')[1])!) / 10, 1);
      expect(utterance.words.find(({ accuracy }) => accuracy)!.accuracy).toContainEqual(own);
      expect(promptOf(utterance)).toHaveLength(utterance.words.length);
    }
    expect(String(files['utterances.jsonl'])).not.toMatch(/Synthetic|Test /);
  });
});
