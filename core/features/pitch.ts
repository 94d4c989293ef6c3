import { SAMPLE_RATE } from '../limits.js';
import { median, range } from '../math/statistics.js';
import { highPassed } from './high-pass.js';
import { HUM_HERTZ, LOUDNESS_STEP, type Signal } from './signal.js';

/** Seconds between pitch values. */
export const PITCH_STEP = 0.02;

const DECIMATION = 4;
const RATE = SAMPLE_RATE / DECIMATION;
const SHORTEST_LAG = Math.floor(RATE / 600);
const LONGEST_LAG = Math.ceil(RATE / 65);
const WINDOW = 0.03 * RATE;
const QUIETEST_VOICE_DB = -22;
/** A frame is voiced if its best period repeats with less than this share of the average difference. */
const MOST_APERIODIC = 0.35;

/** A triangular low-pass filter, keeping the first harmonics, at a quarter of the rate. */
function decimated(samples: Float32Array): Float32Array {
  const reach = 2 * DECIMATION;
  const result = new Float32Array(Math.floor(samples.length / DECIMATION));
  for (let i = 2; i < result.length - 2; i++) {
    let total = 0;
    for (let j = 1 - reach; j < reach; j++) total += (reach - Math.abs(j)) * samples[i * DECIMATION + j];
    result[i] = total;
  }
  return result;
}

/** The period whose difference from the signal, relative to shorter periods', first dips (as in YIN); 0 if none. */
function hertzAt(samples: Float32Array, start: number, differences: Float64Array, relative: Float64Array): number {
  let lowest = Infinity;
  for (let lag = 1, running = 0; lag <= LONGEST_LAG + 1; lag++) {
    let difference = 0;
    for (let i = start; i < start + WINDOW; i++) {
      const gap = samples[i] - samples[i + lag];
      difference += gap * gap;
    }
    running += differences[lag] = difference;
    relative[lag] = running > 0 ? (difference * lag) / running : 1;
    if (lag >= SHORTEST_LAG) lowest = Math.min(lowest, relative[lag]);
  }
  for (let lag = SHORTEST_LAG; lag <= LONGEST_LAG && lowest < MOST_APERIODIC; lag++) {
    const [before, here, after] = [differences[lag - 1], differences[lag], differences[lag + 1]];
    if (relative[lag] < lowest + 0.12 && here < before && here <= after) {
      return RATE / (lag + (before - after) / (2 * (before - 2 * here + after)));
    }
  }
  return 0;
}

/** Hertz each `PITCH_STEP`, 0 where the voice is not sounding. */
export function trackPitch({ samples, loudness }: Signal): Float32Array {
  // The harmonics carry the period, so the fundamental can go with the hum.
  const low = highPassed(decimated(samples), HUM_HERTZ / RATE);
  const [differences, relative] = [new Float64Array(LONGEST_LAG + 2), new Float64Array(LONGEST_LAG + 2)];
  const raw = range(Math.floor(low.length / (PITCH_STEP * RATE))).map((frame) => {
    const start = Math.round(frame * PITCH_STEP * RATE - WINDOW / 2);
    const fits = start >= 0 && start + WINDOW + LONGEST_LAG + 1 < low.length;
    const loud = loudness[Math.round((frame * PITCH_STEP) / LOUDNESS_STEP)] > QUIETEST_VOICE_DB;
    return fits && loud ? hertzAt(low, start, differences, relative) : 0;
  });
  // A lone value, or one far from its neighbours, is a creak or an octave slip.
  return Float32Array.from(raw, (hertz, frame) => {
    const near = raw.slice(Math.max(0, frame - 3), frame + 4).filter((value) => value > 0);
    return hertz > 0 && near.length >= 3 && Math.abs(Math.log2(hertz / median(near))) < 0.4 ? hertz : 0;
  });
}

const LEAST_TONE_STEPS = 5;
/** The steadiest voice wavers more than this from one value to the next. */
const STEADY_SEMITONES = 0.015;

/** This long of a pitch that moves this much is a voice, however much steady music is around it. */
const VOICE = { semitones: 0.15, seconds: 1 };

/** Whether all that has a pitch is a beep or a machine's whine. */
export function isSteadyTone(pitch: Float32Array): boolean {
  const steps = [...pitch].flatMap((hertz, frame) =>
    (hertz > 0 && pitch[frame - 1] > 0 ? [Math.abs(12 * Math.log2(hertz / pitch[frame - 1]))] : []));
  const wavering = steps.filter((step) => step > VOICE.semitones).length * PITCH_STEP;
  return steps.length >= LEAST_TONE_STEPS && median(steps) < STEADY_SEMITONES && wavering < VOICE.seconds;
}
