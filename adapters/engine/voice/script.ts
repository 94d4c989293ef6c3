// From a prompt to what the voice says: the usual pronunciation of each word, as the scorer expects it.
import { AccentorError } from '../../../core/errors.js';
import { runsOf } from '../../../core/math/runs.js';
import { isVowel } from '../../../core/phones.js';
import type { Accent } from '../../../core/reference.js';
import { kindOfQuestion } from '../../../core/text/phrasing/questions.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { wordSet } from '../../../core/text/tables.js';
import type { PromptWord, Pronunciation } from '../../../core/text/types.js';
import { FOCUS, toSymbols, type SpokenWord } from './symbols.js';

/** Said in one breath. */
export type Utterance = SpokenWord[];

/** About six seconds, or eight when slow. Memory grows with the longest utterance. */
const MOST_TOKENS = 90;
/** The dictionary stresses every word, and a sentence read that way sounds like a list. */
const UNSTRESSED_IN_A_PHRASE = wordSet(`a an the and or but as at by for from in of to with than am are is was were
  be been can could had has have shall should will would he her him his it its me my she them their us we you your`);

/** "water", but not "get it": between words a clear T is the better model. */
const isFlap = (phones: Pronunciation, at: number): boolean =>
  phones[at].phone === 'T' && phones[at].accepted.includes('D') && at > 0 && phones[at - 1].phone !== 'S' &&
  at + 1 < phones.length && isVowel(phones[at + 1].phone) && !phones[at + 1].startsPart;

/** The usual phones, with the /r/ that is written at a word's end where it links to the next: "far away". */
function linkedPhones({ text, pronunciations: [usual, next] }: PromptWord, mark: string): Pronunciation {
  const isLinked = next?.length === usual.length + 1 && usual.every(({ phone }, at) => phone === next[at].phone);
  return isLinked && mark === '' && /re?$/i.test(text) && next.at(-1)!.phone === 'R' ? next : usual;
}

/** A number is several spoken words. */
function spokenWords(word: PromptWord, mark: string): SpokenWord[] {
  const [{ text, source, marked }, phones] = [word, linkedPhones(word, mark)];
  const isLight = mark === '' && source !== 'fixed' && !marked?.focus
    && UNSTRESSED_IN_A_PHRASE.has(text.toLowerCase());
  const symbols = phones.map(({ phone, stress, startsPart }, at) =>
    `${startsPart ? '|' : ''}${isFlap(phones, at) ? 'DX' : phone}${isLight && stress ? '' : stress ?? ''}`);
  return `${symbols.join(' ')}${mark}`.split(' |').map((part) => (marked?.focus ? FOCUS + part : part));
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

/** "Where is it?" falls, and so does "Tea or coffee?" */
function closingMark(sentence: PromptWord[]): string {
  const { stop } = sentence.at(-1)!;
  if (stop !== '?') return stop === '!' ? stop : '.';
  return ['open', 'choice'].includes(kindOfQuestion(sentence)) ? '.' : '?';
}

/** A marked pause or tune ends a breath. The words of a list are said one by one: the model would run them together. */
function sentenceScript(sentence: PromptWord[]): Utterance[] {
  const [last, closing] = [sentence.at(-1)!, closingMark(sentence)];
  const markOf = (word: PromptWord): string => {
    if (word.marked?.tune) return word.marked.tune === 'rise' ? '?' : '.';
    return word === last ? closing : word.stop ?? (word.marked?.pause ? ',' : '');
  };
  if (sentence.every((word) => /^[,.!]$/.test(markOf(word)))) return sentence.flatMap(saidAlone);
  return runsOf(sentence, ({ marked }) => marked?.pause ?? marked?.tune)
    .flatMap((run) => inBreaths(run.flatMap((word) => spokenWords(word, markOf(word)))));
}

/** With `word`, only the word at that place in the text, which decides how "read" or "live" is said. */
export function scriptOf(text: string, word?: number, accent: Accent = 'us'): Utterance[] {
  const words = parsePrompt(text, accent);
  if (word !== undefined) {
    if (!words[word]) throw new AccentorError('text', `The text has only ${words.length} words.`);
    return saidAlone(words[word]);
  }
  return runsOf(words.filter(({ optional }) => !optional), ({ stop }) => stop && stop !== ',').flatMap(sentenceScript);
}
