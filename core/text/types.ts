import type { Phone, Stress } from '../phones.js';
import type { Accent, Reference } from '../reference.js';

export interface PromptPhone {
  phone: Phone;
  /** Whose way of saying it is meant. All the phones of a pronunciation have the same. */
  accent: Accent;
  /** Null for consonants, and for vowels whose stress is not known. */
  stress: Stress | null;
  /** Other phones that are equally correct here, such as D for a flapped T. */
  accepted: Phone[];
  /** The phone opens a later spoken word of the same written word ("1999"), so a pause may come before it. */
  startsPart: boolean;
}

export type Pronunciation = PromptPhone[];

export type Stop = '.' | '?' | '!' | ',';
export type Tune = 'rise' | 'fall';

/** What the author marked on a word: a pause after it, that it is the focus, or the tune that ends on it. */
export interface Marked {
  pause?: true;
  focus?: true;
  tune?: Tune;
}

/** One written word. */
export interface PromptWord {
  text: string;
  reference: Reference;
  /** Every correct way to say the word, the usual one first. Neither the list nor an entry is empty. */
  pronunciations: Pronunciation[];
  /** `fixed` was written as `{word|PHONES}`; `guessed` is in no dictionary. */
  source: 'dictionary' | 'fixed' | 'guessed';
  /** Punctuation or a line break follows, so a pause here is natural. */
  pauseAfter: boolean;
  /** It may not be the word that was meant, so it is neither flagged nor rewarded. */
  unsure?: boolean;
  /** Shown, not expected aloud, and no fault if it is read: a speaker's label, a list's number, a blank. */
  optional: boolean;
  /** Any speech may stand for this optional word: a blank, an aside, a translation. Its sounds are a stand-in. */
  open?: true;
  /** The text says where the main stress is ("REcord"), so a secondary stress may not take over. */
  exactStress?: true;
  /** The punctuation that closes a phrase on this word. */
  stop?: Stop;
  endsLine?: true;
  marked?: Marked;
  /** It is from a transcript, whose punctuation is only a guess at the speaker's phrases. */
  spontaneous?: true;
}

/** Characters `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}
