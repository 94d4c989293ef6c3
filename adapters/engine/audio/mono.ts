/** A channel with less than this share of the other's power (20 dB down) is taken to be unplugged. */
const DEAD_CHANNEL_RATIO = 0.01;

/** Mixes interleaved stereo so that a voice on one side only, or in opposite phase on the two, is kept. */
export function mixToMono(stereo: Float32Array): Float32Array {
  const mono = new Float32Array(stereo.length >> 1);
  const [leftGain, rightGain] = chooseGains(stereo);
  for (let i = 0; i < mono.length; i++) mono[i] = leftGain * stereo[2 * i] + rightGain * stereo[2 * i + 1];
  return mono;
}

function chooseGains(stereo: Float32Array): [left: number, right: number] {
  let leftPower = 0;
  let rightPower = 0;
  let agreement = 0;
  // Differences between neighbours, so that a constant offset or mains hum does not outvote the voice.
  for (let i = 2; i + 1 < stereo.length; i += 2) {
    const left = stereo[i] - stereo[i - 2];
    const right = stereo[i + 1] - stereo[i - 1];
    leftPower += left * left;
    rightPower += right * right;
    agreement += left * right;
  }
  if (rightPower < leftPower * DEAD_CHANNEL_RATIO) return [1, 0];
  if (leftPower < rightPower * DEAD_CHANNEL_RATIO) return [0, 1];
  // Spaced microphones disagree a little by chance; only a miswired channel disagrees this much.
  const inverted = agreement < -0.5 * Math.sqrt(leftPower * rightPower);
  return [0.5, inverted ? -0.5 : 0.5];
}
