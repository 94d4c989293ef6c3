// The one step by which a stored recording is scored, whether it came from a page or a chat, or is being rescored.
import { access, constants } from 'node:fs/promises';
import { MINUTE_MS } from '../../core/durations.js';
import { reasonOf } from '../../core/feedback/messages/recording.js';
import { coded, type Key } from '../../core/language/types.js';
import type { Assessment, Failed } from '../../core/result.js';
import { withRefusedCorrection } from '../../core/transcript/changes.js';
import type { ScoreRequest } from '../engine/assess-recording.js';
import type { PreparedRecogniser } from '../engine/recogniser/files.js';
import { SAMPLE } from '../engine/sample.js';
import { BRIEF_SECONDS } from '../engine/workers/sizing.js';
import { WorkerStopped, type WorkerPool } from '../engine/workers/pool.js';
import { GiveUp, PassOn, PRIORITY, RetryLater } from './jobs/types.js';
import type { Service } from './service.js';
import type { Database } from './storage/schema.js';
import { checkStore } from './storage/store-marker.js';

const MOST_CRASHES = 3;
/** With the back-off, about five minutes: longer than a shared folder takes to show another machine's file. */
const LOOKS_FOR_LOST_AUDIO = 10;

function serverFault({ model }: Work, key: Key): Failed {
  return { status: 'error', cause: 'server', model, why: coded(key) };
}

export interface Work {
  /** Its id in the recording store. */
  recording: string;
  model: string;
  request: ScoreRequest;
  /** Given if someone is waiting for the result. */
  arrival?: { source: 'page' | 'chat'; at: number };
}

/** A surface's two ends of the step. Either may be called again for the same payload. */
export interface Surface<Payload, Found extends Work> {
  /** Undefined if nothing is left to do, as when the recording was scored or deleted meanwhile. */
  find(payload: Payload): Promise<Found | undefined>;
  /** Stores the result, and queues whatever follows from it, in one transaction. */
  deliver(work: Found, result: Assessment): Promise<void>;
}

type Means =
  Pick<Service, 'jobs' | 'metrics' | 'models' | 'pool' | 'longPool' | 'recogniser' | 'recordings'> & { db: unknown };

const needsRecogniser = ({ free, earlier }: ScoreRequest): boolean => free === true && !earlier;

/** Only an answer to an assignment waits for a recogniser that cannot be had. Other talk is told so at once. */
const recogniserFor = ({ recogniser }: Means, { time }: ScoreRequest): Promise<PreparedRecogniser | null> =>
  recogniser.files().catch((error: Error) => (time || error instanceof RetryLater ? Promise.reject(error) : null));

async function assess(means: Means, pool: WorkerPool, work: Work, attempt: number): Promise<Assessment> {
  const { db, models, recordings } = means;
  const model = await models.byId(work.model);
  const recogniser = needsRecogniser(work.request) ? await recogniserFor(means, work.request) : undefined;
  if (recogniser === null) return serverFault(work, 'course.scoring.no-free-speech');
  if (attempt >= LOOKS_FOR_LOST_AUDIO && !await recordings.has(work.recording)) {
    // A folder that is not mounted has no files either.
    await checkStore(db as Database, recordings);
    throw new GiveUp('The recording is missing from the store.');
  }
  return recordings.withFile(work.recording, async (audio) => {
    for (let crashes = 1; ; crashes++) {
      try {
        const result = await pool.run('assess', { ...work.request, audio, model, recogniser });
        // The worker takes a file that it cannot open for the sender's mistake.
        if (result.status === 'error') await access(audio, constants.R_OK);
        return result;
      } catch (error) {
        if (!(error instanceof WorkerStopped)) throw error;
        // If the sample stops a worker too, the fault is the machine's, and must not cost a class its recordings.
        await pool.run('assess', { ...work.request, text: SAMPLE.text, audio: SAMPLE.file, model, recogniser });
        if (crashes === MOST_CRASHES) throw new GiveUp(`The recording keeps stopping its worker. ${error.message}`);
      }
    }
  });
}

/** Undefined if it would keep a worker from a class's sentences. Only decoding tells how long a file is. */
async function assessIfBrief(means: Means, work: Work, attempt: number): Promise<Assessment | undefined> {
  const { request } = work;
  if (needsRecogniser(request)) return undefined;
  const maxSeconds = Math.min(BRIEF_SECONDS, request.maxSeconds ?? Infinity);
  const result = await assess(means, means.pool, { ...work, request: { ...request, maxSeconds } }, attempt);
  return result.status === 'error' && result.cause === 'limit' && maxSeconds === BRIEF_SECONDS ? undefined : result;
}

/** Whatever goes wrong with a correction, the learner keeps the result that they had. */
const orEarlier = ({ request: { earlier } }: Work, result: Assessment): Assessment =>
  (earlier && result.status !== 'scored' ? withRefusedCorrection(earlier, reasonOf(result)) : result);

/**
 * Runs the jobs of `kind`, and passes long recordings and free speech on to workers of their own. After a fault of
 * the machine, such as a missing ffmpeg or model, the recording waits until that is put right. One that can never be
 * scored is delivered as an `error` whose cause is `server`.
 */
export function handleScoring<Payload, Found extends Work>(
  service: Means, kind: string, { find, deliver }: Surface<Payload, Found>,
): void {
  const longKind = `${kind}.long`;
  const handle = (ownKind: string, capacity: WorkerPool, score: typeof assessIfBrief): void =>
    service.jobs.handle<Payload>(ownKind, {
      capacity,
      maxAttempts: Infinity,
      longestBackOffMs: MINUTE_MS,
      async run(payload, attempt, priority) {
        const work = await find(payload);
        if (!work) return;
        const result = await score(service, work, attempt);
        if (!result) throw new PassOn(longKind);
        await deliver(work, orEarlier(work, result));
        if (work.arrival && priority <= PRIORITY.someoneWaiting) {
          service.metrics.resultReady(work.arrival.source, work.arrival.at);
        }
      },
      async onSetAside(payload) {
        const work = await find(payload);
        if (work) await deliver(work, orEarlier(work, serverFault(work, 'course.scoring.failed')));
      },
    });
  handle(kind, service.pool, assessIfBrief);
  handle(longKind, service.longPool, (means, work, attempt) => assess(means, means.longPool, work, attempt));
}
