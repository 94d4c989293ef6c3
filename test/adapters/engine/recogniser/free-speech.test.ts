import { existsSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../../../adapters/engine/audio/decode.js';
import { openModel, prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { prepareRecogniser } from '../../../../adapters/engine/recogniser/files.js';
import { createAssessor, type Assessor, type Scored } from '../../../../cli/library.js';
import { SAMPLE_RATE } from '../../../../core/limits.js';
import { assessCorrection, assessFreeSpeech } from '../../../../core/transcript/assess-free.js';
import { isFlagged } from '../../../../core/result.js';
import { accentor, corpusLines, fixture, jsonLines, PASSAGE, SAMPLE } from '../../../helpers/cli.js';
import { describeWithData } from '../../../helpers/data.js';
import { ffmpegFile, synthesise } from '../../../helpers/speech.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

const wordsOf = (text: string) => text.toLowerCase().match(/[a-z']+/g)!;
const flagsOf = ({ words }: Scored) => words.flatMap(({ text, phones }) =>
  phones.filter(isFlagged).map(({ expected, heard }) => `${text} ${expected}>${heard}`));
const joined = (...parts: Float32Array[]) => Float32Array.from(parts.flatMap((part) => [...part]));

let assessor: Assessor;
const scored = async (audio, options = {}) => {
  const result = await assessor.assessFree(audio, options);
  expect(result).toMatchObject({ status: 'scored' });
  return result as Scored;
};

beforeAll(async () => {
  await prepareRecogniser();
  assessor = await createAssessor();
}, 900_000);

describe('free speech', () => {
  it('gives the usual result, with a transcript and a pace, and no completeness', async () => {
    const [free, read] = [await scored(fixture('passage')), await assessor.assess(fixture('passage'), PASSAGE)];
    expect(wordsOf(free.transcript!)).toEqual(wordsOf(PASSAGE));
    expect(Math.abs(free.score - (read as Scored).score)).toBeLessThan(3);
    expect(free.scores).not.toHaveProperty('completeness');
    expect(free.sounds!.length).toBeGreaterThan(20);
    expect(free.pace!.wordsPerMinute).toBeGreaterThan(120);
    expect(free.pace!.wordsPerMinute).toBeLessThan(220);
  });

  it('scores "sink of three things" against "think"', async () => {
    const result = await scored(SAMPLE);
    expect([wordsOf(result.transcript!)[0], flagsOf(result)]).toEqual(['think', ['Think TH>S']]);
  });

  it('writes a number in the words that were said', async () => {
    expect(wordsOf((await scored(fixture('numbers'))).transcript!).join(' ')).toMatch(/fifty cents in nineteen ninety/);
  });

  it('blames no sound for a repeat or a filler', async () => {
    expect(flagsOf(await scored(fixture('repeat')))).toEqual([]);
    const [first, second] = await Promise.all([fixture('think'), fixture('ship')].map((file) => decodeAudio(file)));
    const result = await scored(joined(first, await decodeAudio(synthesise('[[V:m]]')), second));
    expect(wordsOf(result.transcript!).join(' ')).toBe('think of three things i saw a big ship near the old house');
    expect([flagsOf(result), result.pace!.pauses]).toEqual([[], 1]);
  });

  it('takes speech that is left out of the transcript for no pause, and grades no translation', async () => {
    const german = synthesise('Ich wohne mit meiner Familie in einem kleinen Haus.', { voice: 'de' });
    const parts = await Promise.all([fixture('think'), german, fixture('ship')].map((file) => decodeAudio(file)));
    const result = await scored(joined(...parts));
    expect(wordsOf(result.transcript!).join(' ')).toBe('think of three things i saw a big ship near the old house');
    expect([result.pace!.pauses, result.losses.filter(({ kind }) => kind === 'pauses')]).toEqual([0, []]);
  });

  it('scores the same recording against a correction', async () => {
    const result = await scored(fixture('sheep'), { meant: 'I saw a big ship near the old house.' });
    expect(result.firstTranscript).toMatch(/big sheep/);
    expect(result.transcript).toBe('I saw a big ship near the old house.');
    expect(flagsOf(result).filter((flag) => flag.startsWith('ship'))).toEqual(['ship IH>IY']);
  });

  it('gives nothing for taking a wrong word out, and refuses other words', async () => {
    const [first, cut] = [await scored(SAMPLE), await scored(SAMPLE, { meant: 'of three things' })];
    expect(cut.score).toBeLessThanOrEqual(first.score);
    expect(await assessor.assessFree(SAMPLE, { meant: 'My grandmother bakes wonderful lemon cakes' }))
      .toEqual({
        ...first, whyUncorrected: { code: 'error.transcript.otherWords' },
        correctionFault: expect.stringContaining('does not match the recording'),
      });
  });

  it('transcribes neither an answer that is far too long, nor one that is corrected', async () => {
    const [model, passage] = [await openModel(await prepareModel()), await decodeAudio(fixture('passage'))];
    const unheard = () => Promise.reject(new Error('It was transcribed.'));
    expect(await assessFreeSpeech(joined(passage, passage), model, unheard, { time: { least: 0, most: 5 } }))
      .toMatchObject({ cause: 'too-long' });
    const [first, cut] = [await scored(SAMPLE), await scored(SAMPLE, { meant: 'of three things' })];
    expect(await assessCorrection(await decodeAudio(SAMPLE), model, first, 'of three things')).toEqual(cut);
  });

  const tune = "aevalsrc='0.3*exp(-5*mod(t,0.5))*(sin(2*PI*t*220*(1+mod(floor(2*t),4)/4))+sin(2*PI*t*660)/2)'";
  it.each([
    ['silence', () => new Float32Array(3 * SAMPLE_RATE), /no-speech/],
    ['noise', () => ffmpegFile('noise.wav', '-f', 'lavfi', '-i', 'anoisesrc=c=pink:seed=1', '-t', '3'), /no-speech/],
    ['music', () => ffmpegFile('tune.wav', '-f', 'lavfi', '-i', tune, '-t', '5'), /no-speech|too-noisy|too-few-words/],
    ['Spanish', () => synthesise('Buenos días, me llamo Carmen y vivo en Madrid con mi familia.', { voice: 'es' }),
      /other-language/],
    ['German that is confidently translated',
      () => synthesise('Mein Bruder hat ein Haus und einen Garten.', { voice: 'de' }), /other-language/],
    ['one word', () => fixture('word'), /too-few-words/],
  ])('asks again for %s, and invents no transcript', async (_, audio, cause) => {
    const result = await assessor.assessFree(audio());
    expect(result).toMatchObject({ status: 'retake', cause: expect.stringMatching(cause) });
    expect(result).not.toHaveProperty('transcript');
  });
});

describeWithData('free speech by real people', () => {
  it('follows a reader across the join of two windows', async () => {
    const lines = corpusLines('librispeech').filter(({ fold }) => fold === 1).slice(0, 2);
    const result = await scored(joined(...await Promise.all(lines.map(({ audio }) => decodeAudio(audio)))));
    const [said, heard] = [lines.flatMap(({ text }) => wordsOf(text)), wordsOf(result.transcript!)];
    expect(result.duration).toBeGreaterThan(25);
    expect(said.filter((word) => heard.includes(word)).length / said.length).toBeGreaterThan(0.9);
    expect(Math.abs(heard.length - said.length)).toBeLessThan(4);
  });

  it('keeps a stretch that is so accented that the recogniser doubts its language', async () => {
    const { audio, text } = corpusLines('accent-ratings').find(({ id }) => id === 'baga1');
    const [free, read] = [await scored(audio), await assessor.assess(audio, text) as Scored];
    expect(free.transcript).toMatch(/^Please call/);
    expect(Math.abs(free.score - read.score)).toBeLessThan(6);
  });

  it("flags no unsure word, and does not let a weak speaker's lift their score", async () => {
    const { audio } = corpusLines('speechocean762').find(({ id }) => id === '096490014');
    const result = await scored(audio);
    const unsure = result.words.filter(({ excused }) => excused === 'unsure');
    expect(unsure.length).toBeGreaterThan(0);
    expect(flagsOf({ ...result, words: unsure })).toEqual([]);
    expect(result.score).toBeLessThanOrEqual((await scored(audio, { meant: result.transcript })).score);
  });
});

describe('the command line', () => {
  it('takes a manifest with no texts', async () => {
    const manifest = tempFile('talk.csv', `id,audio\nana,${fixture('think')}\nbo,nowhere.ogg\n`);
    const { stdout } = await accentor(['batch', manifest, '--free', '--workers', '1', '--model', 'classic']);
    expect(jsonLines(stdout)).toMatchObject([
      { id: 'ana', transcript: expect.stringMatching(/^think of three things/i) }, { id: 'bo', status: 'error' },
    ]);
  });

  it('shows what was heard', async () => {
    const { code, stdout } = await accentor(['assess', fixture('think'), '--free', '--model', 'classic']);
    expect([code, stdout])
      .toEqual([0, expect.stringMatching(/What was heard\s+Think of three things.*\s+\d+ words a/)]);
  });

  it('wants a text or --free, and not both', async () => {
    expect((await accentor(['assess', SAMPLE])).stderr).toContain('Give --text with what was read, or --free');
    expect((await accentor(['assess', SAMPLE, '--free', '--text', 'Hi'])).stderr).toContain('cannot be used with');
  });

  it('fetches nothing for read speech, and names what a folder of weights lacks', async () => {
    const env = { ACCENTOR_CACHE: tempDir(), ACCENTOR_ENCODER: tempDir() };
    const run = (...flags) => accentor(['assess', SAMPLE, '--model', 'classic', ...flags], env);
    expect((await run('--text', 'Think of three things')).code).toBe(0);
    expect(existsSync(env.ACCENTOR_CACHE) && readdirSync(env.ACCENTOR_CACHE)).toEqual([]);
    expect(await run('--free')).toMatchObject({ code: 1, stderr: expect.stringContaining('not hold the vocab.json') });
  });
});
