// Free speech in a course and on the practice page.
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { prepareRecogniser } from '../../adapters/engine/recogniser/files.js';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { isTelling, summariseSounds } from '../../core/feedback/evidence.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { isSkill } from '../../core/skills.js';
import { transcode } from '../helpers/speech.js';
import { eventually } from '../helpers/wait.js';
import type { Platform } from '../platform/platform.js';
import { button, expectAccessible, openInLms, pageForTest, PHONE, startBrowser } from './browser.js';
import {
  classOf, classroom, edit, edited, registered, settled, speech, startTool, THINK, unzipped, type TestTool,
} from './world.js';

const QUESTION = '{question 2-10} What did you see?';
const MEANT = 'I saw a big ship near the old house.';

let tool: TestTool;
let canvas: Platform;
beforeAll(async () => {
  await prepareRecogniser();
  tool = await startTool({ ACCENTOR_FREE_SPEECH: 'true', ACCENTOR_UPLOADS_PER_MINUTE: '1000' });
  canvas = await registered(tool, 'canvas');
}, 900_000);

async function opened(content = {}) {
  const room = await classroom(canvas, { items: [{ text: QUESTION }], ...content });
  const [instructor, learner] = [await room.enter(room.teacher), await room.enter(room.student)];
  const record = async (name: string) => learner.scored(await learner.upload(speech(name)));
  const correct = (id: string, meant = MEANT, who = learner) =>
    who.request(`/takes/${id}/transcript`, 'PUT', { meant });
  return { ...room, instructor, learner, record, correct };
}

async function everythingStored(): Promise<string> {
  const tables = (await tool.db.introspection.getTables()).filter(({ name }) => /^(lti_|takes)/.test(name));
  const rows = tables.map(({ name }) => tool.db.selectFrom(name as never).selectAll().execute());
  return JSON.stringify(await Promise.all(rows));
}

describe('a question', () => {
  it('is answered, corrected, graded, exported, and loses its transcript with its recording', async () => {
    const { instructor, learner, record, correct, student, gradeOf } = await opened();
    const { id, result, mayCorrect } = await record('sheep');
    expect([result.transcript, mayCorrect]).toEqual([expect.stringMatching(/big sheep near the old house/), true]);
    expect((await correct(id, MEANT, instructor)).status).toBe(404);
    const practised = async () => (await learner.call('/loop', 'POST', { action: { do: 'look' } })).view.progress
      .filter(({ target }) => !isSkill(target)).map(({ target, latest }) => `${target} ${latest.count}`).sort();
    const before = await practised();
    expect((await correct(id)).status).toBe(202);
    const corrected = await learner.scored(id);
    const sounds = summariseSounds(corrected.result.words.filter(isTelling));
    expect(await practised()).toEqual(sounds.map(({ phone, count }) => `${phone} ${count}`).sort());
    expect(await practised()).not.toEqual(before);
    expect(corrected.result).toMatchObject({ transcript: MEANT, firstTranscript: result.transcript });
    expect([corrected.result.firstScore, corrected.score <= result.score]).toEqual([result.score, true]);
    await correct(id, 'My grandmother bakes wonderful lemon cakes');
    expect((await learner.scored(id)).result)
      .toEqual({
        ...corrected.result, whyUncorrected: { code: 'error.transcript.otherWords' },
        correctionFault: expect.stringContaining('does not match'),
      });
    expect((await tool.takes.find(id))!.meant).toBe(MEANT);
    await correct(id);
    expect((await learner.scored(id)).result).toEqual(corrected.result);

    await learner.handIn(id);
    await settled(learner);
    await eventually(() => expect(gradeOf(student)).toBeDefined());
    expect((await correct(id, result.transcript)).status).toBe(409);
    expect((await instructor.call(`/takes/${id}`)).result).toEqual(corrected.result);
    const { rows, path } = await classOf(instructor);
    const reworded = await edited(instructor, { texts: [QUESTION.replace('?', '.')] });
    const rescore = await instructor.call(`${path}/rescore`, 'PUT', reworded);
    await instructor.call(`${path}/rescore/apply`, 'POST', rescore);
    expect((await instructor.call(`/takes/${id}`)).result).toEqual(corrected.result);
    const copy = await unzipped(instructor.request(`/students/${rows[0].memberId}/data.zip`));
    expect(Object.values(copy).join()).toContain(MEANT);
    expect((await instructor.call('/needs')).substitutions.flatMap(({ examples }) => examples))
      .toContainEqual(expect.objectContaining({ word: 'ship' }));
    await instructor.call(`/attempts/${rows[0].grade.attemptId}/flags`, 'PUT',
      { item: 0, word: 4, ...flagsOf(corrected.result.words[4])[0], isDismissed: true });

    await tool.db.updateTable('takes').set({ expires_at: 1 }).where('id', '=', id).execute();
    await deleteExpiredTakes(tool.db as never, tool.recordings);
    expect((await instructor.call(`/takes/${id}`)).result).toMatchObject({ score: corrected.score, transcript: '' });
    expect(await everythingStored() + tool.logged.join()).not.toMatch(/\bhouse\b/);
    for (const table of ['lti_findings', 'lti_changes'] as const) {
      expect(JSON.stringify(await tool.db.selectFrom(table).selectAll().execute())).not.toMatch(/\bship\b/);
    }
  });

  it('asks again for an answer outside its speaking time, and scores it anew when that is changed', async () => {
    const { instructor, learner, record } = await opened({ items: [{ text: '{question 20-60} What did you see?' }] });
    const { id, result } = await record('sheep');
    expect(result).toMatchObject({ cause: 'too-short', reason: expect.stringMatching(/[23] s, .*20 to 60 seconds/) });
    await edit(instructor, { texts: ['{question 0-5} What did you see?'] });
    expect((await learner.scored(id)).status).toBe('scored');
    expect((await record('passage')).result.cause).toBe('too-long');
  });

  it('holds up no sentence while it is transcribed, and nor does a long reading', async () => {
    const { learner } = await opened({ items: [{ text: THINK }, { text: QUESTION }] });
    const run = tool.longPool.run;
    const held = new Promise((release) => onTestFinished(() => release(void (tool.longPool.run = run))));
    tool.longPool.run = (...job) => held.then(() => run(...job));
    const padded = transcode(speech('think'), 'long.ogg', '-af', 'apad=whole_dur=50');
    const waiting = [await learner.upload(speech('sheep'), 1), await learner.upload(padded)];
    expect((await learner.scored(await learner.upload(speech('think')))).status).toBe('scored');
    for (const id of waiting) expect((await learner.call(`/takes/${id}`)).status).toBe('waiting');
  });

  it('shows no transcript and takes no correction while feedback is withheld', async () => {
    const { record, correct } = await opened({ feedback: 'hand-in' });
    const take = await record('sheep');
    expect([take.result, (await correct(take.id)).status]).toEqual([null, 404]);
  });

  it('is refused without a sound speaking time, or where chosen sounds are graded', async () => {
    const { instructor } = await opened();
    await expect(edit(instructor, { texts: ['{question} Why?'] })).rejects.toThrow('its speaking time');
    await expect(edit(instructor, { texts: ['{question 60-20} Why?'] })).rejects.toThrow('more than the least');
    const items = [{ text: THINK }, { text: QUESTION }];
    await expect(edit(instructor, { items, gradedOn: 'sounds', targets: ['TH'] }))
      .rejects.toThrow('cannot be graded on targets');
  });
});

