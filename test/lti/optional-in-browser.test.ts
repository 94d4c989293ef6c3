import { expect, it } from 'vitest';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import { registered, speech, startTool } from './world.js';

it('an instructor sees what a pasted dialogue has optional, changes that, and fixes a word in IPA', async () => {
  const [tool, browser] = [await startTool(), await startBrowser(speech('ship'))];
  const [platform, page] = [await registered(tool, 'canvas'), await pageForTest(browser)];
  await page.setViewportSize(PHONE);
  const frame = await openInLms(page, platform, { user: platform.addUser('teacher'), course: platform.addCourse() });
  await frame.getByLabel('Title').fill('Dialogue');
  await frame.getByLabel('Type or paste').fill('Tom: Well, (smiles) I read ____ 苹果');
  await button(frame, 'Add text').click();
  const text = frame.getByLabel('Item 1', { exact: true });
  const optional = (word: string) => frame.getByRole('checkbox', { name: new RegExp(`^Optional ?: ${word}$`) });

  expect([await optional('Tom').isChecked(), await optional('smiles').isChecked()]).toEqual([true, true]);
  await optional('Tom').click();
  await expect.poll(() => text.inputValue()).toBe('{Tom|!}: Well, (smiles) I read ____ 苹果');
  await button(frame, /^Well/).click();
  await optional('Well').click();
  await button(frame, /^read/).click();
  await frame.getByLabel(/^Sounds/).fill('/rɛd/');
  await expectAccessible(frame, 'optional-words');
  await button(frame, 'Use these sounds').click();
  await button(frame, /^read.*Set by you/).waitFor();
  await optional('Tom').click();
  await expect.poll(() => text.inputValue()).toBe('Tom: {Well|?}, (smiles) I {read|/rɛd/} ____ 苹果');
});
