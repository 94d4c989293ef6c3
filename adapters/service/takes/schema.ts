import type { Kysely } from 'kysely';
import type { Migration } from '../storage/migrate.js';
import { primary, required, TIME } from '../storage/schema.js';
import type { TakeStatus } from '../../../core/take.js';

/** One recording of one text, sent from a page, with its result. Its id is also its id in the recording store. */
export interface TakeRow {
  id: string;
  /** Whose it is, in the words of the part that received it. */
  owner: string;
  /** Which of the owner's texts it is a reading of. */
  item: number;
  /** The prompt, or for free speech a question: see `questionIn`. */
  text: string;
  /** The learner's correction of free speech's transcript. */
  meant: string | null;
  model: string;
  /** `receiving` until the audio is safely stored. */
  status: TakeStatus | 'receiving';
  score: number | null;
  result: string | null;
  /** Never read. Stored databases require it, and dropping it would rewrite every result in SQLite. */
  worker_crashes: number;
  created_at: number;
  has_audio: number;
  /** When the audio is deleted. Null is never. */
  expires_at: number | null;
  /** Whether the row outlives its audio. */
  keeps_result: number;
}

export interface TakeTables {
  takes: TakeRow;
}

export const TAKE_MIGRATIONS: Migration[] = [
  async function createTakes({ schema }: Kysely<unknown>): Promise<void> {
    await schema.createTable('takes')
      .addColumn('id', 'text', primary)
      .addColumn('owner', 'text', required)
      .addColumn('item', 'integer', required)
      .addColumn('text', 'text', required)
      .addColumn('model', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('score', 'double precision')
      .addColumn('result', 'text')
      .addColumn('worker_crashes', 'integer', required)
      .addColumn('created_at', TIME, required)
      .addColumn('has_audio', 'integer', required)
      .addColumn('expires_at', TIME)
      .addColumn('keeps_result', 'integer', required)
      .execute();
    await schema.createIndex('takes_by_owner').on('takes').columns(['owner']).execute();
    await schema.createIndex('takes_by_expiry').on('takes').columns(['has_audio', 'expires_at']).execute();
  },
  async function addCorrections({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('takes').addColumn('meant', 'text').execute();
  },
];
