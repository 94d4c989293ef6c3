// What a text allows its reader: where to pause, which words to lean on, and which tunes.
import type { PromptWord, Tune } from '../types.js';
import { wordSet } from '../tables.js';
import { isWeakWord } from '../weak-words.js';
import { functionClassOf, leansForward, listedAs, mayOpenPhrase } from './function-words.js';
import { isList } from './lists.js';
import { kindOfQuestion } from './questions.js';
import { classesOf, isContent, type WordClass } from './word-classes.js';

/** The places of a first and a last word. */
export type Stretch = [first: number, last: number];

export interface Phrasing {
  wordClass: WordClass;
  /** After the word. It is `free` at punctuation, and `may` be made where a new part of the sentence starts. */
  pause: 'must' | 'free' | 'may' | 'not';
  /** The `carrier` is its phrase's last content word, which takes the main stress unless a `focus` is marked. */
  weight: 'weak' | 'plain' | 'carrier' | 'focus';
  /** What must end on this word. Where good readers do either, nothing. */
  tune?: Tune;
  /** Short enough to be said again in one breath. */
  phrase: Stretch;
  sentence: Stretch;
  /** It is an item of a list of words, and no part of running speech. */
  isListed: boolean;
}

/** "Yes." and "I see." have whatever tune their reader likes, and may run into what follows. */
const LEAST_SENTENCE_WORDS = 3;
const PHRASE_WORDS = { least: 3, most: 9 };

const REPORTING = wordSet('said says asked asks cried shouted called replied answered whispered exclaimed');
const COURTESY = /\b(?:please|thanks|thank you)$/i;

/** Not at a quotation's end, where its speaker follows: "Are you ready?" she asked. */
function endsSentence({ stop }: PromptWord, place: number, words: PromptWord[]): boolean {
  if (stop !== '?' && stop !== '!') return stop === '.';
  const next = words.slice(place + 1, place + 4);
  return !/^\p{Ll}/u.test(next[0]?.text ?? '') && !next.some(({ text }) => REPORTING.has(text));
}

/** A telephone number, or a word that is spelt out. */
const isDictated = (...pair: PromptWord[]): boolean =>
  pair.every(({ text }) => functionClassOf(text) === 'number' || /^[A-Z]$/.test(text));

function pauseAfter(words: PromptWord[], place: number, own: WordClass, [first, last]: Stretch, isListed: boolean):
Phrasing['pause'] {
  const [word, next] = [words[place], words[place + 1]];
  if (!next) return 'free';
  if (word.marked?.pause) return 'must';
  // A recogniser punctuates wherever the speaker stopped, and a speaker is not held to its full stops.
  if (word.spontaneous && leansForward(word.text) && place < last) return 'not';
  if (place === last && last + 1 - first >= LEAST_SENTENCE_WORDS && !word.spontaneous) return 'must';
  if (word.pauseAfter || word.marked?.tune || isListed || isDictated(word, next)) return 'free';
  const mayEnd = isContent(own) || own === 'object' || own === 'pronoun' || listedAs(word.text) === 'her';
  return mayEnd && mayOpenPhrase(next.text) && !next.stop && listedAs(next.text) !== 'of' ? 'may' : 'not';
}

/** Each word's stretch, where `ends` says which words close one. */
function stretches(ends: boolean[]): Stretch[] {
  const all: Stretch[] = [];
  ends.forEach((isEnd, last) => {
    const stretch: Stretch = [all.length, last];
    if (isEnd || last === ends.length - 1) while (all.length <= last) all.push(stretch);
  });
  return all;
}

/** Cuts at punctuation and marks, and what is still too long at the places where a reader may pause. */
function phraseEnds(pauses: Phrasing['pause'][]): boolean[] {
  const ends = pauses.map((pause) => pause === 'must' || pause === 'free');
  let first = 0;
  stretches(ends).forEach(([, last], place) => {
    const isLongEnough = Math.min(place + 1 - first, last - place) >= PHRASE_WORDS.least;
    if (last + 1 - first > PHRASE_WORDS.most && isLongEnough) {
      ends[place] = pauses[place] === 'may' || place + 1 - first >= 2 * PHRASE_WORDS.most;
    }
    if (ends[place]) first = place + 1;
  });
  return ends;
}

