// Cuts a text into its written words. Every repetition in a pattern is bounded, or cannot be tried from many starts.
import { withEnding } from './affixes.js';
import type { Phones } from './arpabet.js';
import { inDictionary } from './dictionary.js';
import { readSounds } from './fixed.js';
import { IPA_LETTER } from './ipa.js';
import type { Mark } from './markup.js';
import { ADDRESS, HEIGHT, NAMED_RANGE, SIGN } from './notations.js';
import { plainSpelling } from './spelling.js';
import type { Span } from './types.js';
import { BASE, RATE } from './units.js';

export const MAX_WORD_CHARACTERS = 60;

export interface Piece extends Span {
  /** `sounds` is IPA; `open` is a blank, or anything that has no English reading. */
  kind: 'word' | 'address' | 'sign' | 'sounds' | 'open';
  fixed: Phones | null;
}

/** Stands for each character that an earlier pattern has taken. */
const TAKEN = '\ufffc';

const APOSTROPHE = "['’‘ʼ´`′]";
const BODY = String.raw`(?:(?!ʼ)[\p{L}\p{N}$£€¥¢%&+=@°×÷℃℉]\p{M}*)`;
const JOINERS = [
  String.raw`(?<=[\p{L}\p{M}\d])${APOSTROPHE}(?=\p{L})`,
  String.raw`(?<=[\p{L}\p{M}\p{N}%])[-‐‑](?=[\p{L}\p{N}$£€])`,
  String.raw`(?<=\d)[.:/⁄–−*^](?=\d)|(?<=\d[ap]m)–(?=\d)`,
  String.raw`(?<=\d),(?=\d{3}(?!\d))`,
  // U.S, e.g, Ph.D
  String.raw`(?<=(?<![\p{L}'’])(?:\p{L}|[Pp]h))\.(?=\p{L}(?![\p{L}'’]))`,
  String.raw`(?<=\.\p{L})\.['’](?=s\b)`,
  String.raw`(?<=km)/(?=h\b)`,
  // -5, .5, #1
  String.raw`(?<=^|[\s($£€])[-−.#](?=\d)|(?<=^|[\s(])[-−](?=[$£€]\d)`,
];
const WORD = `(?:${BODY}|${JOINERS.join('|')}){1,${MAX_WORD_CHARACTERS + 1}}`;

const ALIEN = String.raw`(?![\p{Script=Latin}\p{Script=Common}])\p{L}`;
const ALIEN_RUN = String.raw`(?:${ALIEN}[\p{M}ー]*(?:[ ，、；・]{1,3}(?=${ALIEN}))?)+`;
const ALIEN_LETTERS = new RegExp(ALIEN, 'gu');
const BLANK = [
  String.raw`_{3,}|＿+|(?<![^\s(])_(?: ?_){0,80}(?![\p{L}\p{N}_])|[.…]{5,}|…{2,}|[([][ \t]{1,40}[)\]]`,
  // "My name is…" waits for its end.
  String.raw`(?<=\b(?:is|am|are|['’]m|an?|my|the|in|at|to|from|like|love|because) ?)(?:\.{3,4}|…)(?= ?(?:[.?,\r\n]|$))`,
].join('|');
const IN_TRANSCRIPTION = String.raw`[^/[\]\n\rA-Z\d${TAKEN}]`;

const RAISED = '[⁰¹²³⁴-⁹]';
const FOOTNOTE = [
  String.raw`(?=${RAISED})(?<=\S)(?:(?<!${BASE}|${RAISED})|(?<=${BASE})(?![²³]))${RAISED}{1,3}`,
  // A PDF may lose the raising: "grew quickly.1 Many".
  String.raw`(?=\d)(?<=\p{Ll}{4}[.,;]["”’]?)\d{1,2}(?=\s+\p{L}|\s*$)`,
].join('|');

/** What is `silent` is no word at all. */
type Verdict = Pick<Piece, 'kind'> & Partial<Pick<Piece, 'fixed'>> | 'silent' | null;

/** IPA with a symbol that English lacks is still no word to be read. */
function transcription(written: string): Exclude<Verdict, 'silent'> {
  const read = readSounds(written, '');
  if ('phones' in read) return { kind: 'sounds', fixed: read.phones };
  return IPA_LETTER.test(written) ? { kind: 'sounds' } : null;
}

/** Not "mediæval", nor "reˈfer". */
function bareTranscription(written: string): Verdict {
  const spelling = plainSpelling(written.replace(/[ˈˌ]/g, ''));
  if (!IPA_LETTER.test(written) || (spelling.length > 4 && inDictionary(spelling))) return null;
  const read = transcription(written);
  return read?.fixed ? read : null;
}

