// Everything that a reading can lose points for, measured.
import type { Timing } from '../delivery/timing.js';
import { clamp, mean, sigmoid } from '../math/statistics.js';
import { mismatchName, severityOf, type MaxEntModel } from '../paper/maxent.js';
import type { Phone } from '../phones.js';
import { isFlagged, type Loss } from '../result.js';
import { CLEAR, FLAGGED, type Extra, type JudgedSound, type JudgedWord } from '../verdict/verdicts.js';
import type { Measures } from './model.js';

export type Flag = JudgedSound | Extra | NonNullable<JudgedWord['stress']>;

export interface Fault extends Pick<Loss, 'kind' | 'phone' | 'extra'> {
  measures: Measures;
  /** The index, among the expected words, of the word that it is in or after. */
  word?: number;
  flag?: Flag;
}

/** Of the acoustic model's traits, its logit for the raters' score of the whole. It knows nothing of the text. */
const IMPRESSION = 2;
/** The raters scored sentences. Below this many words, pace and voice count for less, and in one word for nothing. */
const SENTENCE_WORDS = 4;
/** Without this, one mistake would leave a word that is said alone with almost nothing. */
const UNSEEN_WORDS = 0.5;
/** The raters marked no added word, so this is not learnt: it costs what a doubtful sound does. */
const ADDED_WORD_CHANCE = 0.7;

function measuresOf(chance: number, weight: number): Measures {
  const clear = clamp((chance - FLAGGED) / (CLEAR - FLAGGED), 0, 1) ** 2;
  return { doubt: weight * chance, flagged: chance > FLAGGED ? weight * chance : 0, clear: weight * clear };
}

/** P-WFST's step from mismatches to points: each weighs what the perceptual model says that listeners make of it. */
function faultsIn(judged: JudgedWord, share: number, perceptual: MaxEntModel): Fault[] {
  const [{ sounds, extras, stress, isOtherWord }, word] = [judged, judged.observed.read.index];
  const weighed = (chance: number, decoded: Phone | null, canonical: Phone | null): Measures =>
    measuresOf(chance, share * severityOf(perceptual, mismatchName({ decoded, canonical })));
  const faults = [
    ...sounds.filter(({ verdict }) => verdict !== 'unjudged').map((flag): Fault => {
      const { phone } = flag.sound.aligned.expected;
      const measures = weighed(flag.chance, flag.sound.suspect.phone, phone);
      // A sound that is shown as good is never said to have cost anything.
      return isFlagged(flag) ? { kind: 'sound', phone, measures, word, flag } : { kind: 'overall', measures };
    }),
    ...extras.map((flag): Fault =>
      ({ kind: 'sound', phone: flag.heard, extra: true, measures: weighed(flag.chance, flag.heard, null), word, flag })),
    ...(stress?.verdict === 'wrong'
      ? [{ kind: 'stress' as const, measures: measuresOf(stress.chance, share), word, flag: stress }] : []),
  ];
  return faults.map((fault) =>
    (isOtherWord && fault.flag ? { kind: 'unread', measures: fault.measures, word, flag: fault.flag } : fault));
}

/** How far from flawless the voice sounds to the acoustic model, from 0 to 1. Always 0 for a model without traits. */
export const impressionOf = (words: JudgedWord[]): number =>
  sigmoid(-mean(words.map(({ observed }) => observed.traits[IMPRESSION] ?? Infinity)));

/** `words` are those that count. `addedAfter` lists the words that were followed, within the text, by added speech. */
export function faultsOf(words: JudgedWord[], timing: Timing, addedAfter: number[], perceptual: MaxEntModel): Fault[] {
  if (words.length === 0) return [];
  const share = 1 / (words.length + UNSEEN_WORDS);
  const asSentence = Math.min(1, (words.length - 1) / (SENTENCE_WORDS - 1));
  return [
    ...words.flatMap((word) => faultsIn(word, share, perceptual)),
    ...addedAfter.map((word): Fault => ({ kind: 'added', word, measures: measuresOf(ADDED_WORD_CHANCE, share) })),
    ...timing.pauses.map(({ after, length }): Fault =>
      ({ kind: 'pauses', word: after, measures: { pauses: asSentence * share * length } })),
    { kind: 'pace', measures: { pace: asSentence * timing.slowness } },
    { kind: 'overall', measures: { voice: asSentence * impressionOf(words) } },
  ];
}
