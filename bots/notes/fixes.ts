// Which faults of a reading the bot tells of, and which words it plays and offers to say again.
import { needsWork } from '../../core/feedback/findings.js';
import { plainAdvice, plainFaults, type Fault } from '../../core/feedback/plain.js';
import type { WordTarget } from '../../core/practice/profile.js';
import { wordTargets } from '../../core/practice/words.js';
import type { Scored, WordResult } from '../../core/result.js';

const MOST_FIXES = 3;

type Kind = Pick<Fault, 'expected' | 'heard'>;

const isSame = (one: Kind) => (other: Kind): boolean => one.expected === other.expected && one.heard === other.heard;
const weakestFirst = (words: WordResult[]): WordResult[] => words.filter(needsWork).sort((a, b) => a.score - b.score);

/** Core's advice, then what else was flagged, from the weakest word. Each kind of fault is told once, of its `word`. */
export function fixesFor({ practice, words }: Scored, most = MOST_FIXES): (Fault & { word?: WordResult })[] {
  const flagged = weakestFirst(words).flatMap((word) => plainFaults(word).map((fault) => ({ ...fault, word })));
  const advised = practice.map((sound) =>
    ({ ...sound, plain: plainAdvice(sound, words), ...flagged.find(isSame(sound)), tip: sound.tip }));
  const all = [...advised, ...flagged];
  return all.filter((fault, index) => all.findIndex(isSame(fault)) === index).slice(0, most);
}

/** Those of the fixes, in their order, and then the weakest of the rest. */
export function wordsToMend(text: string, result: Scored): { target: WordTarget; start: number; end: number }[] {
  const all = [...fixesFor(result).flatMap(({ word }) => word ?? []), ...weakestFirst(result.words)];
  const spellings = all.map((word) => word.text.toLowerCase());
  const words = all.filter((_, index) => spellings.indexOf(spellings[index]) === index).slice(0, MOST_FIXES);
  return wordTargets(text, result, words.map((word) => result.words.indexOf(word)))
    .map((target, index) => ({ target, start: words[index].start, end: words[index].end }));
}
