import { logMel, MEL_STEP } from '../features/log-mel.js';
import { LOUDNESS_STEP, type Signal } from '../features/signal.js';
import { SAMPLE_RATE } from '../limits.js';
import { argMax, mean, range, sum } from '../math/statistics.js';
import { dictate, type Dictation } from './dictation.js';
import { Lexicon } from './lexicon.js';
import { retrace, weighSwaps, type Swap } from './near-words.js';
import type { Recogniser, Writer } from './recogniser.js';
import { END, open, plainText, type Opening } from './tokens.js';

/** A word that sounds nearly like the one written. Both ratios are logarithms, above 0 where this one is likelier. */
export interface NearWord {
  text: string;
  /** By the recogniser, which hears the audio. */
  heard: number;
  /** By the sentence alone. */
  fits: number;
}

export interface WrittenWord {
  text: string;
  /** The punctuation after it. */
  marks: string;
  /** The recogniser's chance for a word that sounds like this. */
  confidence: number;
  near: NearWord[];
}

/** What the recogniser made of one stretch of a recording. */
export interface Passage extends Omit<Opening, 'first'> {
  /** In seconds from the start of the signal. */
  start: number;
  end: number;
  words: WrittenWord[];
}

export type Transcriber = (signal: Signal) => Promise<Passage[]>;

/** Whisper hears 30 seconds at a time, and is apt to skip a sentence when they are full. */
const LONGEST_SECONDS = 24;
const SHORTEST_SECONDS = 8;
const GAP_SECONDS = 0.4;
const CLOSING_SILENCE_SECONDS = 0.5;
/** A near word is weighed in full only if, by its left side alone, it is within this of the written one. */
const WORTH_WEIGHING = -7;
const MOST_NEAR_WORDS = 2;

/** Cuts a recording at its quietest moments into stretches that Whisper can hear whole, in frames of loudness. */
export function stretches(loudness: Float32Array): { start: number; end: number }[] {
  const [longest, shortest, gap] = [LONGEST_SECONDS, SHORTEST_SECONDS, GAP_SECONDS]
    .map((seconds) => Math.round(seconds / LOUDNESS_STEP));
  const cuts = [0];
  while (loudness.length - cuts.at(-1)! > longest) {
    const earliest = cuts.at(-1)! + shortest;
    const latest = Math.min(cuts.at(-1)! + longest, loudness.length - shortest);
    const quiet = range(latest - earliest)
      .map((i) => -mean(loudness.subarray(earliest + i - gap / 2, earliest + i + gap / 2)));
    cuts.push(earliest + argMax(quiet));
  }
  return cuts.map((start, i) => ({ start, end: cuts[i + 1] ?? loudness.length }));
}

function endingInSilence(samples: Float32Array): Float32Array {
  const twoFrames = 2 * MEL_STEP * SAMPLE_RATE;
  const padded = new Float32Array(Math.ceil(samples.length / twoFrames) * twoFrames
    + CLOSING_SILENCE_SECONDS * SAMPLE_RATE);
  padded.set(samples);
  return padded;
}

/** A word as the tokens `start` up to `end`. */
type Spelt = Pick<WrittenWord, 'text' | 'marks'> & { start: number; end: number };

function spell({ tokens }: Dictation, spellings: string[]): Spelt[] {
  const words: Spelt[] = [];
  tokens.filter((token) => token !== END).forEach((token, at) => {
    const [spelling, last] = [spellings[token], words.at(-1)];
    if (!/[a-z]/i.test(spelling)) {
      if (last) last.marks += spelling;
    } else if (last && !spelling.startsWith(' ') && /^[-'.]?$/.test(last.marks)) {
      Object.assign(last, { text: last.text + last.marks + spelling, marks: '', end: at + 1 });
    } else words.push({ text: spelling.trim(), marks: '', start: at, end: at + 1 });
  });
  return words;
}

/** Doubt about the spelling, the capital or the comma before it is no doubt about the word. */
function confidenceIn({ text, start, end }: Spelt, { tokens, chances }: Dictation, lexicon: Lexicon): number {
  const chanceOf = (some: number[]): number => sum(some.map((token) => Math.exp(chances[start][token])));
  const written = Math.exp(sum(tokens.slice(start, end).map((token, k) => chances[start + k][token])));
  const alike = chanceOf(lexicon.alike(text).filter((token) => token !== tokens[start]));
  return Math.min(1, (written + alike) / (1 - chanceOf(lexicon.marks)));
}

export function transcriber(recogniser: Recogniser): Transcriber {
  const { spellings } = recogniser;
  const lexicon = new Lexicon(spellings);
  const bias = plainText(recogniser);

  async function nearWords(words: Spelt[], listener: Writer, heard: Dictation): Promise<NearWord[][]> {
    const reader = recogniser.imagine();
    const read = await retrace(reader, (await open(reader, bias)).first, heard.tokens, bias);
    const swaps = words.flatMap(({ text, start, end }) => {
      const promise = (token: number): number => sum([heard, read].map(({ tokens, chances }) =>
        chances[start][token] - sum(tokens.slice(start, end).map((was, k) => chances[start + k][was])))) / 2;
      return lexicon.near(text)
        .filter((token) => promise(token) > WORTH_WEIGHING)
        .sort((a, b) => promise(b) - promise(a))
        .slice(0, MOST_NEAR_WORDS)
        .map((token): Swap => ({ start, end, token }));
    });
    const fits = await weighSwaps(reader, read, swaps, bias);
    const fitting = swaps.map((swap, i) => ({ ...swap, fits: fits[i] })).filter((swap) => swap.fits > 0);
    const ratios = await weighSwaps(listener, heard, fitting, bias);
    return words.map(({ start }) => fitting.flatMap((swap, i) =>
      (swap.start === start ? [{ text: spellings[swap.token].trim(), heard: ratios[i], fits: swap.fits }] : [])));
  }

  async function transcribe(samples: Float32Array): Promise<Omit<Passage, 'start' | 'end'>> {
    const listener = await recogniser.listen(logMel(endingInSilence(samples)));
    const { english, speechless, first } = await open(listener, bias);
    const dictation = await dictate(listener, first, bias, samples.length / SAMPLE_RATE);
    const spelt = spell(dictation, spellings);
    const near = dictation.tokens.length > 1 ? await nearWords(spelt, listener, dictation) : [];
    const words = spelt.map((word, i) =>
      ({ text: word.text, marks: word.marks, confidence: confidenceIn(word, dictation, lexicon), near: near[i] }));
    return { english, speechless, words };
  }

  return async ({ samples, loudness }) => {
    const hop = LOUDNESS_STEP * SAMPLE_RATE;
    const passages: Passage[] = [];
    for (const { start, end } of stretches(loudness)) {
      const written = await transcribe(samples.subarray(start * hop, end * hop));
      passages.push({ ...written, start: start * LOUDNESS_STEP, end: end * LOUDNESS_STEP });
    }
    return passages;
  };
}
