// A recording that has not reached the server, and the text that is being read.
import type { BrowserContext, Page, Route } from 'playwright-core';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { eventually } from '../../helpers/wait.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from '../../lti/browser.js';
import {
  classroom, edit, MISREAD, registered, SHEEP, speech, startTool, THINK, type TestTool,
} from '../../lti/world.js';
import type { User } from '../../platform/platform.js';

let tool: TestTool;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('sheep'));
});
beforeEach(async () => void (page = await pageForTest(browser)));

const takesOf = (owner: string) => tool.db.selectFrom('takes').select('text').where('owner', 'like', owner).execute();

const keptIn = (opened: Page): Promise<number> => opened.evaluate(() => new Promise((resolve) => {
  const opening = indexedDB.open('accentor');
  opening.onsuccess = () => {
    const counting = opening.result.transaction('unsent').objectStore('unsent').count();
    counting.onsuccess = () => resolve(counting.result);
  };
}));

async function stopAfterAMoment(opened: Page): Promise<void> {
  await opened.getByRole('timer').filter({ hasNotText: /^0:0[01]$/ }).waitFor();
  await button(opened, 'Stop').click();
}

it('in a course, keeps it, offers it to no one else, and sends it when its student returns', async () => {
  const platform = await registered(tool, 'moodle');
  const { student, link } = await classroom(platform);
  // A cross-site frame has no storage here, and the tool's own window has.
  async function openWindow(user: User): Promise<Page> {
    const frame = await openInLms(page, platform, { user, link, frame: { noMicrophone: true } });
    const leave = button(frame, 'Open in a new window').first();
    const [own] = await Promise.all([browser.waitForEvent('page'), leave.click()]);
    return own;
  }
  const first = await openWindow(student);
  await button(first, 'Record').click();
  await stopAfterAMoment(first);
  await button(first, 'Get feedback').waitFor();
  await eventually(async () => expect(await keptIn(first)).toBe(1));
  await first.close();

  const another = await openWindow(platform.addUser('student'));
  await button(another, /^Today’s practice/).click();
  await another.getByRole('heading', { name: 'Find your sounds' }).waitFor();
  await another.setViewportSize(PHONE);
  await expectAccessible(another.mainFrame(), 'course-practice');
  expect([await takesOf('lti/%'), await keptIn(another)]).toEqual([[], 1]);
  await another.close();

  const returned = await openWindow(student);
  await button(returned, /^Try 1/).waitFor();
  expect(await takesOf('lti/%')).toEqual([{ text: SHEEP }]);
  await eventually(async () => expect(await keptIn(returned)).toBe(0));

  // One that is still being made is no other tab's to take. Cut short, it comes back, and waits to be sent.
  await button(returned, 'Record another try').click();
  await eventually(async () => expect(await keptIn(returned)).toBeGreaterThan(1));
  const second = await openWindow(student);
  await button(second, /^Try 1/).waitFor();
  await keptIn(second);
  expect(await button(second, 'Record another try').count()).toBe(1);
  await returned.close();
  await second.reload();
  await second.getByText('The page closed while you were recording.').waitFor();
  expect(await takesOf('lti/%')).toHaveLength(1);
  const [sent] = await Promise.all([second.waitForResponse('**/items/**'), button(second, 'Get feedback').click()]);
  expect((await tool.takes.playback((await sent.json()).id)).length).toBeGreaterThan(16_000);
  await eventually(async () => expect(await keptIn(second)).toBe(0));
  await second.close();
}, 400_000);

it('shows the next person nothing of an upload that ends after a guest has left', async () => {
  await page.goto(tool.url);
  await button(page, /Practise as a guest$/).click();
  await page.getByLabel('Text to read').fill(SHEEP);
  const held = new Promise<Route>((resolve) => void page.route('**/takes/**', resolve, { times: 1 }));
  await page.locator('.own-text').getByLabel('Upload a file').setInputFiles(speech('sheep'));
  await button(page, 'Get feedback').click();
  const upload = await held;
  await button(page, 'Leave, and delete it').click();
  await Promise.all([page.waitForEvent('requestfinished', (ended) => ended === upload.request()), upload.continue()]);
  await button(page, /^Today’s practice/).click();
  await button(page, 'Find my sounds').waitFor();
  expect(await page.evaluate(() => sessionStorage.getItem('accentor-state'))).toBe('{"shown":"loop"}');
});

it('on a phone, shows all of a long text while recording, and with no storage sends on Stop', async () => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', {
    get: () => { throw new DOMException('Denied.', 'SecurityError'); },
  }));
  await page.setViewportSize(PHONE);
  await page.goto(tool.url);
  await page.getByLabel('Text to read').fill(`${SHEEP} `.repeat(16));
  await button(page, 'Record').click();
  await eventually(async () => {
    const text = (await page.locator('.prompt:visible').boundingBox())!;
    const stop = (await button(page, 'Stop').boundingBox())!;
    expect(text.y).toBeGreaterThan(-1);
    expect(text.y + text.height).toBeLessThan(stop.y);
    expect(stop.y + stop.height).toBeLessThanOrEqual(PHONE.height);
  });
  await expectAccessible(page.mainFrame(), 'recording');
  const [sent] = await Promise.all([page.waitForResponse('**/takes/**'), stopAfterAMoment(page)]);
  expect(sent.status()).toBe(202);
});

