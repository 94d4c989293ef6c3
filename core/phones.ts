/** The 39 ARPAbet phones of General American. Model files index by this order. */
export const PHONES = [
  'AA', 'AE', 'AH', 'AO', 'AW', 'AY', 'B', 'CH', 'D', 'DH', 'EH', 'ER', 'EY',
  'F', 'G', 'HH', 'IH', 'IY', 'JH', 'K', 'L', 'M', 'N', 'NG', 'OW', 'OY',
  'P', 'R', 'S', 'SH', 'T', 'TH', 'UH', 'UW', 'V', 'W', 'Y', 'Z', 'ZH',
] as const;

export type Phone = (typeof PHONES)[number];

/**
 * Sounds that General American lacks, and that are said in place of its own: the vowels [a e o], British [ɒ] and
 * [ɜː], [β], [x], and a trilled, a tapped and a uvular r. Model files index by this order.
 */
export const FOREIGN_SOUNDS = ['A', 'E', 'O', 'OH', 'UR', 'BH', 'X', 'RR', 'RT', 'RU'] as const;

/** What the ear tells apart. */
export const EAR_SOUNDS = [...PHONES, ...FOREIGN_SOUNDS] as const;
export type EarSound = (typeof EAR_SOUNDS)[number];

/** 1 is primary stress, 2 secondary, 0 none. */
export type Stress = 0 | 1 | 2;

const INDEX = new Map<string, number>(PHONES.map((phone, index) => [phone, index]));

export const isPhone = (symbol: string): symbol is Phone => INDEX.has(symbol);
export const phoneIndex = (phone: Phone): number => INDEX.get(phone)!;
export const isVowel = (phone: Phone): boolean => /^[AEIOU]/.test(phone);

const IPA: Record<Phone, string> = {
  AA: 'ɑ', AE: 'æ', AH: 'ʌ', AO: 'ɔ', AW: 'aʊ', AY: 'aɪ', B: 'b', CH: 'tʃ', D: 'd', DH: 'ð',
  EH: 'ɛ', ER: 'ɝ', EY: 'eɪ', F: 'f', G: 'ɡ', HH: 'h', IH: 'ɪ', IY: 'i', JH: 'dʒ', K: 'k',
  L: 'l', M: 'm', N: 'n', NG: 'ŋ', OW: 'oʊ', OY: 'ɔɪ', P: 'p', R: 'ɹ', S: 's', SH: 'ʃ',
  T: 't', TH: 'θ', UH: 'ʊ', UW: 'u', V: 'v', W: 'w', Y: 'j', Z: 'z', ZH: 'ʒ',
};
const UNSTRESSED_IPA: Partial<Record<Phone, string>> = { AH: 'ə', ER: 'ɚ' };

export const toIpa = (phone: Phone, stress: Stress | null = null): string =>
  (stress === 0 && UNSTRESSED_IPA[phone]) || IPA[phone];
