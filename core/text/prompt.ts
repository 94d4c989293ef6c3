import { codedError } from '../coded-error.js';
import { MAX_WORDS } from '../limits.js';
import { sum } from '../math/statistics.js';
import { accentsOf, parseReference, type Accent, type Reference } from '../reference.js';
import { ACCENT_RULES } from './accents.js';
import { withAllophones } from './allophones.js';
import { lastPhone, type Phones } from './arpabet.js';
import { interleave, likeliestCombinations } from './combinations.js';
import { alone, connectedVariants, openingSounds, type Surroundings } from './connected-speech.js';
import { checkEnglish } from './language.js';
import type { Mark } from './markup.js';
import { stopIn } from './phrasing/marks.js';
import { readToken } from './readings.js';
import { withOtherAccent, withoutRepeats } from './repeats.js';
import { quote } from './spelling.js';
import type { SpokenWord } from './spoken-words.js';
import { tokenize, type Token } from './tokens.js';
import type { PromptWord, Pronunciation, Span } from './types.js';

export const MAX_PRONUNCIATIONS = 24;
/** A number is one written word but many spoken ones, and the work of decoding follows the spoken ones. */
const MAX_SPOKEN_WORDS = 2 * MAX_WORDS;

/**
 * The phones in all the ways to say a text's numbers and other phrases. The search costs in proportion, so a text of
 * more than about fifty loses their rarest ways, down to a few each.
 */
const PHRASE_PHONES = 30_000;
const FEWEST_PRONUNCIATIONS = 4;

type Reading = SpokenWord[];
/** The readings of the written word at an index. */
type ReadingsAt = (index: number, accent: Accent) => Reading[];

/** The edges of the readings on either side, or the outer surroundings where there is none. */
function between(before: Reading | undefined, after: Reading | undefined, outer: Surroundings): Surroundings {
  return {
    accent: outer.accent,
    previous: before?.length ? lastPhone(before.at(-1)!.variants[0]) : outer.previous,
    next: after?.length ? openingSounds(after[0]) : outer.next,
    previousWord: before?.at(-1)?.spelling ?? outer.previousWord,
    nextWord: after?.[0]?.spelling ?? outer.nextWord,
  };
}

function formsOf(word: SpokenWord, around: Surroundings, isFixed: boolean): Phones[] {
  const { otherForms, linked } = ACCENT_RULES[around.accent];
  const forms = isFixed ? word.variants : connectedVariants(word, around);
  const others = isFixed ? [] : forms.flatMap((phones) => otherForms(phones, word.spelling, around));
  return [...forms, ...others].flatMap((phones) => [phones, ...linked(phones, around)]);
}

function pronounce(reading: Reading, outer: Surroundings, isFixed: boolean, most: number): Pronunciation[] {
  const parts = reading.map((word, index) => {
    const surroundings = between(reading.slice(0, index), reading.slice(index + 1), outer);
    return formsOf(word, surroundings, isFixed).map((phones) => {
      const part = withAllophones(phones, word.spelling, surroundings, ACCENT_RULES[outer.accent].allophones, isFixed);
      part[0].startsPart = index > 0;
      return part;
    });
  });
  return likeliestCombinations(parts, most).map((picks) => picks.flat());
}

const standOut = (tokens: Token[]): boolean => tokens.some((token) => /[a-z]{2}/.test(token.spelling));

function readAloud(tokens: Token[], index: number, capitalsStandOut: boolean, accent: Accent): Reading[] {
  const readings = readToken(tokens, index, capitalsStandOut, accent);
  if (readings.length > 0) return readings;
  throw codedError('text', 'error.text.unreadable', { word: quote(tokens[index].text) });
}

function checkWhole(tokens: Token[]): void {
  checkEnglish(tokens);
  if (tokens.every(({ optional }) => optional)) {
    throw codedError('text', 'error.text.allOptional');
  }
}

/** Of the words at `places`. */
function readAll(tokens: Token[], accent: Accent, places = [...tokens.keys()]): Reading[][] {
  const capitalsStandOut = standOut(tokens);
  let spokenWords = tokens.length - places.length;
  return places.map((index) => {
    const readings = readAloud(tokens, index, capitalsStandOut, accent);
    spokenWords += readings[0].length;
    if (spokenWords > MAX_SPOKEN_WORDS) {
      throw codedError('limit', 'error.text.longAloud', { most: MAX_SPOKEN_WORDS });
    }
    return readings;
  });
}

function pronunciationsAt(tokens: Token[], index: number, readingsAt: ReadingsAt, accent: Accent, room: number):
Pronunciation[] {
  const [token, readings] = [tokens[index], readingsAt(index, accent)];
  const most = readings[0].length > 1 ? room : MAX_PRONUNCIATIONS;
  const surroundings = between(
    tokens[index - 1]?.runsOn ? readingsAt(index - 1, accent)[0] : undefined,
    token.runsOn && index + 1 < tokens.length ? readingsAt(index + 1, accent)[0] : undefined,
    alone(accent),
  );
  // Interleaved, so that the cap costs a reading its rarest variants and not its place.
  const all = interleave(readings.slice(0, most)
    .map((reading) => pronounce(reading, surroundings, token.fixed !== null, most)));
  return withoutRepeats(all).slice(0, most);
}