describe('in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await startBrowser(speech('sheep'))));

  it('an instructor sets a question, the recorder stops itself, and the correction is marked in review', async () => {
    const { instructor, enter, teacher, student, link } = await opened({ items: [{ text: 'What did you see?' }] });
    const page = await pageForTest(browser);
    await page.setViewportSize(PHONE);
    let frame = await openInLms(page, canvas, { user: teacher, course: link.course });
    await frame.getByLabel('Type or paste').fill('What did you see?');
    await button(frame, 'Add text').click();
    await button(frame, /^Make it a question/).click();
    await frame.getByLabel('Greatest speaking time').fill('22');
    await frame.getByLabel('Item 1, a question').click();
    await frame.getByText('must be at least 5 seconds more than the least').waitFor();
    expect(await frame.getByLabel('Item 1, a question').inputValue()).toBe('What did you see?');
    await expectAccessible(frame, 'question-editor');

    await edit(instructor, { texts: ['{question 0-5} What did you see?'] });
    frame = await openInLms(page, canvas, { user: student, link });
    await frame.getByText('Speak for 0 to 5 seconds').waitFor();
    await button(frame, 'Record').click();
    // Where the device cannot keep it, it is sent at once.
    await frame.getByLabel('Your recording, not yet sent').or(frame.getByRole('button', { name: /^Try 1/ })).waitFor();
    await expectAccessible(frame, 'question');

    // With two equal tries, the corrected one stops being the best.
    const user = canvas.addUser('student');
    const learner = await enter(user);
    for (const file of [speech('sheep'), speech('sheep')]) await learner.scored(await learner.upload(file));
    frame = await openInLms(page, canvas, { user, link });
    await frame.getByText('Correct the words').click();
    await frame.getByLabel('What you meant to say').fill(MEANT);
    await button(frame, 'Hand in').click();
    await frame.getByText('Your correction of item 1 is not included').waitFor();
    await button(frame, 'Not yet').click();
    const [sent] = await Promise.all([page.waitForResponse('**/transcript'), button(frame, 'Score it again').click()]);
    await frame.getByText('You corrected what was heard').waitFor();
    await learner.handIn((await sent.json()).id);
    await settled(learner);
    frame = await openInLms(await pageForTest(browser), canvas, { user: teacher, link });
    await button(frame, 'Review, least certain first').click();
    await frame.getByText('The speaker corrected what was heard').waitFor();
    expect(await frame.locator('.transcript ins').textContent()).toBe('put in: ship');
    expect(await frame.getByText('Correct the words').count()).toBe(0);
    await expectAccessible(frame, 'question-review');
  }, 400_000);

  it('a visitor just talks, and corrects words of what was heard one by one, through a reload', async () => {
    const page = await pageForTest(browser);
    await page.setViewportSize(PHONE);
    await page.goto(tool.url);
    await button(page, 'Just talk').click();
    await page.locator('.recorder:visible').getByLabel('Upload a file').setInputFiles(speech('sheep'));
    await button(page, 'Get feedback').click();
    await button(page, /^house: /).click({ timeout: 120_000 });
    await page.getByText('I said another word').click();
    await page.getByLabel('The word that you said').fill('horse');
    await page.reload();
    await button(page, /^sheep: /).click();
    await page.getByText('I said another word').click();
    await page.getByLabel('The word that you said').fill('ship');
    await page.keyboard.press('Enter');
    await page.locator('.transcript ins').first().waitFor({ timeout: 120_000 });
    await page.locator('h3:focus', { hasText: 'What was heard' }).waitFor();
    expect(await page.locator('.transcript del, .transcript ins').allTextContents())
      .toEqual(['taken out: sheep', 'put in: ship', 'taken out: house.', 'put in: horse.']);
    await expectAccessible(page.mainFrame(), 'just-talk');
  });
});
