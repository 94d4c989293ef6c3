import type { Kysely } from 'kysely';
import { primary, required, TIME } from '../../../adapters/service/storage/columns.js';

export async function createBotTables({ schema }: Kysely<unknown>): Promise<void> {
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
}
