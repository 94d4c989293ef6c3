// Which homework a copied activity holds, and a course that is reached through a new installation.
import { beforeAll, describe, expect, it } from 'vitest';
import type { Json } from '../platform/jwt.js';
import type { Link, Platform } from '../platform/platform.js';
import { deepLink, launchPage, Visitor } from '../platform/visitor.js';
import { classOf, classroom, edit, handInFiles, registered, speech, startTool, THINK, type TestTool } from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

/** An activity and its changed duplicate, both copied into the next term. */
async function copiedPair(platform: Platform) {
  const { link, teacher, student } = await classroom(platform);
  const open = (each: Link, user = teacher) => Visitor.launch(platform, { user, link: each });
  const duplicate = platform.copyLink(link, link.course);
  await open(link);
  await edit(await open(duplicate), { title: 'Week 2', items: [{ text: THINK }] });
  const first = platform.copyLink(link);
  const titleOf = async (each: Link): Promise<string> =>
    (await (await open(each, student)).call('/work')).assignment.title;
  return { student, open, titleOf, first, second: platform.copyLink(duplicate, first.course) };
}

describe('a copied activity', () => {
  it("follows its own line where the platform gives a link's history", async () => {
    const { first, second, titleOf } = await copiedPair(
      Object.assign(await registered(tool, 'canvas'), { tellsLinkHistory: true }));
    expect([await titleOf(second), await titleOf(first)]).toEqual(['Week 2', 'Week 1']);
  });

  it('waits for an instructor to choose where it gives none', async () => {
    const platform = await registered(tool, 'moodle');
    const { student, first, second, open, titleOf } = await copiedPair(platform);
    expect(await launchPage(platform, { user: student, link: second })).toMatchObject({ cause: 'not-ready' });
    const [author, colleague] = [await open(second), await open(second)];
    expect(author.admission.opening).toEqual({ page: 'choose' });
    const { sources } = await author.call('/link');
    expect(sources.map(({ content }: Json) => content.title)).toEqual(['Week 1', 'Week 2']);
    await expect(author.call('/link', 'PUT', { sourceId: 'another' })).rejects.toThrow('409');
    expect((await author.call('/link', 'PUT', { sourceId: sources[1].id })).opening).toEqual({ page: 'assignment' });
    await colleague.call('/link', 'PUT', { sourceId: sources[0].id });
    expect([(await colleague.call('/assignment')).assignment.title, await titleOf(second)])
      .toEqual(['Week 2', 'Week 2']);
    await expect((await open(second, student)).call('/link')).rejects.toThrow('403');
    await expect(author.call('/link')).rejects.toThrow('404');

    // It could as well be a duplicate of the one that has just been opened.
    expect((await (await open(first)).call('/link')).sources).toHaveLength(2);
  });

  it('asks nothing when all that it could stem from are alike', async () => {
    const platform = await registered(tool, 'moodle');
    const { link, teacher, student } = await classroom(platform, { dueAt: Date.now() });
    const next = platform.copyLink(link);
    for (const each of [link, platform.copyLink(link, link.course), next]) {
      await Visitor.launch(platform, { user: teacher, link: each });
    }
    const { admission } = await Visitor.launch(platform, { user: student, link: platform.copyLink(next, next.course) });
    expect(admission.opening).toEqual({ page: 'assignment' });
  });
});

it('a course in Canvas keeps its work when the app is installed again', async () => {
  const platform = await registered(tool, 'canvas');
  const { link, teacher, student, enter } = await classroom(platform);
  const { grade } = await handInFiles(await enter(student), speech('sheep'));
  platform.reinstall();
  expect((await classOf(await enter(teacher))).rows).toMatchObject([{ grade: { attemptId: grade.attemptId } }]);
  const next = await deepLink(platform, teacher, link.course, { title: 'Next', points: 5, items: [{ text: THINK }] });
  expect((await (await Visitor.launch(platform, { user: teacher, link: next })).call('/course')).assignments)
    .toMatchObject([{ graded: 1 }, { title: 'Next' }]);
});
