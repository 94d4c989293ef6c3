import { codedError } from '../coded-error.js';
import { MAX_WORDS } from '../limits.js';
import { dotRole } from './abbreviations.js';
import { withoutStress, type Phones } from './arpabet.js';
import { inDictionary, lookUp } from './dictionary.js';
import { inAccent } from './in-accent.js';
import { hasUnknownWords } from './language.js';
import { withoutHtml } from './html.js';
import { readMarkup, type Mark } from './markup.js';
import { findCodes, isBesideEquals } from './notations.js';
import { asSeen } from './pasted.js';
import { shoutedAmong } from './phrasing/capitals.js';
import { readMarks } from './phrasing/marks.js';
import { findPieces, MAX_WORD_CHARACTERS, type Piece } from './pieces.js';
import { plainSpelling, quote } from './spelling.js';
import type { Marked, Span } from './types.js';
import { findRoles, type Role } from './worksheet.js';

/** Leaves room for every one of MAX_WORDS words to be written as `{word|PHONES}`. */
const MAX_CHARACTERS = 100 * MAX_WORDS;

/** One written word. Its span is in the text without markup. */
export interface Token extends Piece {
  text: string;
  /** `text` in plain ASCII, in its own letter case. */
  spelling: string;
  /** The IPA that follows it. */
  gloss: Phones | null;
  /** The marks and spaces between it and the next word. */
  gap: string;
  pauseAfter: boolean;
  /** A reader may link it to the next word, as across a quotation mark or the end of a wrapped line. */
  runsOn: boolean;
  /** Whether it is part of a telephone number or a code. A list of numbers looks like one too. */
  isCode?: 'surely' | 'maybe';
  optional: boolean;
  /** What `optional` would be if the author had said nothing. */
  usuallyOptional: boolean;
  open: boolean;
  /** The part of a worksheet that it belongs to, if it is optional for that reason. */
  role?: Role;
  mark?: Mark;
  marked?: Marked;
}

interface Match extends Piece, Pick<Token, 'text' | 'gloss'> {
  /** Where its gloss ends, or else the word itself. */
  reach: number;
}

