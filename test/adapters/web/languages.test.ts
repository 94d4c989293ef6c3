// The two pages that learners see, in other languages, on a phone.
import { readFileSync } from 'node:fs';
import type { BrowserContext, Frame, Page, Route } from 'playwright-core';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { withoutIsolates } from '../../../core/language/direction.js';
import { sayIn } from '../../../core/language/languages.js';
import { PSEUDO_LANGUAGE, type Key, type Language } from '../../../core/language/types.js';
import { eventually } from '../../helpers/wait.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from '../../lti/browser.js';
import { classroom, MISREAD, registered, SHEEP, speech, startTool, type TestTool } from '../../lti/world.js';
import type { Intent } from '../../platform/platform.js';

const MARKED = 'When I go | I take the *red* one ↘';
/** Beside the exercise's own words: names, and what `Intl` writes in a date. */
const NAMES = 'Accentor Week Course Sample Student AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec';

let tool: TestTool;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('word'));
});
beforeEach(async () => {
  page = await pageForTest(browser);
  await page.setViewportSize(PHONE);
});

/** Finds things by what they are called in `language`. */
function reader(frame: Frame, language: Language) {
  const say = sayIn(language);
  const press = (key: Key) => button(frame, say(key)).first().click();
  return {
    say, press,
    async read(file: string) {
      await frame.locator('.recorder:visible').getByLabel(say('pages.recorder.upload')).setInputFiles(file);
      await press('pages.recorder.get-feedback');
      await frame.locator('.ring').waitFor();
    },
  };
}

const launchedIn = (locale: string): Intent['tamper'] => ({ claims }) =>
  void (claims['https://purl.imsglobal.org/spec/lti/claim/launch_presentation'].locale = locale);

/** All that the page says or announces in its own language, whether or not it is unfolded. */
const ownText = (frame: Frame): Promise<string[]> =>
  frame.evaluate(() => [...document.querySelectorAll('body *, title')]
    .filter((element) => element.closest('[lang]')!.getAttribute('lang') === document.documentElement.lang)
    .filter((element) => !element.matches('noscript, script'))
    .flatMap((element) => [
      ...['aria-label', 'title', 'alt', 'placeholder', 'data-label'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent! : '')),
    ]));

async function expectNoEnglish(frame: Frame): Promise<void> {
  const allowed = `${SHEEP} ${NAMES}`.match(/\w+/g)!;
  // English examples and their letters stand in quotes, and IPA between slashes.
  const isLeft = (text: string) => text.replace(/“[^”]*”|\/[^/ ]+\/|[A-Z][a-z]+ \d+, \d{4}/g, '').match(/[a-z]{2,}/gi)
    ?.some((word) => !allowed.includes(word));
  const texts = await ownText(frame);
  expect(texts.filter(Boolean).length).toBeGreaterThan(10);
  expect(texts.filter(isLeft)).toEqual([]);
}

it('leaves no text in the code of the practice page', async () => {
  await page.setExtraHTTPHeaders({ 'Accept-Language': `fr, ${PSEUDO_LANGUAGE};q=0.8` });
  await page.goto(tool.url);
  const frame = page.mainFrame();
  const { say, press, read } = reader(frame, PSEUDO_LANGUAGE);
  await press('pages.guest.start');
  await page.getByLabel(say('pages.text.label')).fill(MISREAD);
  await read(speech('sheep'));
  await page.locator('.more > summary').last().click();
  await page.getByText(say('pages.tune.title')).click();
  await page.locator('.staff .own').first().waitFor({ state: 'attached' });
  await page.getByLabel(say('pages.text.label')).fill('');
  await page.locator('.own-text').getByLabel(say('pages.recorder.upload')).setInputFiles(speech('sheep'));
  await press('pages.recorder.get-feedback');
  await page.getByText(say('pages.error.no-text')).waitFor();
  await expectNoEnglish(frame);

  await press('pages.drill.sound');
  await page.locator('.practice-round').waitFor();
  await expectNoEnglish(frame);
  await press('pages.round.end');
  await press('pages.kept.forget');
  await expectNoEnglish(frame);
  await page.goto(`${tool.url}/nowhere`);
  await page.getByText(say('pages.error.not-found', { what: 'page' })).waitFor();
});

it('leaves no text in the code of the student’s pages', async () => {
  const platform = await registered(tool, 'moodle');
  const { link } = await classroom(platform, {
    items: [{ text: MISREAD }, { text: MARKED }], maxAttempts: 2, dueAt: Date.now() - 1, strictness: 'lenient',
  });
  link.course.title = 'Course';
  const user = platform.addUser('student', 'Sample Student');
  const frame = await openInLms(page, platform, { user, link, tamper: launchedIn(PSEUDO_LANGUAGE) });
  const { say, press, read } = reader(frame, PSEUDO_LANGUAGE);
  await read(speech('sheep'));
  await press('pages.hand-in.button');
  await button(frame, say('pages.hand-in.yes')).waitFor();
  await expectNoEnglish(frame);
  await press('pages.hand-in.yes');
  await frame.locator('.grade').waitFor();
  await frame.locator('.attempts button').click();
  await frame.locator('.ledger').waitFor();
  await expectNoEnglish(frame);
  await press('pages.back');
  await press('pages.progress.title');
  await frame.getByText(say('pages.progress.download')).waitFor();
  await expectNoEnglish(frame);
});

