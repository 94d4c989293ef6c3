import { deviation, mean, quantile, range, sum } from '../math/statistics.js';
import { isVowel } from '../phones.js';
import type { Inputs } from '../math/scorer.js';
import { meanTraits, squash, stretchOf, type Heard } from '../evidence/measures.js';
import type { ObservedWord } from '../evidence/sounds.js';

const NEARBY_WORDS = 7;
const LONGEST_PAUSE_SECONDS = 1;

export const logChance = (chance: number): number => Math.log(chance + 0.003);

/**
 * Inputs for the rater, which predicts what listeners would give each sound. Listeners judge a sound in the light of
 * its word and its speaker, so unlike the detector it sees both.
 */
export function raterInputs(words: ObservedWord[], errors: number[][], heard: Heard): Inputs[][] {
  const pauses = words.map((word) => word.pauses.map((pause) => Math.min(pause, LONGEST_PAUSE_SECONDS)));
  const traits = words.map(({ read }) => meanTraits(heard, read));
  const describe = (scope: 'word' | 'nearby', some: number[]): Inputs => {
    const sounds = some.flatMap((w) => words[w].sounds);
    const chances = some.flatMap((w) => errors[w]);
    const [fits, stretches] = [sounds.map(({ fit }) => fit), sounds.map(({ aligned }) => stretchOf(heard, aligned))];
    const vowels = sum(sounds.map(({ aligned }) => Number(isVowel(aligned.expected.phone))));
    return {
      [`${scope}Errors`]: [mean(chances), mean(chances.map(logChance))],
      [`${scope}Fits`]: [mean(fits), quantile(fits, 0.2)],
      [`${scope}Rivals`]: mean(sounds.map(({ rival }) => squash(rival.ratio))),
      [`${scope}Stretches`]: [mean(stretches), deviation(stretches)],
      [`${scope}Pauses`]: Math.sqrt(mean(some.map((w) => pauses[w][0]))),
      [`${scope}Sizes`]: [Math.log(sounds.length / some.length), vowels / some.length],
      [`${scope}Traits`]: range(traits[0].length).map((k) => mean(some.map((w) => traits[w][k]))),
    };
  };
  return words.map(({ sounds }, w) => {
    const first = Math.max(0, w - NEARBY_WORDS);
    const nearby = range(Math.min(words.length, w + NEARBY_WORDS + 1) - first).map((i) => first + i);
    const context = {
      ...describe('word', [w]),
      ...describe('nearby', nearby),
      worstError: Math.max(...errors[w]),
      pauseAfter: Math.sqrt(pauses[w][1]),
    };
    return sounds.map(({ inputs, aligned }, p) => ({
      ...inputs,
      ...context,
      traits: meanTraits(heard, aligned),
      error: [errors[w][p], logChance(errors[w][p])],
      errorsBeside: [errors[w][p - 1] ?? 0, errors[w][p + 1] ?? 0],
    }));
  });
}
