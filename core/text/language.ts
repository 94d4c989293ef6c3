import { codedError } from '../coded-error.js';
import { coded } from '../language/types.js';
import { expandAbbreviation } from './abbreviations.js';
import { derive } from './affixes.js';
import { inDictionary, isOrdinaryWord } from './dictionary.js';
import { countAlienWords } from './pieces.js';
import { isCapitalised, isInCapitals, quote, withoutSyllableMarks } from './spelling.js';
import type { Token } from './tokens.js';
import { COMMON_ENGLISH, COMMON_FOREIGN, TELLTALE_FOREIGN } from './word-lists.js';

/** Keeps the time spent on guessing to seconds. Real English of MAX_WORDS words has a few dozen. */
const MAX_UNKNOWN_WORDS = 250;
const ADVICE = coded('error.text.onlyEnglish', { example: '{Xi|SH IY1}' });

// A text is refused when its evidence of another language, counted in words, passes all three bars.
const MIN_FOREIGN = 2;
const MIN_FOREIGN_SHARE = 0.35;
const MIN_FOREIGN_PER_ENGLISH = 2;
/** The share needed when no word is on a foreign list: a list of new English words has unknown ones too. */
const MIN_UNKNOWN_SHARE = 0.7;

const MAX_ALIEN_PER_ENGLISH = 4;

/** A capitalised word may be a name. */
const NAME_WEIGHT = 0.3;
/** Capitals hide whether a word is a name. */
const CAPITALS_WEIGHT = 0.7;
/** "Come", "pan" and "table" are words of other languages too. */
const ORDINARY_WEIGHT = 0.5;

interface Evidence {
  word: string;
  kind: 'english' | 'foreign' | 'unknown' | 'neutral';
  weight: number;
}

