// What the model voice can be asked to say. Browsers import this file too.
import type { Reference } from './reference.js';

export const VOICE_SAMPLE_RATE = 24_000;

export const VOICES = ['woman', 'man'] as const;
export type VoiceName = (typeof VOICES)[number];

export interface Speech<Voice extends string = VoiceName> {
  /** A prompt, with any fixed pronunciations. */
  text: string;
  /** Only the word at this place in the text, from 0, as in a result's `words`. */
  word?: number;
  /** Default: the woman's. */
  voice?: Voice;
  slow?: boolean;
  /** Whose accent to speak in. Default, and for `either`: American. */
  reference?: Reference;
}
