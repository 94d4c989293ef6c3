import { frameDecibels } from '../../../core/features/signal.js';
import { quantile } from '../../../core/math/statistics.js';

/** A channel with less than this share of the other's power (20 dB down) is taken to be unplugged. */
const DEAD_CHANNEL_RATIO = 0.01;
/** Decibels between a channel's quiet and loud moments: a hiss has under the first, and speech over the second. */
const SWING = { steady: 5, speech: 12 };

/** Mixes interleaved stereo so that a voice on one side only, or in opposite phase on the two, is kept. */
export function mixToMono(stereo: Float32Array): Float32Array {
  const channels = [0, 1].map((side) => new Float32Array(stereo.length >> 1).map((_, i) => stereo[2 * i + side]));
  const [leftGain, rightGain] = chooseGains(channels);
  return channels[0].map((left, i) => leftGain * left + rightGain * channels[1][i]);
}

function swingOf(channel: Float32Array): number {
  const levels = frameDecibels(channel);
  return quantile(levels, 0.95) - quantile(levels, 0.1);
}

function chooseGains(channels: Float32Array[]): [left: number, right: number] {
  // Differences between neighbours, so that a constant offset or mains hum does not outvote the voice.
  const [left, right] = channels.map((channel) => channel.map((value, i) => value - (channel[i - 1] ?? value)));
  const swings = [left, right].map(swingOf);
  if (Math.min(...swings) < SWING.steady && Math.max(...swings) > SWING.speech)
    return swings[0] > swings[1] ? [1, 0] : [0, 1];
  let leftPower = 0;
  let rightPower = 0;
  let agreement = 0;
  for (let i = 0; i < left.length; i++) {
    leftPower += left[i] * left[i];
    rightPower += right[i] * right[i];
    agreement += left[i] * right[i];
  }
  if (rightPower < leftPower * DEAD_CHANNEL_RATIO) return [1, 0];
  if (leftPower < rightPower * DEAD_CHANNEL_RATIO) return [0, 1];
  // Spaced microphones disagree a little by chance; only a miswired channel disagrees this much.
  const inverted = agreement < -0.5 * Math.sqrt(leftPower * rightPower);
  return [0.5, inverted ? -0.5 : 0.5];
}
