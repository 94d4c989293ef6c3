import type { Reference } from '../../../core/reference.js';
import type { TakeStatus } from '../../../core/take.js';

/** One recording of one text, sent from a page, with its result. Its id is also its id in the recording store. */
export interface TakeRow {
  id: string;
  /** Whose it is, in the words of the part that received it. */
  owner: string;
  /** Which of the owner's texts it is a reading of. */
  item: number;
  /** The prompt, or for free speech a question: see `questionIn`. */
  text: string;
  /** The learner's correction of free speech's transcript. */
  meant: string | null;
  model: string;
  reference: Reference;
  /** `receiving` until the audio is safely stored. */
  status: TakeStatus | 'receiving';
  score: number | null;
  result: string | null;
  created_at: number;
  has_audio: number;
  /** When the audio is deleted. Null is never. */
  expires_at: number | null;
  /** Whether the row outlives its audio. */
  keeps_result: number;
}

export interface TakeTables {
  takes: TakeRow;
}
