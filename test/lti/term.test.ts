// A whole term in a browser, on each stand-in platform. Each step builds on those before it.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { BrowserContext, Frame, Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY_MS } from '../../core/durations.js';
import { ffmpegFile } from '../helpers/speech.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Link, type Mode, type User } from '../platform/platform.js';
import { Visitor } from '../platform/visitor.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, recordByKeyboard, startBrowser } from './browser.js';
import {
  edit, handInFiles, MISREAD, registered, settled, SHEEP, speech, startTool, THINK, type TestTool,
} from './world.js';

const MORNING = { id: '11', name: 'Morning' };
const EVENING = { id: '12', name: 'Evening' };

let tool: TestTool;
let browser: BrowserContext;
beforeAll(async () => {
  tool = await startTool();
  browser = await startBrowser(speech('sheep'));
});

/** As a date field takes it. */
const inDays = (days: number): string => `${new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10)}T12:00`;
const see = (frame: Frame, text: string | RegExp) => frame.getByText(text).first().waitFor();
/** Playwright keeps every page focused, so it sends no event by itself. */
const comeBackTo = (frame: Frame) =>
  frame.page().bringToFront().then(() => frame.evaluate('dispatchEvent(new Event("focus"))'));

async function startTerm(mode: Mode) {
  const platform = await registered(tool, mode);
  const course = platform.addCourse();
  const person = (role: User['role'], name: string, more: Partial<User>) =>
    Object.assign(platform.addUser(role, name), more);
  const people = {
    teacher: person('teacher', 'Teacher', {}),
    assistant: person('assistant', 'Assistant', { sections: [MORNING], isSectionLimited: true }),
    ana: person('student', 'Ana', { sections: [MORNING] }),
    ben: person('student', 'Ben', { sections: [EVENING] }),
  };
  platform.rosters.set(course.id, Object.values(people));
  const [desk, phone] = [await pageForTest(browser), await pageForTest(browser)];
  await phone.setViewportSize(PHONE);
  return {
    ...people, platform, course, desk, phone,
    open: (page: Page, user: User, link: Link) => openInLms(page, platform, { user, link }),
    enter: (user: User, link: Link) => Visitor.launch(platform, { user, link }),
    check: (frame: Frame, name: string) => expectAccessible(frame, `${mode}-term-${name}`),
  };
}
type Term = Awaited<ReturnType<typeof startTerm>>;

async function compose({ desk, platform, teacher, course }: Term, title: string, texts: string[]): Promise<Frame> {
  const frame = await openInLms(desk, platform, { user: teacher, course });
  await frame.getByLabel('Title').fill(title);
  await frame.getByLabel('Type or paste').fill(texts.join('\n'));
  await button(frame, 'Add text').click();
  await button(frame, /^sheep/).waitFor();
  return frame;
}

async function publish({ platform }: Term, editor: Frame): Promise<Link> {
  await button(editor, 'Add to the course').click();
  await see(editor, 'Content added');
  return Object.assign(platform.links.at(-1)!, { published: true });
}

async function placementTest(term: Term): Promise<Link> {
  const editor = await compose(term, 'Placement', [SHEEP]);
  await editor.getByLabel('Graded on').selectOption('completion');
  await editor.getByLabel('Attempts').fill('1');
  await editor.getByLabel('Tries for each item').fill('1');
  await editor.getByLabel('Feedback comes').selectOption('hand-in');
  await editor.getByLabel('Microphone only').press('Space');
  await editor.getByLabel('Hide each text').press('Space');
  const link = await publish(term, editor);

  const frame = await term.open(term.phone, term.ana, link);
  await see(frame, 'The text appears when you press Record.');
  expect([await frame.getByText(SHEEP).count(), await frame.getByLabel('Upload a file').count()]).toEqual([0, 0]);
  await term.check(frame, 'test');
  await recordByKeyboard(frame, 3.5, frame.getByText('Tries left: 0.'));
  await see(frame, 'This try is recorded. Feedback comes after handing in.');
  await button(frame, 'Hand in').click();
  await button(frame, 'Yes, hand in').click();
  await see(frame, 'In the gradebook');
  await button(frame, /^sheep ?: /).waitFor();
  return link;
}

