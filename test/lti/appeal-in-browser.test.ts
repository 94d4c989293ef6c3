import { beforeAll, expect, it } from 'vitest';
import { eventually } from '../helpers/wait.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import { classroom, handInFiles, MISREAD, registered, speech, startTool, type TestTool } from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

it('an instructor answers an appeal, and loses nothing to a slow save, a reload or a colleague', async () => {
  const page = await pageForTest(await startBrowser(speech('word')));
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
