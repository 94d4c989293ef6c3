import { countJobs } from '../adapters/service/jobs/metrics.js';
import { loadEnvironment } from './environment.js';
import { openStorage } from './storage.js';
import { readStorageConfig } from './storage-settings.js';
import { print, say } from './terminal.js';

const MOST_SHOWN = 50;

export async function showJobs({ clear }: { clear?: boolean }): Promise<void> {
  const { db, close } = await openStorage(readStorageConfig(await loadEnvironment()));
  try {
    if (clear) await db.deleteFrom('jobs').where('set_aside_at', 'is not', null).execute();
    const counts = await countJobs(db);
    if (counts.length === 0) say('The queue is empty.');
    for (const { kind, state, count } of counts) print(`${kind}: ${count} ${state.replace('_', ' ')}`);
    const failures = await db.selectFrom('jobs').selectAll().where('last_error', 'is not', null)
      .orderBy('set_aside_at', (order) => order.desc().nullsLast()).limit(MOST_SHOWN).execute();
    for (const { kind, payload, attempts, set_aside_at, last_error } of failures) {
      const state = set_aside_at ? `Set aside at ${new Date(set_aside_at).toISOString()}` : `Failed try ${attempts}`;
      print(`${state}: ${kind} ${payload}: ${last_error}`);
    }
  } finally {
    await close();
  }
}
