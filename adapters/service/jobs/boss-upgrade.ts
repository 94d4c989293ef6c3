// The first release kept its PostgreSQL jobs in pg-boss.
import { sql } from 'kysely';
import { takeTurns } from '../storage/dialect.js';
import type { Database } from '../storage/schema.js';
import type { JobStore, NewJob } from './store.js';

/** Moves them into `store`, whether they were waiting, parked or running, and drops their schema: all or nothing. */
export const adoptBossJobs = (db: Database, store: JobStore): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await takeTurns(transaction, 'pg-boss');
    const { rows: found } = await sql`select from pg_namespace where nspname = 'pgboss'`.execute(transaction);
    if (found.length === 0) return;
    const { rows } = await sql<NewJob>`
      select data->>'id' as id, name as kind, data->>'payload' as payload, -priority as priority, singleton_key as lane,
        extract(epoch from start_after) * 1000 + row_number() over (order by created_on, id) / 1000.0 as run_at,
        (data->>'attempts')::int + retry_count + (started_on is not null)::int as attempts,
        (data->>'lapses')::int + retry_count as lapses, data->>'last_error' as last_error, null as set_aside_at,
        null as person
      from pgboss.job`.execute(transaction);
    for (const job of rows) await store.add(transaction, job);
    await sql`drop schema pgboss cascade`.execute(transaction);
    await transaction.deleteFrom('migrations').where('part', '=', 'queue').execute();
  });
