import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { chromium, type BrowserContext, type Frame, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { transcode } from '../helpers/speech.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import type { Intent, Platform } from '../platform/platform.js';
import { stopAtEnd } from './world.js';

export const DESKTOP = { width: 1100, height: 900 };
export const PHONE = { width: 360, height: 740 };

const BLOCK = 2;

/**
 * Chromium with third-party cookies blocked, and `speechFile` as its microphone. `noFramedCookies` goes further, like
 * browsers with no partitioned cookies: nothing inside the LMS's pages may keep any.
 */
export async function startBrowser(speechFile: string, { noFramedCookies = false } = {}): Promise<BrowserContext> {
  const profile = tempDir();
  const cookies = noFramedCookies ? { 'localhost,127.0.0.1': { setting: BLOCK } } : {};
  const preferences = { profile: { cookie_controls_mode: 1, content_settings: { exceptions: { cookies } } } };
  tempFile('Default/Preferences', JSON.stringify(preferences), profile);
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM_PATH
      ?? process.env.PATH!.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync),
    viewport: DESKTOP,
    permissions: ['microphone'],
    args: [
      '--disable-gpu', '--disable-quic', '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${transcode(speechFile, 'microphone.wav', '-ar', '48000')}%noloop`,
    ],
  });
  context.setDefaultTimeout(90_000);
  stopAtEnd(() => context.close());
  return context;
}

/** A page that is closed when the test ends, and fails the test if any of its scripts threw. */
export async function pageForTest(browser: BrowserContext): Promise<Page> {
  const errors: Error[] = [];
  const page = (await browser.newPage()).on('pageerror', (error) => errors.push(error));
  onTestFinished(async ({ task }) => {
    // A wait that ran out does not say what was there instead.
    for (const frame of task.result?.state === 'fail' ? page.frames() : []) {
      console.error(`${frame.url()} showed: ${await frame.innerText('body', { timeout: 5_000 }).catch(String)}`);
    }
    await page.close();
    expect(errors).toEqual([]);
  });
  return page;
}

/** Opens the LMS's page, and returns the cross-site frame that holds the tool. */
export async function openInLms(page: Page, platform: Platform, intent: Intent): Promise<Frame> {
  // Chromium does not draw a tab that is behind another, and so can hand a click on a new frame to the page around it.
  await page.bringToFront();
  await page.goto(platform.pageFor(intent));
  return eventually(() => page.frame('tool') ?? Promise.reject(new Error('No frame yet.')));
}

export const button = (frame: Frame | Page, name: string | RegExp) => frame.getByRole('button', { name, exact: true });

/** No violation from axe, and nothing wider than the screen. SCREENSHOTS names a folder to keep a picture in. */
export async function expectAccessible(frame: Frame, name: string): Promise<void> {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate('axe.run()') as axe.AxeResults;
  expect(violations.map(({ id, nodes }) => [name, id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await frame.evaluate('document.documentElement.scrollWidth <= innerWidth'), `${name} fits`).toBe(true);
  if (process.env.SCREENSHOTS)
    await frame.page().screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

/** Notes the meter's highest reading, which polling could miss. */
const WATCH_METER = `window.peak = 0; new MutationObserver(() => {
  peak = Math.max(peak, document.querySelector('[role=meter]')?.ariaValueNow ?? 0);
}).observe(document.body, { subtree: true, attributeFilter: ['aria-valuenow'] })`;

/** Records with the keyboard alone: until the meter has shown the speech, and for `seconds` more. */
export async function recordByKeyboard(
  frame: Frame, seconds: number, sign = frame.getByLabel('Your recording, not yet sent'),
): Promise<void> {
  await button(frame, 'Record').focus();
  await frame.evaluate(WATCH_METER);
  await frame.page().keyboard.press('Enter');
  await eventually(async () => expect(await frame.evaluate('peak')).toBeGreaterThan(30));
  await sleep(1000 * seconds);
  await frame.page().keyboard.press('Enter');
  await sign.waitFor();
}
