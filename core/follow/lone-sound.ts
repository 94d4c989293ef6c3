// A sound held by itself is as steady as the noises that are otherwise turned away, and the acoustic models, which
// learnt from words, can take a long /θ/ for silence. So it is found by its loudness alone.
import type { Hearing } from '../acoustic/model.js';
import { LOUDNESS_STEP, type Signal } from '../features/signal.js';
import { phoneIndex } from '../phones.js';
import { expectedWords } from '../text/optional.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import type { Reading, Span } from './reading.js';

/** Decibels from the speech level. */
const LOUD = -10;
const QUIET = -14;
const SECONDS = { least: 0.1, most: 4, quietAfter: 0.1 };
const STEADY_SHARE = 0.9;

/** The one sound that a prompt such as "/θ/" asks for. */
export function loneSoundOf(prompt: PromptWord[]): PromptPhone | undefined {
  const [word, ...others] = expectedWords(prompt);
  const [phone, ...rest] = word.pronunciations[0];
  return word.source === 'fixed' && others.length + rest.length === 0 ? phone : undefined;
}

/** The recording's one unbroken sound, in seconds. It must end, as the noise of a room does not. */
export function findHeldSound({ loudness }: Signal): Span | undefined {
  const isLoud = (level: number): boolean => level > LOUD;
  const [start, end] = [loudness.findIndex(isLoud), loudness.findLastIndex(isLoud) + 1];
  const seconds = (end - start) * LOUDNESS_STEP;
  const isSteady = loudness.subarray(start, end).filter(isLoud).length >= STEADY_SHARE * (end - start);
  const ends = loudness.subarray(end).filter((level) => level < QUIET).length * LOUDNESS_STEP >= SECONDS.quietAfter;
  const isHeld = start >= 0 && seconds >= SECONDS.least && seconds <= SECONDS.most && isSteady && ends;
  return isHeld ? { start: start * LOUDNESS_STEP, end: end * LOUDNESS_STEP } : undefined;
}

export function readingOfSound(expected: PromptPhone, held: Span, { step, scores }: Hearing): Reading {
  const span = { start: Math.floor(held.start / step), end: Math.min(scores.rows, Math.ceil(held.end / step)) };
  const phones = [{ expected, unit: phoneIndex(expected.phone), ...span }];
  return { words: [{ index: 0, ...span, phones }], asides: [] };
}
