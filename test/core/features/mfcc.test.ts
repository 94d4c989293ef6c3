import Meyda from 'meyda';
import { expect, it } from 'vitest';
import { decodeAudio } from '../../../adapters/engine/audio/decode.js';
import { cepstra, emphasisedSpectra, withDeltas } from '../../../core/features/mfcc.js';
import { fromRows, rowOf } from '../../../core/math/matrix.js';
import { range } from '../../../core/math/statistics.js';
import { fixture } from '../../helpers/cli.js';

it("gives meyda's MFCCs for the paper's frames: pre-emphasis 0.97, 25 ms, every 15 ms", async () => {
  const samples = await decodeAudio(fixture('sheep'));
  const ours = cepstra(emphasisedSpectra(samples, 0.015));
  expect([ours.rows, ours.columns]).toEqual([Math.floor(samples.length / 240), 13]);
  Object.assign(Meyda, {
    sampleRate: 16_000, bufferSize: 512, melBands: 40, numberOfMFCCCoefficients: 13, windowingFunction: 'rect',
  });
  for (let t = 1; t < ours.rows - 2; t += 3) {
    const frame = Float32Array.from(range(512), (n) => {
      const at = t * 240 - 80 + n;
      const hamming = 0.54 - 0.46 * Math.cos((2 * Math.PI * n) / 399);
      return n < 400 ? 32_768 * (samples[at] - 0.97 * samples[at - 1]) * hamming : 0;
    });
    Meyda.extract('mfcc', frame).forEach((theirs, k) => expect(rowOf(ours, t)[k]).toBeCloseTo(theirs, 1));
  }
});

it('finds the slope and the curvature of a parabola as deltas', () => {
  const statics = fromRows(range(20).map((t) => new Array(13).fill(t * t)));
  const row = rowOf(withDeltas(statics, new Array(13).fill(1)), 10);
  [99, 20, 2].forEach((value, part) => expect(row[13 * part + 4]).toBeCloseTo(value, 4));
});
