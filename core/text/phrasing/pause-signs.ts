// Bars and slashes mark pauses, but worksheets also use them for choices, pairs and tables.
import { runsOf } from '../../math/runs.js';
import { functionClassOf, mayOpenPhrase } from './function-words.js';
import type { Placed } from './marks.js';

export const PAUSE_SIGN = /[|‖∥｜]+|(?<=[\s.,;:!?])\/{1,2}(?=\s)|(?<!:)\/\//u;

const TABLE_RULE = /\|\s*:?-{3}/;
const IPA_LETTER = /[\u0250-\u02ffθðæŋ]/;
const PUNCTUATION = /[.,;:!?]/;

const setsApart = (gap: string): boolean => /[\n.,;:!?()[\]/]/.test(gap) || PAUSE_SIGN.test(gap);

/** "ship / sheep", "He / She is here" and "It is / was cold", but not "Yesterday / I left". */
function offersChoice(words: Placed[], place: number): boolean {
  const [last, next] = [words[place], words[place + 1]];
  if (IPA_LETTER.test(last.text + next.text)) return true;
  if (PUNCTUATION.test(last.after)) return false;
  const [own, other] = [last, next].map(({ text }) => functionClassOf(text));
  if ((own && own === other) || !words[place + 2] || setsApart(next.after)) return true;
  return (place === 0 || setsApart(last.before)) && !mayOpenPhrase(next.text) && other !== 'article';
}

/** For each word, whether its line is like "go | went | gone". Numbers are grouped so to be read in chunks. */
function inRows(words: Placed[]): boolean[] {
  return runsOf(words, ({ after }) => after.includes('\n')).flatMap((line) => {
    const isRow = line.length > 1 && line.every(({ text, after }, place) =>
      !/^\d/.test(text) && !PUNCTUATION.test(after) && (after.includes('|') || place === line.length - 1));
    return line.map(() => isRow);
  });
}

/** For each word, the bar or slash between it and the next, and whether that asks for a pause. */
export function pauseSigns(words: Placed[]): ({ sign: string; isMark: boolean } | undefined)[] {
  const [isTable, isInRow] = [words.some(({ after }) => TABLE_RULE.test(after)), inRows(words)];
  return words.map(({ after, optional }, place) => {
    const [sign] = PAUSE_SIGN.exec(after) ?? [];
    if (!sign || optional || !words[place + 1]) return undefined;
    return { sign, isMark: sign === '/' ? !offersChoice(words, place) : sign !== '|' || !(isTable || isInRow[place]) };
  });
}
