// A text that asks for free speech, such as `{question 20-60} What did you do last weekend?`. Browsers import this too.
import { MAX_SECONDS } from '../limits.js';

/** In seconds. */
export interface SpeakingTime {
  least: number;
  most: number;
}

export interface Question {
  text: string;
  time?: SpeakingTime;
}

/** The text of a recording that answers nothing in particular. */
export const JUST_TALK = '{question}';
export const USUAL_TIME: SpeakingTime = { least: 20, most: 60 };
/** Nobody can stop on the second. */
const LEAST_LEEWAY = 5;

export const QUESTION_MARK = /^\s*\{question(?: +(\d{1,6}) *[-–] *(\d{1,6}))?\} ?/i;

export function questionIn(text: string): Question | undefined {
  const [mark, least, most] = QUESTION_MARK.exec(text) ?? [];
  if (mark === undefined) return undefined;
  return { text: text.slice(mark.length), time: least ? { least: Number(least), most: Number(most) } : undefined };
}

export const asQuestion = (text: string, { least, most }: SpeakingTime): string =>
  `{question ${least}-${most}} ${text}`;

/** Why an instructor cannot set it, if they cannot. */
export function faultInQuestion({ text, time }: Question): string | undefined {
  if (!text.trim()) return 'Type the question.';
  if (!time) return 'Give the question its speaking time in seconds, as in {question 20-60}.';
  if (time.most > MAX_SECONDS) return `An answer may last at most ${MAX_SECONDS} seconds.`;
  return time.most - time.least < LEAST_LEEWAY
    ? `The greatest speaking time must be at least ${LEAST_LEEWAY} seconds more than the least.` : undefined;
}
