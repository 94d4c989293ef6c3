import type { Database } from '../../adapters/service/storage/schema.js';
import type { Level } from '../../core/bank/phrases.js';
import type { VoiceName } from '../../core/speech.js';

/** A recording that was accepted and is not yet answered. Its id is also the recording's. */
export interface NoteRow {
  id: string;
  learner: string;
  channel: string;
  /** The thread that the note is in, or would start. */
  thread: string | null;
  route: string;
  /** Null once the recording is in the store. */
  source: string | null;
  /**
   * The one being tried. Null while the bot waits for the learner to give it. `ANSWERED` once free speech has
   * been, while its transcript may be corrected.
   */
  text: string | null;
  /** A `Search`. A note from before there were any has only its `text`. */
  search: string | null;
  at: number;
}

/** In place of a note's text. */
export const ANSWERED = '';

/** Every table that names a learner does so in `learner`, which is what `forgetLearner` relies on. */
export interface BotTables {
  /** Digests of the events that were handled. */
  bot_events: { id: string; at: number };
  bot_channels: { id: string; since: number; phrase: string | null; phrase_at: number | null };
  bot_learners: {
    learner: string; level: Level | null; phrase: string | null; phrase_at: number | null;
    /** The phrase before this one, and words that the learner may have meant as the next. */
    previous_phrase: string | null; offered_phrase: string | null;
    voice: VoiceName | null; profile: string | null;
    /** The answer to "Why?". */
    explanation: string | null;
    direct_channel: string | null; seen_at: number;
  };
  /** The text that a message, a thread or a button stands for. */
  bot_phrases: { place: string; learner: string; text: string; invited: 0 | 1 };
  /** Texts that everyone in a room could read. No other is quoted there. */
  bot_shown: { room: string; text_id: string; learner: string; text: string; at: number };
  /** `minute` is of the day. Until there is a zone, nothing is due. */
  bot_reminders: {
    id: string; learner: string; route: string; minute: number; zone: string | null; due_at: number | null;
  };
  bot_notes: NoteRow;
  bot_tries: {
    id: string; learner: string; text: string; model: string; score: number; sounds: string; at: number;
    audio_kept: 0 | 1;
    /** Where the score was shown, if in public. */
    room: string | null;
  };
  /** Messages that are not yet delivered. */
  bot_outbox: {
    id: string; learner: string; route: string; message: string; phrase: string | null; tried_at: number | null;
  };
}

export type BotDatabase = Database<BotTables>;
