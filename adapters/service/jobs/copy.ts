import { ROWS_AT_ONCE } from '../storage/copy-tables.js';
import type { Database } from '../storage/schema.js';
import type { JobStore } from './store.js';
import { insertJob } from './table.js';

/** Returns the number of jobs. One that was running is waiting in the copy. */
export async function copyJobs(from: Database, to: Database, store: JobStore): Promise<number> {
  let count = 0;
  const rows = from.selectFrom('jobs').selectAll().stream(ROWS_AT_ONCE);
  for await (const { claim, claimed_until, held_lane, ...job } of rows) {
    await (job.set_aside_at === null ? store.add(to, job) : insertJob(to, job));
    count++;
  }
  return count;
}
