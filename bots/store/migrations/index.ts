import type { Migration } from '../../../adapters/service/storage/migrate.js';
import { createBotTables } from './01-tables.js';
import { addPractice } from './02-practice.js';
import { addState } from './03-state.js';

export const BOT_MIGRATIONS: Migration[] = [
  createBotTables,
  addPractice,
  addState,
];
