#!/usr/bin/env node
import { Command } from 'commander';
import { DESCRIPTION, VERSION } from '../adapters/engine/product.js';
import { AccentorError } from '../core/errors.js';
import { assessCommand } from './commands/assess.js';
import { backupCommand, restoreCommand } from './commands/backup.js';
import { batchCommand } from './commands/batch.js';
import { demoCommand } from './commands/demo.js';
import { doctorCommand } from './commands/doctor.js';
import { evaluateCommand } from './commands/evaluate.js';
import { jobsCommand } from './commands/jobs.js';
import { keysCommand, platformCommand } from './commands/platform.js';
import { sayCommand } from './commands/say.js';
import { serveCommand, workerCommand } from './commands/serve.js';
import { trainCommand } from './commands/train.js';
import { say } from './terminal.js';

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('accentor').description(DESCRIPTION).version(VERSION);
const commands = [
  assessCommand, batchCommand, sayCommand, trainCommand, evaluateCommand,
  serveCommand, workerCommand, demoCommand, platformCommand, keysCommand, doctorCommand,
  jobsCommand, backupCommand, restoreCommand,
];
for (const command of commands) program.addCommand(command());

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof AccentorError)) throw error;
  say(error.message);
  process.exitCode = 1;
});
