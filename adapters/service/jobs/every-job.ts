import { sql, type AliasedRawBuilder } from 'kysely';
import { isPostgres } from '../storage/dialect.js';
import type { Database, JobRow } from '../storage/schema.js';
import { BOSS_JOBS } from './boss-queries.js';

export type ListedJob = Omit<JobRow, 'claimed_until' | 'held_lane'>;

const TABLE_JOBS = sql`
  select id, kind, payload, priority, lane, run_at, attempts, lapses, last_error, set_aside_at, claim from jobs`;

/** To select from, on either database. On PostgreSQL the `jobs` table has only those that were set aside. */
export const everyJob = (db: Database): AliasedRawBuilder<ListedJob, 'job'> =>
  (isPostgres(db) ? sql<ListedJob>`(${TABLE_JOBS} union all ${BOSS_JOBS})` : sql<ListedJob>`(${TABLE_JOBS})`).as('job');
