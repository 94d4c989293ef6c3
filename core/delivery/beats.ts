// The time, loudness and pitch of each word that was read: all that delivery is judged from.
import { decibels, seconds, stretchOf, type Heard } from '../evidence/measures.js';
import { PITCH_STEP } from '../features/pitch.js';
import { melodyOf } from '../features/melody.js';
import type { AddedSpeech } from '../follow/added.js';
import { isInvited, type AlignedPhone, type Reading, type Span } from '../follow/reading.js';
import { mean, sum } from '../math/statistics.js';
import { isVowel } from '../phones.js';

export interface Beat {
  /** Its place among the expected words. */
  index: number;
  seconds: number;
  sounds: number;
  /** The mean logarithm of its sounds' lengths against their usual ones. */
  stretch: number;
  vowels: { seconds: number; loudness: number; isStressed: boolean }[];
  /** Its last vowel was heard as a schwa, or nearly. */
  isReduced: boolean;
  /** Semitones from the voice's middle, one for each step of pitch that was voiced. */
  notes: number[];
  /** Seconds until the next word, if that is the text's next and nothing but silence or an "uh" came between. */
  pause?: number;
  /** Seconds until the next word, if a repeat or a false start came between. */
  stumble: number;
}

const REDUCED_VOWELS: unknown[] = ['AH', 'ER', 'IH'];

/** Hands out items, which are in order, to spans, which are too. */
function sharedOut<T>(items: T[], timeOf: (item: T) => number, spans: Span[]): T[][] {
  let at = 0;
  return spans.map(({ start, end }) => {
    while (at < items.length && timeOf(items[at]) < start) at++;
    const first = at;
    while (at < items.length && timeOf(items[at]) < end) at++;
    return items.slice(first, at);
  });
}

export function beatsOf({ words, asides }: Reading, added: AddedSpeech[], heard: Heard): Beat[] {
  const { step } = heard.hearing;
  const contour = { step: PITCH_STEP, hertz: [...heard.pitch] };
  const melody = melodyOf(contour, words[0].start * step, words.at(-1)!.end * step).filter(({ isMoved }) => !isMoved);
  const gaps = words.map(({ end }, w) => ({ start: end, end: words[w + 1]?.start ?? end }));
  const notes = sharedOut(melody, ({ time }) => Math.round(time / step), words);
  const between = sharedOut(asides, ({ start }) => start, gaps);
  const filled = new Set(added.map(({ after }) => after));
  const vowelOf = (phone: AlignedPhone): Beat['vowels'][number] => ({
    seconds: seconds(heard, phone), loudness: mean(decibels(heard, phone)), isStressed: phone.expected.stress === 1,
  });
  return words.map(({ index, phones }, w) => {
    // Added speech is a fault of its own, and an optional word is none.
    const isOpen = !filled.has(w) && !between[w].some(isInvited);
    const isRepeated = between[w].some(({ repeat }) => repeat);
    const vowels = phones.filter(({ expected }) => isVowel(expected.phone));
    return {
      index,
      seconds: sum(phones.map((phone) => seconds(heard, phone))),
      sounds: phones.length,
      stretch: mean(phones.map((phone) => stretchOf(heard, phone))),
      vowels: (vowels.length > 0 ? vowels : phones.slice(0, 1)).map(vowelOf),
      isReduced: REDUCED_VOWELS.includes(vowels.at(-1)?.expected.phone),
      notes: notes[w].map(({ semitones }) => semitones),
      ...(isOpen && !isRepeated && words[w + 1]?.index === index + 1 && { pause: seconds(heard, gaps[w]) }),
      stumble: isOpen && isRepeated ? seconds(heard, gaps[w]) : 0,
    };
  });
}
