import type { Frame } from 'playwright-core';
import { expect, it } from 'vitest';
import { workbook } from '../helpers/spreadsheets.js';
import { tempFile } from '../helpers/temp.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import { registered, speech, startTool } from './world.js';

const paste = (frame: Frame, forms: object) => frame.getByLabel('Type or paste').evaluate((box, given) => {
  const clipboardData = new DataTransfer();
  for (const [type, text] of Object.entries(given)) clipboardData.setData(type, text);
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}, forms);

it('an instructor sees what a workbook and pasted cells would add, and chooses, before anything is added', async () => {
  const [tool, browser] = [await startTool(), await startBrowser(speech('ship'))];
  const [platform, page] = [await registered(tool, 'canvas'), await pageForTest(browser)];
  const frame = await openInLms(page, platform, { user: platform.addUser('teacher'), course: platform.addCourse() });
  await frame.getByLabel('Title').fill('Imported');

  const words = [['Week 3'], [], ['Word', 'Pronunciation', 'Sentence'], ['read', 'R EH1 D', 'I read it yesterday.'],
    ['text', '', 'Text me <b>later</b>.'], ['live', 'L IH1 V', ''], ['ship', '', 'The ship is big.']];
  const file = tempFile('week 3.xlsx', await workbook({ Notes: [['Read me']], Words: words }));
  await frame.getByLabel('Import a spreadsheet').setInputFiles(file);
  await frame.getByText('Choose the column that students will read aloud.').waitFor();
  await frame.getByLabel('Column to read aloud').selectOption('C: Sentence');
  await frame.getByText('Found 3 items in column C: Sentence; 2 rows left out').waitFor();
  await frame.getByText(/Row 6, “live · L IH1 V”, is left out/).waitFor();
  await expectAccessible(frame, 'import');
  await frame.getByLabel('Column to read aloud').selectOption('A: Word');
  await frame.getByText('Found 4 items in column A: Word, with pronunciations').waitFor();
  await frame.getByRole('checkbox', { name: 'ship' }).uncheck();
  await button(frame, 'Add to the course').click();
  await frame.getByText('Add these items, or cancel the import, before you save.').waitFor();
  await button(frame, 'Add 3 items').click();

  await page.setViewportSize(PHONE);
  await paste(frame, { 'text/plain': 'Unit 4\nWord\n"Well,\nhello."\nsheep\n', 'text/html': '<table></table>' });
  await button(frame, 'It is a heading').waitFor();
  await expectAccessible(frame, 'import-pasted');
  await button(frame, 'It is a heading').click();
  await button(frame, 'Add 2 items').click();
  await button(frame, /^sheep/).waitFor();
  await button(frame, 'Add to the course').click();
  const stored = () => tool.db.selectFrom('lti_items').select('text').orderBy('position').execute();
  await expect.poll(stored, { timeout: 60_000 })
    .toEqual(['{read|R EH1 D}', 'text', '{live|L IH1 V}', 'Well,\nhello.', 'sheep'].map((text) => ({ text })));
});
