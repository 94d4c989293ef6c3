#!/usr/bin/env node
import { Command } from 'commander';
import { DESCRIPTION, VERSION } from '../adapters/engine/product.js';
import { AccentorError } from '../core/errors.js';
import { say } from './terminal.js';

const COMMANDS: Record<string, () => Promise<Command>> = {
  assess: async () => (await import('./commands/assess.js')).assessCommand(),
  batch: async () => (await import('./commands/batch.js')).batchCommand(),
  say: async () => (await import('./commands/say.js')).sayCommand(),
  train: async () => (await import('./commands/train.js')).trainCommand(),
  evaluate: async () => (await import('./commands/evaluate.js')).evaluateCommand(),
  serve: async () => (await import('./commands/serve.js')).serveCommand(),
  worker: async () => (await import('./commands/serve.js')).workerCommand(),
  demo: async () => (await import('./commands/demo.js')).demoCommand(),
  platform: async () => (await import('./commands/platform.js')).platformCommand(),
  keys: async () => (await import('./commands/platform.js')).keysCommand(),
  doctor: async () => (await import('./commands/doctor.js')).doctorCommand(),
  jobs: async () => (await import('./commands/jobs.js')).jobsCommand(),
  backup: async () => (await import('./commands/backup.js')).backupCommand(),
  restore: async () => (await import('./commands/backup.js')).restoreCommand(),
};

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('accentor').description(DESCRIPTION).version(VERSION);
const [, , named] = process.argv;
// The others' modules, with the dictionary, take longer to load than a short command takes to run.
const wanted = Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS);
for (const load of wanted) program.addCommand(await load());

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof AccentorError)) throw error;
  say(error.message);
  process.exitCode = 1;
});
