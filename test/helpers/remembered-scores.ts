// A file's tests hand in the same few recordings again and again, and the engine always says the same of them.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { WorkerPool } from '../../adapters/engine/workers/pool.js';

const scored = new Map<string, unknown>();

/** A real worker scores each recording once for each request, and its result is given again after that. */
export function rememberScores(pool: WorkerPool): void {
  const run = pool.run.bind(pool);
  pool.run = async (task, input) => {
    if (task !== 'assess') return run(task, input);
    const { audio, model, ...request } = input;
    const key = createHash('sha256').update(await readFile(audio)).update(JSON.stringify([model.id, request]))
      .digest('hex');
    const result = scored.get(key) ?? await run(task, input);
    if (result.status === 'scored') scored.set(key, result);
    return structuredClone(result);
  };
}
