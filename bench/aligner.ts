import { fileURLToPath } from 'node:url';
import loadAligner from 'soundswallower';
import { SAMPLE_RATE } from '../core/limits.js';
import type { Utterance } from '../core/training/corpus.js';

/** soundswallower, which the engine's speed is measured against. */
export interface Aligner {
  knows(utterance: Utterance): boolean;
  alignWords(samples: Float32Array, text: string): void;
  /** After `alignWords`. It throws for some learners' recordings. */
  alignPhones(): void;
}

export async function openAligner(): Promise<Aligner> {
  const { Decoder } = await loadAligner();
  const hmm = fileURLToPath(new URL('model/en-us', import.meta.resolve('soundswallower')));
  const decoder = new Decoder({ hmm, samprate: SAMPLE_RATE, loglevel: 'FATAL' });
  await decoder.initialize();
  return {
    knows: ({ words }) => words.every(({ text }) => decoder.lookup_word(text.toLowerCase())),
    alignWords(samples, text) {
      decoder.set_align_text(text.toLowerCase());
      decoder.start();
      decoder.process_audio(samples, false, true);
      decoder.stop();
    },
    alignPhones: () => void decoder.get_alignment({ align_level: 1 }),
  };
}
