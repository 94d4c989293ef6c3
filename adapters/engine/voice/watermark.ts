// The model voice carries a faint fixed pattern, which tells a copy of it from any person, however well they imitate.
import FFT from 'fft.js';
import { SAMPLE_RATE } from '../../../core/limits.js';
import { Random } from '../../../core/math/random.js';
import { range } from '../../../core/math/statistics.js';

/** The pattern is a tone at each multiple of 1 / PERIOD_SECONDS in this band, each with its own fixed phase. */
const PERIOD_SECONDS = 0.128;
const BAND_HERTZ = { low: 1_500, high: 6_000 };
/** Against the speech at the same time and frequency, under which it hides. */
const STRENGTH = 0.4;
const MARKING_FRAME = 512;
const FINDING_FRAME = 256;
/** About a second and a half: a loudspeaker's clock drifts against a microphone's, and a copy may be cut and joined. */
const FRAMES_A_STRETCH = 190;
/** Without the mark, a stretch matches this well about once in 30 million. */
const CERTAIN_MATCH = 25;

const random = new Random('Accentor model voice');
const TONES = range(Math.floor(BAND_HERTZ.high * PERIOD_SECONDS))
  .map((cycles) => ({ cycles, phase: 2 * Math.PI * random.next() }))
  .slice(Math.ceil(BAND_HERTZ.low * PERIOD_SECONDS));

/** Frames of `size` samples that overlap by half. Real and imaginary parts alternate in a spectrum. */
class Frames {
  private readonly fft: FFT;
  private readonly window: number[];

  constructor(readonly size: number) {
    this.fft = new FFT(size);
    this.window = range(size).map((n) => Math.sin((Math.PI * (n + 0.5)) / size));
  }

  spectrum(sample: (n: number) => number): Float64Array {
    const spectrum = new Float64Array(2 * this.size);
    this.fft.realTransform(spectrum, this.window.map((weight, n) => weight * sample(n)));
    return spectrum;
  }

  /** Scales each bin below the Nyquist frequency, and returns the samples, windowed again. */
  filtered(spectrum: Float64Array, gain: (bin: number) => number): number[] {
    const [scaled, signal] = [new Float64Array(2 * this.size), new Float64Array(2 * this.size)];
    for (let bin = 1; bin < this.size / 2; bin++) {
      const factor = gain(bin);
      scaled[2 * bin] = factor * spectrum[2 * bin];
      scaled[2 * bin + 1] = factor * spectrum[2 * bin + 1];
    }
    this.fft.completeSpectrum(scaled);
    this.fft.inverseTransform(signal, scaled);
    return this.window.map((weight, n) => weight * signal[2 * n]);
  }
}

const magnitude = (spectrum: Float64Array, bin: number): number =>
  Math.sqrt(spectrum[2 * bin] ** 2 + spectrum[2 * bin + 1] ** 2);

const patterns = new Map<number, Float32Array>();

/** One period, scaled so that a frame's bins in the band have a magnitude of about 1. */
function patternAt(sampleRate: number): Float32Array {
  if (!patterns.has(sampleRate)) {
    const length = Math.round(PERIOD_SECONDS * sampleRate);
    const scale = Math.sqrt(8 / (length * MARKING_FRAME));
    const at = (turn: number): number =>
      TONES.reduce((sum, { cycles, phase }) => sum + Math.cos(2 * Math.PI * cycles * turn + phase), 0);
    patterns.set(sampleRate, Float32Array.from({ length }, (_, n) => scale * at(n / length)));
  }
  return patterns.get(sampleRate)!;
}

/** The result is padded to whole periods, so the pattern runs on when results are joined. */
export function withWatermark(samples: Float32Array, sampleRate: number): Float32Array {
  const [frames, pattern] = [new Frames(MARKING_FRAME), patternAt(sampleRate)];
  const marked = new Float32Array(Math.ceil(samples.length / pattern.length) * pattern.length);
  marked.set(samples);
  for (let start = 0; start + frames.size <= samples.length; start += frames.size / 2) {
    const speech = frames.spectrum((n) => samples[start + n]);
    const around = (bin: number): number =>
      (magnitude(speech, bin - 1) + magnitude(speech, bin) + magnitude(speech, bin + 1)) / 3;
    const mark = frames.spectrum((n) => pattern[(start + n) % pattern.length]);
    frames.filtered(mark, (bin) => STRENGTH * around(bin)).forEach((value, n) => void (marked[start + n] += value));
  }
  return marked;
}

/**
 * How well the frames at `starts` match the pattern at its best offset. Only phases count, and a recording knows
 * nothing of the pattern's, so without the mark each offset passes x with a chance of e^-x, whatever was recorded.
 */
function matchOf(samples: Float32Array, starts: number[]): number {
  const [frames, period] = [new Frames(FINDING_FRAME), PERIOD_SECONDS * SAMPLE_RATE];
  const folded = new Float64Array(period);
  for (const start of starts) {
    const spectrum = frames.spectrum((n) => samples[start + n] ?? 0);
    frames.filtered(spectrum, (bin) => 1 / (magnitude(spectrum, bin) || 1))
      .forEach((value, n) => void (folded[(start + n) % period] += value));
  }
  const fft = new FFT(period);
  const [heard, turned, byOffset] = range(3).map(() => new Float64Array(2 * period));
  fft.realTransform(heard, folded);
  for (const { cycles, phase } of TONES) {
    if (magnitude(heard, cycles) === 0) continue;
    const angle = Math.atan2(heard[2 * cycles + 1], heard[2 * cycles]) - phase;
    turned.set([Math.cos(angle), Math.sin(angle)], 2 * cycles);
  }
  fft.transform(byOffset, turned);
  return Math.max(...range(period).map((offset) => magnitude(byOffset, offset))) ** 2 / TONES.length;
}

/**
 * Whether the model voice said at least half of these words, given in seconds. Only the words that were scored count,
 * so a learner who played the model first, and then read, is not taken for it.
 */
export function isModelVoice(samples: Float32Array, words: { start: number; end: number }[]): boolean {
  const hop = FINDING_FRAME / 2;
  const frameAt = (seconds: number): number => Math.round((seconds * SAMPLE_RATE) / hop);
  const starts = words.flatMap(({ start, end }) =>
    range(frameAt(end) - frameAt(start)).map((frame) => (frameAt(start) + frame) * hop));
  const count = Math.max(1, Math.round(starts.length / FRAMES_A_STRETCH));
  const edge = (stretch: number): number => Math.floor((stretch * starts.length) / count);
  const marked = range(count).filter((at) => matchOf(samples, starts.slice(edge(at), edge(at + 1))) >= CERTAIN_MATCH);
  return 2 * marked.length >= count;
}