async function targetSounds(term: Term): Promise<Link> {
  const editor = await compose(term, 'Week 1', [MISREAD, THINK]);
  await editor.getByLabel('Graded on').selectOption('sounds');
  await button(editor, /^θ.*×3/).press('Enter');
  await button(editor, /^ɑ/).press('Enter');
  await see(editor, '/θ/ 3 times.');
  await see(editor, /Too few of .* for a steady grade/);
  await editor.getByRole('row', { name: /^Strict \d+% \d+% \d+%$/ }).waitFor();
  await editor.getByLabel('Which attempt counts').selectOption('latest');
  await editor.getByLabel('Points').fill('20');
  await term.check(editor, 'editor');
  return publish(term, editor);
}

/** Ana's open page learns of the attempt that she made elsewhere, and a held key cannot spend another. */
async function twoTabs(term: Term, link: Link): Promise<Frame> {
  const elsewhere = await term.enter(term.ana, link);
  await elsewhere.scored(await elsewhere.upload(ffmpegFile('half.wav', '-i', speech('think'), '-t', '0.9'), 1));
  const frame = await term.open(term.phone, term.ana, link);
  await see(frame, /^Only .*\/θ\/ as in “think” count for the grade/);
  await button(frame, 'Hand in').waitFor();
  const { takes: [worse] } = await handInFiles(elsewhere, speech('sheep'), speech('think'));
  await elsewhere.call('/items/1/pick', 'PUT', { takeId: worse.id, version: (await elsewhere.call('/work')).version });

  await button(frame, /^Hand in/).focus();
  await term.phone.keyboard.down('Enter');
  await see(frame, 'This will be attempt 2 of 3.');
  for (let repeat = 0; repeat < 3; repeat++) await term.phone.keyboard.down('Enter');
  await term.phone.keyboard.up('Enter');
  await see(frame, /^Item 2: try 1 \(\d+\), your choice, though try 2 \(\d+\) is better/);
  await see(frame, /^Your grade will fall from/);
  await term.check(frame, 'confirmation');
  await button(frame, 'Not yet').click();
  expect((await elsewhere.call('/work')).attempts).toHaveLength(1);
  return frame;
}

/** The edit outlives a reload and a colleague's save, and has a pronunciation that was never confirmed. */
async function editAfterHandIns(term: Term, link: Link): Promise<void> {
  let frame = await term.open(term.desk, term.teacher, link);
  await button(frame, 'Edit').click();
  await frame.getByLabel('Title').fill('Week 1: th and i');
  await button(frame, /^ɑ /).click();
  await button(frame, /^ɪ /).click();
  await button(frame, /^big.*Set by you/).click();
  await Promise.all([
    term.desk.waitForResponse((response) => response.request().postData()?.includes('"b ih1 g"') === true
      && response.url().endsWith('/unsaved')),
    frame.getByLabel('in ARPAbet').fill('b ih1 g'),
  ]);
  await edit(await term.enter(term.teacher, link), { dueAt: Date.now() - DAY_MS });

  await see(await term.open(await pageForTest(browser), term.teacher, link), 'You left an edit unsaved.');
  frame = await term.open(term.desk, term.teacher, link);
  await see(frame, /^Due: from no date to/);
  await term.check(frame, 'merged');
  await button(frame, 'Preview the rescore').click();
  await see(frame, /^Item 1 becomes .*\{big\|b ih1 g\}/);
  await see(frame, 'Graded on /ɪ/ and /θ/');
  await frame.getByRole('row', { name: /^Ana/ }).waitFor();
  await button(frame, 'Apply and send').click();
  await frame.getByRole('heading', { name: 'Week 1: th and i' }).waitFor();
  await frame.getByRole('row', { name: /^Ben.*\(late\)/ }).waitFor();

  await button(frame, 'Exceptions').click();
  await frame.getByLabel('Student').selectOption({ label: 'Ben' });
  await frame.getByLabel('Their due date').fill(inDays(3));
  await button(frame, 'Save the exception').click();
  await see(frame, /^Ben: due /);
  await term.check(frame, 'exceptions');
  await button(frame, 'Back').click();
}

