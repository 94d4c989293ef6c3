// What pg-boss 10 has no call for, asked of its job table: priority across queues, lanes, and renewing a claim.
import { sql, type Kysely } from 'kysely';
import type { Migration } from '../storage/migrate.js';
import type { Database, JobRow } from '../storage/schema.js';

/** A job's `data`. pg-boss counts a retry for each lapse since the job was sent; the rest is counted here. */
export interface Envelope extends Pick<JobRow, 'id' | 'payload' | 'attempts' | 'lapses' | 'last_error'> {
  /** New each time that the job is sent. With the count of retries, it names one claim. */
  token: string;
}

const CLAIM = sql`data->>'token' || '/' || retry_count`;

export const BOSS_MIGRATIONS: Migration[] = [
  async function indexLanes(db: Kysely<unknown>): Promise<void> {
    await sql`create index job_by_lane on pgboss.job (singleton_key, state)`.execute(db);
  },
];

/** As `JobRow`, but for a job's claim. A parked job is one that pg-boss calls cancelled. */
export const BOSS_JOBS = sql`
  select data->>'id' as id, name as kind, data->>'payload' as payload, -priority as priority, singleton_key as lane,
    floor(extract(epoch from start_after) * 1000)::float8 as run_at,
    (data->>'attempts')::int + retry_count + (started_on is not null)::int as attempts,
    (data->>'lapses')::int + retry_count as lapses, data->>'last_error' as last_error, null::float8 as set_aside_at,
    case when state = 'active' then ${CLAIM} end as claim
  from pgboss.job`;

/** Two queues made at once would deadlock. */
export async function createQueue(db: Database, kind: string): Promise<void> {
  await sql`
    select pg_advisory_xact_lock(hashtextextended('queues', 0)), pgboss.create_queue(${kind}, '{"policy":"standard"}')
    where not exists (select from pgboss.queue where name = ${kind})`.execute(db);
}

export async function mostUrgentKind(db: Database, kinds: string[]): Promise<string | undefined> {
  const { rows } = await sql<{ name: string }>`
    select name from pgboss.job where name = any(${kinds}) and state < 'active' and start_after < now()
    order by priority desc, created_on, id limit 1`.execute(db);
  return rows[0]?.name;
}

/** Takes a job that was just fetched out of the queue, if its lane's turn is another's. Returns whether it did. */
export async function parkIfLaneIsBusy(db: Database, kind: string, id: string): Promise<boolean> {
  const { rows } = await sql`
    update pgboss.job as job set state = 'cancelled', started_on = null
    where name = ${kind} and id = ${id} and exists (
      select from pgboss.job as other
      where other.singleton_key = job.singleton_key and other.id != job.id and other.state <= 'active' and (
        other.state = 'active' or other.name = job.name and other.start_after < now()
          and (job.priority, other.created_on, other.id) < (other.priority, job.created_on, job.id)))
    returning id`.execute(db);
  return rows.length > 0;
}

/** The next of each kind, since the process that takes one may not run the others. */
export async function nextParked(db: Database, lane: string): Promise<{ name: string; id: string }[]> {
  const { rows } = await sql<{ name: string; id: string }>`
    select distinct on (name) name, id from pgboss.job where singleton_key = ${lane} and state = 'cancelled'
    order by name, priority desc, created_on, id`.execute(db);
  return rows;
}

/** Starts the claim's time again, and locks its row. Returns false if the claim has lapsed. */
export async function renewClaim(db: Database, kind: string, id: string, claim: string, ms: number): Promise<boolean> {
  const { rows } = await sql`
    update pgboss.job set started_on = now(), expire_in = ${ms} * interval '1 millisecond'
    where name = ${kind} and id = ${id} and state = 'active' and ${CLAIM} = ${claim} returning id`.execute(db);
  return rows.length > 0;
}
