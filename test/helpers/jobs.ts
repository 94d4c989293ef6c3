// The queue, on either database.
import { sql } from 'kysely';
import { everyJob, type ListedJob } from '../../adapters/service/jobs/every-job.js';
import { isPostgres } from '../../adapters/service/storage/dialect.js';
import type { Database } from '../../adapters/service/storage/schema.js';

export function jobsIn<Tables>(anyDb: Database<Tables>): Promise<ListedJob[]> {
  const db = anyDb as unknown as Database;
  return db.selectFrom(everyJob(db)).selectAll().orderBy('id').execute();
}

/** Makes every job due this much sooner. By default that skips any back-off. */
export async function hurryJobs<Tables>(anyDb: Database<Tables>, ms = 7_200_000): Promise<void> {
  const db = anyDb as unknown as Database;
  await (isPostgres(db) ? sql`update pgboss.job set start_after = start_after - ${ms} * interval '1 millisecond'`
    : sql`update jobs set run_at = run_at - ${ms}`).execute(db);
}