async function assistantGrades(term: Term, link: Link): Promise<void> {
  const frame = await term.open(term.desk, term.assistant, link);
  await see(frame, /^You see only your own/);
  await button(frame, 'Listen to Ana').waitFor();
  expect([await frame.getByText('Ben').count(), await button(frame, 'Exceptions').count()]).toEqual([0, 0]);
  await button(frame, 'Listen to Ana').click();
  await frame.getByLabel('Your grade').fill('87.5');
  await frame.getByLabel('Comment to the student').fill('Your th is much clearer.');
  await button(frame, 'Save and send').click();
  await eventually(() => expect(link.column!.grades.get(term.ana.id)!.points).toBe(17.5));
}

/** The gradebook, the class's page, each student's view and the CSV. */
async function expectAgreement(term: Term, links: Link[]): Promise<Json[]> {
  let frame!: Frame;
  const expected = [];
  for (const link of links) {
    frame = await term.open(term.desk, term.teacher, link);
    for (const student of [term.ana, term.ben]) {
      const { grade, assignment, attempts } = await settled(await term.enter(student, link));
      const points = link.column!.grades.get(student.id)?.points;
      expect(points).toEqual(grade ? expect.closeTo((grade.percent * link.column!.maximum) / 100, 3) : undefined);
      const state = term.platform.isCanvas && attempts[0]?.isLate ? 'before any late deduction' : 'In the gradebook';
      const shown = grade ? `${grade.percent}%.*${state}` : 'Not handed in';
      await frame.getByRole('row', { name: new RegExp(`^${student.name}.*${shown}`) }).waitFor();
      expected.push({
        Student: student.name, Assignment: assignment.title,
        'Grade (%)': `${grade?.percent ?? ''}`, Points: `${points ?? ''}`,
      });
    }
  }
  await term.check(frame, 'class');
  await button(frame, 'Records').click();
  const [file] = await Promise.all([term.desk.waitForEvent('download'), button(frame, /grades as CSV/i).click()]);
  const rows = parse<Json>(readFileSync(await file.path()), { bom: true, columns: true });
  expect(rows).toMatchObject(expected);
  return rows;
}

async function nextTerm(term: Term, link: Link): Promise<void> {
  const copy = term.platform.copyLink(link);
  const frame = await term.open(term.desk, term.teacher, copy);
  await see(frame, 'Graded on /ɪ/ and /θ/');
  expect(await (await term.enter(term.ben, copy)).call('/work'))
    .toMatchObject({ assignment: { title: 'Week 1: th and i', dueAt: null }, attempts: [], hasException: false });

  const editor = await openInLms(term.desk, term.platform, { user: term.teacher, course: copy.course });
  await editor.getByLabel('one of your own assignments').selectOption({ label: 'Placement' });
  await button(editor, 'Copy it here').click();
  await editor.getByLabel('Item 1', { exact: true }).waitFor();
  const placement = await publish(term, editor);
  expect((await (await term.enter(term.ben, placement)).call('/work')).assignment)
    .toMatchObject({ title: 'Placement', maxTries: 1, hidesText: true, gradedOn: 'completion' });
}

describe.each(MODES)('a term in %s', (mode) => {
  it('ends with the gradebook, the pages and the CSV in agreement', { timeout: 900_000 }, async () => {
    const term = await startTerm(mode);
    const placement = await placementTest(term);
    const week = await targetSounds(term);
    const anasPage = await twoTabs(term, week);
    await handInFiles(await term.enter(term.ben, week), speech('sheep'));
    await editAfterHandIns(term, week);
    await assistantGrades(term, week);

    await comeBackTo(anasPage);
    const comment = anasPage.getByText('Your th is much clearer.');
    await comment.waitFor();
    await see(anasPage, '87.5%');
    const [remark, items] = await Promise.all([comment, anasPage.getByRole('navigation', { name: 'Items' })]
      .map((part) => part.boundingBox()));
    expect(remark!.y).toBeLessThan(items!.y);
    await term.check(anasPage, 'graded');

    const bensPage = await term.open(term.phone, term.ben, week);
    await bensPage.getByText(/^Why .*%\?/).click();
    await see(bensPage, 'Item 2, not recorded');
    await term.check(bensPage, 'why');

    await nextTerm(term, week);
    const rows = await expectAgreement(term, [placement, week]);
    expect(rows.map(({ Late }) => Late)).toEqual(['No', '', 'Yes', 'No']);
    expect(new Set(rows.map(({ Section }) => Section)).size).toBe(2);
  });
});