/** A request may, and so may a name or a courtesy at the end, and whatever follows a quoted question. */
function mayRise(sentence: PromptWord[]): boolean {
  const texts = sentence.map(({ text }) => text);
  const isRequest = functionClassOf(texts[0]) === 'auxiliary' && /^(?:you|I|we)$/i.test(texts[1]);
  return isRequest || COURTESY.test(texts.slice(-2).join(' ')) || sentence.at(-2)!.stop === ','
    || sentence.some(({ stop }) => stop === '?');
}

function tuneOf(sentence: PromptWord[]): Tune | undefined {
  const { stop = ',', spontaneous } = sentence.at(-1)!;
  if (sentence.length < LEAST_SENTENCE_WORDS || stop === ',') return undefined;
  if (stop === '?') return kindOfQuestion(sentence) === 'statement' && !spontaneous ? 'rise' : undefined;
  return mayRise(sentence) ? undefined : 'fall';
}

/** For each word, whether its stretch is a list. */
function listed(words: PromptWord[], classes: WordClass[], all: Stretch[]): boolean[] {
  return [...new Set(all)].flatMap(([first, last]) =>
    Array(last + 1 - first).fill(isList(words.slice(first, last + 1), classes.slice(first, last + 1))));
}

/** A weak word is strong where it stands for more: "what is it for", "come in and", "I have a car", "with her". */
function isWeakHere({ text, source, pronunciations }: PromptWord, own: WordClass, next: WordClass): boolean {
  const isFixedStrong = source === 'fixed' && pronunciations[0].some(({ stress }) => stress === 1);
  if (!isWeakWord(text) || isContent(own) || isFixedStrong) return false;
  if (/^ha(?:ve|s|d)$/i.test(text)) return next === 'verb' || next === 'auxiliary';
  if (own === 'particle' || own === 'preposition') {
    return !['object', 'pronoun', 'conjunction', 'preposition', 'particle', 'subject'].includes(next);
  }
  return true;
}

/** `words` are those that are expected aloud. */
export function phrasingOf(words: PromptWord[]): Phrasing[] {
  const [classes, ends] = [classesOf(words), words.map(endsSentence)];
  const [sentences, lines] = [ends, words.map(({ endsLine = false }, place) => endsLine || ends[place])].map(stretches);
  const [bySentence, byLine] = [sentences, lines].map((all) => listed(words, classes, all));
  const isListed = bySentence.map((is, place) => is || byLine[place]);
  const pauses = classes.map((own, place) => pauseAfter(words, place, own, sentences[place], isListed[place]));
  const phrases = stretches(phraseEnds(pauses));
  const usualTune = (place: number, [first, last] = sentences[place]): Tune | undefined =>
    (place === last && !isListed[place] ? tuneOf(words.slice(first, last + 1)) : undefined);
  const weightOf = (place: number): Phrasing['weight'] => {
    const [[first, last], word] = [phrases[place], words[place]];
    if (word.marked?.focus) return 'focus';
    // In a run of small words, one takes the beat: "it IS for her sister".
    const leansOnContent = [-1, 1, 2].some((way) => isContent(classes[place + way]));
    if (place < last && leansOnContent && isWeakHere(word, classes[place], classes[place + 1])) return 'weak';
    const isLastContent = isContent(classes[place]) && !classes.slice(place + 1, last + 1).some(isContent);
    return isLastContent && !words.slice(first, last + 1).some(({ marked }) => marked?.focus) ? 'carrier' : 'plain';
  };
  return words.map(({ marked }, place) => ({
    wordClass: classes[place], pause: pauses[place], weight: weightOf(place),
    tune: marked?.tune ?? usualTune(place), phrase: phrases[place], sentence: sentences[place],
    isListed: isListed[place],
  }));
}
