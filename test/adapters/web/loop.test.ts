// A learner's weeks on the practice page, on a phone. The model voice plays the learner too.
import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { encodeWav } from '../../../adapters/engine/audio/wav.js';
import { DAY_MS } from '../../../core/durations.js';
import { VOICE_SAMPLE_RATE } from '../../../core/speech.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { VOICES_FOLDER } from '../../../scripts/test-voices.mjs';
import { tempFile } from '../../helpers/temp.js';
import { eventually } from '../../helpers/wait.js';
import { button, expectAccessible, pageForTest, PHONE, startBrowser } from '../../lti/browser.js';
import { speech, startTool, type TestTool } from '../../lti/world.js';

let tool: TestTool;
let browser: BrowserContext;

const said = async (text: string, voice = 'man'): Promise<string> =>
  tempFile('said.wav', encodeWav(await tool.voice.speak({ text, voice }), VOICE_SAMPLE_RATE));

beforeAll(async () => {
  tool = await startTool({ ACCENTOR_MODEL: 'neural', ACCENTOR_VOICES: VOICES_FOLDER });
  browser = await startBrowser(speech('word'));
  browser.setDefaultTimeout(90_000);
}, 400_000);
afterAll(() => void vi.useRealTimers());

const upload = (page: Page, file: string) =>
  page.locator('.recorder:visible').getByLabel('Upload a file').setInputFiles(file);
const round = (page: Page) => page.locator('.practice-round');

/** Presses a button that asks for speech, and gives what it asked for once that has been played to its end. */
async function hear(page: Page, name: string): Promise<object> {
  const pressed = page.getByRole('button', { name, exact: true }).last();
  const [response] = await Promise.all([page.waitForResponse('**/speech?*'), pressed.click()]);
  expect(response.headers()['content-type']).toBe('audio/wav');
  await eventually(async () => expect(await pressed.getAttribute('aria-pressed')).toBe('false'));
  expect(await page.locator('.problem').count()).toBe(0);
  return Object.fromEntries(new URL(response.url()).searchParams);
}

const currentStep = (page: Page) => page.evaluate(() => {
  const { steps, marks } = JSON.parse(localStorage['accentor-practice']).profile.round;
  return steps[marks.length];
});

/** Picks the word that the page played. */
async function answerByEar(page: Page): Promise<void> {
  const { text } = await currentStep(page);
  await button(page, text.toLowerCase().replace('.', '')).click();
  await round(page).getByText('Yes, that was').waitFor();
  await button(page, 'Next').click();
}

/** As a learner would, this tries again if the first voice is not understood. */
async function sayRight(page: Page): Promise<void> {
  const text = (await round(page).locator('.prompt').textContent())!;
  for (const voice of ['man', 'woman']) {
    const answered = page.waitForResponse(async (reply) =>
      reply.url().endsWith('/loop') && !!(await reply.json()).answer);
    await upload(page, await said(text, voice));
    if ((await (await answered).json()).answer.verdict === 'passed') break;
  }
  await round(page).locator('.outcome .good').waitFor();
  await button(page, 'Next').click();
}

async function sayWrong(page: Page, sound: string, other: string): Promise<void> {
  const text = (await round(page).locator('.prompt').textContent())!;
  await upload(page, await said(text.replace(/[a-z]+/gi, (word) => {
    const sounds = parsePrompt(word, 'us')[0].pronunciations[0].map(({ phone, stress }) => phone + (stress ?? ''));
    return sounds.includes(sound) ? `{${word}|${sounds.with(sounds.indexOf(sound), other).join(' ')}}` : word;
  })));
}

