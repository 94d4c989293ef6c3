// The readings of one written word, whatever stands around it.
import type { Accent } from '../reference.js';
import { expandAbbreviation } from './abbreviations.js';
import { ACCENT_RULES } from './accents.js';
import { interleave, likeliestCombinations } from './combinations.js';
import { inDictionary } from './dictionary.js';
import { markedLetters, stressedOn, withCapitalsForMark } from './marked-stress.js';
import { ADDRESS_MARKS, readHeight, readNamedRange, readTelephoneGroup, SIGNS } from './notations.js';
import { cardinal, join, ordinal, romanValue } from './numbers.js';
import { currencyNames, readQuantity } from './quantities.js';
import { withoutSyllableMarks } from './spelling.js';
import { readLetters, readPhrase, spellOut, withClitic, type Reading } from './spoken-words.js';
import { alternativesTable } from './tables.js';
import { POWER_OF_LENGTH } from './units.js';

export const MAX_READINGS = 16;

const SYMBOLS = alternativesTable({
  '&': 'and', '%': 'percent', '+': 'plus', '=': 'equals, is, makes, is equal to', '@': 'at',
  '×': 'times, by, multiplied by', '÷': 'divided by, over', '*': 'times', '^': 'to the power of',
  '°': 'degrees, degree', '°c': 'degrees celsius, degrees c., degrees centigrade, degrees',
  '°f': 'degrees fahrenheit, degrees f., degrees', '¢': 'cents, cent', '#': 'number', '.': 'dot',
});
const MINUS = ['minus', 'negative'];

/** The pieces of "COVID-19", "5kg", "3:05pm", "R&D" or "WeChat". */
const PIECE = new RegExp([
  String.raw`[$£€¥]?(?:\d+(?:[,.:/]\d+)*|(?<![A-Za-z])\.\d+)(?:%|(?:st|nd|rd|th|ST|ND|RD|TH|'?[sS])(?![A-Za-z]))?`,
  String.raw`(?<=\d)${POWER_OF_LENGTH}`,
  String.raw`°[CFcf]\b|km/h|(?<=\d)(?:kWh?|[kMG]Hz|dB|m[lL])\b|(?:[A-Za-z]\.)+[A-Za-z]\b\.?`,
  String.raw`(?:[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+)(?:'[A-Za-z]*)*`,
  String.raw`[$£€¥&%+=@×÷°¢#*^]|\.(?!$)`,
].join('|'), 'g');

export interface Setting {
  accent: Accent;
  /** The text has lower case, so a word in capitals may be an acronym. */
  capitalsStandOut: boolean;
  afterNumber: boolean;
}

export const phrases = (list: string[]): Reading[] => list.map(readPhrase);
const inSequence = (pieces: Reading[][]): Reading[] =>
  likeliestCombinations(pieces, MAX_READINGS).map((readings) => readings.flat());

/** The readings of something that needs no splitting; none if it does. */
function readWhole(spelling: string, { accent, capitalsStandOut, afterNumber }: Setting): Reading[] {
  const word = spelling.toLowerCase();
  const listed = SYMBOLS.get(word) ?? [
    currencyNames(word), expandAbbreviation(word, afterNumber), readQuantity(word, ACCENT_RULES[accent].isDayFirst),
    readHeight(word), readNamedRange(word),
  ].find((list) => list.length > 0);
  if (listed) return phrases(listed);
  // A lone I, V or X is a word or a letter.
  const roman = spelling.length > 1 && romanValue(spelling)?.toString();
  if (roman) return [...phrases([...cardinal(roman), ...join(['the'], ordinal(roman))]), spellOut(word)];
  const isCamelCase = /[a-z][A-Z]/.test(spelling) && !/^Ma?c/.test(spelling) && !inDictionary(word);
  const isPlain = /^'?[a-z][a-z']*$/.test(word) && !isCamelCase && !/.'n'./.test(word);
  return isPlain ? readLetters(spelling, capitalsStandOut) : [];
}

function readPiece(piece: string, setting: Setting): Reading[] {
  const whole = readWhole(piece, setting);
  if (whole.length > 0) return whole;
  const runs = piece.match(/\d+|[A-Za-z]+|[$£€¥%]/g) ?? [];
  if (runs.length === 1) return readLetters(runs[0], setting.capitalsStandOut);
  return inSequence(runs.map((run) => readPiece(run, setting)));
}

/** "ana.silva@example.com": every mark is spoken. */
export function readAddress(spelling: string, accent: Accent): Reading[] {
  const pieces = spelling.toLowerCase().replace(/\/$/, '').match(/[a-z]+|\d{1,15}|:\/\/|./g)!;
  const setting = { accent, capitalsStandOut: true, afterNumber: false };
  const read = (own: string[]): Reading[] => inSequence(own.map((piece) => {
    if (ADDRESS_MARKS.has(piece)) return phrases(ADDRESS_MARKS.get(piece)!);
    if (/\d/.test(piece)) return readPiece(piece, setting);
    return [...readLetters(piece, true), ...(piece.length <= 2 ? [spellOut(piece)] : [])];
  }));
  // Hardly anyone says the "https://", and many leave out the "www".
  const starts = new Set([pieces.indexOf('://') + 1, 0, pieces.includes('www') ? pieces.indexOf('www') + 2 : 0]);
  return interleave([...starts].map((start) => read(pieces.slice(start))));
}

