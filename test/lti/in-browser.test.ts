import { readdirSync, readFileSync } from 'node:fs';
import type { BrowserContext, Frame, Page } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { invite } from '../../lti/protocol/invitations.js';
import { ffmpegFile } from '../helpers/speech.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { MODES } from '../platform/platform.js';
import { spawnService } from '../platform/service-process.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, recordByKeyboard, startBrowser } from './browser.js';
import {
  classroom, engineScore, registered, SHEEP, speech, startPlatform, startTool, stopAtEnd, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('ship'));
});
beforeEach(async () => void (page = await pageForTest(browser)));

const upload = (frame: Frame | Page, file: string) =>
  frame.locator('.recorder:visible').getByLabel('Upload a file').setInputFiles(file);

async function handIn(frame: Frame | Page): Promise<void> {
  await button(frame, 'Hand in').click();
  await button(frame, 'Yes, hand in').click();
}

/** Playing stops part of the way through, and not at the end. */
async function expectOneWordPlayed(frame: Frame, replay: string, name: string): Promise<void> {
  await button(frame, replay).click();
  const player = frame.locator('.player', { hasText: name });
  await eventually(async () => {
    const { paused, ended, currentTime } = await player.locator('audio')
      .evaluate(({ paused, ended, currentTime }: HTMLAudioElement) => ({ paused, ended, currentTime }));
    expect([paused, ended, currentTime > 0.5]).toEqual([true, false, true]);
  });
  await button(frame, `Play: ${name}`).waitFor();
}

async function compose(frame: Frame, mode: string): Promise<void> {
  await frame.getByLabel('Title').fill('Week 3: vowels & "th" <b>');
  await frame.getByLabel('Instructions').fill('Read each sentence at your normal pace.');
  await frame.getByLabel('Type or paste').fill(`1. ${SHEEP}\n\n2. Zorblatt sings.`);
  await button(frame, 'Add text').click();
  await frame.getByLabel('Import a spreadsheet')
    .setInputFiles(tempFile('texts.csv', `Week 3\nText;Level\n${THINK};A1\n`));
  await button(frame, 'Add 1 item').click();
  await button(frame, /^Think/).waitFor();
  await button(frame, /^Zorblatt.*Guessed/).click();
  await frame.getByLabel('in ARPAbet').fill('z ao1 r b l aa0 t');
  await frame.getByText('Only /ˈzɔɹblɑt/ or /ˈzɔːblɑːt/ will be accepted.').waitFor();
  await button(frame, 'Add a model reading of item 1').click();
  await upload(frame, speech('sheep'));
  await button(frame, 'Use this reading').click();
  await button(frame, 'Play: Model reading').click();
  await expectAccessible(frame, `${mode}-editor`);
  await button(frame, 'Use these sounds').click();
  await button(frame, /^Zorblatt.*Set by you/).waitFor();
  await button(frame, 'Remove item 2').click();
  await frame.getByLabel('Points').fill('20');
  await button(frame, 'Add to the course').click();
  await frame.getByText('Content added').waitFor();
}

