import { AccentorError } from '../errors.js';
import { isPhone, isVowel, PHONES } from '../phones.js';
import { countSyllables, phoneOf, type Phones } from './arpabet.js';
import { readIpa } from './ipa.js';
import { quote } from './spelling.js';

const MAX_FIXED_PHONES = 100;
const ENCLOSED = /^[/[](.*)[/\]]$/s;
/** "think" is all IPA letters, but was not meant as IPA. */
const ENGLISH_SPELLING = /[tsw]h|ee|oo|ea|ng$|(\w)\1/;

function arpabetFault(typed: string): string | undefined {
  const symbol = typed.toUpperCase();
  const phone = phoneOf(symbol);
  if (!isPhone(phone)) return ` is not an ARPAbet phone. Use IPA, or the phones ${PHONES.join(' ')}.`;
  const isWellStressed = symbol === phone || (isVowel(phone) && /[012]$/.test(symbol));
  return isWellStressed ? undefined : ': only vowels take a stress digit, 0, 1 or 2.';
}

const looksLikeIpa = (bare: string): boolean =>
  /[^ -~]/.test(bare) || (!/[A-Z\d]/.test(bare) && !ENGLISH_SPELLING.test(bare));

/** Corpora often put 0 on the only vowel of a word. Only the articles are really said so by default. */
const stressOnlyVowel = (phones: Phones, word: string): Phones =>
  (countSyllables(phones) === 1 && !/^(a|the|\/?ə\/?)$/i.test(word) ? phones.replace('0', '1') : phones);

/** The phones of `word`, typed in ARPAbet or IPA; or the symbol at fault, with the rest of a sentence about it. */
export function readSounds(typed: string, word: string): { phones: Phones } | { symbol: string; fault: string } {
  const bare = (ENCLOSED.exec(typed)?.[1] ?? typed).trim();
  const symbols = bare.split(/\s+/);
  const symbol = symbols.find(arpabetFault);
  if (symbol === undefined) return { phones: stressOnlyVowel(symbols.join(' ').toUpperCase(), word) };
  if (!looksLikeIpa(bare)) return { symbol, fault: arpabetFault(symbol)! };
  const read = readIpa(bare);
  return 'phones' in read ? read : { symbol: read.unknown, fault: ' is not the IPA of a sound of English.' };
}

/** Reads the sounds in `markup`, or says what is wrong with them. */
export function fixedPhones(typed: string, word: string, markup: string): Phones {
  const read = readSounds(typed, word);
  if ('fault' in read) throw new AccentorError('text', `${quote(read.symbol)} in ${quote(markup)}${read.fault}`);
  if (read.phones.split(' ').length > MAX_FIXED_PHONES) {
    throw new AccentorError('limit', `${quote(markup)} has more than ${MAX_FIXED_PHONES} phones.`);
  }
  return read.phones;
}
