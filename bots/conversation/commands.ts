// What a learner can ask for, by typing (language/), by a button or by a slash command.
import type { Level } from '../../core/bank/phrases.js';
import type { Phone } from '../../core/phones.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import type { VoiceName } from '../../core/speech.js';

export type Remark = 'greeting' | 'thanks' | 'goodbye' | 'aside';
/** What a message seems to be about, when it is no command. */
export type Subject =
  | 'deletion' | 'privacy' | 'reminders' | 'recording' | 'dispute' | 'parts' | 'accent' | 'beyond' | 'too-hard'
  | 'too-easy';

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
  /** What was given for the zone, if that is no known place. */
  unknownPlace?: string;
  /** The platform's word for it, which the learner's own overrules. */
  accountZone?: string;
}

/** A button on a step names it, since the round may have moved on. */
export type RoundCommand =
  | { kind: 'today' | 'placement' | 'resume' }
  | { kind: 'drill'; target?: DrillTarget }
  | { kind: 'word'; textId: string; sounds: Phone[] }
  | { kind: 'choose'; step: string; choice: number }
  | { kind: 'skip'; step?: string };

export type Command =
  | { kind: 'help' | 'progress' | 'forget' | 'export' | 'why' | 'next' | 'another' | 'continue' | 'topic' | 'talk' }
  | { kind: 'stop'; only?: 'round' | 'reminders' }
  | { kind: 'mouth'; sound: Phone; heard?: Phone }
  | { kind: 'meant'; text: string }
  | ({ kind: 'phrase' } & PhraseWish)
  /** `isGuess`: it came in answer to "What did you read?", but reads like a remark. */
  | { kind: 'text'; text: string; isGuess?: boolean }
  | { kind: 'again'; textId?: string; previous?: boolean }
  | ({ kind: 'hear' } & Hearing)
  | ({ kind: 'remind' } & ReminderWish)
  | RoundCommand
  | { kind: 'remark'; remark: Remark; text: string }
  | { kind: 'unclear'; text: string; subject?: Subject }
  | { kind: 'channel'; on: boolean }
  | ({ kind: 'post'; text?: string } & PhraseWish)
  | { kind: 'unknown-sound'; name: string };
