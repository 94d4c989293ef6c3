// Typed words, evened out so that patterns can be matched against them.
import { closest, distance } from 'fastest-levenshtein';
import { inDictionary } from '../../../core/text/dictionary.js';

const CHAT_SPELLINGS = new Map(Object.entries({
  pls: 'please', plz: 'please', plis: 'please', ur: 'your', wat: 'what', wut: 'what', wht: 'what', hw: 'how',
  wanna: 'want to', gimme: 'give me', lemme: 'let me', nxt: 'next', dnt: 'dont', wy: 'why', stp: 'stop',
  practise: 'practice', practising: 'practicing', pronounciation: 'pronunciation', pronunciate: 'pronounce',
  pronouce: 'pronounce', sentance: 'sentence', frase: 'phrase', agian: 'again',
}));
const LETTERS_FOR_WORDS = new Map([['u', 'you'], ['r', 'are'], ['y', 'why']]);
/** The words that commands hang on. Not "forget": a slip of the finger must delete nothing. */
const OFTEN_MISTYPED = `again another drill explain export hello help listen next phrase placement please practice
  progress pronounce pronunciation remind reminder reminders score sentence skip slowly stop thank thanks today
  topic`.split(/\s+/);
const LONG_WORD = 7;
/** In characters. Patterns that would be slow on a long message are tried on no more. */
export const LONGEST_COMMAND = 100;

/** Small letters without accents, apostrophes, punctuation or emoji, between single spaces. */
export const bareWords = (text: string): string => text.toLowerCase().normalize('NFD')
  .replace(/[\p{M}'’`´]/gu, '').replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

/** Patterns between commas, for what `bareWords` gives. */
export const anyOf = (patterns: string): string =>
  `(?:${patterns.trim().split(/\s*,\s*/).map((one) => one.normalize('NFD').replace(/\p{M}/gu, '')).join('|')})`;

export const countWords = (text: string): number => bareWords(text).split(' ').length;

const sorted = (word: string): string => [...word].sort().join('');

function respeltWord(typed: string, at: number): string {
  // A name, such as "Helio", is no slip of the finger.
  if (at > 0 && /^\p{Lu}\p{Ll}/u.test(typed)) return typed;
  const word = typed.toLowerCase();
  if (CHAT_SPELLINGS.has(word)) return CHAT_SPELLINGS.get(word)!;
  if (word.length < 4 || inDictionary(word)) return typed;
  const unstretched = ['$1', '$1$1'].map((kept) => word.replace(/(.)\1{2,}/g, kept)).find(inDictionary);
  const swapped = OFTEN_MISTYPED.find((one) => sorted(one) === sorted(word) && distance(word, one) <= 2);
  const nearest = closest(word, OFTEN_MISTYPED);
  return unstretched ?? swapped ?? (distance(word, nearest) <= (nearest.length < LONG_WORD ? 1 : 2) ? nearest : typed);
}

/** With chat spellings ("pls"), stretched words ("heyyy") and mistyped commands ("hlep") put right. */
export const respelt = (text: string): string => text.replace(/[\p{L}'’]+/gu, respeltWord);

/** Both of the above, for a message in which no letter stands for a sound. */
export const plainWords = (text: string): string =>
  bareWords(respelt(text)).replace(/\S+/g, (word) => LETTERS_FOR_WORDS.get(word) ?? word);

const OPENING = /^(?:(?:hi|hello|hey|ok|okay|so|and|now|well|yes|please|sorry|teacher|bot|thanks)\b[\s,.!]+)+/i;
/** In "How do I say thank you?" those words are what is asked about. */
const POLITE = '(?<=[ ,])(?<!\\b(?:say|pronounce) )(?:please|thanks|thank you|for me)';
const CLOSING = new RegExp(`(?:${POLITE}|[ ,.!?\\p{Extended_Pictographic}\\uFE0F])+$`, 'iu');

/** A request without its greeting, its "please" or its last punctuation. Its other words keep their marks. */
export const requestIn = (text: string): string =>
  respelt(text).replace(/\s+/g, ' ').replace(OPENING, '').replace(CLOSING, '');

export const unquoted = (text: string): string => text.replace(/^["“'‘«*](.+)["”'’»*]$/s, '$1');
