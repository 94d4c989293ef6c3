import { SAMPLE_RATE } from '../limits.js';
import { mean, quantile } from '../math/statistics.js';
import { highPassed } from './high-pass.js';

/** Seconds between loudness values. */
export const LOUDNESS_STEP = 0.01;

/** A recording brought to one level, without the silence around it. */
export interface Signal {
  samples: Float32Array;
  /** Seconds cut from the start. */
  offset: number;
  /** Decibels relative to the speech level, one value each `LOUDNESS_STEP`. */
  loudness: Float32Array;
  /** Decibels from the quietest stretches up to the speech level. Near 0 for silence or a steady noise. */
  dynamicRange: number;
}

const HOP = LOUDNESS_STEP * SAMPLE_RATE;
const SPEECH_RMS = 0.06;
/** Below one step of 16-bit audio: padding or a muted microphone, not the room. */
const DIGITAL_SILENCE_DB = -95;
const PEAK_FRAMES = 10;
/** Wide enough for a weak /f/ or /θ/ that the threshold misses. */
const MARGIN_FRAMES = 35;
const RUMBLE_HERTZ = 65;
/** Mains hum can be louder than the voice, so levels are measured above it. */
export const HUM_HERTZ = 200;

export function frameDecibels(samples: Float32Array): Float32Array {
  return Float32Array.from({ length: Math.floor(samples.length / HOP) }, (_, frame) => {
    const [start, end] = [Math.max(0, (frame - 1) * HOP), Math.min(samples.length, (frame + 2) * HOP)];
    let power = 0;
    for (let i = start; i < end; i++) power += samples[i] * samples[i];
    return 10 * Math.log10(power / (end - start) + 1e-14);
  });
}

/** Makes everything after it independent of the microphone's gain and of how long the speaker waited. */
export function prepareSignal(recording: Float32Array): Signal {
  const decibels = frameDecibels(highPassed(recording, HUM_HERTZ / SAMPLE_RATE));
  const live = decibels.filter((value) => value > DIGITAL_SILENCE_DB).sort();
  if (live.length < PEAK_FRAMES) {
    return { samples: new Float32Array(0), offset: 0, loudness: new Float32Array(0), dynamicRange: 0 };
  }
  const peak = live[live.length - PEAK_FRAMES];
  const level = mean(live.filter((value) => value > peak - 20));
  const floor = quantile(live, 0.03);

  // The lower of two thresholds, so that neither a slammed door nor a noisy room cuts speech away.
  const isSound = (value: number): boolean => value > Math.min(level - 25, floor + 15);
  const first = Math.max(0, decibels.findIndex(isSound) - MARGIN_FRAMES);
  const last = Math.min(decibels.length, decibels.findLastIndex(isSound) + 1 + MARGIN_FRAMES);
  const samples = highPassed(recording.subarray(first * HOP, last * HOP), RUMBLE_HERTZ / SAMPLE_RATE);
  const gain = SPEECH_RMS / 10 ** (level / 20);
  for (let i = 0; i < samples.length; i++) samples[i] *= gain;
  return {
    samples,
    offset: first * LOUDNESS_STEP,
    loudness: decibels.slice(first, last).map((value) => value - level),
    dynamicRange: level - floor,
  };
}