const joined = (written: string): string => plainSpelling(written).replace(/[^a-z']/gi, '').toLowerCase();
const wordIf = (isWord: boolean): Verdict => (isWord ? { kind: 'word' } : null);

/** "com·fort·a·ble", but not "tea·coffee" or "the end.Then". */
function inSyllables(written: string): Verdict {
  const parts = written.split(/[·•‧∙⋅.]/).map(joined);
  if (parts.every(({ length }) => length === 1)) return null;
  if (written.includes('.')) return wordIf(inDictionary(parts.join('')) && !/\.\p{Lu}\p{Ll}/u.test(written));
  return wordIf(inDictionary(parts.join('')) || parts.some((part) => part.length < 3 || !inDictionary(part)));
}

/** "edu- cation", where the line's end has become a space. Not "pre- and post-war", nor "in- to". */
const brokenWord = (written: string): Verdict =>
  wordIf(inDictionary(joined(written)) && !/ (?:and|or|to)$/.test(written));

/** One symbol is spoken ("&"); a row of them ("=====") is decoration. */
const isDecoration = (written: string): boolean =>
  (/[\p{L}\p{N}]/u.test(written) ? plainSpelling(written) === '' : written.length > 1);

const pattern = (source: string): RegExp => new RegExp(source, 'gu');

/** In order: each takes its matches out of the text before the next one looks. */
const FINDERS: [RegExp, (written: string) => Verdict][] = [
  [ADDRESS, (written) => ({ kind: written.length > MAX_WORD_CHARACTERS ? 'open' : 'address' })],
  [pattern(String.raw`(?<![\p{L}\p{N}/])/(?! )${IN_TRANSCRIPTION}{1,200}(?<! )/(?![\p{L}\p{N}/])`), transcription],
  [
    pattern(String.raw`[/[](?=${IN_TRANSCRIPTION}{0,200}${IPA_LETTER.source})${IN_TRANSCRIPTION}{1,200}[/\]]`),
    transcription,
  ],
  [pattern(BLANK), () => ({ kind: 'open' })],
  [/[\p{Script=Latin}\p{M}θεːˈˌᵊ]+(?:[.:][\p{Ll}ˈˌ]+){0,8}/gu, bareTranscription],
  [pattern(ALIEN_RUN), () => ({ kind: 'open' })],
  [RATE, () => ({ kind: 'word' })],
  [pattern(FOOTNOTE), () => 'silent'],
  [/(?<![\p{L}'’-])\p{L}{2,20}- \p{Ll}{2,20}(?![\p{L}'’-])/gu, brokenWord],
  [/[①-⑳]/gu, () => ({ kind: 'word' })],
  [HEIGHT, () => ({ kind: 'word' })],
  [NAMED_RANGE, () => ({ kind: 'word' })],
  [SIGN, () => ({ kind: 'sign' })],
  // book(s), colo(u)r, (s)he
  [
    /(?<![\p{L}'’-])(?:\p{L}{1,30}\(\p{Ll}{1,3}\)\p{L}{0,20}|\(\p{L}{1,3}\)\p{Ll}{2,30})/gu,
    (written) => wordIf(/\(i?e?s\)$/.test(written) || (inDictionary(joined(written)) && !/^\([a-h]\)/i.test(written))),
  ],
  [/(?<![\p{L}'’-])\p{L}{1,20}(?:[·•‧∙⋅.]\p{L}{1,20}){1,9}(?![\p{L}'’-])/gu, inSyllables],
  [pattern(WORD), (written) => wordIf(!isDecoration(written))],
];

/** About how many words of another script `written` holds. Chinese has no spaces, and about two signs a word. */
export function countAlienWords(written: string): number {
  const letters = written.match(ALIEN_LETTERS)?.length ?? 0;
  return letters / (/\p{Script=Han}/u.test(written) ? 2 : 6);
}

/** A Cyrillic or Greek letter inside an English word is a slip that the author cannot see, and no translation. */
const isLookAlike = (text: string, { start, end }: Span): boolean =>
  /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(text[start]) &&
  /[a-z]/i.test((text[start - 1] ?? '') + (text[end] ?? ''));

/** The pieces of a text without markup, in order. The search ends soon after `limit` are found. */
export function findPieces(text: string, marks: Mark[], limit: number): Piece[] {
  const pieces = marks.flatMap(({ start, end, fixed, possessive }): Piece[] =>
    (fixed ? [{ start, end, kind: 'word', fixed: possessive ? withEnding(fixed, 's') : fixed }] : []));
  let rest = masked(text, pieces);
  for (const [finder, judge] of FINDERS) {
    const taken: Span[] = [];
    for (const { 0: written, index: start } of rest.matchAll(finder)) {
      if (pieces.length > limit) break;
      const [span, verdict] = [{ start, end: start + written.length }, judge(written)];
      if (!verdict || (verdict !== 'silent' && verdict.kind === 'open' && isLookAlike(rest, span))) continue;
      taken.push(span);
      if (verdict !== 'silent') pieces.push({ ...span, fixed: null, ...verdict });
    }
    rest = masked(rest, taken);
  }
  return pieces.sort((a, b) => a.start - b.start);
}

function masked(text: string, spans: Span[]): string {
  const parts = spans.map(({ start, end }, at) => text.slice(spans[at - 1]?.end, start) + TAKEN.repeat(end - start));
  return parts.join('') + text.slice(spans.at(-1)?.end);
}
