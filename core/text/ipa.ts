// IPA as learners' dictionaries spell it, British or American, read as phones. `inAccent` fits those to an accent.
// Browsers import this file too.
import { isPhone, isVowel, soundsOf, type Phone } from '../phones.js';
import { accentsOf, type Reference } from '../reference.js';
import { phoneOf, type Phones } from './arpabet.js';
import { inAccent } from './in-accent.js';

const SPELLINGS: Record<string, string> = {
  AA: 'ɑː ɑ aː a', OH: 'ɒ', AE: 'æ', AH: 'ʌ ɐ', AH0: 'ə', AO: 'ɔː ɔ oː', AW: 'aʊ ɑʊ æʊ au', AY: 'aɪ ɑɪ ʌɪ ai',
  EH: 'ɛ e', ER: 'ɜːr ɜr ɜː ɜ ɝːr ɝː ɝr ɝ əːr əː', ER0: 'ər ɚr ɚ', EY: 'eɪ ɛɪ ei eː', IH: 'ɪ', IH0: 'ᵻ ɨ', IY: 'iː i',
  OW: 'oʊ əʊ ou əu o', OY: 'ɔɪ oɪ ɔi', UH: 'ʊ ᵿ', UW: 'uː u',
  IA: 'ɪə', EA: 'eə ɛə ɛː', UA: 'ʊə', 'AO R': 'or',
  B: 'b', CH: 'tʃ ʧ č', D: 'd', DH: 'ð', F: 'f', G: 'g', HH: 'h', JH: 'dʒ ʤ ǰ', K: 'k', L: 'l ɫ', M: 'm', N: 'n',
  NG: 'ŋ', P: 'p', R: 'r', S: 's', SH: 'ʃ š', T: 't ɾ ʔ', TH: 'θ', V: 'v', W: 'w ʍ', Y: 'j y', Z: 'z', ZH: 'ʒ ž',
};
const SOUNDS = new Map(Object.entries(SPELLINGS)
  .flatMap(([phones, spellings]) => spellings.split(' ').map((spelling) => [spelling, phones] as const)));
/** What keyboards and word processors put in place of a symbol. */
const LOOK_ALIKES: Record<string, string> = {
  ɡ: 'g', ɹ: 'r', ɻ: 'r', ʳ: 'r', ᵊ: 'ə', ǝ: 'ə', ә: 'ə', ε: 'ɛ', α: 'ɑ', ɵ: 'θ', ϑ: 'θ', ɩ: 'ɪ', '∫': 'ʃ', ':': 'ː',
  "'": 'ˈ', '’': 'ˈ', '‘': 'ˈ', ʹ: 'ˈ', ',': 'ˌ', ṭ: 't',
};
/** Aspiration, voicing, ties and the brackets of a sound that may be left out. */
const FINE_DETAIL = /[()ʰʷˑ‿]|\u0361|\u035c|\u032c|\u032f|\u031a|\u0325|\u0303/g;
const PIECE = new RegExp(`${[...SOUNDS.keys()].sort((a, b) => b.length - a.length).join('|')}|[^]`, 'gu');
const BREAK = /^[\s.·ː-]$/;

/** Letters that give IPA away, since English spelling has none of them. */
export const IPA_LETTER = /[ɑɒæʌɐəǝɔɛεɜɝɚɪʊᵻθðʃʒʧʤŋɡɹɾɫʍʔːˈˌʳᵊ]/u;

/** Dictionaries write no vowel in the last syllable of "little" and "nation". */
function isSyllabic(before: string | undefined, phone: string, after: string | undefined): boolean {
  if (!before || isVowel(before as Phone) || (after && isVowel(after as Phone))) return false;
  return phone === 'L' ? before !== 'R' : /^[MN]$/.test(phone) && !/^[LRMN]$/.test(before);
}

/** Without marks, the stress is known only where one vowel alone is full. */
function withUnmarkedStress(symbols: string[], isMarked: boolean): string[] {
  const isBare = (symbol: string): boolean => isPhone(symbol) && isVowel(symbol);
  const digit = isMarked ? '0' : symbols.filter(isBare).length === 1 ? '1' : '';
  return symbols.map((symbol) => (isBare(symbol) ? symbol + digit : symbol));
}

const normalised = (typed: string): string =>
  [...typed.normalize('NFC').replace(FINE_DETAIL, '')].map((one) => LOOK_ALIKES[one] ?? one).join('')
    .replace(/([lmnr])\u0329/g, 'ə$1').replace(/([ɪʊ])(?=ə[ʊː])/g, '$1.');

/** The phones of a transcription without its slashes, or the first symbol that is no sound of English. */
export function readIpa(typed: string): { phones: Phones } | { unknown: string } {
  const symbols: string[] = [];
  let stress = '';
  for (const [piece] of normalised(typed).matchAll(PIECE)) {
    if (piece === 'ˈ' || piece === 'ˌ') stress = piece === 'ˈ' ? '1' : '2';
    else if (SOUNDS.has(piece)) {
      const [first, ...rest] = SOUNDS.get(piece)!.split(' ');
      const isStressed = stress !== '' && isVowel(phoneOf(first));
      symbols.push(isStressed ? phoneOf(first) + stress : first, ...rest);
      if (isStressed) stress = '';
    } else if (!BREAK.test(piece)) return { unknown: piece };
  }
  if (symbols.length === 0) return { unknown: typed };
  const voiced = symbols.flatMap((symbol, at) =>
    (isSyllabic(symbols[at - 1], symbol, symbols[at + 1]) ? ['AH0', symbol] : [symbol]));
  return { phones: withUnmarkedStress(voiced, voiced.some((symbol) => symbol.endsWith('1'))).join(' ') };
}

/**
 * One sound, typed in ARPAbet or in IPA with or without slashes: "th", "θ", "/iː/". Undefined for anything else, and
 * for a sound that the reference lacks.
 */
export function phoneNamed(typed: string, reference: Reference = 'us'): Phone | undefined {
  const bare = typed.trim().replace(/^[/[](.*)[/\]]$/, '$1');
  const arpabet = phoneOf(bare.toUpperCase());
  if (isPhone(arpabet)) return soundsOf(reference).includes(arpabet) ? arpabet : undefined;
  const read = readIpa(bare);
  const phones = 'phones' in read && inAccent(read.phones, accentsOf(reference)[0]);
  return phones && !phones.includes(' ') ? phoneOf(phones) : undefined;
}
