import type { Migration } from '../migrate.js';
import { createJobsAndLimits } from './01-jobs-and-limits.js';
import { shareBetweenProcesses } from './02-processes.js';
import { watchTheClock } from './03-clock.js';
import { giveTurnsByPerson } from './04-turns.js';

export const SERVICE_MIGRATIONS: Migration[] = [
  createJobsAndLimits,
  shareBetweenProcesses,
  watchTheClock,
  giveTurnsByPerson,
];
