import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { createAssessor } from '../../cli/library.js';
import { Random } from '../../core/math/random.js';
import { fixture } from '../helpers/cli.js';

describe('a reading of "I saw a big sheep near the old house"', () => {
  let assess, plain;
  beforeAll(async () => {
    ({ assess } = await createAssessor());
    plain = await assess(fixture('sheep'), 'I saw a big sheep near the old house.');
  });

  it('scores the same when the text has a label, a direction, a gloss and a translation', async () => {
    const result = await assess(fixture('sheep'), '1. Tom: [smiling] I saw a big sheep near the old house /haʊs/. 羊');
    expect(result.score).toBeCloseTo(plain.score, 0);
    expect(result.scores.completeness).toBe(100);
    expect(result.words.filter(({ optional }) => optional)).toMatchObject(['1', 'Tom', 'smiling', '羊'].map((text) =>
      ({ text, omitted: false, excused: 'optional', phones: [] })));
  });

  it.each([
    ['I saw ______ near the old house.', 2], ['I saw a {big|?} sheep near the old house.', 3],
    ['I saw a big sheep near ____.', 6],
  ])('loses nothing for what it says in the optional part of %j', async (text, place) => {
    const { score, scores, words, notices, losses } = await assess(fixture('sheep'), text);
    expect(losses.filter(({ kind }) => ['added', 'pauses', 'unread'].includes(kind))).toEqual([]);
    // The voice's own faults weigh more among fewer words.
    expect(score).toBeGreaterThan(plain.score - 7);
    expect([scores.completeness, notices]).toEqual([100, []]);
    expect(words[place].end - words[place].start).toBeGreaterThan(0.15);
    expect(words.flatMap(({ phones }) => phones).filter(({ verdict }) => verdict === 'extra')).toEqual([]);
  });

  it('is no reading of another text that has a blank', async () => {
    expect(await assess(fixture('sheep'), 'My favourite colour is ______.')).toMatchObject({ cause: 'other-text' });
  });

  it('holds a sound that is scored by itself, as the hiss of a room is not', async () => {
    const { start, end } = plain.words[4].phones[0];
    const sh = (await decodeAudio(fixture('sheep'))).subarray((start + 0.02) * 16_000, (end - 0.02) * 16_000);
    const held = new Float32Array(24_000).map((_, at) => (at < 12_000 ? sh[at % sh.length] : 0));
    const random = new Random(1);
    const hiss = Float32Array.from(held, (_, at) => 0.05 * (random.next() - 0.5) * (at < 12_000 ? 1 : 0.9));
    const result = await assess(held.map((value, at) => (at < 12_000 ? (value + hiss[at]) : 0)), '/ʃ/');
    expect(result.words).toMatchObject([{ omitted: false, phones: [{ expected: 'SH' }] }]);
    expect(await assess(hiss, '/ʃ/')).toMatchObject({ cause: 'no-speech' });
  });
});