describe.each(MODES)('in %s, in a cross-site frame with third-party cookies blocked', (mode) => {
  it('goes from registration to the right grade in the gradebook', async () => {
    const platform = await startPlatform(mode);
    const [teacher, student] = [platform.addUser('teacher'), platform.addUser('student', 'Sample Student')];
    await page.goto(`${platform.url}/admin?${new URLSearchParams({ url: await invite(tool.db, tool.url) })}`);
    await button(page.frames()[1], 'Finish').waitFor();
    await expectAccessible(page.frames()[1], `${mode}-registered`);
    await button(page.frames()[1], 'Finish').click();
    await page.getByText('Tool added').waitFor();

    await compose(await openInLms(page, platform, { user: teacher, course: platform.addCourse() }), mode);
    const link = Object.assign(platform.links[0], { published: true });

    if (mode === 'moodle') await page.setViewportSize(PHONE);
    let frame = await openInLms(page, platform, { user: student, link });
    await frame.getByRole('heading', { name: 'Week 3: vowels & "th" <b>' }).waitFor();
    expect(await frame.evaluate('document.cookie = "a=1; SameSite=None; Secure"; document.cookie')).toBe('');
    await frame.getByText(/instructors can hear what you hand in. That is kept for 365 days/).waitFor();
    await expectAccessible(frame, `${mode}-student`);
    // Such a frame has no storage either, so Stop sends the recording.
    await recordByKeyboard(frame, 3.5, button(frame, /^Try 1/));
    await button(frame, /^sheep ?: /).click();
    await frame.getByRole('group', { name: 'The word sheep' }).getByText('More', { exact: true }).click();
    await frame.getByRole('list', { name: 'The sounds of sheep' }).getByText('ʃ').waitFor();
    await expectOneWordPlayed(frame, 'Hear yourself', 'Your recording');
    await expectOneWordPlayed(frame, 'Hear the model', 'Model reading');
    await frame.locator('.feedback .wave canvas').first().waitFor();
    await expectAccessible(frame, `${mode}-feedback`);
    await button(frame, 'Next item').click();
    await upload(frame, speech('think'));
    await button(frame, 'Get feedback').click();
    await frame.getByText(/2 of 2 items recorded, worth/).waitFor();
    await handIn(frame);
    await frame.getByText('In the gradebook', { exact: true }).waitFor();
    await expectAccessible(frame, `${mode}-graded`);

    const { id } = await tool.db
      .selectFrom('takes')
      .select('id')
      .where('text', '=', SHEEP)
      .where('keeps_result', '=', 1)
      .orderBy('created_at', 'desc')
      .executeTakeFirstOrThrow();
    const spoken = await tool.recordings.withFile(id, (file) => engineScore(file, SHEEP, 'either'));
    const percent = (spoken + await engineScore(speech('think'), THINK, 'either')) / 2;
    await page.goto(`${platform.url}/gradebook/${link.id}`);
    expect(Number(await page.getByRole('cell').first().textContent())).toBeCloseTo(percent / 5, 1);

    frame = await openInLms(page, platform, { user: teacher, link });
    await frame.getByRole('row', { name: /Sample Student.*In the gradebook/ }).waitFor();
    await expectAccessible(frame, `${mode}-instructor`);
    await button(frame, 'Edit').click();
    await frame.getByLabel('Attempts').fill('5');
    await button(frame, 'Save changes').click();
    await frame.getByText('5 attempts').waitFor();

    frame = await openInLms(page, platform, { user: teacher, link, reviewOf: student });
    await frame.getByText('Sample Student').waitFor();
    await button(frame, 'Hear yourself').click();
    await expectAccessible(frame, `${mode}-review`);
  }, 400_000);
});

describe('the student page', () => {
  it('keeps a recording through a dropped connection, and takes no attempt for a retake', async () => {
    const platform = await registered(tool, 'moodle');
    const { student, link } = await classroom(platform, { maxAttempts: 1, items: [{ text: SHEEP }, { text: THINK }] });
    const frame = await openInLms(page, platform, { user: student, link });
    await button(frame, 'Record').waitFor();
    await upload(frame, ffmpegFile('silence.wav', '-f', 'lavfi', '-i', 'anullsrc', '-t', '2'));
    await button(frame, 'Get feedback').click();
    await frame.getByText('No speech was heard').waitFor();
    expect(await button(frame, 'Hand in').isDisabled()).toBe(true);

    // The server gets it, and its answer is lost.
    await page.route('**/items/**', async (route) => {
      await route.fetch({ postData: readFileSync(speech('sheep')) });
      await route.abort();
    }, { times: 1 });
    await upload(frame, speech('sheep'));
    await button(frame, 'Get feedback').click();
    await frame.getByText('The connection was lost. Your recording has not been sent').waitFor();
    await expectAccessible(frame, 'dropped');
    await button(frame, /^2/).click();
    await button(frame, /^1/).click();
    await button(frame, 'Send again').click();
    await button(frame, /^Try 2: \d/).waitFor();
    expect(await button(frame, /^Try/).count()).toBe(2);
    await button(frame, 'Hand in').click();
    await frame.getByText('This will be attempt 1 of 1.').waitFor();
    await frame.getByText('1 item with no recording will count as 0.').waitFor();
  });

  it('offers a new window, where recording works, when its frame has no microphone', async () => {
    const platform = await registered(tool, 'moodle');
    const { student, link } = await classroom(platform);
    const frame = await openInLms(page, platform, { user: student, link, frame: { noMicrophone: true } });
    await frame.getByText('You can upload a recording.').waitFor();
    await expectAccessible(frame, 'no-microphone');
    const [popup] = await Promise.all([browser.waitForEvent('page'), button(frame, 'Open in a new window').click()]);
    await recordByKeyboard(popup.mainFrame(), 0.5);
    await popup.close();
  });

  it('names the cause of a refused launch', async () => {
    const platform = await registered(tool, 'canvas');
    const { link } = await classroom(platform);
    const frame = await openInLms(page, platform, { user: platform.addUser('observer'), link });
    await frame.getByText("open only to this course’s students, instructors and designers").waitFor();
    await expectAccessible(frame, 'refused');
  });
});