function weigh(spelling: string, opensText: boolean): Evidence {
  const word = spelling.toLowerCase();
  const stem = word.replace(/'(?:s|ll|ve|d|re|m)$/, '');
  const isName = isCapitalised(spelling) && !isInCapitals(spelling);
  if ((COMMON_FOREIGN.has(word) || TELLTALE_FOREIGN.has(word)) && !/^[A-Z]$/.test(spelling)) {
    return { word, kind: 'foreign', weight: isName && !opensText ? NAME_WEIGHT : 1 };
  }
  if (COMMON_ENGLISH.has(stem) || word.endsWith("n't")) return { word, kind: 'english', weight: 1 };
  if (isOrdinaryWord(stem)) return { word, kind: 'english', weight: ORDINARY_WEIGHT };
  if (inDictionary(word) || inDictionary(stem) || expandAbbreviation(word, true).length + derive(stem).length > 0) {
    return { word, kind: 'neutral', weight: 0 };
  }
  const isAcronym = isInCapitals(spelling) && (spelling.length <= 4 || !/[AEIOU]/.test(spelling));
  const weight = isName || isAcronym ? NAME_WEIGHT : isInCapitals(spelling) ? CAPITALS_WEIGHT : 1;
  return { word, kind: 'unknown', weight };
}

type Written = Pick<Token, 'text' | 'spelling' | 'fixed' | 'kind'>;

function gatherEvidence(tokens: Written[]): Evidence[] {
  return tokens.flatMap((token, index): Evidence[] => {
    if (token.fixed) return [{ word: token.text, kind: 'english', weight: 1 }];
    if (token.kind === 'address') return [];
    const whole = withoutSyllableMarks(token.spelling);
    const written = inDictionary(whole.toLowerCase()) ? whole : token.spelling;
    const runs = written.match(/(?<![\da-z])[a-z]+(?:'[a-z]+)*/gi) ?? [];
    return runs.map((spelling) => weigh(spelling, index === 0));
  });
}

const total = (evidence: Evidence[]): number => evidence.reduce((sum, { weight }) => sum + weight, 0);
const distinct = (evidence: Evidence[]): Evidence[] => [...new Map(evidence.map((one) => [one.word, one])).values()];
const isAgainst = ({ kind }: Evidence): boolean => kind === 'foreign' || kind === 'unknown';

function looksForeign(evidence: Evidence[]): boolean {
  const against = evidence.filter(isAgainst);
  const english = total(evidence.filter(({ kind }) => kind === 'english'));
  if (english === 0 && against.some(({ word }) => TELLTALE_FOREIGN.has(word))) return true;
  const isListed = against.some(({ kind }) => kind === 'foreign');
  return (
    total(distinct(against)) >= MIN_FOREIGN + (isListed ? 0 : 1) &&
    total(against) >= (isListed ? MIN_FOREIGN_SHARE : MIN_UNKNOWN_SHARE) * evidence.length &&
    total(against) >= MIN_FOREIGN_PER_ENGLISH * english
  );
}

const hasAlienLetters = ({ fixed, spelling }: Written): boolean =>
  !fixed && /(?![ -~ˈˌ])[\p{L}\p{N}]/u.test(spelling);

export const hasUnknownWords = (words: Written[]): boolean =>
  words.some(hasAlienLetters) || gatherEvidence(words).some(isAgainst);

/** "Los Angeles", "Rio de Janeiro". */
const isLongName = (words: Written[]): boolean =>
  words.length > 1 && words.length <= 3 &&
  [words[0], words.at(-1)!].every(({ spelling }) => /^[A-Z][a-z]/.test(spelling));

/** With nothing to set it apart, a sentence must show more: a list of new English words has unknown ones too. */
export function isForeignSentence(words: Written[]): boolean {
  const evidence = gatherEvidence(words);
  const isListed = evidence.some(({ kind }) => kind === 'foreign');
  const hasEnglish = evidence.some(({ kind, weight }) => kind === 'english' && weight === 1);
  const against = total(distinct(evidence.filter(isAgainst)));
  return isListed && !hasEnglish && against >= MIN_FOREIGN && looksForeign(evidence);
}

/** Whether words that are set apart from the rest, by brackets or a dash, are of another language. */
export function isTranslation(words: Written[]): boolean {
  const evidence = gatherEvidence(words);
  if (evidence.every(({ word }) => word.length === 1) || isLongName(words)) return false;
  const english = total(evidence.filter(({ kind }) => kind === 'english'));
  const against = total(evidence.filter(isAgainst));
  return against > english && against >= Math.max(1, MIN_FOREIGN_SHARE * evidence.length);
}

/** A translation is about as long as its original. Far more of another script is a text in another language. */
function checkScript(tokens: Token[], expected: Token[]): void {
  const aliens = tokens.filter(({ text, open }) => open && countAlienWords(text) > 0);
  const alienWords = aliens.reduce((sum, { text }) => sum + countAlienWords(text), 0);
  const english = expected.filter(({ spelling, fixed }) => fixed || /[a-z]/i.test(spelling)).length;
  const isTranslated = english > 0 && alienWords <= MAX_ALIEN_PER_ENGLISH * (english + 1);
  const alien = expected.find(hasAlienLetters) ?? (isTranslated ? undefined : aliens[0]);
  if (alien) throw codedError('text', 'error.text.otherLetters', { word: quote(alien.text), advice: ADVICE });
}

/** Refuses text that is not English. Fixed words count as English, and optional ones do not count. */
export function checkEnglish(tokens: Token[]): void {
  const expected = tokens.filter(({ optional }) => !optional);
  checkScript(tokens, expected);
  const translated = tokens.filter(({ role }) => role === 'translation');
  // What is far longer than the English is no translation of it, but the text itself.
  const isOutweighed = translated.length > MAX_ALIEN_PER_ENGLISH * expected.length + (expected.length > 0 ? 2 : 0);
  const evidence = gatherEvidence(isOutweighed ? translated : expected);
  if (isOutweighed || (expected.length > 1 && looksForeign(evidence))) {
    const examples = distinct(evidence.filter(isAgainst)).slice(0, 3).map(({ word }) => quote(word));
    const shown = examples.join(', ') || quote(tokens[0].text);
    throw codedError('text', 'error.text.otherLanguage', { words: shown, advice: ADVICE });
  }
  if (distinct(evidence.filter(({ kind }) => kind === 'unknown')).length > MAX_UNKNOWN_WORDS) {
    throw codedError('limit', 'error.text.unknownWords', { most: MAX_UNKNOWN_WORDS });
  }
}