it('changes a visitor’s language in mid-reading, remembers it, and holds each take to the chosen accent', async () => {
  await page.goto(tool.url);
  const frame = page.mainFrame();
  await page.getByLabel('Text to read').fill(MISREAD);
  expect(await page.getByLabel('Accent to learn').inputValue()).toBe('either');
  await Promise.all([page.waitForResponse('**/loop'), page.getByLabel('Accent to learn').selectOption('British')]);
  await reader(frame, 'en').read(speech('sheep'));
  await button(page, /^big: /).click();
  await button(page, 'Say it again').click();
  await Promise.all([page.waitForResponse('**/words/3/*'), button(page, 'Stop').click()]);
  const takes = await tool.db.selectFrom('takes').select('reference').orderBy('created_at', 'desc').limit(2).execute();
  expect(takes).toEqual([{ reference: 'gb' }, { reference: 'gb' }]);

  // A choice that arrives after later ones is not the one remembered.
  const slow = new Promise<Route>((resolve) => void page.route(/language\?locale=es$/, resolve));
  await page.locator('.language-menu select').selectOption('es');
  for (const language of ['zh-Hans', 'ar'] as const) {
    await page.locator('.language-menu select').selectOption(language);
    await page.getByRole('heading', { name: sayIn(language)('pages.feedback.title'), exact: true }).waitFor();
    await expectAccessible(frame, `practice-${language}`);
  }
  await Promise.all([page.waitForEvent('requestfinished', (sent) => sent.url().endsWith('/es.json')),
    (await slow).continue()]);
  await page.reload();
  const [first, last] = [page.locator('.words .word').first(), page.locator('.words .word').nth(2)];
  expect((await first.boundingBox())!.x).toBeLessThan((await last.boundingBox())!.x);
  expect(await page.locator('.word-detail').evaluate((note) => getComputedStyle(note).direction)).toBe('rtl');
  expect(withoutIsolates(await page.title())).toBe(`${sayIn('ar')('pages.practice.title')} · Accentor`);
  await page.evaluate(() => localStorage.clear());
});

it('opens the practice that release 0.2.0 kept in a browser, and goes on with it', async () => {
  const saved = readFileSync('test/fixtures/practice-0.2.0.json', 'utf8');
  await page.goto(`${tool.url}/nowhere`);
  await page.evaluate((record) => localStorage.setItem('accentor-practice', record), saved);
  await page.goto(tool.url);
  await button(page, /^Today’s practice/).click();
  await page.locator('.coming-back li', { hasText: 'The “th” in think mastered' }).waitFor();
  expect(await page.locator('.achieved dd').allTextContents()).toEqual(['7', '4']);
  await page.locator('.sound-progress').getByRole('img', { name: /\d+, \d+, \d+/ }).first().waitFor();
  await button(page, 'Start').click();
  await page.getByText('Step 1 of').waitFor();
  await page.evaluate(() => localStorage.clear());
});

it('starts a student in the LMS’s language, remembers their own, and can be kept in English', async () => {
  const platform = await registered(tool, 'canvas');
  const { teacher, student, link, enter } = await classroom(platform, { items: [{ text: MISREAD }, { text: MARKED }] });
  const open = () => openInLms(page, platform, { user: student, link, tamper: launchedIn('zh-CN') });
  let frame = await open();
  await reader(frame, 'zh-Hans').read(speech('sheep'));
  await expectAccessible(frame, 'student-zh-Hans');
  const menu = frame.locator('.language-menu select');
  await Promise.all([page.waitForResponse('**/lti/language'), menu.selectOption('ar')]);

  frame = await open();
  const { say, press } = reader(frame, 'ar');
  await frame.locator('.ring').waitFor();
  await expectAccessible(frame, 'student-ar');
  await press('pages.item.next');
  const prompt = frame.locator('.prompt:visible');
  await eventually(async () => expect(await prompt.textContent()).toMatch(/^When I go +I take the red one *$/));
  expect(await prompt.locator('.focus').textContent()).toBe('red');
  expect(await prompt.getByRole('img').evaluateAll((signs) => signs.map(({ ariaLabel }) => ariaLabel)))
    .toEqual([say('pages.mark.pause'), say('pages.mark.fall')]);
  await expectAccessible(frame, 'marks-ar');

  await (await enter(teacher)).call('/course', 'PUT', { isKeptInEnglish: true });
  frame = await open();
  await button(frame, 'Hand in').waitFor();
  expect(await frame.locator('.language-menu').count()).toBe(0);
});
