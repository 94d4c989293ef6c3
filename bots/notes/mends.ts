// What a score gives to mend, and the word or phrase in which each can be heard and said again.
import { mendsOf, type Mend } from '../../core/feedback/messages/advice.js';
import type { Learner } from '../../core/feedback/messages/tips.js';
import type { PointTarget, WordTarget } from '../../core/practice/profile.js';
import { pointTarget, wordTargets } from '../../core/practice/words.js';
import type { Score } from '../store/tries.js';

export interface Piece {
  /** Its mend's place among `mendsOf`, by which a button names it. */
  mend: number;
  target: WordTarget | PointTarget;
  /** In the recording. */
  start: number;
  end: number;
}

function pieceOf({ text, result }: Score, { word, finding }: Mend, mend: number): Piece | undefined {
  const { words } = result;
  if (!finding) {
    return word && { mend, target: wordTargets(text, result, [words.indexOf(word)])[0], start: word.start, end: word.end };
  }
  const [first, last] = finding.phrase;
  const said = words.slice(first, last + 1).filter(({ start, end }) => end > start);
  return said.at(0) && { mend, target: pointTarget(text, result, finding), start: said[0].start, end: said.at(-1)!.end };
}

/** Of the first `most` mends, those that have a piece. No word or phrase comes twice. */
export function piecesOf(score: Score, most: number, learner?: Learner): Piece[] {
  const pieces = mendsOf(score.result, learner).slice(0, most).flatMap((mend, at) => pieceOf(score, mend, at) ?? []);
  return pieces.filter(({ target }, at) => pieces.findIndex((other) => other.target.text === target.text) === at);
}
