// The queue, on either database.
import { sql } from 'kysely';
import { isPostgres } from '../../adapters/service/storage/dialect.js';
import type { Database, JobRow } from '../../adapters/service/storage/schema.js';

export function jobsIn<Tables>(anyDb: Database<Tables>): Promise<JobRow[]> {
  const db = anyDb as unknown as Database;
  return db.selectFrom('jobs').selectAll().orderBy('run_at').execute();
}

/** Makes every job due this much sooner. By default that skips any back-off. */
export async function hurryJobs<Tables>(anyDb: Database<Tables>, ms = 7_200_000): Promise<void> {
  const db = anyDb as unknown as Database;
  await sql`update jobs set run_at = run_at - ${ms}`.execute(db);
  if (!isPostgres(db)) return;
  await sql`select graphile_worker.reschedule_jobs(array[id], run_at => run_at - ${ms} * interval '1 millisecond')
    from graphile_worker.jobs where run_at > now()`.execute(db);
}
