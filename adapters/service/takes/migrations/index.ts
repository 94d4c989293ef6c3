import type { Migration } from '../../storage/migrate.js';
import { createTakes } from './01-takes.js';
import { addCorrections } from './02-corrections.js';
import { dropWorkerCrashes } from './03-worker-crashes.js';
import { addReferences } from './04-references.js';

export const TAKE_MIGRATIONS: Migration[] = [
  createTakes,
  addCorrections,
  dropWorkerCrashes,
  addReferences,
];
