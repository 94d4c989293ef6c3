import { rowOf, type Matrix } from '../math/matrix.js';
import { range, sum } from '../math/statistics.js';
import type { Recogniser, Writer } from './recogniser.js';

// The numbers of whisper-small's special tokens.
export const END = 50_257;
const START = 50_258;
const ENGLISH = 50_259;
const LANGUAGES = range(99).map((nth) => ENGLISH + nth);
const TRANSCRIBE = 50_359;
const NO_SPEECH = 50_362;
const NO_TIMES = 50_363;
export const TOKENS = 51_865;

const OPENING = [START, ENGLISH, TRANSCRIBE, NO_TIMES];
/** The tokens that come before the text. */
export const OPENING_LENGTH = OPENING.length;
export const FORBIDDEN = -1e9;

/** Without digits, a number is written in the words that were said. Without brackets, no noise is described. */
const PLAIN = /^[A-Za-z' .,?!-]+$/;

/** A bias that leaves only plain English spelling, and the end. */
export const plainText = ({ spellings }: Recogniser): Float32Array =>
  Float32Array.from(range(TOKENS), (token) => (token === END || PLAIN.test(spellings[token] ?? '') ? 0 : FORBIDDEN));

export interface Opening {
  /** The chances that the audio is English, if it is speech, and that it is no speech. */
  english: number;
  speechless: number;
  /** The log-probabilities of the text's first token. */
  first: Float32Array;
}

export const lastRow = (chances: Matrix): Float32Array => rowOf(chances, chances.rows - 1);

/** Asks for an English transcript, and notes on the way what the recogniser would have chosen. */
export async function open(writer: Writer, bias: Float32Array): Promise<Opening> {
  const { data } = await writer.write([START], new Float32Array(TOKENS));
  return {
    english: Math.exp(data[ENGLISH]) / sum(LANGUAGES.map((token) => Math.exp(data[token]))),
    speechless: Math.exp(data[NO_SPEECH]),
    first: lastRow(await writer.write(OPENING.slice(1), bias)),
  };
}
