// What a text allows its reader: where to pause, which words to lean on, and which tunes.
import type { PromptWord, Tune } from '../types.js';
import { isWeakWord } from '../weak-words.js';
import { leansForward, listedAs, mayOpenPhrase } from './function-words.js';
import { questionIn } from './questions.js';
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
}

/** A list of words, or of pairs, has whatever tune its reader likes. */
const LEAST_SENTENCE_WORDS = 3;
const PHRASE_WORDS = { least: 3, most: 9 };

const endsSentence = ({ stop }: PromptWord): boolean => stop !== undefined && stop !== ',';

function pauseAfter(word: PromptWord, next: PromptWord | undefined, own: WordClass): Phrasing['pause'] {
  if (!next) return 'free';
  if (word.marked?.pause) return 'must';
  // A recogniser punctuates wherever the speaker stopped, and a speaker is not held to its full stops.
  if (word.spontaneous && leansForward(word.text) && !endsSentence(word)) return 'not';
  if (endsSentence(word) && !word.spontaneous) return 'must';
  if (word.pauseAfter || word.marked?.tune) return 'free';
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

function tuneOf(words: PromptWord[], [first, last]: Stretch): Tune | undefined {
  const { stop, spontaneous } = words[last];
  const sentence = words.slice(first, last + 1);
  if (sentence.length < LEAST_SENTENCE_WORDS || sentence.every((word) => word.pauseAfter)) return undefined;
  if (stop === '?') return questionIn(sentence) === 'statement' && !spontaneous ? 'rise' : undefined;
  return stop === '.' || stop === '!' ? 'fall' : undefined;
}

/** A weak word is strong where it stands for more: "what is it for", "come in and", "I have a car", "with her". */
function isWeakHere({ text, source, pronunciations }: PromptWord, own: WordClass, next: WordClass): boolean {
  if (!isWeakWord(text) || (source === 'fixed' && pronunciations[0].some(({ stress }) => stress === 1))) return false;
  if (/^ha(?:ve|s|d)$/i.test(text)) return next === 'verb' || next === 'auxiliary';
  if (own === 'particle' || own === 'preposition') {
    return !['object', 'pronoun', 'conjunction', 'preposition', 'particle', 'subject'].includes(next);
  }
  return true;
}

/** `words` are those that are expected aloud. */
export function phrasingOf(words: PromptWord[]): Phrasing[] {
  const classes = classesOf(words.map(({ text }) => text));
  const pauses = words.map((word, place) => pauseAfter(word, words[place + 1], classes[place]));
  const [phrases, sentences] = [stretches(phraseEnds(pauses)), stretches(words.map(endsSentence))];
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
    tune: marked?.tune ?? (place === sentences[place][1] ? tuneOf(words, sentences[place]) : undefined),
    phrase: phrases[place], sentence: sentences[place],
  }));
}
