import { sql } from 'kysely';
import type { Metrics } from '../metrics.js';
import type { Database } from '../storage/schema.js';

const STATES = ['waiting', 'running', 'delayed', 'set_aside'] as const;

export interface JobCount {
  kind: string;
  state: (typeof STATES)[number];
  count: number;
  /** When the first of them was due. */
  since: number;
}

export async function countJobs(db: Database): Promise<JobCount[]> {
  const { rows } = await sql<JobCount>`
    select kind, case when set_aside_at is not null then 'set_aside' when claim is not null then 'running'
      when run_at >= ${Date.now() + 1} then 'delayed' else 'waiting' end as state,
      count(*) as count, min(run_at) as since
    from jobs group by 1, 2 order by 1, 2`.execute(db);
  return rows;
}

/** Each of `kinds` has its series even while it has no jobs, so that an empty queue differs from a failed reading. */
export function watchJobs(metrics: Metrics, db: Database, kinds: string[]): void {
  metrics.gauge('accentor_jobs', 'Jobs in the queue', ['kind', 'state'], async () => [
    ...kinds.flatMap((kind) => STATES.map((state) => ({ labels: { kind, state }, value: 0 }))),
    ...(await countJobs(db)).map(({ kind, state, count }) => ({ labels: { kind, state }, value: count })),
  ]);
  metrics.gauge('accentor_job_wait_seconds', 'How long the oldest waiting job has been due', ['kind'], async () => [
    ...kinds.map((kind) => ({ labels: { kind }, value: 0 })),
    ...(await countJobs(db)).filter(({ state }) => state === 'waiting')
      .map(({ kind, since }) => ({ labels: { kind }, value: Math.max(0, Date.now() - since) / 1000 })),
  ]);
}