describe('in a browser that keeps no cookie at all in a frame', () => {
  let strict: BrowserContext;
  beforeAll(async () => void (strict = await startBrowser(speech('ship'), { noFramedCookies: true })));

  it.each(['frame', 'parent'] as const)("launches through Canvas's storage, lent by the %s", async (storage) => {
    const platform = await registered(tool, 'canvas');
    const { student, link } = await classroom(platform);
    const lms = await strict.newPage();
    const confirmed = lms.waitForResponse('**/api/login/confirm');
    await (
      await openInLms(lms, platform, { user: student, link, frame: { storage } })
    )
      .getByText(SHEEP)
      .last()
      .waitFor();
    expect((await confirmed).status()).toBe(200);
    await lms.close();
  });

  it('takes no word from another origin that its sign-in is stored', async () => {
    const platform = await registered(tool, 'canvas');
    const { student, link } = await classroom(platform);
    const lms = await strict.newPage();
    const frame = await openInLms(lms, platform, { user: student, link, frame: { storage: 'elsewhere' } });
    await frame.getByText('Accentor needs its own window').waitFor();
    expect(await lms.frame('other')!.title()).toBe('Answered');
    await lms.close();
  });

  it.each(MODES)('offers a new window when %s lends no storage, and launches there', async (mode) => {
    const platform = await registered(tool, mode);
    const { student, link } = await classroom(platform);
    const lms = await strict.newPage();
    const frame = await openInLms(lms, platform, { user: student, link, frame: { storage: 'silent' } });
    await frame.getByText('Accentor needs its own window').waitFor();
    await expectAccessible(frame, 'own-window');
    const [popup] = await Promise.all([strict.waitForEvent('page'), button(frame, 'Open in a new window').click()]);
    await button(popup, 'Record').waitFor();
    await Promise.all([popup.close(), lms.close()]);
  });
});

describe('without an LMS', () => {
  it('scores the sample on the practice page, and names a fault in the text', async () => {
    await page.goto(tool.url);
    await button(page, 'Try the sample').click();
    await button(page, 'Hear yourself').waitFor();
    await expectAccessible(page.mainFrame(), 'practice');
    await page.getByLabel('Text to read').fill('{sheep|XX}');
    await upload(page, speech('sheep'));
    await button(page, 'Get feedback').click();
    await page.getByText('is not an ARPAbet phone').waitFor();
    await page.getByLabel('Text to read').fill(SHEEP);
    await button(page, 'Use my recording for this text').click();
    await page.getByText(`Scored ${Math.round(await engineScore(speech('sheep'), SHEEP))} out of 100.`).waitFor();
  });

  it('shows a grade in the demo course, and leaves no data behind', async () => {
    const scratch = tempDir();
    const demo = await spawnService({ TMPDIR: scratch }, ['demo', '--model', 'classic']);
    stopAtEnd(() => demo.end('SIGKILL'));
    await page.goto(demo.url);
    await button(page.frames()[1], 'Record').waitFor();
    await upload(page.frames()[1], speech('think'));
    await button(page.frames()[1], 'Get feedback').click();
    await handIn(page.frames()[1]);
    await page.frames()[1].getByText('In the gradebook', { exact: true }).waitFor();
    await expectAccessible(page.frames()[1], 'demo');
    await page.getByRole('link', { name: 'Gradebook' }).click();
    const points = await page.locator('td strong').first().textContent();
    expect(Number(points)).toBeCloseTo(await engineScore(speech('think'), THINK) / 20, 1);
    await expectAccessible(page.mainFrame(), 'demo-gradebook');
    await page.getByRole('link', { name: 'Review' }).first().click();
    const framed = page.frameLocator('iframe');
    await framed.getByText('Demo Student').waitFor();
    await page.getByRole('link', { name: /^Week 1/ }).click();
    await framed.getByRole('row', { name: /Synthetic Student A \d.*%/ }).waitFor();
    await page.getByRole('link', { name: 'Gradebook' }).click();
    await button(page, 'Fails').click();
    await page.getByRole('link', { name: 'Instructor' }).click();
    await framed.getByRole('button', { name: 'Update the list' }).click();
    await framed.getByText('Not checked: the gradebook could not be read').waitFor();
    await page.getByRole('link', { name: 'New assignment' }).click();
    await framed.getByLabel('Title').fill('Pairs');
    await framed.getByLabel('ready set').selectOption({ index: 1 });
    await framed.getByRole('button', { name: 'Add set' }).click();
    await framed.getByRole('button', { name: 'Add to the course' }).click();
    await framed.getByRole('link', { name: 'Do it as the student' }).click();
    await framed.getByText('Item 1 of 6').waitFor();

    expect(await demo.end('SIGTERM')).toBe(0);
    expect(readdirSync(scratch).filter((name) => name.includes('demo'))).toEqual([]);
  });
});
