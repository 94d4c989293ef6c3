import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { createAssessor } from '../../cli/library.js';
import { withoutDismissed } from '../../core/feedback/dismissals.js';
import { PASS_MARK } from '../../core/feedback/findings.js';
import { plainFaults } from '../../core/feedback/messages/faults.js';
import { meaningOf } from '../../core/feedback/messages/meaning.js';
import { SAMPLE_RATE } from '../../core/limits.js';
import { median } from '../../core/math/statistics.js';
import { isVowel } from '../../core/phones.js';
import { isFlagged } from '../../core/result.js';
import { promptText } from '../../core/training/corpus.js';
import { accentor, corpusLines, fixture, jsonLines, PASSAGE, SAMPLE, spread } from '../helpers/cli.js';
import { describeWithData } from '../helpers/data.js';
import { tempFile } from '../helpers/temp.js';

const THINK = 'Think of three things';
const SHEEP = 'I saw a big sheep near the old house.';
const flagsOf = (words) => words.flatMap(({ phones }) => phones).filter(isFlagged);
const causesOf = ({ notices }) => notices.map(({ cause }) => cause);

let assess;
beforeAll(async () => ({ assess } = await createAssessor({ model: 'neural' })));

describe('a wrong sound in a native voice', () => {
  it('fails its word and lowers the grade, until a listener dismisses it', async () => {
    const [wrong, right] = [await assess(SAMPLE, THINK), await assess(fixture('think'), THINK)];
    expect(wrong.words[0].score).toBeLessThan(60);
    expect(right.score - wrong.score).toBeGreaterThan(12);
    expect([right.practice, meaningOf(right)]).toEqual([[], { code: 'meaning.native' }]);
    expect(withoutDismissed(wrong, [{ word: 0, place: 0 }]).score).toBeGreaterThan(right.score - 6);
  });

  it('fails a drill on that sound', async () => {
    const [wrong, right] = [await assess(fixture('ship'), SHEEP), await assess(fixture('sheep'), SHEEP)];
    expect([wrong, right].map(({ words }) => words[4].phones.map(({ said }) => said >= PASS_MARK)))
      .toEqual([[true, false, true], [true, true, true]]);
  });

  it('is all that a focus grades, in the library and on the command line', async () => {
    const result = await assess(SAMPLE, THINK, { focus: ['TH'] });
    expect(result.focus).toEqual(['TH']);
    expect([result.score, result.losses]).toEqual([66.7, [{ kind: 'sound', phone: 'TH', points: 33.3, words: [0] }]]);
    const manifest = tempFile('rows.jsonl', [THINK, 'Sink of']
      .map((text, id) => JSON.stringify({ id, audio: SAMPLE, text })).join('\n'));
    const [first, second] = jsonLines((await accentor(['batch', manifest, '--focus', 'th', '--workers', '1'])).stdout);
    expect(first.score).toBeCloseTo(result.score, 0);
    expect(second.score).toBeUndefined();
    expect(await accentor(['assess', SAMPLE, '--text', THINK, '--focus', 'QQ']))
      .toMatchObject({ code: 1, stderr: expect.stringContaining('"QQ"') });
  });
});

it('fails a word whose stress is surely wrong', async () => {
  const { words } = await assess(fixture('passage'), PASSAGE.replace('children', '{children|CH IH0 L D R AH1 N}'));
  expect(words.find(({ text }) => text === 'children'))
    .toMatchObject({ stress: { verdict: 'wrong' }, score: expect.toSatisfy((score) => score < 60) });
});

it('says that another word was said, and invents no sounds for it', async () => {
  const { words, practice } = await assess(fixture('sheep'), SHEEP.replace('sheep', 'barn'));
  expect(plainFaults(words[4], { reference: 'us' }).map(({ plain }) => plain.code)).toEqual(['fault.otherWord']);
  expect([words[4].score < 60, practice.some((advice) => advice.words.includes('barn'))]).toEqual([true, false]);
});

describe('speech that is not in the text', () => {
  it('is named as an added word, costs a little, and is blamed on no neighbour', async () => {
    const whole = await assess(fixture('passage'), PASSAGE);
    const at = whole.words.findIndex(({ text }) => text === 'children');
    const { added, words, score, losses } = await assess(fixture('passage'), PASSAGE.replace('children ', ''));
    expect(added).toMatchObject([{ after: at - 1, start: expect.closeTo(whole.words[at].start, 0) }]);
    expect(flagsOf(words.slice(at - 1, at + 1))).toEqual([]);
    expect(losses).toContainEqual({ kind: 'added', points: expect.any(Number), words: [at - 1] });
    expect(score).toBeGreaterThan(whole.score - 4);
  });

  it('costs nothing after the end', async () => {
    const [text, talk] = [await decodeAudio(fixture('think')), await decodeAudio(fixture('passage'))];
    const { added, score } = await assess(Float32Array.from([...text, ...talk.subarray(0, 6 * SAMPLE_RATE)]), THINK);
    expect(added).toMatchObject([{ after: 3 }]);
    expect(score).toBeGreaterThan((await assess(text, THINK)).score - 4);
  });
});

