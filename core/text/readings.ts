// The readings of a written word among its neighbours.
import type { Accent } from '../reference.js';
import { expandInAddress, MONTHS } from './abbreviations.js';
import { ACCENT_RULES } from './accents.js';
import { mainStress, type Phones } from './arpabet.js';
import { inDictionary } from './dictionary.js';
import { likeliestFirst, settleHomograph } from './homographs.js';
import { inAccent } from './in-accent.js';
import { calendarName, SIGNS } from './notations.js';
import { amount, cardinal, fraction, join, ordinal, romanValue } from './numbers.js';
import { currencyNames, readClock, readGameScore } from './quantities.js';
import { isCapitalised } from './spelling.js';
import {
  known, readPhrase, spellOut, withClitic, withSoundedE, type Reading, type SpokenWord,
} from './spoken-words.js';
import { wordSet } from './tables.js';
import type { Token } from './tokens.js';
import { MAX_READINGS, phrases, readAddress, readSpelling, readTelephone } from './written-forms.js';

const FEWEST_KEPT = 4;
const SCALES = wordSet('thousand million billion trillion');
/** Acronyms that spell a common word, and follow "the" as that word does not. */
const ACRONYMS_AFTER_THE = wordSet('US WHO');
const PRICE = /^([$£€¥])(\d+(?:,\d{3})*(?:\.\d+)?)$/;
const RULERS = wordSet(`Elizabeth Henry Edward George Charles James William Richard Mary John Louis Philip Felipe Carlos
  Napoleon Peter Catherine Alexander Nicholas Ivan Frederick Wilhelm Francis Paul Pius Leo Benedict Gregory Clement
  Ferdinand Isabella Alfonso Constantine Darius Ramses Rameses Suleiman Mehmed Otto Leopold Albert Robert David Rama
  Pedro Harold Gustav Christian Maximilian Justinian Xerxes Hassan Mohammed Abdullah`);
const RULERS_TITLES = wordSet('King Queen Pope Emperor Empress Tsar Czar Sultan Pharaoh Prince');
const NUMBERED = wordSet('war part chapter act book volume unit section phase type level stage class grade scene');
/** "Mary I know", but "Mary I was queen" too. */
const NEVER_AFTER_PRONOUN = wordSet('of is has the in and');
const BEFORE_TIME = wordSet('at by from to until till before after around about between since');
const BEFORE_SCORE = wordSet('won win wins winning lost lose loses losing drew draw tied led lead leads leading score');
const NO_LETTER_PLURALS = wordSet('As Is Us Ms Es Os');

/** Readings that come before the plain ones, or after them, or take their place. */
interface Special {
  readings: Reading[];
  place: 'first' | 'last' | 'only';
}

/** The words around one, as far as there is no pause. The nearest of those `before` is first. */
interface Neighbours {
  before: string[];
  next: string;
}

const phraseOf = (reading: Reading): string => reading.map(({ spelling }) => spelling).join(' ');
const special = (list: string[], place: Special['place'] = 'first'): Special => ({ readings: phrases(list), place });

