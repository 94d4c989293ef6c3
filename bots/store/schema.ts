import type { Kysely } from 'kysely';
import type { Migration } from '../../adapters/service/storage/migrate.js';
import { primary, required, TIME, type Database } from '../../adapters/service/storage/schema.js';
import type { Level } from '../../core/bank/phrases.js';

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
  /** Null while the bot waits for the learner to give it. */
  text: string | null;
  at: number;
}

/** Every table that names a learner does so in `learner`, which is what `forgetLearner` relies on. */
export interface BotTables {
  /** Digests of the events that were handled. */
  bot_events: { id: string; at: number };
  bot_channels: { id: string; since: number; phrase: string | null; phrase_at: number | null };
  bot_learners: {
    learner: string; level: Level | null; phrase: string | null; phrase_at: number | null;
    direct_channel: string | null; seen_at: number;
  };
  /** The text that a message, a thread or a button stands for. */
  bot_phrases: { place: string; learner: string; text: string; invited: 0 | 1 };
  bot_notes: NoteRow;
  bot_tries: {
    id: string; learner: string; text: string; model: string; score: number; sounds: string; at: number;
    audio_kept: 0 | 1;
  };
  /** Messages that are not yet delivered. */
  bot_outbox: { id: string; learner: string; route: string; message: string; phrase: string | null };
}

export type BotDatabase = Database<BotTables>;

export const BOT_MIGRATIONS: Migration[] = [
  async function createBotTables({ schema }: Kysely<unknown>): Promise<void> {
    await schema.createTable('bot_events').addColumn('id', 'text', primary).addColumn('at', TIME, required).execute();
    await schema.createIndex('bot_events_by_time').on('bot_events').column('at').execute();
    await schema.createTable('bot_channels')
      .addColumn('id', 'text', primary)
      .addColumn('since', TIME, required)
      .addColumn('phrase', 'text')
      .addColumn('phrase_at', TIME)
      .execute();
    await schema.createTable('bot_learners')
      .addColumn('learner', 'text', primary)
      .addColumn('level', 'text')
      .addColumn('phrase', 'text')
      .addColumn('phrase_at', TIME)
      .addColumn('direct_channel', 'text')
      .addColumn('seen_at', TIME, required)
      .execute();
    await schema.createTable('bot_phrases')
      .addColumn('place', 'text', required)
      .addColumn('learner', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('invited', 'integer', required)
      .addPrimaryKeyConstraint('bot_phrases_key', ['place', 'learner'])
      .execute();
    await schema.createTable('bot_notes')
      .addColumn('id', 'text', primary)
      .addColumn('learner', 'text', required)
      .addColumn('channel', 'text', required)
      .addColumn('thread', 'text')
      .addColumn('route', 'text', required)
      .addColumn('source', 'text')
      .addColumn('text', 'text')
      .addColumn('at', TIME, required)
      .execute();
    await schema.createTable('bot_tries')
      .addColumn('id', 'text', primary)
      .addColumn('learner', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('model', 'text', required)
      .addColumn('score', 'double precision', required)
      .addColumn('sounds', 'text', required)
      .addColumn('at', TIME, required)
      .addColumn('audio_kept', 'integer', required)
      .execute();
    await schema.createTable('bot_outbox')
      .addColumn('id', 'text', primary)
      .addColumn('learner', 'text', required)
      .addColumn('route', 'text', required)
      .addColumn('message', 'text', required)
      .addColumn('phrase', 'text')
      .execute();
    for (const table of ['bot_phrases', 'bot_notes', 'bot_tries']) {
      await schema.createIndex(`${table}_by_learner`).on(table).column('learner').execute();
    }
  },
];
