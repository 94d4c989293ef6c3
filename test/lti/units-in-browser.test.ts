import { expect, it } from 'vitest';
import { readyCourse } from '../../core/bank/course.js';
import { sayIn } from '../../core/language/languages.js';
import { REFERENCES } from '../../core/reference.js';
import { checkPrompts } from '../../lti/assignments/prompts.js';
import { eventually } from '../helpers/wait.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import { registered, speech, startTool } from './world.js';

it.each(REFERENCES)('every unit of the ready course tests its targets, with marks that are understood: %s',
  async (reference) => {
    for (const { id, items, targets } of readyCourse(reference)) {
      const prompts = await checkPrompts(items, reference);
      expect(prompts.flatMap(({ tested }) => tested), id).toEqual(expect.arrayContaining(targets));
      expect(prompts.flatMap(({ problem, unreadMarks }) => problem ?? unreadMarks), id).toEqual([]);
    }
  });

it('an instructor sets a unit on tune, and a student reads its explanation in Spanish', async () => {
  const platform = await registered(await startTool(), 'canvas');
  const page = await pageForTest(await startBrowser(speech('word')));
  await page.setViewportSize(PHONE);
  const { explanation } = readyCourse('either').at(-1)!;
  let frame = await openInLms(page, platform, { user: platform.addUser('teacher'), course: platform.addCourse() });
  expect(await frame.getByLabel('Reference accent').inputValue()).toBe('either');
  await frame.getByLabel('a unit of the ready course').selectOption({ index: 11 });
  await button(frame, 'Use this unit').click();
  await button(frame, /Rises ↗/).first().waitFor();
  await frame.getByText(/The texts test tune \d+ times/).waitFor();
  await expectAccessible(frame, 'unit');
  await button(frame, 'Add to the course').click();

  const link = await eventually(() => Object.assign(platform.links[0], { published: true }));
  frame = await openInLms(page, platform, { user: { ...platform.addUser('student'), locale: 'es' }, link });
  await frame.getByText(sayIn('es')(explanation)).waitFor();
  await expectAccessible(frame, 'unit-student');
});
