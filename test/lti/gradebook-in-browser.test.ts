import type { BrowserContext, Page } from 'playwright-core';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { eventually } from '../helpers/wait.js';
import { loginFields } from '../platform/launch.js';
import type { Fault } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import {
  classroom, edit, handInFiles, MISREAD, registered, SHEEP, speech, startTool, THINK, type TestTool,
} from './world.js';

let tool: TestTool;
let browser: BrowserContext;
let page: Page;

beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('word'));
});
beforeEach(async () => void (page = await pageForTest(browser)));

it('a student asks about a word, and hears the answer of an instructor who erases no colleague’s grade', async () => {
  const platform = await registered(tool, 'moodle');
  const { teacher, student, link, enter, gradeOf } = await classroom(platform, { items: [{ text: MISREAD }] });
  const sections = (student.sections = [{ id: '7', name: '' }]);
  const colleague = await enter({ ...platform.addUser('assistant', 'Colleague'), sections });
  const { grade } = await handInFiles(await enter(student), speech('sheep'));
  const later = await deepLink(platform, teacher, link.course,
    { title: 'Week 2', points: 5, items: [{ text: SHEEP }], gradedOn: 'sounds', targets: ['IY', 'AH'] });
  await handInFiles(await Visitor.launch(platform, { user: student, link: later }), speech('sheep'));
  await page.setViewportSize(PHONE);
  let frame = await openInLms(page, platform, { user: student, link, reviewOf: student });
  await button(frame, /^big/).click();
  await button(frame, 'Ask my instructor to listen').click();
  await frame.getByText('You have asked your instructor').waitFor();
  await expectAccessible(frame, 'asking');

  frame = await openInLms(page, platform, { user: teacher, link });
  await frame.getByRole('row', { name: /Asks you to hear 1 word/ }).waitFor();
  await button(frame, 'Review, least certain first').click();
  await frame.getByLabel('Comment to the student').fill('Open your mouth more.');
  await button(frame, 'Add a spoken comment').click();
  await frame.locator('.remark-form input[type=file]').setInputFiles(speech('word'));
  await button(frame, 'Attach it').click();
  await button(frame, 'Remove the spoken comment').waitFor();
  await button(frame, 'I have listened: leave it as it is').click();
  await frame.getByText('Who changed what (1)').waitFor();
  await colleague.call(`/attempts/${grade.attemptId}/remark`, 'PUT', { percent: 40, comment: '' });
  await frame.evaluate("dispatchEvent(new Event('focus'))");
  await frame.getByText('Saved now: 40%, by Colleague').waitFor();
  await expectAccessible(frame, 'answering');
  await button(frame, 'Save and send').click();
  await eventually(() =>
    expect(gradeOf(student)).toMatchObject({ points: 8, comments: [expect.stringContaining('Open your mouth')] }));

  await button(frame, 'Back').click();
  await button(frame, 'Course').click();
  await frame.getByLabel('Name of group 7').fill('Evening');
  await button(frame, /^Rename/).click();
  await frame.getByLabel('Colleague sees every group, and not only Evening').waitFor();
  await expectAccessible(frame, 'groups');
  await frame.getByLabel('Group', { exact: true }).selectOption('Evening');
  await button(frame, 'Progress').click();
  await frame.getByRole('row', { name: /^Accent score.*1 student/ }).waitFor();
  await button(frame, 'Add the column').click();
  await button(frame, 'Stop sending').waitFor();
  await expectAccessible(frame, 'term');
  await button(frame, 'Term report').click();
  await frame.getByRole('row', { name: /2 of 2.*Accent score: \d+ → \d+/ }).waitFor();
  await expectAccessible(frame, 'report');

  frame = await openInLms(page, platform, { user: student, link });
  await frame.getByText('Colleague set this grade').waitFor();
  await frame.locator('button:enabled[aria-label="Play: Spoken comment"]').waitFor();
  await expectAccessible(frame, 'spoken-comment');
}, 400_000);

it('an instructor replaces a grade that was typed in Canvas, and is told when it cannot be checked', async () => {
  const platform = await registered(tool, 'canvas');
  const { teacher, student, link, enter, gradeOf } = await classroom(platform);
  platform.typeGrade(link, student, 19.47);
  const { grade: { percent } } = await handInFiles(await enter(student), speech('sheep'));
  await page.setViewportSize(PHONE);
  const frame = await openInLms(page, platform, { user: teacher, link });
  await frame.getByText('Checked against the gradebook').waitFor();
  await expectAccessible(frame, 'differs');
  await button(frame, new RegExp(`^Replace 97.35% with ${percent}%`)).click();
  await frame.getByRole('row', { name: /In the gradebook/ }).waitFor();
  expect(gradeOf(student)!.points).toBeCloseTo(percent / 5, 3);

  platform.faults.result.push(...Array<Fault>(5).fill((response) => response.sendStatus(500)));
  await button(frame, 'Update the list').click();
  await frame.getByText('Not checked: the gradebook could not be read').waitFor();
  await frame.getByRole('row', { name: /Sent, not checked/ }).waitFor();
}, 400_000);

it('an instructor says what a copy stems from, and their own tab survives a reload', async () => {
  const platform = await registered(tool, 'moodle');
  const { teacher, link, enter } = await classroom(platform);
  await enter(teacher);
  const duplicate = await Visitor.launch(platform, { user: teacher, link: platform.copyLink(link, link.course) });
  await edit(duplicate, { title: 'Week 2', items: [{ text: THINK }] });
  const login = new URLSearchParams(loginFields(platform, { user: teacher, link: platform.copyLink(link) }));
  await page.goto(`${platform.tool!.loginUrl}?${login}`);
  await button(page, /^Use this one.*Week 2/).waitFor();
  await expectAccessible(page.mainFrame(), 'choosing');
  await button(page, /^Use this one.*Week 2/).click();
  await page.getByRole('heading', { level: 1, name: 'Week 2' }).waitFor();

  await page.reload();
  await page.getByRole('heading', { level: 1, name: 'Week 2' }).waitFor();
  expect(await page.evaluate('sessionStorage.length')).toBe(0);
  await tool.db.deleteFrom('lti_sessions').execute();
  await page.reload();
  await page.getByRole('link', { name: 'Back to the course' }).click();
  await page.getByRole('heading', { name: 'Course home' }).waitFor();
}, 400_000);
