import type { Database } from '../../adapters/service/storage/schema.js';
import type { Reference } from '../../core/reference.js';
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
  /** `answered` is free speech, for the hour in which its transcript may be corrected. */
  stage: 'scoring' | 'needs-text' | 'answered';
  /** The one being tried, while it is `scoring`. */
  text: string | null;
  /** A `Search`. A note from before there were any has only its `text`. */
  search: string | null;
  at: number;
}

/** Every table that names a learner does so in `learner`, which is what `forgetLearner` relies on. */
export interface BotTables {
  /** Digests of the events that were handled. */
  bot_events: { id: string; at: number };
  bot_channels: { id: string; since: number; phrase: string | null; phrase_at: number | null };
  bot_learners: {
    learner: string;
    /** A `State`, and core's `Profile`. */
    state: string | null; profile: string | null;
    voice: VoiceName | null;
    direct_channel: string | null; seen_at: number;
  };
  /** The text that a message, a thread or a button stands for. */
  bot_phrases: { place: string; learner: string; text: string; invited: 0 | 1 };
  /** Texts that everyone in a room could read. No other is quoted there. */
  bot_shown: { room: string; text_id: string; learner: string; text: string; at: number };
  /** `minute` is of the day in `zone`, or with none in UTC. */
  bot_reminders: {
    id: string; learner: string; route: string; minute: number; zone: string | null; due_at: number;
  };
  bot_notes: NoteRow;
  bot_tries: {
    id: string; learner: string; text: string; model: string; score: number; sounds: string; at: number;
    reference: Reference; audio_kept: 0 | 1;
    /** Only of the learner's latest few. */
    result: string | null;
    /** Where the score was shown, if in public. */
    room: string | null;
  };
  /** Messages that are not yet delivered. */
  bot_outbox: {
    id: string; learner: string; route: string; message: string; phrase: string | null; tried_at: number | null;
  };
}

export type BotDatabase = Database<BotTables>;
