import type { EarSound } from '../phones.js';
import type { Accent } from '../reference.js';
import type { Planted } from './planting.js';

export interface CorpusWord {
  text: string;
  /** ARPAbet, stress digits optional. Absent: the dictionary decides. */
  phones?: string[];
  /** The raters' mean for each phone: 2 correct, 1 heavily accented, 0 wrong or missing. */
  phoneScores?: number[];
  /** One value a rater, 0 to 10. */
  accuracy?: number[];
  stress?: number[];
  total?: number[];
  /** In made speech, `phones` is what was said, and this is the word that it gets wrong. */
  meant?: Planted;
  /** In speech that was made with an accent, `phones` is what was meant, and this is what was said for each. */
  said?: EarSound[];
}

/** One line of a corpus's `utterances.jsonl`. */
export interface Utterance {
  /** Unique among all the corpora that were loaded together. */
  id: string;
  /** An absolute path. */
  audio: string;
  speaker: string;
  text: string;
  words: CorpusWord[];
  native: boolean;
  /** Whose pronunciations it is held to. Default: `us`. */
  accent?: Accent;
  /**
   * Speech that was made to hold wrong sounds, or `relabelled` as holding some. It teaches what was said, and nothing
   * about how people speak.
   */
  made?: 'spliced' | 'synthesised' | 'relabelled';
  age?: number;
  /** 0 to 4, by speaker. Fold 0 is kept for measuring. */
  fold: number;
  /** One value a rater, 0 to 10. */
  accuracy?: number[];
  fluency?: number[];
  prosody?: number[];
  total?: number[];
}

/** The utterance as a prompt, with the corpus's own phones where it gives them. */
export const promptText = (utterance: Pick<Utterance, 'words'>): string =>
  utterance.words.map(({ text, phones }) => (phones ? `{${text}|${phones.join(' ')}}` : text)).join(' ');