/** Digits in groups, as in "555-0100" or "+44". */
export function readTelephone(spelling: string): Reading[] {
  if (!/^\+?\d{1,15}(?:[.-]\d{1,15})*$/.test(spelling)) return [];
  const groups = spelling.match(/\+|\d+/g)!.map((group) => (group === '+' ? ['plus'] : readTelephoneGroup(group)));
  const inOneStyle = [0, 1, 2, 3].map((style) =>
    groups.map((ways) => ways[Math.min(style, ways.length - 1)]).join(' '));
  return [...phrases([...new Set(inOneStyle)]), ...inSequence(groups.map(phrases))];
}

/** "10-3=7", "3x4=12". */
function readSum(spelling: string, setting: Setting): Reading[] {
  if (!/^\d[-\d.,+*/x×÷^]*=[-\d.,]*$/.test(spelling)) return [];
  return inSequence(spelling.match(/[\d.,]+|./g)!.map((piece) =>
    (SIGNS.has(piece) ? phrases(SIGNS.get(piece)!) : readPiece(piece, setting))));
}

/** "book(s)" is either word, and so is "(s)he". */
function readEitherWay(spelling: string, setting: Setting): Reading[] {
  const [, before, inside, after] = /^(.*)\((.+)\)(.*)$/.exec(spelling) ?? [];
  if (inside === undefined) return [];
  const longer = inside === 'ies' ? before.replace(/y$/, '') + inside : before + inside + after;
  return interleave([before + after, longer].map((form) => readSpelling(form, setting)));
}

/** A dictionary word with its syllables or its stress marked: "com·fort·a·ble", "ba-NA-na", "reCORD". */
function readSyllables(spelling: string, { accent }: Setting): Reading[] {
  const letters = withoutSyllableMarks(withCapitalsForMark(spelling));
  const word = letters.toLowerCase();
  const isSpelt = /^(?:[a-z][-.])+[a-z]\.?$/i.test(spelling);
  const isKnown = inDictionary(word) || /[·ˈˌ]/.test(spelling);
  if (!/^[a-z][a-z']*$/.test(word) || !/^[^-].*[^.]$/.test(spelling) || isSpelt || !isKnown) return [];
  const [[whole]] = readLetters(word, false);
  const marked = markedLetters(letters);
  const variants = marked && !word.includes("'") ? stressedOn(word, whole.variantsIn(accent), marked) : [];
  if (variants.length > 0) return [[{ ...whole, variantsIn: () => variants, exactStress: true }]];
  return letters === spelling || inDictionary(spelling.toLowerCase()) ? [] : [[whole]];
}

export function readSpelling(spelling: string, setting: Setting): Reading[] {
  const syllables = readSyllables(spelling, setting);
  // "re-sign" and "re-cover" are not only "resign" and "recover".
  const mayBeTwoWords = /^[A-Z]?[a-z]+-[a-z]+$/.test(spelling) && spelling.toLowerCase().split('-').every(inDictionary);
  if (syllables.length > 0 && !mayBeTwoWords) return syllables;
  return [...syllables, ...readInPieces(spelling, setting)];
}

function readInPieces(spelling: string, setting: Setting): Reading[] {
  for (const read of [readWhole, readSum, readEitherWay]) {
    const readings = read(spelling, setting);
    if (readings.length > 0) return readings;
  }
  if (/^-./.test(spelling)) return inSequence([phrases(MINUS), readSpelling(spelling.slice(1), setting)]);
  // "PhDs".
  const degree = /^([A-Z][a-z][A-Z])s$/.exec(spelling)?.[1];
  if (degree) return [withClitic(spellOut(degree), 's')];
  if (/^\w+(?:-n-|'n')\w+$/.test(spelling)) {
    return inSequence(spelling.split(/-n-|'n'/).toSpliced(1, 0, "'n'").map((part) => readSpelling(part, setting)));
  }
  if (spelling.startsWith('US$')) return readSpelling(spelling.slice(2), setting);
  const possessor = /^(.*[\d.].*)'s$/i.exec(spelling)?.[1];
  if (possessor) return readSpelling(possessor, setting).map((reading) => withClitic(reading, "'s"));
  if (/^(?:[a-z]-){2,}[a-z]$/i.test(spelling)) return [spellOut(spelling.replaceAll('-', ''))];
  const pieces = spelling.match(PIECE) ?? [];
  const readings = pieces.map((piece, index) =>
    readPiece(piece, { ...setting, afterNumber: /\d$/.test(pieces[index - 1] ?? '') }));
  const from = /^([^a-z-]*\d(?:%|[ap]m)?)-[$£€¥]?\d[^-]*$/i.exec(spelling)?.[1].match(PIECE)?.length;
  const range = from ? inSequence(readings.toSpliced(from, 0, phrases(['to']))) : [];
  // Pieces allow a pause between them, but the dictionary knows short ones better: "co-op", "a-frame".
  const listed = inDictionary(spelling.toLowerCase()) ? [readPhrase(spelling.toLowerCase())] : [];
  const pieced = [...range, ...inSequence(readings)];
  return pieces.every((piece) => piece.length > 2) ? [...pieced, ...listed] : [...listed, ...pieced];
}
