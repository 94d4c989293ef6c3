import type { Matrix } from '../math/matrix.js';

/** Tokens that follow the first `after` of those written so far. */
export interface Branch {
  after: number;
  tokens: number[];
}

/**
 * Whisper's decoder, part of the way through one text. Both methods give a row for each token that they were given:
 * the log-probabilities of the next one, after `bias` has been added to the logits.
 */
export interface Writer {
  write(tokens: number[], bias: Float32Array): Promise<Matrix>;
  /** Tries other continuations, all at once, and keeps none of them. */
  consider(branches: Branch[], bias: Float32Array): Promise<Matrix>;
}

export interface Recogniser {
  /** The text of each token below `END`, in which a space is a space. */
  spellings: string[];
  /** Begins the text of an even number of mel frames, 30 seconds at most, whose last are silent. */
  listen(mel: Matrix): Promise<Writer>;
  /** Begins a text with no audio, so that only its knowledge of English speaks. */
  imagine(): Writer;
}
