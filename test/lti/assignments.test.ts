import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { prepareModel } from '../../adapters/engine/models/prepare.js';
import { checkPrompt } from '../../lti/assignments/prompts.js';
import { READY_SETS } from '../../lti/assignments/ready-sets.js';
import { tempDir, tempFile } from '../helpers/temp.js';
import { MODES, type Link, type Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import { classroom, edit, registered, settled, SHEEP, speech, startTool, THINK, type TestTool } from './world.js';

const SEEDED = { seed: 4, numRuns: 100 };

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

describe.each(MODES)('an assignment in %s', (mode) => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, mode)));

  it('is copied with its course, with its edits and model reading, and without attempts or due date', async () => {
    const { link, teacher, student, enter, gradeOf } = await classroom(platform, { dueAt: Date.now() });
    const instructor = await enter(teacher);
    const path = `/readings/a?${new URLSearchParams({ text: SHEEP })}`;
    const { id: readingId } = await instructor.scored(
      (await instructor.call(path, 'PUT', readFileSync(speech('sheep')))).id,
    );
    await edit(instructor, { title: 'Edited', items: [{ text: SHEEP, readingId }] });
    const before = await enter(student);
    await before.handIn(await before.upload(speech('sheep')));
    await settled(before);

    const copy = Object.assign(platform.copyLink(link), { dueAt: undefined });
    const after = await Visitor.launch(platform, { user: student, link: copy });
    expect(await after.call('/work'))
      .toMatchObject({ assignment: { title: 'Edited', dueAt: null }, attempts: [], takes: [], grade: null });
    await edit(instructor, { items: [{ text: SHEEP }] });
    expect((await after.request(`/takes/${readingId}/audio`)).status).toBe(200);
    expect((await before.request(`/takes/${readingId}/audio`)).status).toBe(404);
    expect((await tool.takes.find(readingId))!.expires_at).toBeNull();

    const original = structuredClone(gradeOf(student));
    await after.handIn(await after.upload(speech('ship')));
    const { grade } = await settled(after);
    expect(copy.column!.grades.get(student.id)!.points).toBeCloseTo(grade.percent / 5, 3);
    expect(gradeOf(student)).toEqual(original);
  });

  it('is copied from the latest course in its history, and each copy changes alone', async () => {
    const { link, teacher } = await classroom(platform);
    const open = (each: Link) => Visitor.launch(platform, { user: teacher, link: each });
    const second = platform.copyLink(link);
    await edit(await open(second), { title: 'Second term' });
    const titles = [];
    for (const each of [link, platform.copyLink(second), platform.copyLink(link, link.course)]) {
      titles.push((await (await open(each)).call('/assignment')).assignment.title);
    }
    expect(titles).toEqual(['Week 1', 'Second term', 'Week 1']);
  });

  it('gives way to new content that is chosen for its link', async () => {
    const { link, teacher, student, enter } = await classroom(platform);
    const openBefore = await enter(student);
    const take = await openBefore.upload(speech('sheep'));
    link.custom = (
      await deepLink(platform, teacher, link.course, { title: 'New', points: 5, items: [{ text: THINK }] })
    ).custom;
    expect((await (await enter(student)).call('/work')).assignment.title).toBe('New');
    await expect(openBefore.handIn(take)).rejects.toThrow('409 Your instructor has replaced this assignment');
  });
});

