// What is wrong with the recording rather than with the speech.
import { isInvited, type Reading } from './reading.js';
import { PITCH_STEP } from '../features/pitch.js';
import { LOUDNESS_STEP, type Signal } from '../features/signal.js';
import { mean, range } from '../math/statistics.js';
import type { Notice } from '../result.js';
import type { Heard } from '../evidence/measures.js';

type Cause = Notice['cause'];

/** These make every sound less sure, where a cut harms only one word. */
export const isDisturbance = (cause: Cause): boolean => cause === 'clipped' || cause === 'other-voice';

const LEVELS = 256;
const CLIPPED_SHARE = 0.05;

/** A codec rounds off flat tops, so this looks for a crowd of samples near the top rather than at it. */
export function isClipped(samples: Float32Array): boolean {
  // Some microphones add a constant, which nobody hears.
  const centre = mean(samples);
  let peak = 1e-9;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] - centre));
  const atLeast = new Uint32Array(LEVELS + 1);
  for (let i = 0; i < samples.length; i++) atLeast[Math.floor((LEVELS * Math.abs(samples[i] - centre)) / peak)]++;
  for (let level = LEVELS - 1; level >= 0; level--) atLeast[level] += atLeast[level + 1];
  const top = atLeast.findLastIndex((count) => count > 0.001 * samples.length);
  return atLeast[Math.floor(0.85 * top)] > CLIPPED_SHARE * atLeast[Math.ceil(0.03 * top)];
}

const EDGE_SECONDS = 0.02;
/** Decibels from the speech level. A word that was left whole rises from far below this. */
const LOUD_EDGE = -12;
const TOUCHING_SECONDS = 0.12;

/** For the start and the end, whether the recording's edge falls within speech that belongs to a read word. */
export function cutEdges({ loudness }: Signal, { words }: Reading, { hearing }: Heard): [boolean, boolean] {
  const edge = EDGE_SECONDS / LOUDNESS_STEP;
  return [
    mean(loudness.subarray(0, edge)) > LOUD_EDGE && words[0].start * hearing.step < TOUCHING_SECONDS,
    mean(loudness.subarray(-edge)) > LOUD_EDGE
      && (hearing.scores.rows - words.at(-1)!.end) * hearing.step < TOUCHING_SECONDS,
  ];
}

/** Quieter than the reader, and louder than a room. */
const OTHER_VOICE = { quietest: -28, loudest: -9, leastSeconds: 0.25, leastShare: 0.25 };
const ECHO_SECONDS = 0.1;

/** A pitch that goes on, well below the reader's level, while the reader is silent. */
export function holdsOtherVoice({ words, asides }: Reading, { hearing, loudness, pitch }: Heard): boolean {
  const isReader = new Uint8Array(loudness.length);
  const frameAt = (time: number): number => Math.max(0, Math.round(time / LOUDNESS_STEP));
  for (const { start, end } of [...words, ...asides.filter(isInvited)])
    isReader.fill(1, frameAt(start * hearing.step - ECHO_SECONDS / 2), frameAt(end * hearing.step + ECHO_SECONDS));
  const between = range(loudness.length).filter((frame) => !isReader[frame] && loudness[frame] < OTHER_VOICE.loudest);
  const voiced = between.filter((frame) =>
    loudness[frame] > OTHER_VOICE.quietest && pitch[Math.floor((frame * LOUDNESS_STEP) / PITCH_STEP)] > 0);
  return voiced.length > Math.max(OTHER_VOICE.leastSeconds / LOUDNESS_STEP, OTHER_VOICE.leastShare * between.length);
}
