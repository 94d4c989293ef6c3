// The parts of a worksheet that nobody reads aloud, found by where they stand and how they are set off.
import { MONTHS } from './abbreviations.js';
import { isForeignSentence, isTranslation } from './language.js';
import { wordSet } from './tables.js';
import type { Token } from './tokens.js';
import type { Span } from './types.js';
import { COMMON_ENGLISH } from './word-lists.js';

/** A `label` names a speaker or numbers an item. An `aside` is a stage direction, or a gloss in words. */
export type Role = 'label' | 'aside' | 'translation';

type Word = Pick<Token, 'text' | 'spelling' | 'fixed' | 'kind'> & Span;

interface Region extends Span {
  role: Role;
}

interface Line {
  text: string;
  /** The lines on either side. */
  neighbours: string[];
  /** The words within a part of the line. */
  wordsIn(start: number, end: number): Word[];
}

const LINE = /[^\n\r\v\f\u0085\u2028\u2029]+/g;
const LEAD = /^[^\p{L}\p{N}(（[【{$£€¥+_]*/u;
const COUNTER = String.raw`\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}`;
const MARKER = new RegExp(`^(?:${[
  String.raw`[(（]?(${COUNTER}) ?[)）](?![ -]?\d{3})`,
  // Not "3.5", "a.m." or the initials of "A. J. Brown".
  String.raw`(\d{1,3}|[a-zA-HI]|[ivx]{2,5}|[IVX]{2,5})[.．、](?!\d|\.|\s?[A-Za-z]\.)`,
  String.raw`(\d{1,3})(?:\t|:\s| ?[-–—] ?(?=\p{L}{2}|I ))`,
  String.raw`[QA]\d{1,2}[.)]\s|[A-H] [-–—] (?=\p{Lu})`,
  String.raw`\d{1,2}(?:\.\d{1,2}){1,3}(?:\t|[.)]\s)`,
  String.raw`[o§Øüv](?:\t| {2})|[+](?=\s+\p{L})|[①-⑳]`,
].join('|')})`, 'u');
/** The first number of a list that has no dots: "1 The cat sat." */
const BARE_MARKER = /^(\d{1,2}) +(?=["“]?(\p{L}+))/u;
const BARE_NUMBER = /(?<=^|\s)(\d{1,2}) +(?=["“]?\p{L})/gu;
const SHORTEST_BARE_LIST = 3;
const SENTENCE_OPENER =
  /^(?:The|An?|I|You|S?[hH]e|It|We|They|Th(?:is|at|ere)|My|Wh(?:at|ere|o|en|y)|How|Do|Is|Are|Can)$/;
const LATER_MARKER = new RegExp(String.raw`(?<=\s)\(?(${COUNTER})[.)](?= ?[\p{L}"“])`, 'gu');

const NAME = String.raw`\p{L}[\p{L}\p{M}'’.-]{0,24}\d{0,2}(?: [\p{L}\p{M}\d&'’.-]{1,24}){0,2}`;
const SPEAKER = String.raw`(${NAME})(?: ?[([][^()[\]]{1,80}[)\]])?\*{0,2} ?[:：](?!\d\d|//)`;
const FIRST_SPEAKER = new RegExp(String.raw`^[\s*]*${SPEAKER}`, 'u');
const LATER_SPEAKER = new RegExp(String.raw`(?<=[.?!…)\]_]["”]?[ \t]{1,20})${SPEAKER}`, 'gu');
/** What introduces a quotation or a list is a sentence, and no name. */
const INTRODUCERS = wordSet('says asked asks replied wrote writes shouted answered need needs like likes want wants');

const BRACKETS = /\[[^[\]]{1,500}\]|【[^【】]{1,500}】|<\p{L}[^<>]{0,80}>/gu;
const PARENTHESES = /[(（][^()（）]{1,500}[)）]/g;
const STARRED = /(?<![*\p{L}\p{N}])\*(?![\s*])[^*]{1,120}(?<!\s)\*(?![*\p{L}\p{N}])/gu;
const SENTENCE_EDGE = /(?:^|[.?!…:)\]*]["”'’]?)[\s\p{S}•–—-]*$/u;
const CLAUSE_OPENERS = wordSet('who which whose where when and but not if because although though as like including');
const SUM = /^[\d. ]+[-+−×÷*/x][\d. +−×÷*/x-]+$/;
const CLAUSE_WORDS = 4;
const ACTIONS = wordSet(`smiles smiling laughs laughing laughter sighs sigh sighing pause pauses coughs cough nods
  shrugs whispers whispering winks waves giggles gasps clears yawns cries sneezes`);
const SEPARATOR = / [-–—=→:/|] |[–—=→\t]|: /;
const SENTENCE = /[^.?!]+/g;
const WORD_CLASS =
  /(?<=[\p{L}/\],&][ \t]{1,4})(?:n|v[it]?|adj|adv|prep|conj|pron)\.(?! ?[A-Za-z]{4}| ?[A-Z]|[a-z]\.)/gu;

const spanOf = ({ 0: written, index }: RegExpExecArray): Span => ({ start: index, end: index + written.length });
const textBefore = (text: string, { start }: Span): string => text.slice(Math.max(0, start - 20), start);

const successor = (counter: string): string =>
  (/\d/.test(counter) ? String(Number(counter) + 1) : String.fromCharCode(counter.charCodeAt(0) + 1));

const counts = (found: RegExpExecArray[]): boolean =>
  found.every((one, at) => at === 0 || one[1] === successor(found[at - 1][1]));

/** A list whose numbers have no dots, or whose first number was left behind: "ship 2. sheep 3. chip". */
function unmarkedList({ text, neighbours }: Line): Span[] {
  const later = [...text.matchAll(LATER_MARKER)];
  if (later.length > 1 && /^[2bB]$/.test(later[0][1]) && counts(later)) return later.map(spanOf);
  const [first, ...others] = [text, ...neighbours].map((line) => BARE_MARKER.exec(line.trimStart()));
  if (!first || MONTHS.has(first[2].toLowerCase())) return [];
  const numbers = [...text.matchAll(BARE_NUMBER)];
  const opensSentence = /^\p{Lu}/u.test(first[2]);
  const isList = numbers.length >= (opensSentence ? 2 : SHORTEST_BARE_LIST) && !text.includes(',');
  if (isList && counts(numbers)) return numbers.map(spanOf);
  const isInColumn = others.some((other) => other && Math.abs(Number(other[1]) - Number(first[1])) === 1);
  return opensSentence && (isInColumn || SENTENCE_OPENER.test(first[2])) ? [spanOf(numbers[0])] : [];
}

/** Chat apps and spreadsheets put a whole list, or a whole dialogue, on one line. */
function markers(line: Line): Span[] {
  const { text } = line;
  const lead = LEAD.exec(text)![0].length;
  const first = MARKER.exec(text.slice(lead));
  if (!first) return unmarkedList(line);
  const found = [{ start: lead, end: lead + first[0].length }];
  const counter = first[1] ?? first[2] ?? first[3];
  let next = counter && successor(counter);
  for (const later of text.matchAll(LATER_MARKER)) {
    // "1. I am 2. You are 3." has no second item, as "1. cat 2. dog" has.
    const isSetOff = later[0].endsWith(')') || !/\p{Ll} $/u.test(textBefore(text, spanOf(later))) ||
      /^ ?\p{Ll}/u.test(text.slice(spanOf(later).end, spanOf(later).end + 2));
    if (later.index < found[0].end || later[1] !== next || !isSetOff) continue;
    found.push(spanOf(later));
    next = successor(later[1]);
  }
  return found;
}

function isName(name: string, speech: string): boolean {
  const plain = name.split(' ').filter((word) => /^\p{Ll}/u.test(word));
  const isSentence = /^(?:I|We|You|He|She|They|It) /.test(name) ||
    plain.some((word) => word !== 'and' && (COMMON_ENGLISH.has(word) || INTRODUCERS.has(word)));
  return !isSentence && (plain.length === 0 || name.length === 1 || !/^\s*\p{Ll}/u.test(speech));
}

function speakers({ text }: Line, from: number): Span[] {
  const first = FIRST_SPEAKER.exec(text.slice(from));
  const speechAt = (end: number): string => text.slice(end, end + 4);
  const found = first && isName(first[1], speechAt(from + first[0].length))
    ? [{ start: from, end: from + first[0].length }]
    : [];
  const later = found.length > 0 ? [...text.matchAll(LATER_SPEAKER)] : [];
  return [...found, ...later.filter((one) => isName(one[1], speechAt(spanOf(one).end))).map(spanOf)];
}

/** A clause in parentheses is part of its sentence. So is a sum, or a telephone code. */
function roleOfParentheses({ text, wordsIn }: Line, span: Span): Role | undefined {
  const words = wordsIn(span.start, span.end);
  const [inside, after] = [text.slice(span.start + 1, span.end - 1), text.slice(span.end, span.end + 20)];
  if (/[¿¡]/.test(inside) || isTranslation(words)) return 'translation';
  if (/^\+?\d{2,5}$/.test(inside) && /^[ -]?\d{3}/.test(after)) return undefined;
  if (SUM.test(inside) && /[=×÷*+]/.test(textBefore(text, span) + after)) return undefined;
  const isInSentence = !SENTENCE_EDGE.test(textBefore(text, span)) && after.trim() !== '';
  const isClause = words.length >= CLAUSE_WORDS || (words.length > 1 && CLAUSE_OPENERS.has(words[0].spelling));
  return isInSentence && isClause ? undefined : 'aside';
}

/** Asterisks also mark emphasis: "I *really* like it". */
function isAction({ text, wordsIn }: Line, span: Span): boolean {
  const [first, second] = wordsIn(span.start, span.end);
  if (!first) return false;
  const standsApart = SENTENCE_EDGE.test(textBefore(text, span)) &&
    /^\s*(?:$|[\p{Lu}([*])/u.test(text.slice(span.end, span.end + 20));
  const isSentenceEnd = /^[.?!,]| \p{Ll}/u.test(text.slice(span.end, span.end + 2));
  if (ACTIONS.has(first.spelling.toLowerCase())) return standsApart || !isSentenceEnd;
  const verb = /^(?:s?he)$/i.test(first.spelling) && !/[.?!]/.test(text[span.end - 2]) ? second : first;
  return standsApart && /^[a-z]+(?:s|ing|ly)$/.test(verb?.spelling ?? '');
}

/** "apple – manzana", "dog = perro". */
function translations({ text, wordsIn }: Line, from: number): Span[] {
  const separator = SEPARATOR.exec(text.slice(from));
  if (!separator) return [];
  const sides = [{ start: from, end: from + separator.index }, { start: from + separator.index, end: text.length }];
  const words = sides.map(({ start, end }) => wordsIn(start, end));
  const foreign = sides.filter((_, side) => isTranslation(words[side]));
  const hasWords = words.every((side) => side.some(({ spelling }) => /[a-z]{2}/i.test(spelling)));
  // "Tom: Mia!" is a line of a dialogue.
  const isCall = separator[0] === ': ' && words[1].every(({ spelling }) => /^[A-Z]/.test(spelling));
  return foreign.length === 1 && hasWords && !isCall ? foreign : [];
}

function regionsOf(line: Line): Region[] {
  const as = (role: Role | undefined, spans: Span[]): Region[] =>
    (role ? spans.map((span) => ({ ...span, role })) : []);
  const matches = (enclosure: RegExp): Span[] => [...line.text.matchAll(enclosure)].map(spanOf);
  const numbers = markers(line);
  const afterNumber = numbers[0]?.end ?? LEAD.exec(line.text)![0].length;
  const names = speakers(line, afterNumber);
  const translated = translations(line, afterNumber);
  const bracketed = [
    ...matches(BRACKETS).flatMap((span) =>
      as(isTranslation(line.wordsIn(span.start, span.end)) ? 'translation' : 'aside', [span])),
    ...matches(PARENTHESES).flatMap((span) => as(roleOfParentheses(line, span), [span])),
    ...as('aside', matches(WORD_CLASS)),
    ...as('aside', matches(STARRED).filter((span) => isAction(line, span))),
  ];
  const isTranslated = translated.length > 0 && !bracketed.some(({ role }) => role === 'translation');
  // In "Apple: manzana" the word before the colon is the one to read.
  const rest = isTranslated ? as('translation', translated) : as('label', names);
  const foreign = matches(SENTENCE).filter(({ start, end }) => isForeignSentence(line.wordsIn(start, end)));
  return [...as('label', numbers), ...rest, ...bracketed, ...as('translation', foreign)];
}

function firstFrom(words: Word[], offset: number): number {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (words[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The role of each of the text's `words` that is not part of what is read aloud. */
export function findRoles<T extends Word>(text: string, words: T[]): Map<T, Role> {
  const roles = new Map<T, Role>();
  const lines = [...text.matchAll(LINE)];
  for (const [at, { 0: line, index }] of lines.entries()) {
    const wordsIn = (start: number, end: number): T[] =>
      words.slice(firstFrom(words, index + start), firstFrom(words, index + end))
        .filter((word) => word.end <= index + end);
    if (wordsIn(0, line.length).length === 0) continue;
    const neighbours = [at - 1, at + 1].map((other) => lines[other]?.[0] ?? '');
    for (const { start, end, role } of regionsOf({ text: line, neighbours, wordsIn })) {
      for (const word of wordsIn(start, end)) if (!roles.has(word)) roles.set(word, role);
    }
  }
  return roles;
}
