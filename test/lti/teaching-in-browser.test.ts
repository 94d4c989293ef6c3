import { readFileSync } from 'node:fs';
import type { BrowserContext, Frame, Page } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { range } from '../../core/math/statistics.js';
import { eventually } from '../helpers/wait.js';
import { MODES } from '../platform/platform.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import { classroom, handInFiles, MISREAD, registered, speech, startTool, THINK, type TestTool } from './world.js';

let tool: TestTool;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('word'));
});
beforeEach(async () => void (page = await pageForTest(browser)));

const heading = (frame: Frame, name: string) => frame.getByRole('heading', { name, exact: true }).waitFor();

async function download(frame: Frame, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(frame, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

const hasPlayed = (frame: Frame) => eventually(async () =>
  expect(await frame.locator('.player audio').evaluate((audio: HTMLAudioElement) => audio.played.length)).toBe(1));

describe.each(MODES)('an instructor in %s', (mode) => {
  /** Two students have handed in, one of them only the first item, and sixty have not. */
  async function busyClass() {
    const platform = await registered(tool, mode);
    const room = await classroom(platform, { items: [{ text: MISREAD }, { text: THINK }] });
    const partial = platform.addUser('student', 'B <i>Partial</i>');
    room.student.name = 'A Whole';
    room.roster.push(partial, ...range(60).map((i) => platform.addUser('student', `Missing ${i}`)));
    if (mode === 'moodle') await page.setViewportSize(PHONE);
    const handIn = async (): Promise<void> => {
      await handInFiles(await room.enter(room.student), speech('sheep'), speech('think'));
      await handInFiles(await room.enter(partial), speech('sheep'));
    };
    const open = (user = room.teacher) => openInLms(page, platform, { user, link: room.link });
    return { ...room, platform, partial, handIn, open };
  }

  it('sees the class, sends again, reviews by keyboard and rescores, and the student sees it', async () => {
    const { platform, link, student, partial, gradeOf, handIn, open } = await busyClass();
    platform.faults.score.push((response) => response.status(404).end());
    await handIn();
    let frame = await open();
    await frame.getByRole('row', { name: /Missing 0 Not handed in/ }).waitFor();
    await frame.getByText('1 to 50 of 62').waitFor();
    await frame.getByLabel('Find a student').fill('whole');
    await frame.getByRole('row', { name: /A Whole.*Not in the gradebook/ }).waitFor();
    await expectAccessible(frame, `${mode}-class`);
    await button(frame, 'Send all refused grades again').click();
    await frame.getByRole('row', { name: /A Whole.*In the gradebook/ }).waitFor();
    const automatic = gradeOf(student)!.points!;

    const doubtful = await tool.db.selectFrom('lti_attempts as attempt')
      .innerJoin('lti_members as member', 'member.id', 'attempt.member_id').select('name')
      .where('assignment_id', '=', link.custom.assignment_id).orderBy('doubt', 'desc').execute();
    await button(frame, 'Review, least certain first').click();
    await frame.locator('h1:focus', { hasText: doubtful[0].name! }).waitFor();
    await page.keyboard.press('n');
    await frame.locator('h1:focus', { hasText: doubtful[1].name! }).waitFor();
    if (doubtful[0].name === partial.name) await page.keyboard.press('b');
    await frame.locator('h1:focus', { hasText: partial.name }).waitFor();
    await frame.locator('.player button:enabled').waitFor();
    await page.keyboard.press('p');
    await hasPlayed(frame);
    await button(frame, /^big/).click();
    await button(frame, /^Dismiss: /).first().click();
    await button(frame, /^Restore: /).waitFor();
    await page.keyboard.press('g');
    await page.keyboard.type('85');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Nice <b>pace</b>.');
    await button(frame, 'Discard').waitFor();
    await button(frame, 'Back').click();
    await frame.getByText('Your grade or comment is not saved').waitFor();
    await button(frame, 'Save and send').click();
    await frame.getByText('Who changed what (2)').click();
    await frame.getByText('In the gradebook', { exact: true }).waitFor();
    await expectAccessible(frame, `${mode}-reviewing`);
    expect(gradeOf(partial)!.points).toBe(17);
    expect(await download(frame, 'Praat files')).toContain('ooTextFile');

    await button(frame, 'Back').click();
    await button(frame, 'Edit').click();
    await button(frame, /^big.*Set by you/).click();
    await frame.getByLabel('in ARPAbet').fill('B IH1 G');
    await frame.getByText('Only /bɪɡ/ will be accepted.').waitFor();
    await button(frame, 'Use these sounds').click();
    await frame.getByLabel('Strictness').selectOption('lenient');
    await button(frame, 'Preview the rescore').click();
    await frame.getByText('An instructor’s grade stays').waitFor();
    const promised = await frame.getByRole('row', { name: /A Whole/ }).locator('strong').textContent();
    await expectAccessible(frame, `${mode}-rescore`);
    expect(gradeOf(student)!.points).toBe(automatic);
    await button(frame, 'Apply and send').click();
    await eventually(() => expect(gradeOf(student)!.points).toBeCloseTo(parseFloat(promised!) / 5, 3));
    expect(gradeOf(student)!.points).toBeGreaterThan(automatic);

    frame = await open(partial);
    await frame.getByText('Nice <b>pace</b>.').waitFor();
    await frame.getByText('85%').waitFor();
    await button(frame, 'My progress').click();
    await frame.getByRole('heading', { name: 'Assignments' }).waitFor();
    expect(await frame.locator('.page:visible').innerText()).not.toMatch(/likely|(Accent|Reading) score/);
    await frame.locator('.page:visible .more > summary').click();
    await frame.getByText(/likely between \d+ and \d+/).waitFor();
    await expectAccessible(frame, `${mode}-my-progress`);
    expect(await download(frame, 'Download my recordings and results')).toContain('student.json');
  }, 400_000);

  it('finds what to teach, assigns a drill, and keeps the records', async () => {
    const { platform, link, teacher, handIn, open } = await busyClass();
    await handIn();
    let frame = await open();
    await button(frame, 'What to teach').click();
    await frame.getByRole('row', { name: /A Whole \d+ ?, weak/ }).waitFor();
    await button(frame, /^Play big by A Whole/).first().click();
    await hasPlayed(frame);
    await button(frame, 'Make a drill').click();
    await frame.getByText(/“Drill: .*” is ready/).waitFor();
    await expectAccessible(frame, `${mode}-needs`);

    await button(frame, 'Course').click();
    await frame.getByRole('row', { name: /Week 1.*2 of 62/ }).waitFor();
    await frame.getByLabel('Find a student').fill('whole');
    await expectAccessible(frame, `${mode}-course`);
    await button(frame, 'A Whole').click();
    await heading(frame, 'Over time');
    expect(await download(frame, 'Export')).toContain('"name": "A Whole"');
    await button(frame, 'Delete…').click();
    await expectAccessible(frame, `${mode}-one-student`);
    await button(frame, 'Delete for good').click();
    await frame.getByRole('row', { name: /Week 1.*1 of 61/ }).waitFor();

    await tool.db.updateTable('lti_attempts').set({ submitted_at: Date.now() - 40 * 86_400_000 }).execute();
    await button(frame, 'Records').click();
    expect(await download(frame, 'All grades as CSV')).toContain('"B <i>Partial</i>"');
    await frame.getByLabel('Days').fill('30');
    await button(frame, 'Save').click();
    await frame.getByText('That deletes 1 recording now').waitFor();
    await expectAccessible(frame, `${mode}-records`);
    await button(frame, 'Delete and save').click();
    await frame.getByText('Recordings are deleted 30 days after').waitFor();

    frame = await openInLms(page, platform, { user: teacher, course: link.course });
    await button(frame, /^Drill: /).click();
    await button(frame, 'Add to the course').click();
    await frame.getByText('Content added').waitFor();
    expect(platform.links.at(-1)!.title).toMatch(/^Drill: /);
  }, 400_000);
});

it('warns of an assignment that is too short, and of too little speech', async () => {
  const platform = await registered(tool, 'canvas');
  const { teacher, student, link, enter } = await classroom(platform, { items: [{ text: THINK }] });
  await handInFiles(await enter(student), speech('think'));
  const frame = await openInLms(page, platform, { user: teacher, link });
  await frame.getByText('It has 4 different words, and scores settle at about 8.').waitFor();
  await button(frame, 'Test student').click();
  await frame.getByText('Too little speech to judge: 4 different words').first().waitFor();
  await button(frame, 'Back').click();
  await button(frame, 'Edit').click();
  await heading(frame, 'Edit the assignment');
  expect(await frame.getByText('too short for a steady grade').count()).toBe(1);
});
