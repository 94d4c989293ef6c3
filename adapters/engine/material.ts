import { AccentorError } from '../../core/errors.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { Material } from '../../core/training/material.js';
import { decodeAudio } from './audio/decode.js';
import { inOrder } from './in-order.js';

const DECODED_AHEAD = 8;
/** About nine hours. Training hears a recording several times, and starting ffmpeg costs more than hearing it. */
const MOST_KEPT_SAMPLES = 520_000_000;

/** Corpus recordings for the trainer, decoded ahead of their use. */
export function corpusMaterial(utterances: Utterance[], seed: number, report: Material['report']): Material {
  const kept = new Map<string, Int16Array>();
  let keptSamples = 0;
  const load = async (utterance: Utterance): Promise<[Utterance, Float32Array]> => {
    const { id, audio } = utterance;
    let samples = kept.get(id);
    if (!samples) {
      const decoded = await decodeAudio(audio).catch((cause: unknown) => {
        if (!(cause instanceof AccentorError) || cause.code === 'setup') throw cause;
        throw new AccentorError('corpus', `Utterance ${id} (${audio}): ${cause.message}`, { cause });
      });
      samples = new Int16Array(decoded.map((value) => Math.round(value * 32_767)));
      if ((keptSamples += samples.length) <= MOST_KEPT_SAMPLES) kept.set(id, samples);
    }
    return [utterance, new Float32Array(samples).map((value) => value / 32_767)];
  };
  return {
    utterances, seed, report,
    async *listen(some) {
      for await (const loaded of inOrder(some, DECODED_AHEAD, load)) {
        // The trainer computes without pause; this lets the decodes that are under way move on.
        await new Promise(setImmediate);
        yield loaded;
      }
    },
  };
}
