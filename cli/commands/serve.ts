import { Command } from 'commander';
import type { Role } from '../../adapters/service/service.js';
import { VERSION } from '../../adapters/engine/product.js';
import { say, untilInterrupted } from '../terminal.js';

async function run(role: Role): Promise<void> {
  // Loaded here, so that the other commands start without the web server and the database.
  const [{ loadEnvironment }, { PARTS }, { startService }] =
    await Promise.all([import('../environment.js'), import('../parts.js'), import('../service.js')]);
  const environment = await loadEnvironment();
  const { url, log, models, pool, metricsPort, stop } = await startService(environment, PARTS, undefined, role);
  const interrupted = untilInterrupted();
  log.info({ role, version: VERSION, model: models.current.id, workers: pool.size, metricsPort }, 'Started');
  say(role === 'web' ? `Accentor is running at ${url}` : `This worker is scoring for the service at ${url}`);
  await interrupted;
  await stop();
  log.info('Stopped');
  // A job that was handed back may still be waiting on another server, and is now some other process's to finish.
  process.exit();
}

export const serveCommand = (): Command =>
  new Command('serve').description('run the service, configured by ACCENTOR_ variables or .env')
    .action(() => run('web'));

export const workerCommand = (): Command =>
  new Command('worker').description("score and deliver for a service that uses PostgreSQL, with the service's settings")
    .action(() => run('worker'));
