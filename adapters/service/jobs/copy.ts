import { ROWS_AT_ONCE } from '../storage/copy-tables.js';
import type { Database } from '../storage/schema.js';
import { everyJob } from './every-job.js';
import type { JobStore } from './store.js';
import { insertJob } from './table-store.js';

/** Returns the number of jobs. One that was running is waiting in the copy. */
export async function copyJobs(from: Database, to: Database, store: JobStore): Promise<number> {
  let count = 0;
  for await (const { claim, ...job } of from.selectFrom(everyJob(from)).selectAll().stream(ROWS_AT_ONCE)) {
    await (job.set_aside_at === null ? store.add(to, job) : insertJob(to, job));
    count++;
  }
  return count;
}
