import type { Router } from 'express';
import type { JobQueue } from './jobs/types.js';
import type { Logger } from './log.js';
import type { Metrics } from './metrics.js';
import type { RecogniserSupply } from './recogniser.js';
import type { KeptModels } from './storage/kept-models.js';
import type { Elect } from './storage/leadership.js';
import type { RateLimits } from './storage/rate-limits.js';
import type { RecordingStore } from './storage/recordings.js';
import type { Database } from './storage/schema.js';
import type { ModelVoice } from '../engine/voice/voice.js';
import type { Scratch } from './storage/scratch.js';
import type { WorkerPool } from '../engine/workers/pool.js';

/** A worker only runs jobs: it takes no requests, and holds no connection to a chat platform. */
export type Role = 'web' | 'worker';

/** What the practice page, the LTI tool and the bots are built on. */
export interface Service {
  /** The origin at which people reach the service, with no trailing slash. */
  url: string;
  role: Role;
  log: Logger;
  metrics: Metrics;
  /** Add a part's own tables with `migrate`. */
  db: Database;
  recordings: RecordingStore;
  scratch: Scratch;
  jobs: JobQueue;
  limits: RateLimits;
  /** For short readings. Give it as the `capacity` of jobs that use it, so that they queue together by priority. */
  pool: WorkerPool;
  /** For long recordings and free speech. */
  longPool: WorkerPool;
  models: KeptModels;
  voice: ModelVoice;
  recogniser: RecogniserSupply;
  /** No body has been read when a request arrives here. */
  routes: Router;
  /** For what only one process may do at a time. */
  elect: Elect;
  /** Runs at shutdown, after the jobs in hand have finished and before the database closes. */
  onStop(stop: () => unknown): void;
}
