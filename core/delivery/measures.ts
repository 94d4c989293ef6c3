import { isInvited, type AlignedPhone, type Reading, type ReadWord } from '../follow/reading.js';
import { deviation, mean, quantile, range, sum } from '../math/statistics.js';
import { isVowel } from '../phones.js';
import type { PromptWord } from '../text/types.js';
import { isWeakWord } from '../text/weak-words.js';
import type { Inputs } from '../math/scorer.js';
import { decibels, meanTraits, seconds, semitones, stretchOf, type Heard } from '../evidence/measures.js';

const SHORTEST_PHRASE = 4;
const LONGEST_PHRASE = 12;
/** Beyond this, a longer pause says no more. */
const LONGEST_PAUSE_SECONDS = 1.5;
const NOTICEABLE_PAUSE_SECONDS = 0.2;

/**
 * Cuts the read words into runs about as long as the sentences that the raters scored, at punctuation where possible.
 * A run lists places in `words`.
 */
export function phrases(words: ReadWord[], prompt: PromptWord[]): number[][] {
  const clauses: number[][] = [[]];
  words.forEach(({ index }, place) => {
    const length = clauses.at(-1)!.push(place);
    if (prompt[index].pauseAfter && length >= SHORTEST_PHRASE && words.length - place > SHORTEST_PHRASE)
      clauses.push([]);
  });
  return clauses.flatMap((clause) => {
    const parts = Math.ceil(clause.length / LONGEST_PHRASE);
    const cut = (part: number): number => Math.round((part * clause.length) / parts);
    return range(parts).map((part) => clause.slice(cut(part), cut(part + 1)));
  });
}

const hasVowel = ({ expected }: AlignedPhone): boolean => isVowel(expected.phone);

const steps = (values: number[]): number[] => values.slice(1).map((value, i) => Math.abs(value - values[i]));

/** How much shorter and quieter the weak words are than the rest. */
function reduction(words: ReadWord[], prompt: PromptWord[], heard: Heard): number[] {
  const isWeak = ({ index }: ReadWord): boolean => isWeakWord(prompt[index].text);
  const [weak, strong] = [true, false].map((kind) =>
    words.filter((word) => isWeak(word) === kind).flatMap(({ phones }) => phones),
  );
  const contrast = (measure: (phone: AlignedPhone) => number, only = (_: AlignedPhone): boolean => true): number => {
    const [few, rest] = [weak, strong].map((phones) => phones.filter(only).map(measure));
    // One weak word is slight evidence.
    return rest.length > 0 ? ((mean(rest) - mean(few)) * few.length) / (few.length + 1) : 0;
  };
  const stretch = (phone: AlignedPhone): number => stretchOf(heard, phone);
  return [contrast(stretch), contrast(stretch, hasVowel), contrast((phone) => mean(decibels(heard, phone)), hasVowel)];
}

/** The pace, pauses, rhythm and melody of one phrase, as rates, so that its length does not matter. */
export function describeDelivery(
  phrase: number[],
  { words, asides }: Reading,
  prompt: PromptWord[],
  heard: Heard,
): Inputs {
  const own = phrase.map((place) => words[place]);
  const span = { start: own[0].start, end: own.at(-1)!.end };
  const phones = own.flatMap((word) => word.phones);
  const vowels = phones.filter(hasVowel);
  const pauses = phrase.map((place) => {
    const before = words[place - 1];
    if (!before || prompt[before.index].pauseAfter) return 0;
    return Math.min(LONGEST_PAUSE_SECONDS, seconds(heard, { start: before.end, end: words[place].start }));
  });
  const speaking = sum(phones.map((phone) => seconds(heard, phone)));
  const stumbles = asides.filter((aside) => !isInvited(aside)).filter(
    ({ start, end }) => start >= (words[phrase[0] - 1]?.end ?? span.start) && end <= span.end,
  );
  const stretches = phones.map((phone) => stretchOf(heard, phone));
  const melody = semitones(heard, span);
  const traits = own.map((word) => meanTraits(heard, word));
  return {
    pace: [mean(stretches), Math.log(speaking / phones.length), Math.log((speaking + sum(pauses)) / phones.length)],
    pauses: [
      Math.sqrt(mean(pauses)), Math.sqrt(Math.max(...pauses)),
      mean(pauses.map((pause) => Number(pause > NOTICEABLE_PAUSE_SECONDS))),
    ],
    unevenness: deviation(stretches),
    pitchRange: Math.log(1 + quantile(melody, 0.85) - quantile(melody, 0.15)),
    loudnessSteps: mean(steps(vowels.map((vowel) => mean(decibels(heard, vowel))))),
    stumbles: Math.min(1, sum(stumbles.map((aside) => seconds(heard, aside))) / speaking),
    lengthSteps: mean(steps(vowels.map((vowel) => Math.log(seconds(heard, vowel))))),
    reduction: reduction(own, prompt, heard),
    traits: range(heard.hearing.traits.columns).map((k) => mean(traits.map((trait) => trait[k]))),
  };
}
