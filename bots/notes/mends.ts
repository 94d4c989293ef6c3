// What a score gives to mend, and the word or phrase in which each can be heard and said again.
import { mendsOf, type Mend } from '../../core/feedback/messages/advice.js';
import type { PointTarget, WordTarget } from '../../core/practice/profile.js';
import { pointTarget, wordTargets } from '../../core/practice/words.js';
import type { Score } from '../store/tries.js';

export const MOST_EXPLAINED = 4;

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
  const [first, last] = finding?.phrase ?? [words.indexOf(word!), words.indexOf(word!)];
  const said = words.filter(({ start, end }, place) => place >= first && place <= last && end > start);
  if (said.length === 0) return undefined;
  const target = finding ? pointTarget(text, result, finding) : wordTargets(text, result, [first])[0];
  return { mend, target, start: said[0].start, end: said.at(-1)!.end };
}

/** Of the first `most` mends, those that have a piece. No word or phrase comes twice. */
export function piecesOf(score: Score, most: number): Piece[] {
  const pieces = mendsOf(score.result).slice(0, most).flatMap((mend, at) => pieceOf(score, mend, at) ?? []);
  return pieces.filter(({ target }, at) => pieces.findIndex((other) => other.target.text === target.text) === at);
}
