import { expect, it } from 'vitest';
import { memoryFor, sized } from '../../../../adapters/engine/workers/sizing.js';
import { sum } from '../../../../core/math/statistics.js';

const EVERYTHING = { freeSpeech: true, hasVoice: true };

it.each([[2, 6], [4, 8], [16, 8], [16, 16], [4, 64]])('fits %i cores and %i GB', (cores, gigabytes) => {
  const load = sized(EVERYTHING, { cores, megabytes: 1_024 * gigabytes });
  expect(sum(memoryFor(load).map(([, megabytes]) => megabytes))).toBeLessThanOrEqual(1_024 * gigabytes);
  expect(Math.min(load.workers, load.longWorkers)).toBeGreaterThan(gigabytes === 64 ? 3 : 0);
  expect(load.workers).toBeLessThanOrEqual(cores);
});

it('keeps what was set, has one of each on the smallest machine, and none where others score', () => {
  const small = { cores: 8, megabytes: 1_024 };
  expect(sized(EVERYTHING, small)).toMatchObject({ workers: 1, longWorkers: 1 });
  expect(sized({ ...EVERYTHING, workers: 3, longWorkers: 2 }, small)).toMatchObject({ workers: 3, longWorkers: 2 });
  expect(sized({ ...EVERYTHING, workers: 0, longWorkers: 2 }, small)).toMatchObject({ workers: 0, longWorkers: 0 });
});
