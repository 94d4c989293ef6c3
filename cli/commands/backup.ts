import { Command } from 'commander';
import { AccentorError } from '../../core/errors.js';
import { say } from '../terminal.js';

const MOST_NAMED = 10;

async function copy(action: 'backUp' | 'restore', folder: string, outcome: string): Promise<void> {
  // Loaded here, so that the other commands start without the database.
  const [actions, { loadEnvironment }, { readStorageConfig }] =
    await Promise.all([import('../backup.js'), import('../environment.js'), import('../storage-settings.js')]);
  const { rows, recordings, missing } = await actions[action](readStorageConfig(await loadEnvironment()), folder)
    .catch((cause: Error) => {
      if (cause instanceof AccentorError) throw cause;
      throw new AccentorError('setup', `The copy failed, and no data was changed. ${cause.message}`, { cause });
    });
  say(`${rows} rows and ${recordings} recordings ${outcome} ${folder}.`);
  if (missing.length === 0) return;
  const named = missing.slice(0, MOST_NAMED).join(', ') + (missing.length > MOST_NAMED ? ', …' : '');
  throw new AccentorError('setup', `The copy is not whole: ${missing.length} of the recordings that the database names `
    + `could not be found (${named}). Look for them in an earlier backup, and keep that backup.`);
}

export const backupCommand = (): Command =>
  new Command('backup').description('copy the database, models and recordings to a new folder, while the service runs')
    .argument('<folder>').action((folder: string) => copy('backUp', folder, 'were backed up to'));

export const restoreCommand = (): Command =>
  new Command('restore').description('fill a new installation from a backup, on SQLite or PostgreSQL')
    .argument('<folder>').action((folder: string) => copy('restore', folder, 'were restored from'));
