import { join } from 'node:path';
import { Router } from 'express';
import { createApp } from '../adapters/service/http/app.js';
import { HttpError } from '../adapters/service/http/errors.js';
import { healthRoutes, metricsRoutes, readiness } from '../adapters/service/http/monitoring.js';
import { closeServer, listen } from '../adapters/service/http/server.js';
import { watchJobs } from '../adapters/service/jobs/metrics.js';
import { JobRunner } from '../adapters/service/jobs/runner.js';
import { createLogger, type Logger } from '../adapters/service/log.js';
import { Metrics } from '../adapters/service/metrics.js';
import { RecogniserSupply } from '../adapters/service/recogniser.js';
import type { Role, Service } from '../adapters/service/service.js';
import type { Environment } from '../adapters/service/settings.js';
import { watchClock } from '../adapters/service/storage/clock.js';
import { keepModels, type KeptModels } from '../adapters/service/storage/kept-models.js';
import { postgresElection, unopposed } from '../adapters/service/storage/leadership.js';
import { databaseRateLimits } from '../adapters/service/storage/rate-limits.js';
import type { Database } from '../adapters/service/storage/schema.js';
import { checkStore } from '../adapters/service/storage/store-marker.js';
import { ModelVoice } from '../adapters/engine/voice/voice.js';
import { findModel } from '../adapters/engine/models/prepare.js';
import { WorkerPool } from '../adapters/engine/workers/pool.js';
import { LONG_WORKERS } from '../adapters/engine/workers/sizing.js';
import { AccentorError } from '../core/errors.js';
import { readConfig, type Config } from './config.js';
import { modelFromFlags } from './options.js';
import { inDataFolder, lockDatabase, openStorage, scratchOf } from './storage.js';

export interface RunningService extends Service {
  /** A worker serves no pages, and has 0. */
  port: number;
  metricsPort?: number;
  stop(): Promise<void>;
}

/** Adds tables, routes and job handlers. Requests are taken, and jobs run, once every part has started. */
export type Part = (service: Service, config: Config, environment: Environment) => Promise<unknown>;

type Step = () => unknown;

/** An assignment keeps its model for good, so a hub that is down today must not choose it. */
async function openModels(config: Config, db: Database, log: Logger): Promise<KeptModels> {
  const model = await findModel(config.model);
  if (config.workers > 0) {
    await modelFromFlags({ ...config, model: model.dir }).catch((err: unknown) => {
      if (!(err instanceof AccentorError && err.code === 'download')) throw err;
      log.error({ err, model: model.id }, 'Recordings will be kept, and scored once the speech encoder can be had');
    });
  }
  return inDataFolder(config, () => keepModels(db, join(config.dataDir, 'models'), model, config.encoder));
}

/** Each of `stops` undoes one step of the start, and they are in the order in which they must run. */
async function assemble(
  environment: Environment,
  parts: Part[],
  config: Config,
  log: Logger,
  role: Role,
  stops: Step[],
): Promise<Omit<RunningService, 'stop'>> {
  stops.unshift(await lockDatabase(config));
  const { db, jobStore, recordings, close } = await openStorage(config);
  const [pool, jobs] = [new WorkerPool(config.workers), new JobRunner(jobStore, log, config.claimMs)];
  const longPool = new WorkerPool(config.longWorkers, LONG_WORKERS);
  const voice = new ModelVoice({ voicesDir: config.voices });
  const recogniser = new RecogniserSupply(config.freeSpeech, log, config.encoder);
  const stopping = new AbortController();
  const endChildren = (): void => [pool, longPool, voice].forEach((children) => children.close());
  stops.unshift(() => stopping.abort(), () => jobs.stop(), endChildren, close);
  stops.unshift(() => recogniser.close());
  stops.unshift(await watchClock(db, log, (transaction, backMs) => jobStore.bringForward(transaction, backMs)));
  const models = await openModels(config, db, log);

  let hasStarted = false;
  const [routes, metrics] = [Router(), new Metrics()];
  const isReady = readiness(() => checkStore(db, recordings), log);
  const health = healthRoutes(async () => hasStarted && isReady());
  const starting = new HttpError(503, 'starting', 'The server is starting. Try again in a moment.');
  async function serve(wanted: number, setting: string, served: Router): Promise<number> {
    const { server, port } = await listen(config.host, wanted, setting);
    stops.unshift(() => closeServer(server));
    const all = Router().use(health, (_request, _response, next) => next(hasStarted ? undefined : starting), served);
    server.on('request', createApp(all, log, config.proxies, served === routes ? metrics : undefined));
    return port;
  }
  const metricsPort = config.metricsPort === undefined ? undefined
    : await serve(config.metricsPort, 'ACCENTOR_METRICS_PORT', metricsRoutes(metrics));
  const port = role === 'web' ? await serve(config.port, 'ACCENTOR_PORT', routes) : 0;

  const service: Service = {
    url: config.publicUrl ?? `http://localhost:${port}`,
    role, log, db, recordings, jobs, pool, longPool, models, voice, recogniser, routes, metrics,
    scratch: scratchOf(config),
    limits: databaseRateLimits(db),
    elect: config.databaseUrl ? postgresElection(config.databaseUrl, log, stopping.signal) : unopposed(stopping.signal),
    onStop: (step) => void stops.splice(stops.indexOf(close), 0, step),
  };
  for (const start of parts) await start(service, config, environment);
  await jobs.start();
  watchJobs(metrics, db, jobs.kinds);
  metrics.gauge('accentor_ready', 'Whether the database and the recording store answer', [],
    async () => [{ labels: {}, value: Number(await isReady()) }]);
  if (metricsPort !== undefined) metrics.watchProcess();
  hasStarted = true;
  return { ...service, port, metricsPort };
}

export async function startService(environment: Environment, parts: Part[], logger?: Logger, role: Role = 'web'):
Promise<RunningService> {
  const config = readConfig(environment, role);
  const log = logger ?? createLogger(config.logLevel);
  const stops: Step[] = [];
  const stop = async (): Promise<void> => {
    for (const step of stops.splice(0)) {
      await Promise.resolve().then(step).catch((err: unknown) => log.error({ err }, 'A step of the shutdown failed'));
    }
  };
  try {
    return { ...await assemble(environment, parts, config, log, role, stops), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
