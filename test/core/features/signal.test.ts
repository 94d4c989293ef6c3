import { expect, it } from 'vitest';
import { decodeAudio } from '../../../adapters/engine/audio/decode.js';
import { trackPitch } from '../../../core/features/pitch.js';
import { prepareSignal } from '../../../core/features/signal.js';
import { median, range, sum } from '../../../core/math/statistics.js';
import { fixture } from '../../helpers/cli.js';

it('brings quiet and loud recordings to one level', async () => {
  const samples = await decodeAudio(fixture('think'));
  const peak = (gain) => prepareSignal(samples.map((value) => gain * value)).samples.reduce((a, b) => Math.max(a, b));
  expect(peak(0.05)).toBeCloseTo(peak(1), 3);
});

it('cuts the wait before speech, and says how long it was', async () => {
  const samples = await decodeAudio(fixture('think'));
  const [one, five] = [1, 5].map((wait) =>
    prepareSignal(Float32Array.from([...new Float32Array(16_000 * wait), ...samples])),
  );
  expect(five.offset - one.offset).toBeCloseTo(4, 5);
  expect(five.samples).toHaveLength(one.samples.length);
});

it('does not let mains hum hide the speech', async () => {
  const samples = await decodeAudio(fixture('passage'));
  const hummed = samples.map((value, i) => 0.1 * value + 0.2 * Math.sin((2 * Math.PI * 60 * i) / 16_000));
  expect(prepareSignal(hummed).dynamicRange).toBeGreaterThan(15);
});

it.each([85, 140, 230, 400])('tracks a voice at %i Hz within 2%%', (hertz) => {
  const voice = Float32Array.from(range(16_000), (i) =>
    sum(range(12).map((k) => (0.1 * Math.sin((2 * Math.PI * hertz * (k + 1) * i) / 16_000)) / (k + 1))));
  expect(Math.abs(median(trackPitch(prepareSignal(voice))) / hertz - 1)).toBeLessThan(0.02);
});
