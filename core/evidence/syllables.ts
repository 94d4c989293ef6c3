import type { AlignedPhone, ReadWord } from '../follow/reading.js';
import { columnMeans, fromRows } from '../math/matrix.js';
import type { Inputs } from '../math/scorer.js';
import { mean, quantile } from '../math/statistics.js';
import { isVowel } from '../phones.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import { decibels, meanTraits, seconds, semitones, type Heard } from './measures.js';

export interface Syllables {
  /** The one that the dictionary stresses. */
  expected: number;
  /** Every one on which the stress would be correct. */
  allowed: number[];
  /** For each, its prominence against the others of the word. Which vowel it has is left out on purpose. */
  inputs: Inputs[];
}

const vowelsOf = (phones: PromptPhone[]): PromptPhone[] => phones.filter(({ phone }) => isVowel(phone));

/** Null unless the word is one spoken word of two or more syllables with a known main stress. */
export function observeSyllables({ phones }: ReadWord, word: PromptWord, heard: Heard): Syllables | null {
  const vowels = phones.filter(({ expected }) => isVowel(expected.phone));
  const expected = vowels.findIndex((vowel) => vowel.expected.stress === 1);
  const isPhrase = phones.some((phone) => phone.expected.startsPart);
  if (vowels.length < 2 || expected < 0 || isPhrase || word.source === 'guessed') return null;

  // A secondary stress takes over in natural speech ("thirteen men"), and a homograph may be either word.
  const allowed = word.pronunciations.filter(([{ accent }]) => accent === phones[0].expected.accent)
    .map(vowelsOf).filter(({ length }) => length === vowels.length)
    .flatMap((variant) => variant.flatMap(({ stress }, syllable) =>
      (stress === 1 || (stress && !word.exactStress) ? [syllable] : [])));
  const wordPitch = mean(vowels.flatMap((vowel) => [...semitones(heard, vowel)]));
  const measure = (vowel: AlignedPhone): number[] => {
    const [loudness, melody] = [decibels(heard, vowel), semitones(heard, vowel)];
    const pitch =
      melody.length > 0
        ? [mean(melody), quantile(melody, 0.9), melody.at(-1)! - melody[0]]
        : [wordPitch - 1, wordPitch - 1, 0];
    return [
      Math.log(seconds(heard, vowel)),
      mean(loudness),
      quantile(loudness, 0.9),
      ...pitch,
      ...meanTraits(heard, vowel),
    ];
  };
  const measures = vowels.map(measure);
  const usual = columnMeans(fromRows(measures));
  const inputs = measures.map((values, syllable) => ({
    prominence: values.map((value, k) => value - usual[k]),
    vowelLength: values[0],
    atWordEdges: [Number(syllable === 0), Number(syllable === vowels.length - 1)],
    inLongWord: Number(vowels.length > 2),
  }));
  return { expected, allowed: [...new Set(allowed)], inputs };
}
