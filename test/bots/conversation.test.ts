// What a learner can do in a direct message, the same on both platforms.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import type { State } from '../../bots/conversation/state.js';
import { readLearner } from '../../bots/store/learners.js';
import { PATTERN_SENTENCES } from '../../core/bank/patterns.js';
import { phrasesFor, type Level } from '../../core/bank/phrases.js';
import type { Scored } from '../../core/result.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { ffmpegFile, transcode } from '../helpers/speech.js';
import { scoreOf, sheep, SHEEP, think, THINK, upload, useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';
import type { Chat, Reply } from './stand-ins/stand-in.js';

const NOTES_A_MINUTE = 4;
const school = useSchool({
  ...TOKENS.discord, ...TOKENS.slack,
  ACCENTOR_BOT_MAX_SECONDS: '30', ACCENTOR_BOT_NOTES_PER_MINUTE: String(NOTES_A_MINUTE), ACCENTOR_MAX_UPLOAD_MB: '1',
});
const silence = (seconds: number): string =>
  ffmpegFile('silence.flac', '-f', 'lavfi', '-i', 'anullsrc=r=16000:cl=mono', '-t', String(seconds));
const phraseIn = ({ quoted }: Reply): string => quoted!;
const isOfLevel = (reply: Reply, level: Level): boolean => phrasesFor(level, 'everyday').includes(phraseIn(reply));
const soundsIn = (reply: Reply) =>
  parsePrompt(phraseIn(reply)).flatMap((word) => word.pronunciations[0].map(({ phone }) => phone));
const labelsOf = ({ buttons }: Reply): string[] => buttons.map(({ label }) => label);

async function assess(path: string, text: string): Promise<Scored> {
  const args = ['dist/cli/main.js', 'assess', path, '--text', text, '--json', '--model', 'classic'];
  args.push('--reference', 'either');
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

let readings: { path: string; score: number }[];
beforeAll(async () => {
  // Stereo at a high rate, so that the index at its end lies past what a pipe would buffer.
  const m4a = transcode('samples/synthetic-think.ogg', 'note.m4a', '-ac', '2', '-ar', '96000', '-b:a', '512k');
  readings = [];
  for (const path of [THINK.path, m4a]) {
    readings.push({ path, score: Math.round((await assess(path, THINK.text)).score) });
  }
});

describe.each([['Discord', school.discord], ['Slack', school.slack]] as [string, Chat][])('%s', (_, chat) => {
  async function learnerReading(text: string): Promise<string> {
    const user = chat.newUser();
    expect(phraseIn(await school.reply(() => chat.tell(user, text)))).toBe(text);
    return user;
  }

  it('gives Ogg/Opus and m4a the score of `accentor assess`, with the change, and keeps no audio', async () => {
    const [ogg, m4a] = readings;
    const user = await learnerReading(THINK.text);
    const first = await school.reply(() => chat.sendNote(user, upload(ogg.path)));
    expect(first.text).toMatch(`Score: ${ogg.score}/100\n`);
    expect((await school.reply(() => chat.press(user, first, 'More'))).picture!.alt).toContain(`${ogg.score} of 100`);

    const file = upload(m4a.path, { name: 'note.m4a', type: 'audio/mp4' });
    const second = await school.reply(() => chat.sendFile(user, file));
    const change = m4a.score - ogg.score;
    expect(second.text).toContain(`Score: ${m4a.score}/100 · ${
      change === 0 ? 'the same as' : `${Math.abs(change)} ${change > 0 ? 'more' : 'less'} than`} last time`);
    expect(school.recordings).toEqual([]);
  });

  it('offers phrases by level and by sound, remembers the level, and names an unknown sound', async () => {
    const user = chat.newUser();
    const advanced = await school.reply(() => chat.tell(user, 'phrase advanced'));
    const another = await school.reply(() => chat.press(user, advanced, 'Another phrase'));
    expect([advanced, another].map((reply) => isOfLevel(reply, 'advanced'))).toEqual([true, true]);
    expect(phraseIn(another)).not.toBe(phraseIn(advanced));
    expect(soundsIn(await school.reply(() => chat.tell(user, 'phrase zh')))).toContain('ZH');
    expect((await school.reply(() => chat.tell(user, 'drill qq'))).text).toContain('I do not know the sound “qq”');
    expect((await school.reply(() => chat.tell(user, 'drill'))).text).toContain('do not know your weak sounds');
  });

  it('asks for the text of a note that has none, and scores the note that it already has', async () => {
    const user = chat.newUser();
    expect((await school.reply(() => chat.sendNote(user, think))).text).toContain('What did you read?');
    expect((await school.reply(() => chat.tell(user, 'Привет, как дела'))).buttons).not.toEqual([]);
    expect((await school.reply(() => chat.tell(user, THINK.text))).text).toEqual(scoreOf(THINK));
    expect(school.recordings).toEqual([]);
  });

  it('takes a greeting for a text only when it has asked for one, and if the note fits it', async () => {
    const waiting = chat.newUser();
    await school.reply(() => chat.sendNote(waiting, sheep));
    expect((await school.reply(() => chat.tell(waiting, 'oh sorry'))).text).toContain('What did you read?');
    expect((await school.reply(() => chat.tell(waiting, `I said: ${SHEEP.text}`))).text).toEqual(scoreOf(SHEEP));
    const user = chat.newUser();
    expect((await school.reply(() => chat.tell(user, 'Hello'))).text).toContain('Which language');
    await school.reply(() => chat.sendNote(user, upload(silence(1))));
    expect(phraseIn(await school.reply(() => chat.tell(user, 'Hello')))).toBe('Hello');
  });

  it('answers remarks and questions, and keeps the phrase through them', async () => {
    const user = await learnerReading(THINK.text);
    await school.reply(() => chat.sendNote(user, think));
    for (const [typed, answer] of [
      ['Hi there!', 'Hello! I am Accentor'], ['How does this work?', 'I help you'], ['thank you so much!', 'welcome'],
      ['my progress', 'Your progress'], ['stop', 'we can stop here'], ['Why?', 'Score: '], ['', 'when you are ready'],
      ['How do I pronounce thorough?', 'cannot play the model voice'], ['Я не понимаю', 'Choose a button'],
      ['how to say th', 'tongue'], ['easier', '💡'], ['i always say espain, how to fix?', 'no vowel before it'],
      ['i am sad, i am very bad', 'one small step'], ['i have 10 minutes every day. what i do?', '10 minutes each day'],
      ['como se pronuncia "beach"?', 'no puedo reproducir la voz'], ['in English please', 'Which accent'],
    ]) expect((await school.reply(() => chat.tell(user, typed))).text).toContain(answer);
    expect((await school.reply(() => chat.sendNote(user, think))).text).toEqual(scoreOf(THINK));
  });

  it('tries the current phrase when a caption is not what was read, and an earlier one before refusing', async () => {
    const user = await learnerReading(THINK.text);
    for (const caption of ['is this better?', 'Check this: I recorded it on the bus this morning']) {
      expect((await school.reply(() => chat.sendFile(user, think, caption))).text).toEqual(scoreOf(THINK));
    }
    expect((await school.reply(() => chat.sendFile(user, sheep, SHEEP.text))).text).toEqual(scoreOf(SHEEP));
    expect((await school.reply(() => chat.sendNote(user, think))).text).toEqual(scoreOf(THINK));
  });

  it('takes an unclear text at the press of a button, or when it is read aloud', async () => {
    const user = chat.newUser();
    const asked = await school.reply(() => chat.tell(user, 'Think of 3 things?'));
    expect((await school.reply(() => chat.sendNote(user, think))).text).toMatch(/^Score: .*\nThink of 3 things\?/);
    expect(phraseIn(await school.reply(() => chat.press(user, asked, /^Practise/)))).toBe('Think of 3 things?');
  });

  it('offers to practise a sentence that it took for a remark', async () => {
    const [user, text] = [chat.newUser(), 'My English is terrible.'];
    const answer = await school.reply(() => chat.tell(user, text));
    expect(phraseIn(await school.reply(() => chat.press(user, answer, /^Practise/)))).toBe(text);
  });

  it('drills without a voice, and stays on the contrast for another round', async () => {
    const user = chat.newUser();
    const first = await school.reply(() => chat.tell(user, 'drill r l'));
    expect(first.text).toMatch(/^🔹 Drill: “right” or “light” · 1 of \d+\nSay this word/);
    expect((await school.reply(() => chat.tell(user, 'stop'))).text).toContain('we can stop here');
    const second = await school.reply(() => chat.tell(user, 'another'));
    expect(second.text).toMatch(/^🔹 Drill: “right” or “light”/);
    expect(second.text).not.toBe(first.text);
  });

  it('keeps a round through stray words, a note of another text and old buttons', async () => {
    const user = await learnerReading(THINK.text);
    await school.reply(() => chat.tell(user, 'drill v w'));
    const over = await school.reply(() => chat.tell(user, 'enough'));
    const step = await school.reply(() => chat.tell(user, 'drill r l'));
    const stray = await school.reply(() => chat.tell(user, 'My cat came in.'));
    expect((await school.reply(() => chat.press(user, stray, 'Back to the round'))).text).toBe(step.text);
    expect(await school.reply(() => chat.sendNote(user, sheep)))
      .toMatchObject({ text: expect.stringMatching(/^That try does not count.*\n.*· 1 of/), buttons: step.buttons });
    const score = await school.reply(() => chat.sendNote(user, think));
    expect(score.text).toEqual(scoreOf(THINK));
    expect((await school.reply(() => chat.press(user, score, 'Back to the round'))).text).toBe(step.text);
    expect((await school.reply(() => chat.press(user, over, 'Another round'))).text).toMatch(/^🔹 Drill: “v.*· 1 of/);
  });

  it('leads with one thing that went well and one to mend, and has the rest behind buttons', async () => {
    // The recording says "think", "three" and "things", so this is a habit that any model should hear.
    const text = '{Link|L IH1 NG K} of {lee|L R IY1} {lings|L IH1 NG Z}.';
    const user = chat.newUser();
    await school.reply(() => chat.tell(user, text));
    const score = await school.reply(() => chat.sendNote(user, think));
    expect(score.text).toMatch(/\n✅ .*\n💡 [^\n/]*$/);
    expect(score.picture).toBeUndefined();
    const [easier, why, more] = [
      await school.reply(() => chat.tell(user, 'i dont understand. explain more easy')),
      await school.reply(() => chat.tell(user, 'Why only 66?')),
      await school.reply(() => chat.press(user, score, 'More')),
    ];
    expect(easier.text.length).toBeLessThan(score.text.split('\n').at(-1)!.length);
    expect(why.text).toMatch(/Where the points went\. .*−\d/);
    expect(more.text).toMatch(/Accent \d+.*\nSounds: \//);
    expect((await school.reply(() => chat.press(user, why, /^Practise/))).text).toMatch(/^🔹 Drill: /);
    expect(phraseIn(await school.reply(() => chat.press(user, score, 'Try again')))).toBe('Link of lee lings.');

    const progress = await school.reply(() => chat.tell(user, 'progress'));
    const next = await school.reply(() => chat.press(user, score, 'Next'));
    expect(progress.text.toLowerCase()).toContain(/Take care with (.+?”)\./.exec(next.text)![1]);
  });

  it("starts in the language of the learner's app, and changes any setting by button", async () => {
    const user = chat.newUser();
    chat.locales.set(user, 'pt-BR');
    const help = await school.reply(() => chat.tell(user, 'help'));
    const press = (reply: Reply, label: string): Promise<Reply> => school.reply(() => chat.press(user, reply, label));
    const settings = await press(help, help.buttons.at(-1)!.label);
    expect(labelsOf(settings)).toContain('Sotaque: Tanto faz');
    await press(await press(settings, 'Sotaque'), 'Britânico');
    const phrase = await press(await press(settings, 'Objetivo'), 'Trabalho');
    expect((await press(await press(settings, 'Idioma'), '中文')).text).toContain('我现在用');
    expect([phrasesFor('beginner', 'work'), ...Object.values(PATTERN_SENTENCES)].flat()).toContain(phraseIn(phrase));

    await school.reply(() => chat.tell(user, THINK.text));
    await school.reply(() => chat.sendNote(user, think));
    expect(JSON.parse(String((await school.reply(() => chat.tell(user, '导出'))).file!.bytes)).tries)
      .toMatchObject([{ reference: 'gb', result: { reference: 'gb' } }]);
  });

  it('answers silence and another text, showing what it listened for', async () => {
    const user = await learnerReading(SHEEP.text);
    const quiet = await school.reply(() => chat.sendNote(user, upload(silence(2))));
    expect(quiet.text).toMatch(/^No score this time\. No speech was heard/);
    const other = await school.reply(() => chat.sendNote(user, upload('test/fixtures/speech/synthetic-repeat.ogg')));
    expect(other.text).toContain('does not match the text');
    expect([phraseIn(quiet), phraseIn(other)]).toEqual([SHEEP.text, SHEEP.text]);
    expect((await school.reply(() => chat.tell(user, 'progress'))).text).toContain('no scores yet');
  });

  it('refuses a long note, a large file and a file that is not audio, before asking for a text', async () => {
    const user = chat.newUser();
    expect((await school.reply(() => chat.sendNote(user, upload(silence(31))))).text).toContain('limit of 30 seconds');
    const large = { bytes: Buffer.alloc(2 ** 20 + 1), type: 'audio/wav' };
    expect((await school.reply(() => chat.sendFile(user, large))).text).toContain('limit of 1 MB');
    const essay = { bytes: Buffer.from('%PDF-1.4 An essay'), name: 'essay.pdf', type: 'application/pdf' };
    expect((await school.reply(() => chat.sendFile(user, essay))).text).toContain('not a recording');
    expect(school.recordings).toEqual([]);
  });

  it('says once that there were too many notes in a minute', async () => {
    const user = chat.newUser();
    const replies = await school.replies(NOTES_A_MINUTE + 2, async () => {
      const empty = { bytes: Buffer.alloc(0) };
      await Promise.all(Array.from({ length: NOTES_A_MINUTE + 3 }, () => chat.sendNote(user, empty)));
      await chat.tell(user, 'help');
    });
    const saying = (words: string): number => replies.filter(({ text }) => text.includes(words)).length;
    expect([saying('empty file'), saying('I can score 4 of your recordings a minute')]).toEqual([NOTES_A_MINUTE, 1]);
  });

  it("shows a learner's text as text", async () => {
    const text = '# @everyone **look** at `this` _now_ ~~or~~ [never](https://example.com) ||ok||';
    const user = chat.newUser();
    expect(phraseIn(await school.reply(() => chat.tell(user, `text: ${text}`)))).toBe(text);
  });

  it('fits the score of a long passage in one message', async () => {
    const passage = 'Every morning the baker opens his little shop before the sun comes up. ' +
      'He mixes flour and water, and waits for the bread to rise. Then the children run past on their way to school.';
    const user = chat.newUser();
    // Rules between the words make the text long without making the recording so.
    await school.reply(() => chat.tell(user, passage.replaceAll(' ', `${'_'.repeat(40)} `)));
    const reply = await school.reply(() => chat.sendNote(user, upload('test/fixtures/speech/synthetic-passage.ogg')));
    expect(reply.text).toMatch(/^Score: .*\nEvery_+ morning_+ .* … \(35 words in all\)\n/);
  });

  it('exports and deletes everything about a learner with one command, and nothing about another', async () => {
    const [other, user] = [await learnerReading(THINK.text), await learnerReading(THINK.text)];
    await school.reply(() => chat.sendNote(user, think));
    for (const words of ['drill th', 'remind me at 9 Lima']) await school.reply(() => chat.tell(user, words));
    expect(JSON.parse(String((await school.reply(() => chat.tell(user, 'export my data'))).file!.bytes)))
      .toMatchObject({
      tries: [{ text: THINK.text }], profile: { round: { kind: 'drill' } }, reminder: { zone: 'America/Lima' },
    });
    const rowsAbout = async (id: string): Promise<string[]> => {
      const tables = (await school.db.introspection.getTables()).filter(({ name }) => name !== 'model_files');
      const rows = await Promise.all(tables.map(({ schema, name }) =>
        school.db.selectFrom((schema ? `${schema}.${name}` : name) as 'jobs').selectAll().execute()));
      return rows.flat().map((row) => JSON.stringify(row)).filter((row) => new RegExp(`${id}\\b`).test(row));
    };
    expect((await rowsAbout(user)).length).toBeGreaterThan(2);
    expect((await school.reply(() => chat.tell(user, 'forget me'))).text).toContain('I deleted your scores');
    expect(await rowsAbout(user)).toEqual([]);
    expect(await rowsAbout(other)).not.toEqual([]);
  });
});

describe('a learner who turns to something else', () => {
  const chat = school.slack;
  const told = (user: string, text: string): Promise<Reply> => school.reply(() => chat.tell(user, text));
  const keyOf = (user: string): string => `slack:user:T1:${user}`;
  const stateOf = async (user: string): Promise<State> => (await readLearner(school.db, keyOf(user))).state;

  it('may still read a sentence that was taken for their goal, and leaves no correction behind', async () => {
    const user = chat.newUser();
    expect((await told(user, 'I work in a hospital.')).text).toContain('Your goal');
    await told(user, 'I said ship, not sheep');
    expect((await stateOf(user)).offered).toBe('I work in a hospital.');
  });

  it('skips no step with the first conversation’s old button', async () => {
    const user = chat.newUser();
    const languages = await told(user, 'hello');
    const first = await school.reply(() => chat.press(user, languages, 'English'));
    const step = await told(user, 'placement');
    await school.reply(() => chat.press(user, first, 'Skip'));
    expect((await told(user, 'again')).quoted).toBe(step.quoted);
  });

  it('is not asked in a round for the text of an earlier note', async () => {
    const user = chat.newUser();
    await school.reply(() => chat.sendNote(user, think));
    await told(user, 'drill r l');
    expect((await told(user, 'i am sad, i am very bad')).text).toContain('one small step');
    await told(user, 'forget me');
  });

  it.each([['forget me', 60_000, 'I deleted'], ['help', -1, 'I help you']])(
    'is obeyed in "%s", though a word was asked for', async (typed, left, answer) => {
      const user = chat.newUser();
      await told(user, 'thanks');
      const state: State = { question: { about: 'word', score: 'chat-1', place: 0, until: Date.now() + left } };
      await school.db.updateTable('bot_learners').set({ state: JSON.stringify(state) })
        .where('learner', '=', keyOf(user)).execute();
      expect((await told(user, typed)).text).toContain(answer);
    });
});
