import type { BrowserContext } from 'playwright-core';
import { beforeAll, expect, it } from 'vitest';
import { withGainHeld } from '../../lti/review/corrections.js';
import { eventually } from '../helpers/wait.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import {
  classroom, handInFiles, MISREAD, registered, SHEEP, speech, startTool, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
let browser: BrowserContext;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('word'));
});

it('an instructor answers an appeal, and loses nothing to a slow save, a reload or a colleague', async () => {
  const page = await pageForTest(browser);
  const platform = await registered(tool, 'canvas');
  const { teacher, student, link, enter, gradeOf } = await classroom(platform, { items: [{ text: MISREAD }] });
  const [colleague, learner] = [await enter(platform.addUser('teacher', 'Colleague')), await enter(student)];
  const { grade: { attemptId } } = await handInFiles(learner, speech('sheep'));
  const comeBack = () => frame.evaluate("dispatchEvent(new Event('focus'))");
  await page.setViewportSize(PHONE);
  let frame = await openInLms(page, platform, { user: teacher, link });
  await button(frame, 'Review, least certain first').click();

  // The second click of a double click comes after the answer to the first, and does not undo it.
  await frame.locator('.player button:enabled').waitFor();
  await button(frame, /^Dismiss the line/).first().click();
  await button(frame, /^Restore the line/).dispatchEvent('click', { detail: 2 });
  await button(frame, /^sheep/).click();
  await frame.getByText('Add an error that was missed').click();
  await button(frame, 'Wrong: /ʃ/').click();
  await button(frame, 'Dismiss the line /ʃ/ in 1 word').waitFor();
  expect(await button(frame, /^Restore the line/).count()).toBe(1);
  await frame.getByText(/^Why [\d.]+%\?/).click();
  await expectAccessible(frame, 'appeal');
  await frame.getByLabel('Your mark for this item').fill('75');
  await button(frame, 'Save the mark').click();
  await eventually(() => expect(gradeOf(student)!.points).toBe(15));

  const comment = () => frame.getByLabel('Comment to the student');
  await comment().fill('First.');
  await page.route('**/remark', async (route) => {
    await comment().fill('First. Second.');
    await route.continue();
  }, { times: 1 });
  await button(frame, 'Save and send').click();
  await eventually(() => expect(gradeOf(student)!.comments.join()).toContain('First.'));
  await eventually(async () => expect(JSON.stringify(await tool.db.selectFrom('lti_unsaved').selectAll().execute()))
    .toContain('Second.'));
  frame = await openInLms(page, platform, { user: teacher, link });
  await eventually(async () => expect(await comment().inputValue()).toBe('First. Second.'));

  await frame.getByLabel('Your grade (%)').fill('50');
  await button(frame, 'Save and send').click();
  await frame.locator('.remark-form').getByText('Saved.').waitFor();
  const { remark, memberId } = await colleague.call(`/attempts/${attemptId}`);
  await colleague.call(`/attempts/${attemptId}/remark`, 'PUT', { percent: null, comment: '', seen: remark.at });
  await comeBack();
  await frame.locator('.remark-form').getByText('Saved.').waitFor({ state: 'hidden' });
  expect(await frame.getByLabel('Your grade (%)').inputValue()).toBe('');

  await Promise.all([page.waitForResponse(/unsaved/), comment().fill('Private.')]);
  await colleague.call(`/students/${memberId}`, 'DELETE');
  await comeBack();
  await frame.getByText('This work is no longer here').waitFor();
  expect(await tool.db.selectFrom('lti_unsaved').selectAll().execute()).toEqual([]);

  await button(frame, 'Back').click();
  await button(frame, 'Edit').click();
  await frame.getByLabel('Tries for each item').fill('2');
  await Promise.all([page.waitForResponse(/unsaved/), page.keyboard.press('Enter')]);
  expect((await colleague.call('/assignment')).assignment.maxTries).toBeNull();
});

it('an instructor is warned of an edit, rules on a correction, marks a gap, and keeps their section', async () => {
  const page = await pageForTest(browser);
  const platform = await registered(tool, 'moodle');
  const { teacher, student, link, enter, gradeOf } =
    await classroom(platform, { points: 100, items: [{ text: SHEEP }, { text: THINK }] });
  student.sections = [{ id: '7', name: '' }];
  const learner = await enter(student);
  const [takeId] = [await learner.upload(speech('sheep')), await learner.upload(speech('sheep'))];
  await page.setViewportSize(PHONE);
  let frame = await openInLms(page, platform, { user: teacher, link });
  await button(frame, 'Edit').click();
  await frame.getByLabel('Tries for each item').fill('1');
  await frame.getByText('1 student has recorded item 1. Only the first try can then be handed in.').waitFor();
  await frame.getByLabel('Reference accent').selectOption('British English');
  await frame.getByText('their recordings are scored again').waitFor();
  await frame.getByLabel('Item 2', { exact: true }).fill('Think | of *three* hot‿things ↗');
  await button(frame, /^three.*Focus/).waitFor();
  await button(frame, /^hot.*hɒt/).waitFor();
  await frame.getByText('Not understood as a mark: ‿').waitFor();
  await expectAccessible(frame, 'devaluing');
  await button(frame, 'Cancel').click();

  const result = withGainHeld({ ...(await learner.scored(takeId)).result, score: 100, losses: [], firstScore: 70 });
  await tool.db.updateTable('takes').set({ score: result.score, result: JSON.stringify(result), meant: SHEEP })
    .where('id', '=', takeId).execute();
  await learner.handIn(takeId);
  const expectPoints = (points: number) => eventually(() => expect(gradeOf(student)?.points).toBe(points));
  await expectPoints(35);
  await frame.getByLabel('Group', { exact: true }).selectOption('Group 7');
  await frame.getByText('Corrected a transcript').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(frame, 'Grades as CSV').click()]);
  expect(download.suggestedFilename()).toBe('Week 1 Group 7.csv');
  await button(frame, 'Review, least certain first').click();
  await button(frame, 'Decline').click();
  await button(frame, 'Decline').waitFor({ state: 'hidden' });
  await expectAccessible(frame, 'correction');
  await button(frame, /^Accept the line/).click();
  await expectPoints(50);
  await button(frame, /^2.*Think of three/).click();
  await frame.getByLabel('Your mark for this item').fill('80');
  await button(frame, 'Save the mark').click();
  await frame.getByText('An instructor gave it 80 out of 100').waitFor();
  await expectPoints(90);
  await expectAccessible(frame, 'unrecorded');

  await button(frame, 'Back').click();
  await button(frame, 'Course').click();
  await frame.getByLabel('Keep this course in English').click();
  await eventually(async () => expect((await enter(student)).admission.isKeptInEnglish).toBe(true));
  frame = await openInLms(page, platform, { user: teacher, link });
  expect(await frame.getByLabel('Keep this course in English').isChecked()).toBe(true);
  expect(await frame.getByLabel('Group', { exact: true }).inputValue()).toBe('7');
  await expectAccessible(frame, 'course-settings');
});
