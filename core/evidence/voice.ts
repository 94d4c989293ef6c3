// What the rest of a recording says of one sound. One token is noisy even for a phonetician, and twenty are not.
import { columnMeans, fromRows } from '../math/matrix.js';
import type { Inputs } from '../math/scorer.js';
import { sigmoid } from '../math/statistics.js';
import type { ObservedWord, Sound } from './sounds.js';

/** How many sounds there were, and then the sum of each of their `signs`. */
type Tally = number[];

/** Signs of an error, each from 0 to 1, so that no one token outweighs the rest. */
const signs = ({ doubts: [english, foreign], rating, rival, fit }: Sound): Tally =>
  [1, sigmoid(english / 2), sigmoid(foreign / 2), sigmoid(-rating), sigmoid(rival.ratio / 2), 1 - Math.exp(fit)];

const NONE: Tally = [0, 0, 0, 0, 0, 0];
const plus = (tally: Tally, other: Tally): Tally => tally.map((value, k) => value + other[k]);
const minus = (tally: Tally, other: Tally): Tally => tally.map((value, k) => value - other[k]);

/** How far the tally can be trusted, which is half at `halfAt` sounds, and its means drawn towards 0 accordingly. */
const trusted = (tally: Tally, halfAt: number): number[] => tally.map((total) => total / (tally[0] + halfAt));

/** A weak vowel is a habit apart from its strong twin. */
const kindOf = ({ aligned: { expected } }: Sound): string => `${expected.phone}${expected.stress === 0}`;

export interface Voice {
  all: Tally;
  bySound: Map<string, Tally>;
  /** The acoustic model's impressions, over all the words. */
  traits: Float64Array;
}

export function voiceOf(words: ObservedWord[]): Voice {
  const bySound = new Map<string, Tally>();
  for (const sound of words.flatMap(({ sounds }) => sounds))
    bySound.set(kindOf(sound), plus(bySound.get(kindOf(sound)) ?? NONE, signs(sound)));
  const traits = columnMeans(fromRows(words.map((word) => word.traits)));
  return { all: [...bySound.values()].reduce(plus, NONE), bySound, traits };
}

/** For each sound of one of the voice's words. No sound is evidence about itself here. */
export function companyOf({ sounds }: ObservedWord, { all, bySound, traits }: Voice): Inputs[] {
  const own = sounds.map(signs);
  const word = own.reduce(plus);
  const otherWords = trusted(minus(all, word), 5);
  return sounds.map((sound, p) => ({
    sameSound: trusted(minus(bySound.get(kindOf(sound))!, own[p]), 1.5),
    sameWord: trusted(minus(word, own[p]), 0.5),
    otherWords,
    voiceTraits: traits,
  }));
}
