// How a learner does things, in the words of their platform.
import type { Span } from '../delivery/message.js';

/** What to type for each command, with an example where it takes one. */
export type Typed = Record<
  'help' | 'phrase' | 'ownText' | 'say' | 'drill' | 'today' | 'topic' | 'correct' | 'remind' | 'progress' | 'export'
  | 'forget' | 'nameChannel' | 'post', string>;

export interface Hints {
  typed: Typed;
  moderators: string;
  /** Ends "Read this aloud, then", in a direct message, under an ordinary message and under a private one. */
  record: Record<'direct' | 'public' | 'private', string>;
  /** Where the app's own recorder is. */
  recorder: string;
  /** How to give the text of a waiting note, under an ordinary message. */
  giveText: string;
  /** What to do about a voice note that the platform keeps from the bot. */
  hiddenNote?: (string | Span)[];
  /** What to do when the bot may not write to the learner. */
  directRefused?: string;
}

const PLAIN_WORDS: Partial<Typed> = {
  help: 'help', phrase: 'phrase', ownText: 'text: …', say: 'say thorough', drill: 'drill r l', today: 'today',
  topic: 'topic', correct: 'meant: …', remind: 'remind me at 18:00', progress: 'progress', export: 'export',
  forget: 'forget me',
};

/** A direct message needs no slash. */
export const hintsAt = (hints: Hints, direct: boolean): Hints =>
  (direct ? { ...hints, typed: { ...hints.typed, ...PLAIN_WORDS }, giveText: 'Send me the text' } : hints);
