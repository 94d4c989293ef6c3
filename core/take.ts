// What pages are told about a take. Browsers import this file too.
import type { Rulings } from './feedback/rulings.js';
import type { Reference } from './reference.js';
import type { Assessment } from './result.js';
import { rejoined } from './text/pasted.js';
import { QUESTION_MARK } from './transcript/question.js';

/** A `kept` recording, such as a spoken comment, is only there to be played. */
export type TakeStatus = 'waiting' | 'kept' | Assessment['status'];

export interface TakeSummary {
  id: string;
  item: number;
  status: TakeStatus;
  score: number | null;
}

export interface TakeRulings extends Rulings {
  /** An instructor's own mark, in place of the result's. */
  setMark?: number;
  isCorrectionDeclined?: true;
}

export interface TakeView extends TakeSummary, TakeRulings {
  result: Assessment | null;
  /** The prompt that `result` is a reading of, and the accent that it is held to. */
  text?: string;
  reference?: Reference;
  hasAudio: boolean;
  /** It is free speech whose transcript its speaker may still correct. */
  mayCorrect?: boolean;
}

/** Keeps a text within the request line that proxies allow, and a reading within a few minutes. */
export const MAX_TEXT_CHARACTERS = 3_000;

/** A prompt as a learner should see it, without its fixed pronunciations. */
export const plainText = (text: string): string =>
  rejoined(text).replace(QUESTION_MARK, '').replace(/\{([^{}|]*)\|[^{}]*\}/g, (_, word: string) => word.trim());
