// Faults in words that need no IPA. Browsers import this file too.
import { pairsOf } from '../bank/pairs.js';
import { KEY_WORDS } from '../bank/sounds.js';
import { isVowel, type Phone } from '../phones.js';
import { isFlagged, type Practice, type WordResult } from '../result.js';
import { describeSound, OTHER_WORD, shorten } from './findings.js';
import { markLetters, splitAtMark, unmarked, type MarkedWord } from './letters.js';

/** A sentence whose example words each surface sets off in its own way. Those words may be a user's text. */
export type Wording = (string | MarkedWord)[];

export interface Fault {
  plain: Wording;
  /** The same in IPA, to be shown second. */
  ipa?: string;
  tip: string;
  /** Null for an added sound, and both null for a fault of the whole word. */
  expected: Phone | null;
  heard: Phone | null;
}

/** The letters that spell each sound in its key word. */
const KEY_LETTERS: Record<Phone, string> = {
  AA: 'a', AE: 'a', AH: 'u', AO: 'aw', AW: 'ow', AY: 'y', B: 'b', CH: 'ch', D: 'd', DH: 'th', EH: 'e', ER: 'ir',
  EY: 'a', F: 'f', G: 'g', HH: 'h', IH: 'i', IY: 'ee', JH: 'j', K: 'k', L: 'l', M: 'm', N: 'n', NG: 'ng', OW: 'o',
  OY: 'oy', P: 'p', R: 'r', S: 's', SH: 'sh', T: 't', TH: 'th', UH: 'oo', UW: 'oo', V: 'v', W: 'w', Y: 'y', Z: 'z',
  ZH: 's', OH: 'o', IA: 'ear', EA: 'air', UA: 'ure',
};

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const ordinal = (index: number): string => ORDINALS[index] ?? `${index + 1}th`;

export function keyWord(phone: Phone): MarkedWord {
  const from = KEY_WORDS[phone].indexOf(KEY_LETTERS[phone]);
  return { text: KEY_WORDS[phone], from, to: from + KEY_LETTERS[phone].length };
}

/** By default a word stands in quotes, unmarked. */
export const write = (wording: Wording, word = ({ text }: MarkedWord): string => `“${shorten(text)}”`): string =>
  wording.map((piece) => (typeof piece === 'string' ? piece : word(piece))).join('');

export const capitalised = ([first, ...rest]: Wording): Wording =>
  [typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : first, ...rest];

/** 'the vowel in sit', 'the “th” in think'. */
export const nameSound = (phone: Phone): Wording =>
  [isVowel(phone) ? 'the vowel in ' : `the “${KEY_LETTERS[phone]}” in `, keyWord(phone)];

const expectedIn = ({ phones }: WordResult): Phone[] => phones.flatMap(({ expected }) => expected ?? []);
const placeAmongExpected = ({ phones }: WordResult, place: number): number =>
  phones.slice(0, place).filter(({ expected }) => expected).length;

/** `place` counts in `word.phones`. An added sound has no letters. */
export const lettersOf = (word: WordResult, place: number): MarkedWord =>
  (word.phones[place].expected
    ? markLetters(word.text, expectedIn(word), placeAmongExpected(word, place))
    : unmarked(word.text));

/** Names an expected sound by its place in this word: 'the second vowel in hotel', 'the “th” in three'. */
export function nameSoundIn(word: WordResult, place: number): Wording {
  const [phone, marked] = [word.phones[place].expected!, lettersOf(word, place)];
  if (isVowel(phone)) {
    const vowels = word.phones.filter(({ expected }) => expected && isVowel(expected));
    return [`the ${vowels.length > 1 ? `${ordinal(vowels.indexOf(word.phones[place]))} ` : ''}vowel in `, marked];
  }
  const letters = splitAtMark(marked)[1].toLowerCase();
  return [letters ? `the “${letters}” in ` : `the “${KEY_LETTERS[phone]}” sound in `, marked];
}

/** The word that was heard in effect, where the bank knows it ("sheep" for "ship"), or else the sound's key word. */
function likeness(word: WordResult, place: number, heard: Phone): Wording {
  const twin = pairsOf(word.phones[place].expected!, heard, 'us')
    .find(([own]) => own === word.text.toLowerCase())?.[1];
  const at = placeAmongExpected(word, place);
  const example = twin ? markLetters(twin, expectedIn(word).with(at, heard), at) : keyWord(heard);
  const letters = splitAtMark(example)[1] || KEY_LETTERS[heard];
  return [isVowel(heard) ? 'the one in ' : `the “${letters}” in `, example];
}

function addedSound(word: WordResult, place: number, heard: Phone): Wording {
  const what = isVowel(heard) ? 'vowel' : `“${KEY_LETTERS[heard]}” sound`;
  const at = placeAmongExpected(word, place);
  if (at === 0) return [`there was an extra ${what} before `, unmarked(word.text)];
  if (at === expectedIn(word).length) return [`there was an extra ${what} at the end of `, unmarked(word.text)];
  const before = word.phones.findLastIndex(({ expected }, index) => expected && index < place);
  return [`there was an extra ${what} after `, ...nameSoundIn(word, before)];
}

/** What happened to a flagged sound, as a sentence. `place` counts in `word.phones`. */
export function describeInWords(word: WordResult, place: number): Wording {
  const { expected, heard } = word.phones[place];
  if (!expected) return capitalised([...addedSound(word, place, heard!), '.']);
  const what = !heard ? [' was missing'] : heard === expected ? [' was unclear']
    : [' sounded like ', ...likeness(word, place, heard)];
  return capitalised([...nameSoundIn(word, place), ...what, '.']);
}

export function soundFault(word: WordResult, place: number): Fault {
  const { expected, heard, tip = '' } = word.phones[place];
  return { plain: describeInWords(word, place), ipa: describeSound(word.phones[place]), tip, expected, heard };
}

function stressFault(word: WordResult): Fault[] {
  if (word.stress?.verdict !== 'wrong') return [];
  const { expected, heard } = word.stress;
  const vowels = word.phones.flatMap((phone, place) => (phone.expected && isVowel(phone.expected) ? [place] : []));
  const marked = expected in vowels ? lettersOf(word, vowels[expected]) : unmarked(word.text);
  return [{
    plain: ['The stress in ', marked, ` fell on ${heard === null ? 'another' : `the ${ordinal(heard)}`} syllable.`],
    tip: `Make the ${ordinal(expected)} syllable longer, louder and higher than the rest.`,
    expected: null,
    heard: null,
  }];
}

/** Everything that was flagged in a word, in order. */
export function plainFaults(word: WordResult): Fault[] {
  if (word.omitted || word.excused) return [];
  if (word.otherWord) {
    const tip = 'Check the word, and say it slowly, one sound at a time.';
    return [{ plain: [unmarked(word.text), ` ${OTHER_WORD}.`], tip, expected: null, heard: null }];
  }
  const sounds = word.phones.flatMap((phone, place) => (isFlagged(phone) ? [soundFault(word, place)] : []));
  return [...sounds, ...stressFault(word)];
}

/** A piece of advice, told of the first of `words` that shows it. */
export function plainAdvice({ expected, heard }: Pick<Practice, 'expected' | 'heard'>, words: WordResult[]): Wording {
  const shown = words.flatMap(plainFaults).find((fault) => fault.expected === expected && fault.heard === heard);
  if (shown) return shown.plain;
  if (!expected) return ['There was an extra sound.'];
  const what = !heard ? [' was often missing'] : heard === expected ? [' was often unclear']
    : [' often sounded like ', ...nameSound(heard)];
  return capitalised([...nameSound(expected), ...what, '.']);
}