/** "Elizabeth I", "Henry VIII's", "World War I". */
function readNumeral(spelling: string, { before: [previous = '', title = ''], next }: Neighbours): Special | undefined {
  const [, numeral, possessive] = /^([IVX]+)('s)?$/.exec(spelling) ?? [];
  const value = numeral && romanValue(numeral)?.toString();
  if (!value) return undefined;
  const mayBePronoun = spelling === 'I' && next !== '' && !NEVER_AFTER_PRONOUN.has(next);
  if (NUMBERED.has(previous.toLowerCase())) {
    if (mayBePronoun && !isCapitalised(previous)) return undefined;
    return special(cardinal(value), mayBePronoun && previous !== 'War' ? 'last' : 'first');
  }
  const hasTitle = RULERS_TITLES.has(title) && isCapitalised(previous);
  if (!hasTitle && !RULERS.has(previous)) return undefined;
  const readings = phrases(join(['the'], ordinal(value))).map((one) => (possessive ? withClitic(one, "'s") : one));
  return { readings, place: mayBePronoun && !hasTitle ? 'first' : 'only' };
}

/** "$5 million". */
function readPrice(word: string, { before: [previous = ''], next }: Neighbours): Special | undefined {
  const price = PRICE.exec(word);
  if (price && SCALES.has(next.toLowerCase())) return special(amount(price[2]), 'only');
  const priceBefore = PRICE.exec(previous);
  return priceBefore && SCALES.has(word) ? special(join([word], currencyNames(priceBefore[1]))) : undefined;
}

/** "May 5", "5 May", "Sat", "Jan". */
function readDate(spelling: string, { before: [previous = ''], next }: Neighbours, accent: Accent):
Special | undefined {
  const isMonth = (other: string): boolean =>
    isCapitalised(other) && MONTHS.has(other.toLowerCase().replace(/\.$/, ''));
  const day = /^([12]?\d|3[01])(?:st|nd|rd|th)?$/i.exec(spelling)?.[1];
  const articles = ACCENT_RULES[accent].isDayFirst ? ['the', ''] : ['', 'the'];
  if (day && isMonth(previous)) return special(join(articles, ordinal(day)));
  if (day && isMonth(next)) return special(join(join(['the', ''], ordinal(day)), ['of', '']));
  const name = /^(?:Mon|Wed|Sat|Sun|Jan|Mar|Jun|Jul|Sep)$/.test(spelling) && calendarName(spelling.toLowerCase());
  const isSure = /^\d/.test(previous) || /^\d/.test(next) || /^(?:Mon|Jul|Sep)$/.test(spelling);
  return name ? special([name], isSure ? 'first' : 'last') : undefined;
}

/** "7.30 pm", "at 7.30", "won 2-0", and the fraction of "1 1/2". */
function readFigures(word: string, { before, next }: Neighbours): Special | undefined {
  const [previous = '', earlier = ''] = before.map((other) => other.toLowerCase());
  const [, clock = word, half] = /^([\d.:]+)([ap])\.?m\.?$/.exec(word) ?? [];
  const hasHalfOfDay = half !== undefined || /^[ap]\.?m\.?$/i.test(next);
  const times = hasHalfOfDay || BEFORE_TIME.has(previous) ? readClock(clock, hasHalfOfDay) : [];
  if (times.length > 0) {
    const isLikely = hasHalfOfDay || (previous === 'at' && /[05]$/.test(word));
    return special(half ? join(times, [`${half}. m.`]) : times, isLikely ? 'first' : 'last');
  }
  const scores = readGameScore(word);
  const isScore = BEFORE_SCORE.has(previous) || BEFORE_SCORE.has(earlier) || /^\d\d?-0$/.test(word);
  if (scores.length > 0 && (isScore || /^\d-\d$/.test(word))) return special(scores, isScore ? 'first' : 'last');
  const [, top, bottom] = /^([1-9])\/(\d\d?)$/.exec(word) ?? [];
  return top && /^\d+$/.test(previous) ? special(join(['and'], fraction(top, bottom).slice(0, 4))) : undefined;
}

/** "three Bs", "straight As", "IDs". */
function readLetterPlural(spelling: string, { before: [previous] }: Neighbours): Special | undefined {
  const letters = /^([A-Z]{1,3})s$/.exec(spelling)?.[1];
  const isWord = NO_LETTER_PLURALS.has(spelling);
  if (!letters || (isWord && !previous) || (letters[1] && !inDictionary(spelling.toLowerCase()))) return undefined;
  const isLikely = !isWord || /^(?:\d+|two|three|four|five|straight|all|got|get|gets)$/.test(previous);
  return { readings: [withClitic(spellOut(letters), 's')], place: isLikely ? 'first' : 'last' };
}

/** "Main St." and "Oak Dr", unlike "St. Paul" and "Dr. Lee". */
function readStreet(spelling: string, { before: [previous = ''], next }: Neighbours): Special | undefined {
  const isStreet = /^(?:St|Dr)\.?$/.test(spelling) && /^[A-Z\d]/.test(previous) && !/^[A-Z][a-z]/.test(next);
  return isStreet ? special([spelling.startsWith('St') ? 'street' : 'drive']) : undefined;
}

/** "1 kg", "a 60W bulb", "a $5 bill". */
function isOneOf(spelling: string, { before: [previous = '', earlier = ''] }: Neighbours): boolean {
  const [quantity, article] = /\d/.test(spelling) ? [spelling, previous] : [previous, earlier];
  return /^1(?![\d.,:/&])/.test(quantity) || (/\d/.test(quantity) && /^an?$/i.test(article));
}

function singularFirst(readings: Reading[]): Reading[] {
  const singular = phraseOf(readings[0]).replace(/\bfeet\b/, 'foot').replace(/(?<=[a-z]{3})s\b/, '');
  const place = readings.findIndex((reading) => phraseOf(reading) === singular);
  return place > 0 ? [readings[place], ...readings.toSpliced(place, 1)] : readings;
}

/** The A of "B R I A N", "the US", and capitals in an address. */
function readCapitals(spelling: string, neighbours: Neighbours, beforeComma: string): Special | undefined {
  const { before: [previous = ''], next } = neighbours;
  const word = spelling.toLowerCase();
  if (word === 'a' && (/^[B-HJ-Z]$/.test(previous) || /^[A-Z]$/.test(next))) return special(['a.']);
  if (ACRONYMS_AFTER_THE.has(spelling) && /^the$/i.test(previous)) return { readings: [spellOut(word)], place: 'only' };
  const places = expandInAddress(spelling, beforeComma, next);
  const isLikely = /^\d{5}/.test(next) || (/^\d+$/.test(previous) && isCapitalised(next));
  return places.length > 0 ? special(places, isLikely ? 'first' : 'last') : undefined;
}

function neighboursOf(tokens: Token[], index: number): Neighbours {
  const before = tokens.slice(Math.max(0, index - 2), index).reverse();
  const pause = before.findIndex((token) => token.pauseAfter);
  return {
    before: before.slice(0, pause < 0 ? undefined : pause).map((token) => token.spelling),
    next: tokens[index].pauseAfter ? '' : (tokens[index + 1]?.spelling ?? ''),
  };
}

function readWord(tokens: Token[], index: number, capitalsStandOut: boolean, accent: Accent): Reading[] {
  const { text, spelling, isCode } = tokens[index];
  const neighbours = neighboursOf(tokens, index);
  const { readings: found, place } = readNumeral(spelling, neighbours) ??
    readPrice(spelling.toLowerCase(), neighbours) ??
    readDate(spelling, neighbours, accent) ??
    readFigures(spelling.toLowerCase(), neighbours) ??
    readLetterPlural(spelling, neighbours) ??
    readStreet(spelling, neighbours) ??
    readCapitals(spelling, neighbours, tokens[index - 1]?.spelling ?? '') ??
    { readings: isCode ? readTelephone(spelling) : [], place: isCode === 'surely' ? 'first' : 'last' };
  if (place === 'only') return found;
  const afterNumber = /\d$/.test(neighbours.before[0] ?? '') || /^sq\.?$/.test(neighbours.before[0] ?? '');
  const listed = readSpelling(spelling, { accent, capitalsStandOut, afterNumber });
  const readings = listed.length > 1 && isOneOf(spelling, neighbours) ? singularFirst(listed) : listed;
  const isSoundedE = /\p{L}{2}é$/iu.test(text.normalize('NFC'));
  const plain = isSoundedE ? readings.map((one) => one.with(-1, withSoundedE(one.at(-1)!, accent))) : readings;
  const [first, others] = place === 'last' ? [plain, found] : [found, plain];
  const last = others.filter((reading) => !first.some((earlier) => phraseOf(earlier) === phraseOf(reading)));
  // Neither kind may crowd the other out.
  const room = Math.max(MAX_READINGS - last.length, MAX_READINGS - FEWEST_KEPT);
  return [...first.slice(0, room), ...last];
}

/** "An INsult" has a secondary stress just where "to inSULT" has its main one. */
function settledWord(word: string, settled: Phones[], accent: Accent): Reading[] {
  const places = (variants: Phones[]): number => new Set(variants.map(mainStress)).size;
  const isExact = places(settled) < places(ACCENT_RULES[accent].lookUp(word));
  return [[{ ...known(word, settled), ...(isExact && { exactStress: true }) }]];
}

/** "A hundred and five" and "three pounds fifty" come first where they are usual. */
function withUsualWording(readings: Reading[], accent: Accent): Reading[] {
  const plain = phraseOf(readings[0]);
  const usual = ACCENT_RULES[accent].wordings.reduce((phrase, change) => phrase.replace(...change), plain);
  return usual === plain ? readings : [readPhrase(usual), ...readings.filter((other) => phraseOf(other) !== usual)];
}

function readingsOf(tokens: Token[], index: number, capitalsStandOut: boolean, accent: Accent): Reading[] {
  const { spelling, kind, fixed, gloss, open, usuallyOptional } = tokens[index];
  const word = spelling.toLowerCase();
  if (open && !inDictionary(word)) return [readPhrase(/[\p{L}\p{N}]/u.test(spelling) ? 'uh' : 'blank')];
  if (fixed) return settledWord(word, [inAccent(fixed, accent, kind === 'sounds' ? '' : word)], accent);
  if (kind === 'sign') return phrases([...(word === '-' && usuallyOptional ? ['to'] : []), ...SIGNS.get(word)!]);
  const settled = settleHomograph(tokens, index, accent);
  if (settled) return settledWord(word, settled, accent);
  const readings = (kind === 'address' ? readAddress(spelling, accent)
    : readWord(tokens, index, capitalsStandOut, accent)).filter((reading) => reading.length > 0);
  // The author's transcription is better than a guess.
  if (gloss && readings[0]?.length === 1 && readings[0][0].guessed) {
    const [[guessed]] = readings;
    return [[known(guessed.spelling, [gloss, ...guessed.variantsIn(accent)])]];
  }
  return readings.length > 0 && /\d/.test(word) ? withUsualWording(readings, accent) : readings;
}

/** Every usual way to read the written word at `index` aloud, the most usual first. */
export const readToken = (tokens: Token[], index: number, capitalsStandOut: boolean, accent: Accent): SpokenWord[][] =>
  readingsOf(tokens, index, capitalsStandOut, accent).slice(0, MAX_READINGS).map((reading) =>
    reading.map(({ variantsIn, ...word }) => {
      const variants = variantsIn(accent).map((phones) => inAccent(phones, accent, word.spelling));
      return { ...word, variants: likeliestFirst(word.spelling, variants) };
    }));
