import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { createAssessor } from '../../cli/library.js';
import { Random } from '../../core/math/random.js';
import { mean, pearson, median, range } from '../../core/math/statistics.js';
import { isFlagged } from '../../core/result.js';
import { promptText } from '../../core/training/corpus.js';
import { withNoise } from '../../core/training/degrade.js';
import { corpusLines, fixture, PASSAGE, SAMPLE, spread } from '../helpers/cli.js';
import { describeWithData } from '../helpers/data.js';
import { transcode } from '../helpers/speech.js';

const SHEEP = 'I saw a big sheep near the old house.';
const flagged = (word) => word.phones.filter(isFlagged);

describe.each(['classic', 'neural'])('%s', (model) => {
  let assess;
  beforeAll(async () => ({ assess } = await createAssessor({ model })));

  it('hears "sink" for "think", with IPA and a tip, and lowers that word', async () => {
    const [wrong, right] = [
      await assess(SAMPLE, 'Think of three things'),
      await assess(fixture('think'), 'Think of three things'),
    ];
    expect(wrong.model).toMatch(new RegExp(`^${model}-[0-9a-f]{8}$`));
    expect(wrong.words[0].phones[0]).toMatchObject({
      expected: 'TH',
      heard: 'S',
      expectedIpa: 'θ',
      tip: expect.stringMatching(/tongue/i),
    });
    expect(wrong.practice).toContainEqual(expect.objectContaining({ expected: 'TH', heard: 'S', words: ['Think'] }));
    expect(right.words[0].phones[0].verdict).toBe('good');
    expect(wrong.words[0].score).toBeLessThan(right.words[0].score - 5);
  });

  it('tells ship from sheep', async () => {
    expect(flagged((await assess(fixture('sheep'), SHEEP)).words[4])).toEqual([]);
    expect(flagged((await assess(fixture('ship'), SHEEP)).words[4])).toMatchObject([{ expected: 'IY' }]);
  });

  it('reports a dropped and an added ending', async () => {
    expect((await assess(fixture('sheep'), SHEEP.replace('saw', '{saws|S AO1 Z}'))).words[1].phones[2])
      .toMatchObject({ expected: 'Z', heard: null, verdict: 'missing' });
    expect((await assess(fixture('think'), 'Think of three thing')).words[3].phones.at(-1))
      .toMatchObject({ expected: null, verdict: 'extra' });
  });

  it.each([
    ['word', 'Sheep', 1], ['repeat', 'My brother keeps 20 yellow birds.', 6],
    ['numbers', 'Dr. Smith paid $4.50 in 1999.', 6],
    ['passage', PASSAGE, 35],
  ])('scores the %s recording well, in time order', async (name, text, count) => {
    const { score, words, duration, pitch } = await assess(fixture(name), text);
    expect(words.filter(({ omitted }) => !omitted)).toHaveLength(count);
    expect(score).toBeGreaterThan(75);
    const times = [0, ...words.flatMap(({ phones }) => phones.flatMap(({ start, end }) => [start, end])), duration];
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(pitch.hertz.filter(Boolean).length).toBeGreaterThan(3);
  });

  it('marks the words that were not read, and lowers the grade by their share', async () => {
    const whole = await assess(fixture('think'), 'Think of three things.');
    const half = await assess(fixture('think'), 'Think of three things. Bring your camera along.');
    expect(half.words.map(({ omitted }) => omitted)).toEqual(range(8).map((w) => w >= 4));
    expect(half.words[4].phones.every(({ verdict, heard }) => verdict === 'missing' && heard === null)).toBe(true);
    expect(half.score).toBeCloseTo(whole.score / 2, 0);
  });

  it('asks for a retake, with no score, for silence, noise, a din and another text', async () => {
    const random = new Random(1);
    const speech = await decodeAudio(fixture('sheep'));
    const results = [
      await assess(new Float32Array(0), SHEEP),
      await assess(new Float32Array(32_000), SHEEP),
      await assess(new Float32Array(32_000).map(() => 0.1 * random.normal()), SHEEP),
      await assess(withNoise(speech, -2, 0, random), SHEEP),
      await assess(speech, 'Our teacher wrote many letters from Canada.'),
    ];
    expect(results.map(({ status, score }) => [status, score])).toEqual(new Array(5).fill(['retake', undefined]));
    expect(results.map(({ cause }) => cause).toSpliced(3, 1)).toEqual([
      'no-speech',
      'no-speech',
      'no-speech',
      'other-text',
    ]);
  });

  it.each([440, 1_000])('does not take a beep at %i Hz for a word', async (hertz) => {
    const random = new Random(1);
    const beep = new Float32Array(32_000).map((_, i) =>
      0.001 * random.normal() + (i > 12_000 && i < 19_000 ? 0.3 * Math.sin((2 * Math.PI * hertz * i) / 16_000) : 0));
    for (const word of ['who', 'three']) expect((await assess(beep, word)).status).toBe('retake');
  });

  it('refuses a recording past the limit, and samples that are not numbers', async () => {
    expect(await assess(new Float32Array(601 * 16_000), SHEEP)).toMatchObject({
      status: 'error',
      reason: expect.stringMatching(/10 minutes/),
    });
    expect(await assess(Float32Array.of(0, NaN), SHEEP)).toMatchObject({
      status: 'error',
      reason: expect.stringMatching(/not numbers/),
    });
  });

  it('gives the same result twice, and nearly the same through another microphone', async () => {
    const result = await assess(fixture('sheep'), SHEEP);
    expect(await assess(fixture('sheep'), SHEEP)).toEqual(result);
    const quiet = await assess(transcode(fixture('sheep'), 'quiet.m4a', '-af', 'volume=-20dB,adelay=2000'), SHEEP);
    // In nine words, one doubtful sound that is flagged in only one of the two costs nearly this much.
    expect(Math.abs(quiet.score - result.score)).toBeLessThan(4);
    expect(quiet.words[4].start - result.words[4].start).toBeCloseTo(2, 1);
  });

  it('finds the stressed syllable, whatever the prompt claims', async () => {
    const stressOf = async (baker) =>
      (await assess(fixture('passage'), PASSAGE.replace('baker', baker))).words[3].stress;
    expect(await stressOf('baker')).toEqual({ expected: 0, heard: 0, verdict: 'good' });
    expect(await stressOf('{baker|B EY0 K ER1}')).toMatchObject({
      expected: 1,
      verdict: expect.stringMatching(/wrong|unsure/),
    });
  });

  describeWithData('on speakers it never heard', () => {
    it('scores single words that were cut with no silence around them', async () => {
      const statuses = [];
      for (const { audio, text } of spread(corpusLines('digits-8khz'), 20)) {
        statuses.push((await assess(audio, text)).status);
      }
      expect(statuses.filter((status) => status === 'scored').length).toBeGreaterThanOrEqual(16);
    });

    it('follows the raters, and leaves correct sounds alone', async () => {
      const utterances = spread(corpusLines('speechocean762').filter(({ fold }) => fold === 0), 40);
      const results = [];
      for (const utterance of utterances) results.push(await assess(utterance.audio, promptText(utterance)));
      expect(
        pearson(
          results.map(({ score }) => score ?? 0),
          utterances.map(({ total }) => median(total)),
        ),
      ).toBeGreaterThan(0.7);
      const correct = results.flatMap(({ words = [] }, i) => words.flatMap(({ phones }, w) =>
        phones.filter(({ expected }) => expected).filter((_, p) => utterances[i].words[w].phoneScores[p] === 2)));
      expect(correct.length).toBeGreaterThan(400);
      expect(mean(correct.map((phone) => Number(isFlagged(phone))))).toBeLessThan(0.12);
      expect(mean(correct.map(({ verdict }) => Number(verdict === 'wrong')))).toBeLessThan(0.02);
    });
  });
});
