import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { modelFromFlags, wholeNumber, withModelFlags, type ModelFlags } from '../options.js';
import { say, untilInterrupted } from '../terminal.js';

async function demo({ port, model, encoder }: ModelFlags & { port: number }): Promise<void> {
  const [{ startService }, { startWeb }, { startDemoCourse }] =
    await Promise.all([import('../service.js'), import('../web.js'), import('../../lti/demo/start.js')]);
  // A service would wait for its model. A demo is better with the one that can be had.
  const { dir } = await modelFromFlags({ model, encoder });
  const dataDir = await mkdtemp(join(tmpdir(), 'accentor-demo-'));
  // The operator's own settings are left out, so that the demo is never public and never touches real data.
  const environment = {
    ACCENTOR_DATA: dataDir, ACCENTOR_PORT: '0', ACCENTOR_DEVELOPMENT: 'true', ACCENTOR_LOG_LEVEL: 'warn',
    ACCENTOR_MODEL: dir, ACCENTOR_ENCODER: encoder,
  };
  try {
    let courseUrl = '';
    const service = await startService(environment, [async (parts, config) => {
      courseUrl = await startDemoCourse(await startWeb(parts, config), port);
    }]);
    say(`The demo course is at ${courseUrl}\nPress Ctrl-C to stop it and delete its data.`);
    await untilInterrupted();
    await service.stop();
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

export const demoCommand = (): Command =>
  withModelFlags(new Command('demo').description('try the student, instructor and gradebook views without an LMS')
    .option('--port <port>', 'where to serve the course (default: any free port)', wholeNumber(0, 65_535), 0))
    .action(demo);
