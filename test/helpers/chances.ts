// Readings whose every chance is chosen by the test, on a perfect ear's hearing of the text.
import { observeReading } from '../../core/evidence/sounds.js';
import { followReading } from '../../core/follow/reading.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { judgeWords } from '../../core/verdict/verdicts.js';
import { clearHearing } from './hearing.js';

export function heardAs(said: string) {
  const hearing = clearHearing(said);
  return { hearing, loudness: new Float32Array(hearing.scores.rows), pitch: new Float32Array(hearing.scores.rows) };
}

export function observedAs(text: string, said: string) {
  const [prompt, heard] = [parsePrompt(text), heardAs(said)];
  return observeReading(followReading(prompt, heard.hearing), prompt, heard);
}

/** "Sink" was said for "think". The words have 4, 3 and 5 sounds. */
export const WORDS = observedAs('Think, three, frogs', '_ S IH NG K _ TH R IY _ F R AA G Z _');

/** `chances` has a list for each word, and `gaps` the chances of added sounds, by word and place. */
export const judged = (chances: number[][], { touched = [], isDisturbed = false, gaps = [] } = {}) => judgeWords(
  WORDS,
  WORDS.map((word, w) => ({
    sounds: word.sounds.map((_, p) => chances[w]?.[p] ?? 0),
    gaps: word.gaps.map((_, p) => gaps[w]?.[p] ?? 0),
  })),
  { touched: WORDS.map((_, w) => touched[w] ?? [false, false]), isDisturbed },
);
