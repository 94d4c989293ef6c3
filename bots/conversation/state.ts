// Where the conversation with one learner stands. It is stored whole, and holds codes, never wording.
import type { Coded } from '../../core/language/types.js';
import type { Phone } from '../../core/phones.js';

/** What the bot has asked by direct message, and so how the next message or note is taken. */
export type Question =
  /** The first conversation. Its next part is whatever the learner has not yet chosen or done. */
  | { about: 'welcome'; hasPhrase?: true }
  | { about: 'zone'; minute?: number }
  /** What was said at this place of a transcript. Whoever comes back later has forgotten the question. */
  | { about: 'word'; score: string; place: number; until: number };

/** What was last said of the learner's speech: a stored score, or else a verdict or a tip. */
export type Feedback = { at: number } & (
  | { score: string }
  | { said: Coded[]; easier?: Coded; sound?: Phone | null; heard?: Phone | null }
);

export interface State {
  question?: Question;
  /** What the learner was last given to do: a phrase to read, or with no text a topic to talk about. */
  task?: { text?: string; at: number };
  /** The phrase before this one. */
  previous?: string;
  /** Words that the learner may go on to read, though they were not made their phrase. */
  offered?: string;
  /** What the model voice has just said, if nothing has happened since. */
  heard?: string;
  feedback?: Feedback;
  /** The platform's, or that of what they typed. It holds until they choose a language. */
  locale?: string;
}

/** Makes `text` the current phrase. */
export function setPhrase(state: State, text: string, at: number): void {
  if (state.task?.text !== text) state.previous = state.task?.text;
  state.task = { text, at };
  delete state.offered;
}

/** With nothing left to read, a note is free speech. */
export function setTopic(state: State, at: number): void {
  state.task = { at };
  delete state.previous;
  delete state.offered;
}

/** Feedback that no new phrase or topic has followed. */
export const freshFeedback = ({ feedback, task }: State): Feedback | undefined =>
  (feedback && feedback.at >= (task?.at ?? 0) ? feedback : undefined);
