// From a prompt to what the voice says: the usual pronunciation of each word, as the scorer expects it.
import { AccentorError } from '../../../core/errors.js';
import { endsOnARise } from '../../../core/feedback/melody.js';
import { isVowel } from '../../../core/phones.js';
import type { Accent } from '../../../core/reference.js';
import { plainText } from '../../../core/take.js';
import { asSeen, withoutHtml } from '../../../core/text/pasted.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { wordSet } from '../../../core/text/tables.js';
import type { PromptWord, Pronunciation } from '../../../core/text/types.js';
import { toSymbols, type SpokenWord } from './symbols.js';

/** Said in one breath. */
export type Utterance = SpokenWord[];

interface MarkedWord {
  word: PromptWord;
  /** The punctuation after it. */
  mark: string;
}

/** About six seconds, or eight when slow. Memory grows with the longest utterance. */
const MOST_TOKENS = 90;
/** The dictionary stresses every word, and a sentence read that way sounds like a list. */
const UNSTRESSED_IN_A_PHRASE = wordSet(`a an the and or but as at by for from in of to with than am are is was were
  be been can could had has have shall should will would he her him his it its me my she them their us we you your`);

/** "water", but not "get it": between words a clear T is the better model. */
const isFlap = (phones: Pronunciation, at: number): boolean =>
  phones[at].phone === 'T' && phones[at].accepted.includes('D') && at > 0 && phones[at - 1].phone !== 'S' &&
  at + 1 < phones.length && isVowel(phones[at + 1].phone) && !phones[at + 1].startsPart;

/** A number is several spoken words. */
function spokenWords({ text, source, pronunciations: [phones] }: PromptWord, mark: string): SpokenWord[] {
  const isLight = mark === '' && source !== 'fixed' && UNSTRESSED_IN_A_PHRASE.has(text.toLowerCase());
  const symbols = phones.map(({ phone, stress, startsPart }, at) =>
    `${startsPart ? '|' : ''}${isFlap(phones, at) ? 'DX' : phone}${isLight && stress ? '' : stress ?? ''}`);
  return `${symbols.join(' ')}${mark}`.split(' |');
}

/** The punctuation after each word, which sets the melody. A line that ends without any is a phrase of its own. */
function marksAfter(text: string, words: PromptWord[]): string[] {
  const shown = withoutHtml(asSeen(plainText(text)));
  let from = 0;
  return words.map((word) => {
    const start = shown.indexOf(word.text, from);
    if (start >= 0) from = start + word.text.length;
    if (!word.pauseAfter) return '';
    const gap = /^[^\p{L}\p{N}]*/u.exec(shown.slice(from))![0];
    return /[?!]/.exec(gap)?.[0] ?? /[.,;:]/.exec(gap)?.[0] ?? (/[\n—–()…]|\s-/.test(gap) ? ',' : '');
  });
}

/** Cuts a long sentence at its last comma, or else at the word that is too many. */
function inBreaths(words: SpokenWord[]): Utterance[] {
  const utterances: Utterance[] = [];
  const open: Utterance = [];
  for (const word of words) {
    if (open.length > 0 && toSymbols([...open, word]).length > MOST_TOKENS) {
      utterances.push(open.splice(0, open.findLastIndex((earlier) => /[,;:]$/.test(earlier)) + 1 || open.length));
    }
    open.push(word);
  }
  return [...utterances, open];
}

const saidAlone = (word: PromptWord): Utterance[] => inBreaths(spokenWords(word, '.'));

/** The words of a list, such as a minimal pair, are said one by one: the model would run them together. */
function sentenceScript(sentence: MarkedWord[]): Utterance[] {
  const rises = endsOnARise(sentence.map(({ word, mark }) => word.text + mark).join(' '));
  if (!rises && sentence.every(({ mark }) => mark)) return sentence.flatMap(({ word }) => saidAlone(word));
  return inBreaths(sentence.flatMap(({ word, mark }) => spokenWords(word, mark === '?' && !rises ? '.' : mark)));
}

/** With `word`, only the word at that place in the text, which decides how "read" or "live" is said. */
export function scriptOf(text: string, word?: number, accent: Accent = 'us'): Utterance[] {
  const words = parsePrompt(text, accent);
  if (word !== undefined) {
    if (!words[word]) throw new AccentorError('text', `The text has only ${words.length} words.`);
    return saidAlone(words[word]);
  }
  const marks = marksAfter(text, words);
  const spoken = words.flatMap((one, index): MarkedWord[] => (one.optional ? [] : [{ word: one, mark: marks[index] }]));
  const last = spoken.at(-1)!;
  if (!/[?!]/.test(last.mark)) last.mark = '.';
  const ends = spoken.flatMap(({ mark }, index) => (/[.?!]/.test(mark) ? [index + 1] : []));
  return ends.flatMap((end, at) => sentenceScript(spoken.slice(ends[at - 1] ?? 0, end)));
}
