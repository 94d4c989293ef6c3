// What a learner can ask for, by typing (understanding/), by a button or by a slash command.
import type { Level } from '../../core/bank/phrases.js';
import type { Phone } from '../../core/phones.js';
import type { ChosenSettings, DrillTarget } from '../../core/practice/profile.js';
import type { VoiceName } from '../../core/speech.js';

/** What has a fixed answer. */
export const SUBJECTS = [
  'greeting', 'thanks', 'goodbye', 'aside', 'discouraged', 'deletion', 'privacy', 'recording', 'dispute', 'parts',
  'beyond', 'own-text-how',
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Those whose words may as well be a text to read. */
export const SMALL_TALK: Subject[] = ['greeting', 'thanks', 'goodbye', 'aside', 'beyond'];

/** What a learner chooses by button. */
export const CHOICES = ['language', 'reference', 'goal', 'level', 'minutes'] as const;
export type Choice = (typeof CHOICES)[number];

/** Commands that take no argument. */
export const PLAIN_COMMANDS = [
  'help', 'settings', 'progress', 'export', 'forget', 'next', 'another', 'continue', 'back', 'topic', 'talk', 'today',
  'placement', 'easier',
] as const;

export interface PhraseWish {
  level?: Level;
  sound?: Phone;
  /** One level up or down from the learner's own. */
  shift?: 'harder' | 'easier';
}

/** A button names its text by `textId`. With neither, the current one is meant. */
export interface Hearing {
  text?: string;
  textId?: string;
  slow?: boolean;
  voice?: VoiceName;
}

export interface ReminderWish {
  /** Of the day. */
  minute?: number;
  zone?: string;
  /** At the time of asking, which needs no zone. */
  isNow?: boolean;
  /** What was given for the zone, if that is no known place. */
  unknownPlace?: string;
  /** The platform's word for it, which the learner's own overrules. */
  accountZone?: string;
}

/** A button on a step names it, since the round may have moved on. */
export type RoundCommand =
  | { kind: 'today' | 'placement' }
  | { kind: 'drill'; target?: DrillTarget }
  | { kind: 'choose'; step: string; choice: number }
  | { kind: 'skip'; step?: string };

/** A button under a score names it. With none, the latest is meant. */
export type ScoreCommand =
  | { kind: 'why' | 'details' | 'simpler'; score?: string }
  /** `mend` counts in what the score gave to mend. */
  | { kind: 'retry'; score: string; mend: number };

/** `text` is all that was said, or only what was said `instead` of some words. `place` counts in the transcript. */
export type Correction =
  | { kind: 'meant'; text: string; instead?: string }
  | { kind: 'correct'; score?: string; place?: number; text?: string };

export type Command =
  | { kind: Exclude<(typeof PLAIN_COMMANDS)[number], RoundCommand['kind']> }
  /** Begins the first conversation, or goes on with it. */
  | { kind: 'start' }
  | { kind: 'stop'; only?: 'round' | 'reminders' }
  | { kind: 'ask'; about: Choice }
  | { kind: 'set'; settings: ChosenSettings }
  | { kind: 'mouth'; sound: Phone; heard?: Phone }
  /** A word that the learner says wrongly, which may be spelt as they say it. */
  | { kind: 'mend'; text: string }
  | ({ kind: 'phrase' } & PhraseWish)
  /** `isGuess`: it came in answer to "What did you read?", but reads like a remark. */
  | { kind: 'text'; text: string; isGuess?: boolean }
  | { kind: 'again'; textId?: string }
  | ({ kind: 'hear' } & Hearing)
  | ({ kind: 'remind' } & ReminderWish)
  | RoundCommand
  | ScoreCommand
  | Correction
  | { kind: 'remark'; subject: Subject; text?: string }
  | { kind: 'unclear'; text: string }
  | { kind: 'channel'; on: boolean }
  | ({ kind: 'post'; text?: string } & PhraseWish)
  | { kind: 'unknown-sound'; name: string };
