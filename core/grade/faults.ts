// Everything that a reading can lose points for, measured.
import type { Point } from '../delivery/points.js';
import { clamp, mean, sigmoid } from '../math/statistics.js';
import { mismatchName, severityOf, type MaxEntModel } from '../paper/maxent.js';
import type { Phone } from '../phones.js';
import { isFlagged, type Loss } from '../result.js';
import { CLEAR, FLAGGED, judgedSounds, type Extra, type JudgedSound, type JudgedWord } from '../verdict/verdicts.js';
import { deliveryFaults } from './delivery-faults.js';
import type { Measures } from './model.js';
import type { Findings } from './weighing.js';

export type Flag = JudgedSound | Extra | NonNullable<JudgedWord['stress']> | Point;

export interface Fault extends Pick<Loss, 'kind' | 'phone' | 'extra'> {
  measures: Measures;
  /** The index, among the expected words, of the word that it is in or after. */
  word?: number;
  flag?: Flag;
}

/** Of the acoustic model's traits, the place of its logit for the raters' score of the whole, and what that weighs. */
const WHOLE = { trait: 2, weight: 0.25 };
/** The raters scored sentences. Below this many words, pace and voice count for less, and in one word for nothing. */
const SENTENCE_WORDS = 4;
/**
 * A few words say little, so they are graded as if among this many more that are as good as the voice sounds. In a
 * paragraph, what was found in the words outweighs these.
 */
const UNSEEN_WORDS = 9;
/** Native readers' impressions lie under this. Listeners hear each doubling above it as one step more of an accent. */
const NATIVE_IMPRESSION = 0.006;
/** The raters marked no added word, so this is not learnt: it costs what a doubtful sound does. */
const ADDED_WORD_CHANCE = 0.7;

/** A word's share of the reading: a doubt is among the unseen words too, and a clear error among only one more. */
type Share = Record<'doubtful' | 'clear', number>;

function measuresOf(chance: number, share: Share, severity = 1): Measures {
  const doubt = severity * share.doubtful * chance;
  const clear = severity * share.clear * clamp((chance - FLAGGED) / (CLEAR - FLAGGED), 0, 1) ** 2;
  return { doubt, flagged: chance > FLAGGED ? doubt : 0, clear };
}

const raterDoubt = ({ sound }: JudgedSound): number => sigmoid(-sound.rating);

/**
 * P-WFST's step from mismatches to points: each weighs what the perceptual model says that listeners make of it.
 * `ofVoice` gives the measures of a sound's part in the impression, which are its own if it is flagged.
 */
function faultsIn(judged: JudgedWord, share: Share, ofVoice: (doubt: number) => Measures, perceptual: MaxEntModel):
Fault[] {
  const [{ extras, stress, isOtherWord }, word] = [judged, judged.observed.read.index];
  const weighed = (chance: number, decoded: Phone | null, canonical: Phone | null): Measures =>
    measuresOf(chance, share, severityOf(perceptual, mismatchName({ decoded, canonical })));
  const faults = [
    ...judgedSounds(judged).map((flag): Fault => {
      const { phone } = flag.sound.aligned.expected;
      const measures = { ...weighed(flag.chance, flag.sound.suspect.phone, phone), ...ofVoice(raterDoubt(flag)) };
      // A sound that is shown as good is never said to have cost anything.
      return isFlagged(flag) ? { kind: 'sound', phone, measures, word, flag } : { kind: 'overall', measures };
    }),
    ...extras.map((flag): Fault => ({
      kind: 'sound', phone: flag.heard, extra: true, measures: weighed(flag.chance, flag.heard, null), word, flag,
    })),
    ...(stress?.verdict === 'wrong'
      ? [{ kind: 'stress' as const, measures: measuresOf(stress.chance, share), word, flag: stress }] : []),
  ];
  return faults.map((fault) =>
    (isOtherWord && fault.flag ? { kind: 'unread', measures: fault.measures, word, flag: fault.flag } : fault));
}

const doubtOfWhole = (words: JudgedWord[]): number =>
  WHOLE.weight * sigmoid(-mean(words.map(({ observed }) => observed.traits[WHOLE.trait])));

/** How far from flawless the acoustic model thinks that raters would find the voice. 0 for a model without traits. */
export const impressionOf = (words: JudgedWord[]): number =>
  (words[0]?.observed.traits.length ? mean(words.flatMap(judgedSounds).map(raterDoubt)) + doubtOfWhole(words) : 0);

export function faultsOf(findings: Findings, perceptual: MaxEntModel): Fault[] {
  const { words, addedAfter } = findings;
  if (words.length === 0) return [];
  const asSentence = Math.min(1, (words.length - 1) / (SENTENCE_WORDS - 1));
  const unseen = asSentence * UNSEEN_WORDS;
  const share = { doubtful: 1 / (words.length + unseen), clear: 1 / (words.length + asSentence) };
  const impression = impressionOf(words);
  // Near the top a slight change is a large step, which few words cannot measure.
  const accent = asSentence * words.length * share.doubtful * Math.log(Math.max(1, impression / NATIVE_IMPRESSION));
  const ofVoice = (part: number): Measures =>
    (impression > 0 ? { voice: unseen * share.doubtful * part, accent: (accent * part) / impression } : {});
  const sounds = words.flatMap(judgedSounds).length;
  return [
    ...words.flatMap((word) => faultsIn(word, share, (doubt) => ofVoice(doubt / sounds), perceptual)),
    ...addedAfter.map((word): Fault => ({ kind: 'added', word, measures: measuresOf(ADDED_WORD_CHANCE, share) })),
    ...deliveryFaults(findings, asSentence, share.doubtful),
    { kind: 'overall', measures: ofVoice(doubtOfWhole(words)) },
  ];
}