it('finds speech between stretches of music', async () => {
  const music = new Float32Array(12 * SAMPLE_RATE).map((_, i) => {
    const turns = (220 * 2 ** ((Math.floor(i / 8_000) % 5) / 6) * i) / SAMPLE_RATE;
    return 0.06 * Math.sin(2 * Math.PI * turns) + 0.04 * Math.sin(4 * Math.PI * turns);
  });
  const speech = await decodeAudio(fixture('passage'));
  const { score } = await assess(Float32Array.from([...music, ...speech, ...music]), PASSAGE);
  expect(score).toBeGreaterThan((await assess(speech, PASSAGE)).score - 6);
});

it('is not raised by an unknown word in the text', async () => {
  const [known, unknown] = [await assess(SAMPLE, 'Sink of tree things'), await assess(SAMPLE, 'Sink uhvv tree things')];
  expect([unknown.score <= known.score, flagsOf(unknown.words).length]).toEqual([true, 1]);
});

it('takes nothing off for the sounds of a word that is only guessed', async () => {
  const [guessed, right] =
    [await assess(fixture('sheep'), SHEEP.replace('sheep', 'shoighpf')), await assess(fixture('sheep'), SHEEP)];
  expect([guessed.words[4].excused, flagsOf(guessed.words.slice(3, 6))]).toEqual(['guessed', []]);
  expect(guessed.score).toBeGreaterThan(right.score - 2);
});

describe('a fault of the recording', () => {
  let samples, whole;
  beforeAll(async () => {
    samples = await decodeAudio(fixture('sheep'));
    whole = await assess(samples, SHEEP);
  });

  it('is not found in a good one', () => expect(whole.notices).toEqual([]));

  it('is not found in a constant offset', async () =>
    expect((await assess(samples.map((value) => 0.05 * value + 0.2), SHEEP)).notices).toEqual([]));

  it('is named when it is clipped', async () => {
    expect(causesOf(await assess(samples.map((value) => Math.max(-1, Math.min(1, 12 * value))), SHEEP)))
      .toEqual(['clipped']);
  });

  it('is named, and not blamed on the word, when it stops inside one', async () => {
    const speech = await decodeAudio(fixture('passage'));
    const uncut = await assess(speech, PASSAGE);
    const { start, end } = uncut.words.at(-1).phones.find(({ expected }) => isVowel(expected));
    const result = await assess(speech.subarray(0, SAMPLE_RATE * (start + 0.7 * (end - start))), PASSAGE);
    expect([causesOf(result), result.words.at(-1).excused, flagsOf(result.words.slice(-3))])
      .toEqual([['cut-end'], 'cut-off', []]);
    expect(result.score).toBeGreaterThan(uncut.score - 5);
  });

  it('is named when another voice talks nearby', async () => {
    const other = await decodeAudio(fixture('passage'));
    const mixed = other.subarray(0, samples.length + 2 * SAMPLE_RATE)
      .map((value, i) => 0.18 * value + (samples[i - SAMPLE_RATE] ?? 0));
    expect(causesOf(await assess(mixed, SHEEP))).toEqual(['other-voice']);
  });
});

describeWithData('on real speakers', () => {
  it('names no vowel for a consonant, nor a wrong sound as itself, and refuses a sentence for one word', async () => {
    const learners = corpusLines('speechocean762').filter(({ fold, total }) => fold === 0 && median(total) <= 6);
    const flags = [];
    for (const utterance of spread(learners, 12)) {
      flags.push(...flagsOf((await assess(utterance.audio, promptText(utterance))).words ?? []));
      expect((await assess(utterance.audio, 'Thanks.')).status).toBe('retake');
    }
    const named = flags.filter(({ expected, heard }) => expected && heard);
    expect(named.length).toBeGreaterThan(15);
    expect(named.filter(({ expected, heard, verdict }) =>
      isVowel(expected) !== isVowel(heard) || (verdict === 'wrong' && expected === heard))).toEqual([]);
  });

  it('puts a heavy accent far below none', async () => {
    const speakers = corpusLines('accent-ratings').toSorted((a, b) => a.nativelikeness - b.nativelikeness);
    const [heavy, none] =
      [await assess(speakers[2].audio, speakers[2].text), await assess(speakers.at(-1).audio, speakers.at(-1).text)];
    expect([heavy.score < 68, heavy.scores.accent < 30, heavy.practice.length > 0]).toEqual([true, true, true]);
    expect([none.score > 92, none.scores.accent > 75, none.practice]).toEqual([true, true, []]);
  });
});
