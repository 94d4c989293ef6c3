// What a learner changed in a transcript. Browsers import this file too.
import type { Coded } from '../language/types.js';
import type { Scored } from '../result.js';

/** Half as much again as ten minutes of fast talk. */
export const MAX_TRANSCRIPT_CHARACTERS = 18_000;

export const withRefusedCorrection = (kept: Scored, why: Coded): Scored => ({ ...kept, whyUncorrected: why });

export interface Change {
  kind: 'kept' | 'removed' | 'added';
  text: string;
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const bare = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The fewest words removed and added, in runs. Capitals and punctuation are no change. */
export function changesBetween(heard: string, meant: string): Change[] {
  const [before, after] = [wordsOf(heard), wordsOf(meant)];
  const [a, b] = [before.map(bare), after.map(bare)];
  // The most words that the two have in common from each pair of places on.
  const common = [...a, ''].map(() => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  }
  const changes: Change[] = [];
  const note = (kind: Change['kind'], text: string): void => {
    if (changes.at(-1)?.kind === kind) changes.at(-1)!.text += ` ${text}`;
    else changes.push({ kind, text });
  };
  for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
    if (a[i] === b[j]) {
      note('kept', after[j++]);
      i++;
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) note('removed', before[i++]);
    else note('added', after[j++]);
  }
  return changes;
}
