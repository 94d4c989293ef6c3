// One chance for each sound, for each place where one may have been added, and for each stress.
import { gapInputs, inContext, soundInputs } from '../evidence/inputs.js';
import type { ObservedWord } from '../evidence/sounds.js';
import type { Syllables } from '../evidence/syllables.js';
import { voiceOf } from '../evidence/voice.js';
import { chancesByWord, type Scorer } from '../math/scorer.js';
import { argMax, sum } from '../math/statistics.js';

export interface Detectors {
  /** From `soundInputs`: the chance that a careful listener would fault the sound. */
  sounds: Scorer;
  /** From `gapInputs`: the chance that a sound was added. */
  additions: Scorer;
  /** From a syllable's inputs: the chance that it is a stressed one. */
  stress: Scorer;
}

export interface WordChances {
  sounds: number[];
  gaps: number[];
  /** The syllable that stood out, and the chance that the stress fell where it may not. */
  stress?: { heard: number; chance: number };
}

function stressChance({ allowed }: Syllables, stressed: number[]): WordChances['stress'] {
  // Syllables are measured against each other, so their odds count the same evidence twice.
  const odds = stressed.map((chance) => Math.sqrt(chance / (1 - chance + 1e-6)) + 1e-9);
  return { heard: argMax(odds), chance: 1 - sum(allowed.map((syllable) => odds[syllable])) / sum(odds) };
}

/** `words` are all that one voice read, in order. */
export function chancesOf(words: ObservedWord[], detectors: Detectors): WordChances[] {
  const [voice, contexts] = [voiceOf(words), words.map((_, w) => inContext(words, w))];
  const sounds = chancesByWord(detectors.sounds, contexts.map((context) => soundInputs(context, voice)));
  const gaps = chancesByWord(detectors.additions, contexts.map((context) => gapInputs(context, voice)));
  const stresses = chancesByWord(detectors.stress, words.map(({ syllables }) => syllables?.inputs ?? []));
  return words.map(({ syllables }, w) =>
    ({ sounds: sounds[w], gaps: gaps[w], ...(syllables && { stress: stressChance(syllables, stresses[w]) }) }));
}