it('goes from a wrong sound through hearing, drill and mending to its return days later', async () => {
  const page = await pageForTest(browser);
  await page.setViewportSize(PHONE);
  await page.goto(tool.url);
  await page.getByLabel('Text to read').fill('Right is the wrong road.');
  await page.getByLabel('Computer voice').selectOption('Man');
  expect(await hear(page, 'Slowly'))
    .toEqual({ text: 'Right is the wrong road.', voice: 'man', slow: 'true', reference: 'either' });
  await upload(page, await said('Light is the long load.'));
  await button(page, 'Get feedback').click();

  const opened = page.getByRole('group', { name: 'The word Right' });
  await button(page, /^Right: (Nearly|Needs work)/).click();
  await opened.getByText('Right sounded like light.').waitFor();
  expect(await button(page, /^Right: /).locator('mark').allTextContents()).toEqual(['R']);
  const [word, detail] = [(await button(page, /^Right: /).boundingBox())!, (await opened.boundingBox())!];
  expect(detail.y - word.y).toBeLessThan(2 * word.height);
  await opened.getByText('Show the mouth').click();
  await opened.getByText('tongue back, touching nothing').waitFor();
  expect(await hear(page, 'Hear the model')).toMatchObject({ text: 'Right', slow: 'false' });
  const score = await page.locator('.ring').textContent();

  // On a busy machine the fake microphone drops sound, so what it heard is swapped for the whole word.
  const postData = readFileSync(await said('Right.'));
  await page.route('**/words/0/*', (route) => route.continue({ postData }), { times: 1 });
  await button(page, 'Say it again').click();
  await button(page, 'Stop').click();
  await opened.getByText('You said the “r” in Right right.').waitFor();
  await page.reload();
  await opened.getByText('You said the “r” in Right right.').waitFor();
  expect(await page.locator('.ring').textContent()).toBe(score);
  await expectAccessible(page.mainFrame(), 'loop-feedback');

  await opened.getByRole('button', { name: 'Drill this sound' }).click();
  await round(page).getByText('Drill: right or light').waitFor();
  await expectAccessible(page.mainFrame(), 'loop-listen');
  for (let step = 1; step <= 3; step++) {
    await round(page).getByText(`Step ${step} of 8`).waitFor();
    await answerByEar(page);
  }
  await round(page).getByText('Step 4 of 8').waitFor();
  await sayWrong(page, 'R', 'L');
  await round(page).getByText('Not yet', { exact: true }).waitFor();
  await expectAccessible(page.mainFrame(), 'loop-not-yet');
  await page.reload();
  for (let step = 4; step <= 8; step++) {
    await round(page).getByText(`Step ${step} of 8`).waitFor();
    await (step === 8 ? button(page, 'Skip').click() : sayRight(page));
  }
  await page.getByText('You tried again, and you fixed the “r” in red.').waitFor();
  await page.getByText('We come back to the “r” in red tomorrow.').waitFor();
  await expectAccessible(page.mainFrame(), 'loop-summary');

  const gaps = [1];
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  for (let isMended = false; !isMended && gaps.length < 9;) {
    vi.setSystemTime(Date.now() + gaps.at(-1)! * DAY_MS);
    await page.reload();
    await button(page, /^Today’s practice \(\d due\)/).click();
    await button(page, 'Start').click();
    // Whatever else failed has waited longer, and comes first.
    for (let step = 1; ; step++) {
      await round(page).getByText(`Step ${step} of`).waitFor();
      if ((await currentStep(page)).target?.sound === 'R') break;
      await button(page, 'Skip').click();
    }
    await answerByEar(page);
    await round(page).getByText('Say this word.').waitFor();
    await sayRight(page);
    // Only a sentence counts for the history.
    if ((await currentStep(page)).form === 'pair') await sayRight(page);
    await round(page).getByText('Read this sentence.').waitFor();
    await sayRight(page);
    await button(page, 'End this round').click();
    const line = (await page.getByText(/(come back to|have mastered) the “r”/).textContent())!;
    isMended = line.includes('mastered');
    if (!isMended) gaps.push(Number(/in (\d+) days/.exec(line)?.[1] ?? 1));
  }
  expect(gaps.at(-1)).toBeGreaterThan(3);
  await page.locator('.coming-back li', { hasText: 'The “r” in red mastered' }).waitFor();
  await page.getByText('The other sounds').click();
  await page.locator('.sound-progress li', { hasText: '“r” in red' })
    .getByRole('img', { name: /\d+, \d+, \d+/ }).waitFor();
  await expectAccessible(page.mainFrame(), 'loop-progress');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my practice').click()]);
  expect(download.suggestedFilename()).toBe('accentor-practice.json');
  await button(page, 'Read a text').click();
  await page.getByLabel('Text to read').fill('Something private.');
  await button(page, /^Today’s practice/).click();
  await button(page, 'Forget my practice').click();
  await button(page, /^Yes, delete/).click();
  await page.getByRole('heading', { name: 'Find your sounds' }).waitFor();
  expect(await page.evaluate(() => localStorage.getItem('accentor-practice'))).toBeNull();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('private');

  const picker = page.getByLabel('Load a downloaded practice');
  await picker.setInputFiles(tempFile('other.json', '{ "profile": 1 }'));
  await page.getByText('That is not a copy of your practice.').waitFor();
  await picker.setInputFiles(await download.path());
  await page.locator('.coming-back li', { hasText: 'The “r” in red mastered' }).waitFor();
}, 1_500_000);