function wordAt(
  tokens: Token[], index: number, readingsAt: ReadingsAt, reference: Reference, room = MAX_PRONUNCIATIONS,
): PromptWord {
  const [token, accents] = [tokens[index], accentsOf(reference)];
  const all = accents.map((accent) => pronunciationsAt(tokens, index, readingsAt, accent, room));
  const [[usual], stop] = [readingsAt(index, accents[0]), token.pauseAfter && stopIn(token.gap)];
  return {
    text: token.text,
    reference,
    pronunciations: all.reduce(withOtherAccent),
    source: token.fixed ? 'fixed' : usual.some((word) => word.guessed) ? 'guessed' : 'dictionary',
    pauseAfter: token.pauseAfter,
    optional: token.optional,
    ...(stop && { stop }),
    ...(token.gap.includes('\n') && { endsLine: true }),
    ...(token.marked && { marked: token.marked }),
    ...(token.open && { open: true }),
    ...(usual[0].exactStress && { exactStress: true }),
  };
}

/** Under `either`, the author's own phones are put into each accent. */
function tokensIn(accent: Accent, reference: Reference, tokens: Token[]): Token[] {
  const { counterpart } = ACCENT_RULES[accent];
  return reference === accent ? tokens
    : tokens.map((one) => ({ ...one, fixed: one.fixed && counterpart(one.fixed, one.spelling.toLowerCase()) }));
}

function wordsOf(tokens: Token[], reference: Reference): PromptWord[] {
  checkWhole(tokens);
  const readings = new Map(accentsOf(reference)
    .map((accent) => [accent, readAll(tokensIn(accent, reference, tokens), accent)]));
  const phones = sum([...readings.values()].flat().flatMap(([usual]) => (usual.length > 1 ? usual : []))
    .map(({ variants: [first] }) => first.split(' ').length));
  const room = Math.max(FEWEST_PRONUNCIATIONS, Math.min(MAX_PRONUNCIATIONS, Math.floor(PHRASE_PHONES / phones)));
  return tokens.map((_, index) => wordAt(tokens, index, (at, accent) => readings.get(accent)![at], reference, room));
}

/**
 * The written words of a prompt, each with every correct way to say it.
 * Throws an AccentorError: `text` for empty, malformed or non-English text, `limit` for too much of it.
 */
export const parsePrompt = (text: string, reference: Reference = 'us'): PromptWord[] =>
  wordsOf(tokenize(text).tokens, parseReference(reference));

/** Throws as `parsePrompt` would, in a small part of its time: it guesses no word's sounds. */
export function checkReadable(text: string): void {
  const { tokens } = tokenize(text);
  checkWhole(tokens);
  readAll(tokens, 'us', [...tokens.keys()].filter((index) => /[^a-z'-]/i.test(tokens[index].spelling)));
}

/** The signs in a text that look like marks for a pause, a focus or a tune, and are not understood. */
export const unreadMarks = (text: string): string[] => tokenize(text).unread;

/** A prompt's words, each of which is given its pronunciations only when asked. */
export function skimPrompt(text: string, reference: Reference = 'us'): { text: string; parse(): PromptWord }[] {
  const { tokens } = tokenize(text);
  const own = new Map(accentsOf(reference).map((accent) => [accent, tokensIn(accent, reference, tokens)]));
  const readingsAt: ReadingsAt = (at, accent) => readAloud(own.get(accent)!, at, standOut(tokens), accent);
  return tokens.map(({ text }, index) => ({ text, parse: () => wordAt(tokens, index, readingsAt, reference) }));
}

/** A word, with what an editor needs to rewrite it. Its span is in the prompt as typed, and takes in its braces. */
export interface PlacedWord extends Span {
  word: PromptWord;
  /** What the span shows. */
  written: string;
  /** Its fixed phones, if they were given in braces. */
  fixed: string | null;
  /** What `optional` would be if the author had said nothing; null where the word can only be optional. */
  usuallyOptional: boolean | null;
}

/** The place in the typed prompt of a place outside braces in the text that it shows. */
function typedOffset(offset: number, marks: Mark[]): number {
  const mark = marks.findLast(({ end }) => end <= offset);
  return mark ? mark.typed.end + offset - mark.end : offset;
}

/** `parsePrompt` for an editor. `typed` must be `asSeen`. */
export function placePrompt(typed: string, reference: Reference = 'us'): PlacedWord[] {
  const { text, tokens, marks } = tokenize(typed);
  return wordsOf(tokens, reference).map((word, index) => {
    const { mark, kind, fixed, usuallyOptional, start, end } = tokens[index];
    const last = marks.findLast((one) => one.start < end);
    return {
      word,
      start: mark && mark.start <= start ? mark.typed.start : typedOffset(start, marks),
      end: last && last.end >= end ? last.typed.end : typedOffset(end, marks),
      written: text.slice(Math.min(start, mark?.start ?? start), Math.max(end, last?.end ?? end)),
      fixed: mark?.fixed ? fixed : null,
      usuallyOptional: kind === 'open' ? null : usuallyOptional,
    };
  });
}
