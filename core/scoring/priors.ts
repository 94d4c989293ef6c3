// What a sound's own evidence is worth depends on the sound, and on the voice.
import { clamp, mean, sigmoid } from '../math/statistics.js';
import { chancesByWord, type Inputs, type Scorer } from '../math/scorer.js';
import { meanTraits, type Heard } from '../evidence/measures.js';
import { follow, type Rules } from './rules.js';
import type { ObservedWord, Sound } from '../evidence/sounds.js';

/** Of the acoustic model's traits, its logits for the raters' total and prosody. They know nothing of the text. */
const FLUENCY_TRAITS = [2, 5];

/** The chances of an error on which a sound is flagged, is called wrong, and is decoded as another. */
export type Suspicion = Record<'flagged' | 'certain' | 'decoded', number>;

/** About 0 for a beginner, 2 for a fluent learner and 4.5 for a native speaker. Always 0 for a model without traits. */
export const fluencyOf = (words: ObservedWord[], heard: Heard): number =>
  mean(words.map(({ read }) => meanTraits(heard, read)).flatMap((traits) => FLUENCY_TRAITS.map((k) => traits[k] ?? 0)));

/** Beyond this, a voice is simply native. */
const MOST_FLUENCY = 4;

/**
 * A sound's own evidence, and how fluent the voice is. Raters pass much in a beginner that is a plain mistake in a
 * fluent speaker, and a detector that could not tell the two apart would pass it in everyone.
 */
export const detectorInputs = ({ inputs, earDoubt }: Sound, fluency: number): Inputs =>
  ({ ...inputs, earLead: clamp(earDoubt, 0, 10), fluency: Math.min(fluency, MOST_FLUENCY) });

export const detectErrors = (detector: Scorer, words: ObservedWord[], fluency: number): number[][] => chancesByWord(
  detector,
  words.map(({ sounds }) => sounds.map((sound) => ({ inputs: detectorInputs(sound, fluency) }))),
);

export const moved = (chance: number, logOdds: number): number =>
  (logOdds === 0 ? chance : sigmoid(Math.log(chance / (1 - chance)) + logOdds));

export function suspicionOf(
  { aligned, suspect, earDoubt }: Sound,
  error: number,
  fluency: number,
  priors: Rules['priors'],
): Suspicion {
  const { phone, stress } = aligned.expected;
  const isUsual = stress !== 0 && !!suspect.phone && !!priors.usualFaults[phone]?.includes(suspect.phone);
  const usual = isUsual ? follow(priors.usualFault, fluency) * sigmoid(earDoubt) : 0;
  return {
    flagged: moved(error, follow(priors.flagged, fluency) + usual),
    certain: moved(error, follow(priors.certain, fluency)),
    decoded: moved(error, follow(priors.decoded, fluency) + usual),
  };
}
