// The accent that a course's work is held to.
import { beforeAll, expect, it } from 'vitest';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import {
  classroom, edit, edited, handInFiles, registered, settled, SHEEP, speech, startTool, unzipped, type TestTool,
} from './world.js';

let tool: TestTool;
let platform: Platform;

beforeAll(async () => {
  tool = await startTool();
  platform = await registered(tool, 'canvas');
});

const referenceOf = async (visitor: Visitor, takeId: string): Promise<string> =>
  (await visitor.scored(takeId)).result.reference;

it('a new course starts on either and remembers its choice, and an assignment and its copy keep theirs', async () => {
  const [user, course] = [platform.addUser('teacher'), platform.addCourse()];
  const offered = async () => (await Visitor.launch(platform, { user, course })).admission.reference;
  expect(await offered()).toBe('either');
  const content = { title: 'Week 1', points: 10, items: [{ text: SHEEP }] };
  const link = await deepLink(platform, user, course, { ...content, reference: 'gb' });
  expect(await offered()).toBe('gb');
  const other = await deepLink(platform, user, course, { ...content, reference: 'gb' });
  await edit(await Visitor.launch(platform, { user, link: other }), { reference: 'us' });
  expect(await offered()).toBe('us');
  for (const each of [link, platform.copyLink(link)]) {
    const author = await Visitor.launch(platform, { user, link: each });
    expect((await author.call('/assignment')).assignment.reference).toBe('gb');
  }
});

it('the editor’s sounds follow it, and a target that it lacks cannot be chosen', async () => {
  const { teacher, enter } = await classroom(platform, { items: [{ text: 'A hot car.' }] });
  const author = await enter(teacher);
  const ipaIn = async (reference: string, text = 'hot car') =>
    (await author.call('/prompts', 'POST', { texts: [text], reference }))[0].words
      .map(({ pronunciations }: Json) => pronunciations[0].ipa);
  expect([await ipaIn('us'), await ipaIn('gb')]).toEqual([['hɑt', 'kɑɹ'], ['hɒt', 'kɑː']]);
  const [{ words }] = await author.call('/prompts', 'POST', { texts: ['new'], reference: 'either' });
  expect(words[0].pronunciations.map(({ ipa }: Json) => ipa)).toEqual(['nu', 'nju', 'njuː']);
  expect(await ipaIn('gb', '{car|kɑː}')).toEqual(['kɑː']);
  expect(await ipaIn('gb', 'duty assume enthusiasm £1.20'))
    .toEqual(['ˈdjuːti', 'əˈsjuːm', 'ɪnˈθjuːziæzəm', 'wʌn paʊnd ˈtwenti']);
  await expect(edit(author, { reference: 'either', gradedOn: 'sounds', targets: ['OH'] }))
    .rejects.toThrow('/ɒ/ can be a target only in British English');
  expect((await edit(author, { reference: 'gb', gradedOn: 'sounds', targets: ['OH'] })).assignment.targets)
    .toEqual(['OH']);
});

it('a change scores tries again, waits as a rescore after a hand-in, and is no change in the learner', async () => {
  const { teacher, student, link, enter } = await classroom(platform);
  const [instructor, learner] = [await enter(teacher), await enter(student)];
  const takeId = await learner.upload(speech('sheep'));
  expect(await referenceOf(learner, takeId)).toBe('us');
  await edit(instructor, { reference: 'gb' });
  expect(await referenceOf(learner, takeId)).toBe('gb');
  await learner.handIn(takeId);
  await settled(learner);

  const later = await deepLink(platform, teacher, link.course,
    { title: 'Week 2', points: 5, items: [{ text: SHEEP }], reference: 'either' });
  await handInFiles(await Visitor.launch(platform, { user: student, link: later }), speech('sheep'));
  expect(await instructor.call('/term')).toMatchObject({ accent: null, hasReferenceChanged: true });
  expect(await instructor.call('/needs')).toMatchObject({ reference: 'either', leftOut: 1 });

  await expect(edit(instructor, { reference: 'either' })).rejects.toThrow('409');
  const path = `/assignments/${instructor.admission.assignmentId}/rescore`;
  await instructor.call(path, 'PUT', await edited(instructor, { reference: 'either' }));
  const { seal } = await eventually(async () => {
    const preview = await instructor.call(path);
    expect(preview.pending).toBe(0);
    return preview;
  });
  expect(await referenceOf(learner, takeId)).toBe('gb');
  await instructor.call(`${path}/apply`, 'POST', { seal });
  expect(await referenceOf(learner, takeId)).toBe('either');
  expect(await instructor.call('/term'))
    .toMatchObject({ accent: { reference: 'either', isClear: false }, hasReferenceChanged: false });
  expect((await instructor.call('/records')).changes.map(({ description }: Json) => description))
    .toContain('Rescored. Reference accent: from British English to American or British English.');
});

it('the study’s corpus rates nothing that was held to British English', async () => {
  // The recording has no /r/ there, so that word is right only in British English.
  const items = [{ text: SHEEP.replace('saw', 'sore') }];
  const { teacher, student, enter } = await classroom(platform, { items, reference: 'either' });
  const [rater, learner] = [await enter(teacher), await enter(student)];
  await handInFiles(learner, speech('sheep'));
  await rater.call(`/study/ratings/${(await rater.call('/study/next', 'POST')).id}`, 'PUT', { rating: 90 });
  const files = await unzipped(rater.request('/study/ratings.zip'));
  const { words, accuracy } = JSON.parse(String(files['utterances.jsonl']));
  expect([accuracy, words[1], words[4]]).toEqual([undefined, { text: 'sore' }, { text: 'sheep', accuracy: [9] }]);

  const british = await classroom(platform, { reference: 'gb' });
  const other = await british.enter(british.teacher);
  await handInFiles(await british.enter(british.student), speech('sheep'));
  await other.call(`/study/ratings/${(await other.call('/study/next', 'POST')).id}`, 'PUT', { rating: 90 });
  await expect(other.call('/study/ratings.zip')).rejects.toThrow('held to British English');
});
