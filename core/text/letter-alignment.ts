import { commonPhone } from '../phones.js';
import { phoneOf, type Phones } from './arpabet.js';
import { alternativesTable } from './tables.js';

/** What each letter can stand for, the likeliest first. Any letter may also be silent. */
const LETTER_SOUNDS = alternativesTable({
  a: 'AE, AH, AA, EY, AO, EH, ER, IH, AY, AW, OW, IY', b: 'B', c: 'K, S, CH, SH', d: 'D, T, JH',
  e: 'EH, IY, AH, IH, ER, EY, UW, AY, Y UW, OY, Y, AA, OW', f: 'F, V', g: 'G, JH, ZH, F, K', h: 'HH',
  i: 'IH, IY, AY, AH, ER, Y, AY AH, AA, AE', j: 'JH, Y, HH, ZH', k: 'K', l: 'L, AH L, Y', m: 'M, AH M, M AH',
  n: 'N, NG, N Y, AH N', o: 'OW, AA, AH, AO, ER, UW, AW, UH, OY, IH, W, W AH', p: 'P, F', q: 'K', r: 'R, ER',
  s: 'S, Z, SH, ZH, IH Z', t: 'T, TH, SH, CH, DH, D',
  u: 'AH, UW, Y UW, ER, UH, W, Y AH, Y UH, IH, Y ER, AH W, Y AH W, EH', v: 'V, F', w: 'W, V, F',
  x: 'K S, G Z, Z, K SH, S', y: 'IY, IH, AY, Y, AH, ER', z: 'Z, S, T S, ZH, CH',
});

/** Higher than any place in a list, so letters are silent only when they must be. */
const SILENCE_COST = 20;

const SOUND_SEQUENCES = new Map(
  [...LETTER_SOUNDS].map(([letter, sounds]) => [letter, sounds.map((sound) => sound.split(' '))]),
);

export const likeliestSound = (letter: string): Phones => LETTER_SOUNDS.get(letter)![0];

interface Path {
  cost: number;
  sounds: Phones[];
}

/**
 * Shares out a word's phones among its letters, '' for a silent one. Null if the spelling does not explain them,
 * as in an abbreviation.
 */
export function alignLetters(word: string, phones: Phones): Phones[] | null {
  const symbols = phones.split(' ');
  const bare = symbols.map((symbol) => commonPhone(phoneOf(symbol)));
  // The best path for each number of phones used so far.
  let paths = new Map<number, Path>([[0, { cost: 0, sounds: [] }]]);
  for (const [index, letter] of [...word].entries()) {
    const extended = new Map<number, Path>();
    for (const [used, path] of paths) {
      const extend = (length: number, stepCost: number): void => {
        const cost = path.cost + stepCost;
        if (cost >= (extended.get(used + length)?.cost ?? Infinity)) return;
        extended.set(used + length, { cost, sounds: [...path.sounds, symbols.slice(used, used + length).join(' ')] });
      };
      // Later silence is slightly cheaper, so the first of two like letters always carries the sound.
      extend(0, SILENCE_COST - index / 100);
      SOUND_SEQUENCES.get(letter)!.forEach((sequence, rank) => {
        if (sequence.every((phone, offset) => bare[used + offset] === phone)) extend(sequence.length, rank);
      });
    }
    paths = extended;
  }
  return paths.get(symbols.length)?.sounds ?? null;
}
