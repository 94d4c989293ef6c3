import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import type { Logger } from '../log.js';
import type { Metrics } from '../metrics.js';

const PATIENCE_MS = 5_000;

/** Whether `check` passes in good time. Callers share the one that is under way, since anyone may ask. */
export function readiness(check: () => Promise<void>, log: Logger): () => Promise<boolean> {
  let checking: Promise<boolean> | undefined;
  return () => {
    checking ??= check().then(() => true, (err: unknown) => {
      log.warn({ err }, 'The service is not ready');
      return false;
    }).finally(() => (checking = undefined));
    return Promise.race([checking, sleep(PATIENCE_MS, false, { ref: false })]);
  };
}

/** They tell a visitor nothing but yes or no. The cause is in the log. */
export const healthRoutes = (isReady: () => Promise<boolean>): Router => Router()
  .get('/healthz', (_request, response) => void response.sendStatus(200))
  .get('/readyz', async (_request, response) => void response.sendStatus(await isReady() ? 200 : 503));

export const metricsRoutes = ({ registry }: Metrics): Router => Router()
  .get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
