// A teacher's marks, as course books write them: "When I go | I take the *RED* one ↘". Browsers import this file too.
import type { Marked, Stop, Tune } from '../types.js';
import { functionClassOf, leansForward, mayOpenPhrase } from './function-words.js';
import { PAUSE_SIGN, pauseSigns } from './pause-signs.js';

const [RISES, FALLS] = ['↗↑➚⤴⬈⬆⇗', '↘↓➘⤵⬊⬇⇘'];
const ARROWS = new RegExp(`[${RISES}${FALLS}]+`, 'gu');
/** What course books use for links, level tunes and stress patterns. */
const OTHER_SIGNS = /[‿⁀→➔➙↷↶↝⤻∨∧^~\\●○◦⬤]+/gu;

/** A word of a text, with what stands between it and its neighbours. */
export interface Placed {
  text: string;
  before: string;
  after: string;
  optional?: boolean;
}

/** The punctuation that closes a phrase. A dash, a bracket and a line's end do what a comma does. */
export function stopIn(gap: string): Stop | undefined {
  const closing = /[?!]/.exec(gap)?.[0] ?? (/(?<!\.)\.(?!\.)/.test(gap) ? '.' : undefined);
  return (closing as Stop | undefined) ?? (/[.,;:\n—–()…]|\s-/.test(gap) ? ',' : undefined);
}

const endsPhrase = ({ after }: Placed): boolean =>
  stopIn(after.replace('\n', '')) !== undefined || PAUSE_SIGN.test(after);

/** An arrow stands before its phrase's strongest word, or else after the phrase. */
function pointsForward(gap: string, { 0: arrow, index }: RegExpExecArray, last?: Placed, next?: Placed): boolean {
  if (!last || !next) return !last;
  const [left, right] = [gap.slice(0, index), gap.slice(index + arrow.length)];
  if (left === '' || stopIn(right) || PAUSE_SIGN.test(right)) return false;
  if (!/\s/.test(right) || left.includes('\n') || PAUSE_SIGN.test(left)) return true;
  return !stopIn(left) && (leansForward(last.text) || !mayOpenPhrase(next.text));
}

/** Where the phrase ends that has a tune from `from` on: at a stop, or before the next arrow's own phrase. */
function endOfTune(words: Placed[], from: number): number {
  let end = from;
  const hasArrow = ({ after }: Placed): boolean => after.search(ARROWS) >= 0;
  while (words[end + 1] && !endsPhrase(words[end]) && !hasArrow(words[end]) && !words[end].after.includes('\n')) end++;
  if (!words[end + 1] || endsPhrase(words[end]) || !hasArrow(words[end])) return end;
  const opening = words.slice(from + 1, end + 1).findLastIndex(({ text }) => mayOpenPhrase(text));
  if (opening >= 0) return from + opening;
  while (end > from && functionClassOf(words[end].text)) end--;
  return end;
}

export interface Marks {
  /** These follow the words. */
  marked: (Marked | undefined)[];
  /** The signs that look like marks and do nothing, without repeats. */
  unread: string[];
}

/** `isShouted` tells the word whose capitals are emphasis, which only a dictionary can. */
export function readMarks(words: Placed[], isShouted = (_place: number): boolean => false): Marks {
  const marked: Marks['marked'] = words.map(() => undefined);
  const unread = new Set<string>();
  const mark = (place: number, sign: string, what: Marked): void => {
    const isTaken = what.tune && (marked[place]?.tune ?? what.tune) !== what.tune;
    if (words[place].optional || isTaken) unread.add(sign);
    else marked[place] = { ...marked[place], ...what };
  };
  [words[0]?.before ?? '', ...words.map(({ after }) => after)].forEach((gap, next) => {
    for (const [sign] of gap.matchAll(OTHER_SIGNS)) unread.add(sign);
    for (const found of gap.matchAll(ARROWS)) {
      const tune: Tune = RISES.includes(found[0]) ? 'rise' : 'fall';
      const place = pointsForward(gap, found, words[next - 1], words[next]) ? endOfTune(words, next) : next - 1;
      // A fall-rise is neither of the two.
      if (found[0].length > 1) unread.add(found[0]);
      else mark(place, found[0], { tune });
    }
  });
  pauseSigns(words).forEach((found, place) => {
    if (found?.isMark) mark(place, found.sign, { pause: true });
    else if (found) unread.add(found.sign);
  });
  words.forEach((word, place) => {
    // A star that touches the word before it is a sum's: "2*3*4".
    const opens = word.before.replace(ARROWS, '').endsWith('*') && (place === 0 || word.before !== '*');
    const closes = /^[.,!?]?\*/.test(word.after);
    if ((opens && closes) || isShouted(place)) mark(place, '*', { focus: true });
    else if (opens && !word.optional) unread.add('*');
  });
  return { marked, unread: [...unread] };
}

const WORD = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['’-]|(?<=\d)[.,:/](?=\d))[\p{L}\p{M}\p{N}]+)*)/u;
const CLOSING = /^[.,;:!?…"”’)/]*/;

/** A text for showing: without the signs that were understood, and with each marked word a piece of its own. */
export function shownPieces(text: string): { text: string; marked?: Marked }[] {
  const parts = text.split(WORD);
  const words = parts.flatMap((word, at): Placed[] =>
    (at % 2 ? [{ text: word, before: parts[at - 1], after: parts[at + 1] }] : []));
  const { marked } = readMarks(words);
  const shown = (gap: string, next: number): string => {
    const plain = gap.replace(ARROWS, (arrows) => (arrows.length > 1 ? arrows : '')).replaceAll('\ufe0f', '');
    const unpaused = marked[next - 1]?.pause ? plain.replace(PAUSE_SIGN, ' ') : plain;
    const unstarred = marked[next - 1]?.focus || marked[next]?.focus ? unpaused.replaceAll('*', '') : unpaused;
    return unstarred === gap ? gap : unstarred.replace(/ +(?=[ .,;:!?\n])/g, '');
  };
  const pieces = [{ text: shown(parts[0], 0) }] as ReturnType<typeof shownPieces>;
  words.forEach((word, place) => {
    const gap = shown(word.after, place + 1);
    if (!marked[place]) return void (pieces.at(-1)!.text += word.text + gap);
    const [closing] = CLOSING.exec(gap)!;
    pieces.push({ text: word.text + closing, marked: marked[place] }, { text: gap.slice(closing.length) });
  });
  return pieces.filter((piece) => piece.text !== '');
}
