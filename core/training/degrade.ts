import { SAMPLE_RATE } from '../limits.js';
import { Random } from '../math/random.js';
import { range } from '../math/statistics.js';
import type { Utterance } from './corpus.js';

const FILTER_REACH = 24;

function lowPassed(samples: Float32Array, hertz: number): Float32Array {
  const cutoff = (2 * hertz) / SAMPLE_RATE;
  const taps = Float64Array.from(
    range(FILTER_REACH),
    (n) =>
      (n === 0 ? cutoff / 2 : Math.sin(Math.PI * cutoff * n) / (Math.PI * n)) *
      Math.cos((Math.PI * n) / (2 * FILTER_REACH)) ** 2,
  );
  const result = new Float32Array(samples.length);
  for (let i = FILTER_REACH; i < samples.length - FILTER_REACH; i++) {
    let total = 0;
    for (let n = 0; n < FILTER_REACH; n++) total += taps[n] * (samples[i - n] + samples[i + n]);
    result[i] = total;
  }
  return result;
}

const rootMeanSquare = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((total, value) => total + value * value, 0) / samples.length);

/** `rumble` from 0 (white noise) to nearly 1 (a fan). */
export function withNoise(samples: Float32Array, snrDecibels: number, rumble: number, random: Random): Float32Array {
  const noise = new Float32Array(samples.length);
  for (let i = 0, state = 0; i < noise.length; i++) noise[i] = state = rumble * state + random.next() - 0.5;
  const gain = rootMeanSquare(samples) / rootMeanSquare(noise) / 10 ** (snrDecibels / 20);
  for (let i = 0; i < noise.length; i++) noise[i] = samples[i] + gain * noise[i];
  return noise;
}

const ECHOES = 10;
/** Samples. Sharing no factors, they blend into a smooth tail. */
const ROOM_DELAYS = [467, 557, 641, 733];

/** A few early echoes, which also colour the sound, and a tail that dies away. */
function inRoom(samples: Float32Array, random: Random): Float32Array {
  const result = samples.slice();
  const [strength, decaySeconds] = [random.between(0.08, 0.22), random.between(0.2, 0.6)];
  for (let echo = 0; echo < ECHOES; echo++) {
    const [delay, gain] = [1 + random.below(echo < 3 ? 8 : 400), strength * random.normal()];
    for (let i = delay; i < result.length; i++) result[i] += gain * samples[i - delay];
  }
  for (const delay of ROOM_DELAYS) {
    const [ring, feedback] = [new Float32Array(delay), 0.001 ** (delay / SAMPLE_RATE / decaySeconds)];
    for (let i = 0, at = 0; i < result.length; i++, at = at + 1 === delay ? 0 : at + 1) {
      result[i] += strength * ring[at];
      ring[at] = feedback * (ring[at] + samples[i] + 1e-12);
    }
  }
  return result;
}

/** The same speech in a worse room or microphone, so that the models learn not to hold that against the speaker. */
export function degrade(samples: Float32Array, random: Random): Float32Array {
  const heard = random.next() < 0.35 ? inRoom(samples, random) : samples;
  const draw = random.next();
  const noisy = draw < 0.7 ? withNoise(heard, random.between(14, 30), random.pick([0, 0, 0.7, 0.95]), random) : heard;
  return draw > 0.58 ? lowPassed(noisy, random.pick([3_600, 3_800, 3_800, 5_500])) : noisy;
}

const SINC_REACH = 8;

function atSpeed(samples: Float32Array, speed: number): Float32Array {
  if (speed === 1) return samples;
  const phases = range(64).map((phase) => Float32Array.from(range(2 * SINC_REACH), (tap) => {
    const distance = tap - SINC_REACH + 1 - phase / 64 + 1e-9;
    return (
      (Math.sin(Math.PI * distance * Math.min(1, 1 / speed)) / (Math.PI * distance)) *
      Math.cos((Math.PI * distance) / (2 * SINC_REACH)) ** 2
    );
  }));
  const result = new Float32Array(Math.floor(samples.length / speed));
  for (let i = 2 * SINC_REACH; i < result.length - 2 * SINC_REACH; i++) {
    const [from, taps] = [Math.floor(i * speed) - SINC_REACH + 1, phases[Math.floor(((i * speed) % 1) * 64)]];
    for (let tap = 0; tap < taps.length; tap++) result[i] += taps[tap] * samples[from + tap];
  }
  return result;
}

/** Playing a recording faster or slower changes its pace and its vocal tract at once. */
const SPEEDS = [0.9, 0.95, 1, 1, 1.05, 1.1];
/** Made speech has no children's voices of its own. */
const MADE_SPEEDS = [0.85, 0.92, 1, 1, 1.1, 1.2];

export interface Version {
  samples: Float32Array;
  degraded: boolean;
  speed: number;
}

/**
 * What training hears of a recording: a learner's or a synthetic voice's as it is and again degraded, and the more
 * plentiful native speech as one or the other. The same seed always gives the same versions.
 */
export function versionsOf({ id, native, made }: Utterance, samples: Float32Array, seed: number): Version[] {
  const random = new Random(`${seed} ${id}`);
  return (native && made !== 'synthesised' ? [random.next() < 0.5] : [false, true]).map((degraded) => {
    const speed = degraded ? random.pick(made ? MADE_SPEEDS : SPEEDS) : 1;
    return { degraded, speed, samples: degraded ? degrade(atSpeed(samples, speed), random) : samples };
  });
}
