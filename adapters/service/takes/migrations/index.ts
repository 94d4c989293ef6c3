import type { Migration } from '../../storage/migrate.js';
import { createTakes } from './01-takes.js';
import { addCorrections } from './02-corrections.js';

export const TAKE_MIGRATIONS: Migration[] = [
  createTakes,
  addCorrections,
];
