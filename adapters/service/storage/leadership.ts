import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from '../log.js';
import { connectionOptions } from './postgres.js';

/** Calls `lead` each time this process becomes the only one to hold `name`. `over` aborts when it no longer is. */
export type Elect = (name: string, lead: (over: AbortSignal) => void) => void;

const CHECK_MS = 2_000;
const SILENCE_MS = 10_000;

/** For a process that runs alone. */
export const unopposed = (stopping: AbortSignal): Elect => (_name, lead) => lead(stopping);

/** The lock belongs to a connection, so it passes on when its process dies. */
async function serveTerm(url: string, name: string, lead: (over: AbortSignal) => void, stopping: AbortSignal):
Promise<void> {
  const client = new pg.Client({ ...connectionOptions(url), query_timeout: SILENCE_MS });
  const term = new AbortController();
  const signal = AbortSignal.any([stopping, term.signal]);
  client.on('error', (error) => term.abort(error));
  try {
    await client.connect();
    // Longer than a leader waits for an answer, so one that is cut off steps down before another is chosen.
    await client.query(`set idle_session_timeout = ${3 * SILENCE_MS}`);
    const pause = (): Promise<void> => sleep(CHECK_MS, undefined, { signal });
    const tryLock = 'select where pg_try_advisory_lock(hashtextextended($1, 0))';
    while ((await client.query(tryLock, [name])).rowCount === 0) await pause();
    lead(signal);
    for (;;) await pause().then(() => client.query('select'));
  } finally {
    term.abort();
    await client.end();
  }
}

export const postgresElection = (url: string, log: Logger, stopping: AbortSignal): Elect => async (name, lead) => {
  while (!stopping.aborted) {
    await serveTerm(url, name, lead, stopping).catch((err: unknown) => {
      if (!stopping.aborted) log.warn({ err, name }, 'The connection that holds a lock was lost');
    });
    await sleep(CHECK_MS, undefined, { signal: stopping }).catch(() => {});
  }
};