it('holds a recording to its words, sends no refused one unasked, and offers it after the close', async () => {
  const platform = await registered(tool, 'canvas');
  const { student, teacher, link, enter } = await classroom(platform);
  const instructor = await enter(teacher);
  const before = await takesOf('lti/%');
  const frame = await openInLms(page, platform, { user: student, link, frame: { noMicrophone: true } });
  const leave = button(frame, 'Open in a new window').first();
  const [own] = await Promise.all([browser.waitForEvent('page'), leave.click()]);
  await own.setViewportSize(PHONE);
  await own.getByLabel('Upload a file').setInputFiles(speech('sheep'));
  await edit(instructor, { texts: [THINK] });
  await eventually(async () => {
    await own.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await own.locator('.prompt').textContent()).toBe(THINK);
  });
  await button(own, 'Get feedback').click();
  await own.getByText('Your instructor has changed this item.').waitFor();

  await edit(instructor, { texts: [SHEEP] });
  await own.reload();
  await own.getByText('You made this recording earlier').waitFor();
  await edit(instructor, { maxTries: 1, closesAt: Date.now() - 1 });
  await own.reload();
  await own.getByRole('link', { name: 'Save a copy' }).waitFor();
  await own.getByRole('navigation', { name: 'Items' }).getByText('Not sent').waitFor();
  await expectAccessible(own.mainFrame(), 'unsent-after-close');
  expect(await takesOf('lti/%')).toEqual(before);
  await button(own, 'Delete it').click();
  await own.locator('.recorder').waitFor({ state: 'detached' });
  await own.close();
});

it('keeps typed text, has one microphone, asks before ending a round, and lets the forgotten stay so', async () => {
  const practice = () => page.evaluate(() => localStorage.getItem('accentor-practice'));
  await page.setViewportSize(PHONE);
  await page.goto(tool.url);
  await page.getByLabel('Text to read').fill(MISREAD);
  await button(page, 'Try the sample').click();
  await page.getByText(/^Scored \d+/).waitFor();
  expect(await page.getByLabel('Text to read').inputValue()).toBe(MISREAD);
  await page.locator('.own-text').getByLabel('Upload a file').setInputFiles(speech('sheep'));
  await button(page, 'Get feedback').click();
  await button(page, /^big: /).click();

  await button(page, 'Say it again').click();
  await button(page, 'Stop').waitFor();
  await button(page, 'Record').click();
  await page.locator('.say-again').getByRole('button', { name: 'Say it again' }).waitFor();
  await button(page, 'Say it again').click();
  await button(page, 'Record again').waitFor();
  await button(page, /^Today’s practice/).click();
  await page.locator('.recorder .recording').waitFor({ state: 'detached' });
  await page.getByLabel('Load a downloaded practice').waitFor({ state: 'attached' });

  await button(page, 'Start the drill').click();
  await page.getByText('Tries left: 3.').waitFor();
  await button(page, 'Read a text').click();
  await button(page, 'Drill this sound').first().click();
  await expectAccessible(page.mainFrame(), 'drill-during-round');
  await button(page, 'Continue it').click();
  await button(page, 'End this round').click();

  const other = await pageForTest(browser);
  await other.goto(tool.url);
  await button(other, /^Today’s practice/).click();
  await button(other, 'Forget my practice').click();
  await button(other, /^Yes, delete/).click();
  await other.getByRole('heading', { name: 'Find your sounds' }).waitFor();
  await page.bringToFront();
  await page.reload({ waitUntil: 'networkidle' });
  expect(await practice()).toBeNull();

  await page.evaluate(() => void (Storage.prototype.setItem = () => {
    throw new DOMException('Full.', 'QuotaExceededError');
  }));
  await button(page, 'Start the drill').click();
  await page.getByText('storage is full or turned off').waitFor();
  await tool.db.deleteFrom('takes').where('owner', '=', 'practice').execute();
  await button(page, 'Read a text').click();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('were deleted after an hour').waitFor();
  await expectAccessible(page.mainFrame(), 'expired');
});

// Last, since the clock that it installs stays with the browser, and jumps at each later page's load.
it('on the practice page, times a stalled upload out, and sends it after a reload of that tab alone', async () => {
  await page.clock.install();
  await page.goto(tool.url);
  await page.getByLabel('Text to read').fill(SHEEP);
  const stalled = new Promise((resolve) => void page.route('**/takes/**', resolve, { times: 1 }));
  const picker = page.locator('.own-text').getByLabel('Upload a file');
  expect(await picker.getAttribute('accept')).toContain('.m4a');
  await picker.setInputFiles(speech('sheep'));
  await button(page, 'Get feedback').click();
  await stalled;
  await page.clock.fastForward(60_000);
  await page.getByText(/^The upload stopped\..* has not been sent\. It stays on this device/).waitFor();
  await page.getByRole('link', { name: 'Save a copy' }).waitFor();
  await button(page, 'Send again').waitFor();

  const [kept, other] = [await keptIn(page), await pageForTest(browser)];
  await other.goto(tool.url, { waitUntil: 'networkidle' });
  expect([kept > 0, await keptIn(other), await takesOf('practice')]).toEqual([true, kept, []]);
  await page.reload();
  await page.getByText(/^Scored \d+/).waitFor();
  expect([await page.getByLabel('Text to read').inputValue(), await takesOf('practice')])
    .toEqual([SHEEP, [{ text: SHEEP }]]);
});