const PUNCTUATION = /(?![*_])[\p{P}|]/u;
const PHRASE_END = /[.,;:!?…]/;
const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/;
const CLIPPED_START = /^(em|tis|twas|til|cause|bout|n|\d0s)$/i;
const BEFORE_GLOSS = /^[\p{Zs}\t(（:：=–—*.?!-]*$/u;
/** So many sounds are a word's transcription. Fewer, after a longer word, are a sound to notice: "cats /s/". */
const GLOSS_PHONES = 3;
const isApostrophe = (character = ''): boolean => /^['’‘]$/.test(character);
/** An /r/ that only some accents say is not counted, so "car /kɑː/" is whole too. */
const countPhones = (phones: Phones): number => inAccent(phones, 'gb').split(' ').length;

function glosses(text: string, sounds: Piece, word: Match | undefined): boolean {
  if (word?.kind !== 'word' || !/\p{L}/u.test(word.text) || !sounds.fixed) return false;
  const spelling = plainSpelling(word.text).toLowerCase();
  const usual = word.fixed ?? lookUp(spelling)[0];
  // A speaker's label or a list's letter has no transcription, and "the /iː/" names a sound.
  if (spelling.length === 1 || /^(?:the|an|and|or|is|of|to|in|say|vs)$/.test(spelling)) {
    return usual !== undefined && withoutStress(inAccent(usual, 'gb')) === withoutStress(inAccent(sounds.fixed, 'gb'));
  }
  const isWhole = countPhones(sounds.fixed) >= Math.min(GLOSS_PHONES, usual ? countPhones(usual) : GLOSS_PHONES);
  return isWhole && BEFORE_GLOSS.test(text.slice(word.reach, sounds.start));
}

/** A transcription that follows its word is no word of its own. */
function findWords(text: string, marks: Mark[]): Match[] {
  const matches: Match[] = [];
  const pieces = findPieces(text, marks, 2 * MAX_WORDS);
  for (const piece of pieces) {
    const [written, last] = [text.slice(piece.start, piece.end), matches.at(-1)];
    if (piece.kind === 'sounds' && glosses(text, piece, last)) {
      Object.assign(last!, { gloss: last!.gloss ?? piece.fixed, reach: piece.end });
    } else if (piece.kind === 'sounds' && !piece.fixed) {
      matches.push({ ...piece, kind: 'open', text: written, gloss: null, reach: piece.end });
    } else if (piece.kind === 'word' && written.length > MAX_WORD_CHARACTERS) {
      throw codedError('limit', 'error.text.longWord', { word: quote(written), most: MAX_WORD_CHARACTERS });
    } else {
      matches.push({ ...piece, text: written, gloss: null, reach: piece.end });
    }
  }
  if (matches.length > MAX_WORDS || pieces.length > 2 * MAX_WORDS) {
    throw codedError('limit', 'error.text.manyWords', { most: MAX_WORDS });
  }
  return matches;
}

/** Gives 'em, goin' and dogs' their apostrophes, which look like quotation marks. */
function attachApostrophes(text: string, matches: Match[]): void {
  let inQuotation = false;
  for (const match of matches) {
    const word = match.fixed || match.kind !== 'word' ? '' : plainSpelling(match.text).toLowerCase();
    if (isApostrophe(text[match.start - 1])) {
      if (CLIPPED_START.test(word)) match.text = text[--match.start] + match.text;
      else inQuotation = true;
    }
    if (isApostrophe(text[match.end])) {
      const clipped = word.endsWith('in') && inDictionary(`${word}g`) && !(inQuotation && inDictionary(word));
      if (clipped || word === 'n' || (word.endsWith('s') && !inQuotation)) match.text += text[match.end++];
      else inQuotation = false;
    } else if (isApostrophe(text[match.end + 1]) && /[.,!?]/.test(text[match.end])) {
      inQuotation = false;
    }
  }
}

function toToken(text: string, matches: Match[], index: number): Token {
  const { reach, ...match } = matches[index];
  const next = matches.at(index + 1);
  const gap = text.slice(match.end, next?.start);
  const spelling = plainSpelling(match.text);
  const role = gap.startsWith('.') && !gap.startsWith('..') && !match.fixed && match.kind === 'word'
    // A number that opens the next line is a list's: "No." above "2. Yes."
    ? dotRole(spelling, next && !(LINE_BREAK.test(gap) && /^\d/.test(next.text)) ? plainSpelling(next.text) : undefined)
    : { belongsToWord: false, endsSentence: true };
  const dot = role.belongsToWord ? '.' : '';
  const marks = role.endsSentence ? gap : gap.slice(1);
  const endsLine = LINE_BREAK.test(marks);
  const startsLine = index === 0 || LINE_BREAK.test(text.slice(matches[index - 1].end, match.start));
  const isGlossed = match.gloss !== null;
  return {
    ...match,
    end: match.end + dot.length,
    text: match.text + dot,
    spelling: spelling + dot,
    gap: isGlossed ? text.slice(reach, next?.start) : gap.slice(dot.length),
    pauseAfter: endsLine || isGlossed || PUNCTUATION.test(marks),
    runsOn: !PHRASE_END.test(marks) && !(startsLine && endsLine) && !isGlossed,
    optional: false,
    usuallyOptional: false,
    open: false,
  };
}

/** Each token with the span that it overlaps, if any. Both lists are in order. */
function* overlaps<T extends Span>(tokens: Token[], spans: T[]): Generator<[Token, T]> {
  let at = 0;
  for (const token of tokens) {
    while (at < spans.length && spans[at].end <= token.start) at++;
    if (at < spans.length && spans[at].start < token.end) yield [token, spans[at]];
  }
}

/** Where nothing else is to be read, the first of these that the text has is what was meant: "/θ/", "(hello)". */
const MEANT_IF_ALONE = ['sounds', 'aside', 'label'];

function markOptional(text: string, tokens: Token[]): void {
  const roles = findRoles(text, tokens.filter(({ kind }) => kind !== 'open'));
  const reasonFor = (token: Token): Role | Piece['kind'] | undefined => {
    if (token.kind === 'open' || token.kind === 'sounds') return token.kind;
    // Outside a sum, a dash between numbers may be a pause.
    const isDash = token.kind === 'sign' && /^[-/]$/.test(token.spelling) && !isBesideEquals(text, token);
    return roles.get(token) ?? (isDash ? 'sign' : undefined);
  };
  const reasons = tokens.map(reasonFor);
  const meant = reasons.includes(undefined) ? undefined : MEANT_IF_ALONE.find((one) => reasons.some((r) => r === one));
  tokens.forEach((token, index) => {
    const reason = reasons[index];
    token.usuallyOptional = reason !== undefined && reason !== meant;
    token.optional = reason === 'open' || (token.mark?.optional ?? token.usuallyOptional);
    if (token.optional) token.role = roles.get(token);
    // An aside may ask for the learner's own words: "I am [your age]".
    token.open = token.optional && (/^(?:open|translation|aside)$/.test(reason ?? '') || hasUnknownWords([token]));
    if (index > 0 && token.optional && reason !== 'open' && reason !== 'sign') tokens[index - 1].runsOn = false;
  });
}

/** Gives the signs that were not understood. */
function markDelivery(text: string, tokens: Token[]): string[] {
  const placed = tokens.map(({ text: word, gap, optional, start }, index) =>
    ({ text: word, optional, before: tokens[index - 1]?.gap ?? text.slice(0, start), after: gap }));
  const { marked, unread } = readMarks(placed, shoutedAmong(placed));
  marked.forEach((own, index) => (tokens[index].marked = own));
  return unread;
}

/** Splits a prompt into its written words. `text` is the prompt without its markup. */
export function tokenize(typed: string): { text: string; tokens: Token[]; marks: Mark[]; unread: string[] } {
  if (typed.length > MAX_CHARACTERS) {
    throw codedError('limit', 'error.text.tooLong', { words: MAX_WORDS, characters: MAX_CHARACTERS });
  }
  const { text: shown, marks } = readMarkup(asSeen(typed));
  const text = withoutHtml(shown);
  const matches = findWords(text, marks);
  if (matches.length === 0) throw codedError('text', 'error.text.noWords');
  attachApostrophes(text, matches);
  const tokens = matches.map((_, index) => toToken(text, matches, index));
  for (const [token, mark] of overlaps(tokens, marks)) token.mark = mark;
  for (const [token, { isSure }] of overlaps(tokens, findCodes(text))) token.isCode = isSure ? 'surely' : 'maybe';
  markOptional(text, tokens);
  return { text: shown, tokens, marks, unread: markDelivery(text, tokens) };
}