describe('editing', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it.each([
    [{ title: ' ' }, 'Give the assignment a title'],
    [{ points: 0 }, 'Points must be'],
    [{ maxAttempts: 1.5 }, 'Attempts must be'],
    [{ items: [] }, 'Add something to read'],
    [{ items: Array(51).fill({ text: 'ship' }) }, 'at most 50 items'],
    [{ items: [{ text: 'ship '.repeat(700) }] }, 'at most 3000 characters'],
    [{ items: [{ text: 'ship' }, { text: '{sheep|XX}' }] }, 'Item 2: "XX"'],
  ])('refuses a faulty assignment and names the fault (%#)', async (content, message) => {
    await expect(classroom(platform, content)).rejects.toThrow(message);
  });

  it("fixes texts and rules at a real student's first hand-in, and drops takes of a text that changed", async () => {
    const { teacher, student, enter } = await classroom(platform, { items: [{ text: THINK }] });
    const [instructor, tester, learner] = await Promise.all(
      [teacher, platform.addUser('test-student'), student].map(enter),
    );
    await tester.handIn(await tester.upload(speech('think')));
    const stale = await learner.upload(speech('think'));
    await edit(instructor, { texts: [SHEEP] });
    await expect(learner.handIn(stale)).rejects.toThrow('do not fit');
    await learner.handIn(await learner.upload(speech('sheep')));
    await expect(edit(instructor, { strictness: 'strict' })).rejects.toThrow('409 A student has handed in');
    expect(await edit(instructor, { maxAttempts: 9 })).toMatchObject({
      isLocked: true,
      assignment: { maxAttempts: 9 },
    });
  });
});

describe('an upgrade', () => {
  it('leaves an assignment with the model that it began with', async () => {
    const ACCENTOR_DATA = tempDir();
    const before = await startTool({ ACCENTOR_DATA });
    const platform = await registered(before, 'moodle');
    const old = await classroom(platform);
    await before.stop();

    const ACCENTOR_MODEL = join(tempDir(), 'model');
    cpSync((await prepareModel({ model: 'classic' })).dir, ACCENTOR_MODEL, { recursive: true });
    const manifest = JSON.parse(readFileSync(join(ACCENTOR_MODEL, 'model.json'), 'utf8'));
    tempFile('model.json', JSON.stringify({ ...manifest, name: 'newer' }), ACCENTOR_MODEL);
    await startTool({ ACCENTOR_DATA, ACCENTOR_MODEL, ACCENTOR_PORT: String(before.port) });
    const models = [];
    for (const { student, enter } of [old, await classroom(platform)]) {
      const visitor = await enter(student);
      models.push((await visitor.scored(await visitor.upload(speech('sheep')))).result.model);
    }
    expect(models).toEqual([before.models.current.id, expect.stringMatching(/^newer-/)]);
  });
});

describe('expected pronunciations', () => {
  it('are given in IPA and ARPAbet, with guessed and fixed ones marked', () => {
    expect(checkPrompt('{Read|R EH1 D} about Zorblatt.', 'us').words).toMatchObject([
      { source: 'fixed', pronunciations: [{ ipa: 'ɹɛd', arpabet: 'R EH1 D' }] },
      { source: 'dictionary', pronunciations: [{ ipa: 'əˈbaʊt' }] },
      { source: 'guessed' },
    ]);
  });

  it('can be fixed in place for any word, leaving the others as they were', () => {
    const pieces = fc.constantFrom(
      'the',
      'The',
      'he',
      "dogs'",
      '"well-known,"',
      'Dr.',
      '$4.50',
      "{Xi|SH IY1}'s",
      '{a|EY1}',
      'sh\u00adip',
      '—',
    );
    fc.assert(fc.property(fc.array(pieces, { maxLength: 8 }), fc.nat(), (parts, pick) => {
      const { text, words } = checkPrompt(`Read ${parts.join(' ')} now`, 'us');
      const index = pick % words.length;
      const { start, end, text: word } = words[index];
      const after = checkPrompt(`${text.slice(0, start)}{${word}|AA1}${text.slice(end)}`, 'us').words;
      expect(after.map((each) => each.text)).toEqual(words.map((each) => each.text));
      expect(after[index].pronunciations[0].arpabet).toBe('AA1');
    }), SEEDED);
  });

  it('are all in the dictionary for the ready sets', () => {
    const prompts = READY_SETS.flatMap(({ texts }) => texts.map((text) => checkPrompt(text, 'either')));
    expect(prompts.filter(({ problem, words }) => problem || words.some(({ source }) => source !== 'dictionary')))
      .toEqual([]);
    expect(READY_SETS[0].texts).toHaveLength(23);
  });
});
