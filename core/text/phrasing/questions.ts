import type { PromptWord } from '../types.js';
import { functionClassOf, listedAs } from './function-words.js';

/** A `statement` has nothing but its tune to make it a question: "You did it?" */
export type Question = 'yes-no' | 'open' | 'choice' | 'statement' | 'fragment';

/** What kind of question a sentence is, given that it is one. */
export function kindOfQuestion(sentence: Pick<PromptWord, 'text' | 'stop'>[]): Question {
  const texts = sentence.map(({ text }) => listedAs(text));
  const classAt = (place: number): string | undefined =>
    functionClassOf(texts[place]?.replace(/'(?:s|re|ll|d)$/, '') ?? '');
  const kindAt = (start: number): Question | undefined => {
    const first = ['conjunction', 'preposition', 'particle'].includes(classAt(start)!) ? start + 1 : start;
    if (classAt(first) === 'question') return 'open';
    return classAt(first) === 'auxiliary' ? 'yes-no' : undefined;
  };
  const clauses = [...sentence.keys()].filter((place) => place === 0 || sentence[place - 1].stop);
  const kind = clauses.map(kindAt).find(Boolean);
  if (kind !== 'open' && texts.includes('or')) return 'choice';
  const isPersonAt = (place: number): boolean => ['subject', 'pronoun'].includes(classAt(place)!);
  // A tag, with or without its comma, or a question word makes it a question too: "You know what?"
  const hasTag = clauses.length > 1 || (texts.length > 3 && classAt(texts.length - 2) === 'auxiliary'
    && isPersonAt(texts.length - 1));
  const isAsked = hasTag || texts.some((_, place) => classAt(place) === 'question');
  return kind ?? (isPersonAt(0) && !isAsked ? 'statement' : 'fragment');
}
