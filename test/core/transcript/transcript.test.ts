import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describePace } from '../../../core/feedback/messages/recording.js';
import { english } from '../../../core/language/languages.js';
import { changesBetween } from '../../../core/transcript/changes.js';
import { dictate } from '../../../core/transcript/dictation.js';
import { draftOf, promptOf, transcriptOf, typedDraft } from '../../../core/transcript/draft.js';
import { Lexicon } from '../../../core/transcript/lexicon.js';
import { paceOf } from '../../../core/transcript/pace.js';
import { stretches } from '../../../core/transcript/transcribe.js';

const SEEDED = { seed: 15, numRuns: 60 };
const written = (text, more = {}) => ({ text, marks: '', confidence: 0.95, near: [], ...more });

describe('the word that is scored', () => {
  const choose = (heard, fits, confidence = 0.9) =>
    draftOf([written('sink', { confidence, near: [{ text: 'think', heard, fits }] })])[0];

  it('is a near word that fits the sentence far better', () => {
    expect(choose(-3, 12)).toMatchObject({ text: 'think', unsure: false });
  });

  it('is unsure when the two are close', () => {
    expect(choose(-4, 4)).toMatchObject({ text: 'sink', unsure: true });
  });

  it('stays when the sound is against the near word', () => {
    expect(choose(-12, 3)).toMatchObject({ text: 'sink', unsure: false });
  });

  it('is sure when the recogniser only wavered between the two, and unsure when it doubted both', () => {
    expect([choose(-0.1, 8, 0.45).unsure, choose(-0.1, 8, 0.1).unsure]).toEqual([false, true]);
  });

  it('is no filler and no false start', () => {
    const words = [written('Um', { marks: ',' }), written('I'), written('wa', { marks: '-' }), written('uh'),
      written('want'), written('an'), written('M', { marks: '.' })];
    expect(transcriptOf(draftOf(words))).toBe('I want an M.');
  });
});

describe('near words', () => {
  const spellings = [' sink', ' think', ' sinks', ' sync', ' table', ' car', ' card', ' cars', ' walk', ' walked', '.'];
  const lexicon = new Lexicon(spellings);
  const near = (word) => lexicon.near(word).map((token) => spellings[token].trim());

  it('are one usual slip away, and never a matter of spelling or grammar', () => {
    expect([near('Sink'), near('car'), near('walk')]).toEqual([['think'], ['card'], []]);
  });

  it('are found for a word in no dictionary', () => {
    expect(near('tink')).toContain('think');
  });
});

describe('a prompt made from a transcript', () => {
  it('keeps each doubt with its word', () => {
    const draft = draftOf([written('Mr', { marks: '.' }), written('Lee'), written('T-shirt', { confidence: 0.2 }),
      written("isn't"), written('red', { marks: '.', confidence: 0.1 })]);
    const prompt = promptOf(draft);
    expect(prompt.filter(({ unsure }) => unsure).map(({ text }) => text)).toEqual(['T-shirt', 'red']);
    expect(transcriptOf(prompt)).toBe("Mr. Lee T-shirt isn't red.");
  });

  it('may be longer than a text to read', () => {
    expect(promptOf(typedDraft('we like green tea '.repeat(500)))).toHaveLength(2_000);
  });

  it('lets no correction choose its sounds, or make a word optional', () => {
    const prompt = promptOf(typedDraft('Ann: I {think|S IH1 NG K} (so) [too] /yes/'));
    expect(prompt.filter(({ source, optional }) => source === 'fixed' || optional)).toEqual([]);
  });

  it('refuses a correction that is empty or too long', () => {
    expect(() => typedDraft(' ... um')).toThrow('The transcript has no words.');
    expect(() => typedDraft('a '.repeat(10_000))).toThrow('longer than 18000 characters');
  });
});

describe('decoding', () => {
  /** Never ends, and prefers `next(tokens)` to the tokens after it. */
  async function endless(next, seconds) {
    const tokens = [];
    const chances = () => Float32Array.from({ length: 1_000 }, (_, token) => -((token - next(tokens) + 1_000) % 1_000));
    const write = async (more) => (tokens.push(...more), { rows: 1, columns: 1_000, data: chances() });
    return (await dictate({ write, consider: write }, chances(), new Float32Array(), seconds)).tokens;
  }

  it('stops at what could have been said in the time', async () => {
    expect(await endless((tokens) => tokens.length, 2)).toHaveLength(24);
  });

  it('repeats a phrase three times and no more', async () => {
    expect((await endless((tokens) => (tokens.at(-1) === 5 ? 9 : 5), 1)).slice(0, 7)).toEqual([5, 9, 5, 9, 5, 9, 6]);
  });

  it('covers a recording with stretches that Whisper can hear, cut in a pause', () => {
    fc.assert(fc.property(fc.integer({ min: 1, max: 9_000 }), (frames) => {
      const parts = stretches(new Float32Array(frames).map((_, t) => (t % 700 > 640 ? -50 : 0)));
      expect([0, ...parts.map(({ end }) => end)]).toEqual([...parts.map(({ start }) => start), frames]);
      expect(parts.filter(({ start, end }) => end - start > 2_400 || (start > 0 && start % 700 <= 640))).toEqual([]);
    }), SEEDED);
  });
});

describe('changes to a transcript', () => {
  it('are words, and not capitals or punctuation', () => {
    expect(changesBetween('I sink, so. Yes', 'i think so')).toEqual([
      { kind: 'kept', text: 'i' }, { kind: 'removed', text: 'sink,' }, { kind: 'added', text: 'think' },
      { kind: 'kept', text: 'so' }, { kind: 'removed', text: 'Yes' },
    ]);
  });

  it('give back both texts', () => {
    const text = fc.array(fc.constantFrom('a', 'b', 'c')).map((words) => words.join(' '));
    fc.assert(fc.property(text, text, (heard, meant) => {
      const without = (other) =>
        changesBetween(heard, meant).filter(({ kind }) => kind !== other).map((change) => change.text).join(' ');
      expect([without('added'), without('removed')]).toEqual([heard, meant]);
    }), SEEDED);
  });
});

it('tells pace and pauses from the first word to the last', () => {
  const pace = paceOf([{ start: 2, end: 3 }, { start: 3.2, end: 4 }, { start: 5, end: 6 }, { start: 6.5, end: 8 }]);
  expect(pace).toEqual({ seconds: 6, wordsPerMinute: 40, pauses: 2, pauseSeconds: 1.5, longestPause: 1 });
  expect(english(describePace(pace))).toBe('40 words a minute, with 2 pauses, the longest 1 s.');
});
