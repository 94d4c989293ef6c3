import type { Key } from '../../core/language/types.js';
import { MAX_SECONDS } from '../../core/limits.js';

/** Stops short of the engine's limit, so that a long recording is still scored. */
const LONGEST_MS = (MAX_SECONDS - 10) * 1000;
/** What a reload can cost of a recording in progress. */
const PART_MS = 1_000;
const METER_RANGE_DECIBELS = 50;

export interface Capture {
  /** From 0 to 1. */
  level(): number;
  stop(): void;
  /** Also settles if the microphone is unplugged, with what was heard until then. */
  finished: Promise<Blob>;
}

/** False when it is known beforehand that asking is useless, as in a frame that was not granted it. */
export function mayUseMicrophone(): boolean {
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  return (
    'MediaRecorder' in window && 'mediaDevices' in navigator && featurePolicy?.allowsFeature('microphone') !== false
  );
}

let stopLast: (() => void) | undefined;

/**
 * Stops any other recording on the page. `onPart` is given this one as it is made: the parts up to any one, joined,
 * can be played.
 */
export async function startCapture(onPart: (part: Blob, number: number) => void): Promise<Capture> {
  // Noise suppression takes quiet consonants such as "th" and "f" for noise.
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { channelCount: 1, noiseSuppression: false, echoCancellation: false },
  });
  const context = new AudioContext();
  const analyser = context.createAnalyser();
  context.createMediaStreamSource(stream).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);

  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 64_000 });
  const chunks: Blob[] = [];
  const stop = (): void => recorder.stop();
  stopLast?.();
  stopLast = stop;
  const deadline = setTimeout(stop, LONGEST_MS);
  recorder.ondataavailable = ({ data }) => {
    if (recorder.state === 'recording') onPart(data, chunks.length);
    chunks.push(data);
  };
  const finished = new Promise<Blob>((resolve) => {
    recorder.onstop = () => {
      clearTimeout(deadline);
      for (const track of stream.getTracks()) track.stop();
      void context.close();
      resolve(new Blob(chunks, { type: chunks[0]?.type }));
    };
  });
  recorder.start(PART_MS);

  function level(): number {
    analyser.getFloatTimeDomainData(samples);
    const power = samples.reduce((total, sample) => total + sample * sample, 0) / samples.length;
    return Math.min(1, Math.max(0, 1 + (10 * Math.log10(power)) / METER_RANGE_DECIBELS));
  }
  return { level, stop, finished };
}

export function microphoneProblem({ name }: Error): Key {
  if (name === 'NotFoundError') return 'pages.microphone.none';
  if (name === 'NotReadableError') return 'pages.microphone.busy';
  return 'pages.microphone.refused';
}