it('gives a guest a first profile from the placement, apart from that of the browser’s own user', async () => {
  const page = await pageForTest(browser);
  const kept = () => page.evaluate(() => localStorage.getItem('accentor-practice'));
  await page.setViewportSize(PHONE);
  await page.goto(tool.url, { waitUntil: 'networkidle' });
  await button(page, /Practise as a guest$/).click();
  const before = await kept();
  await button(page, 'Today’s practice').click();
  await page.getByLabel('Your first language').selectOption('zh');
  await page.getByLabel('You need English for').selectOption('Travel');
  await expectAccessible(page.mainFrame(), 'loop-plan');
  await button(page, 'Find my sounds').click();
  const steps = Number(await round(page).locator('progress').getAttribute('max'));
  for (let step = 1; step <= steps; step++) {
    await round(page).getByText(`Step ${step} of`).waitFor();
    expect(await button(page, 'Hear it').count()).toBe(0);
    await sayWrong(page, 'TH', 'S');
    await round(page).locator('.ring').waitFor();
    if (step < steps) await button(page, 'Next').click();
  }
  await page.reload();
  await round(page).locator('.ring').waitFor();
  await expectAccessible(page.mainFrame(), 'loop-placement');
  await button(page, 'Next').dblclick();
  await page.getByText(/^Your practice will work on .*the “th” in think/).waitFor();

  await page.reload();
  await button(page, 'Check my sounds again').waitFor();
  expect(await page.locator('.achieved div').first().textContent()).toBe('Days practised1');
  await page.getByText('Change my plan').click();
  expect(await page.getByLabel('You need English for').inputValue()).toBe('travel');
  expect(await kept()).toBe(before);
  await button(page, 'Leave, and delete it').click();
  expect(await page.evaluate(() => sessionStorage.getItem('accentor-practice'))).toBeNull();
}, 600_000);

it('marks a pause inside a phrase, draws both tunes, and judges the phrase again on that pause alone', async () => {
  const page = await pageForTest(browser);
  await page.setViewportSize(PHONE);
  await page.goto(tool.url);
  await button(page, /Practise as a guest$/).click();
  await page.getByLabel('Text to read').fill('We live near the old station.');
  await upload(page, await said('We live near the. Old station.'));
  await button(page, 'Get feedback').click();
  await button(page, 'the: No pause here').click();
  const opened = page.getByRole('group', { name: 'No pause here' });
  await opened.getByText(/^You stopped between the and old\.\s+This cost [\d.]+ points?\./).waitFor();
  const phrase = (await opened.locator('.prompt').textContent())!;
  expect(phrase).toContain('the old');
  expect(await hear(page, 'Hear the model'))
    .toMatchObject({ text: phrase.replace('live', '{live|L IH1 V}'), reference: 'either' });

  const postData = readFileSync(await said(phrase.replace('station', '{station|S T EY1 S AH0 N}')));
  await page.route('**/words/3-break/*', (route) => route.continue({ postData }), { times: 1 });
  await button(page, 'Say it again').click();
  await button(page, 'Stop').click();
  await opened.locator('.outcome .good').waitFor();

  await page.getByText('More', { exact: true }).click();
  await page.getByText('Show the melody').click();
  for (const voice of ['own', 'model']) {
    await page.locator('.tune-words > span', { hasText: 'live' }).locator(`.${voice}`).first()
      .waitFor({ state: 'attached' });
  }
  await expectAccessible(page.mainFrame(), 'delivery');
}, 600_000);
