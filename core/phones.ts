// A phone is named by the words that have it, so ER is the vowel of "bird" however an accent says that.
import { accentsOf, type Accent, type Reference } from './reference.js';

/** ARPAbet's 39, which every accent has. The acoustic models have states for these, and index by this order. */
export const COMMON_PHONES = [
  'AA', 'AE', 'AH', 'AO', 'AW', 'AY', 'B', 'CH', 'D', 'DH', 'EH', 'ER', 'EY',
  'F', 'G', 'HH', 'IH', 'IY', 'JH', 'K', 'L', 'M', 'N', 'NG', 'OW', 'OY',
  'P', 'R', 'S', 'SH', 'T', 'TH', 'UH', 'UW', 'V', 'W', 'Y', 'Z', 'ZH',
] as const;
export type CommonPhone = (typeof COMMON_PHONES)[number];

/** Those, and the vowels of "lot", "near", "square" and "cure". */
export const PHONES = [...COMMON_PHONES, 'OH', 'IA', 'EA', 'UA'] as const;
export type Phone = (typeof PHONES)[number];

/** The vowel that those words have in an accent that lacks their own. */
const MERGED_INTO: Record<Exclude<Phone, CommonPhone>, CommonPhone> = { OH: 'AA', IA: 'IH', EA: 'EH', UA: 'UH' };

/**
 * What the ear knows beside the common phones: the vowels [a e o], British [ɒ] and [ɜː], [β], [x], and a trilled, a
 * tapped and a uvular r. Model files index by this order.
 */
export const FOREIGN_SOUNDS = ['A', 'E', 'O', 'OH', 'UR', 'BH', 'X', 'RR', 'RT', 'RU'] as const;

/** What the ear tells apart. */
export const EAR_SOUNDS = [...COMMON_PHONES, ...FOREIGN_SOUNDS] as const;
export type EarSound = (typeof EAR_SOUNDS)[number];

/** 1 is primary stress, 2 secondary, 0 none. */
export type Stress = 0 | 1 | 2;

export const commonPhone = (phone: Phone): CommonPhone => MERGED_INTO[phone as keyof typeof MERGED_INTO] ?? phone;

const INDEX = new Map<string, number>(PHONES.map((phone) => [phone, COMMON_PHONES.indexOf(commonPhone(phone))]));

export const isPhone = (symbol: string): symbol is Phone => INDEX.has(symbol);
/** The place of its `commonPhone` in a model's tables. */
export const phoneIndex = (phone: Phone): number => INDEX.get(phone)!;
export const isVowel = (phone: Phone): boolean => /^[AEIOU]/.test(phone);

/** Both accents have these vowels, and a listener tells at once whose they are. */
export const variesByAccent = (phone: Phone): boolean => /^(?:AE|AO|ER|OW)$/.test(phone);

const SOUNDS: Record<Reference, readonly Phone[]> = { us: COMMON_PHONES, gb: PHONES, either: COMMON_PHONES };

/** The sounds that can be a target under a reference. Those of `either` are the ones that both accents have. */
export const soundsOf = (reference: Reference): readonly Phone[] => SOUNDS[reference];

/** The target that a sound counts for. Under `either`, "lot" counts for AA whichever way it was said. */
export const targetOf = (phone: Phone, reference: Reference): Phone =>
  (soundsOf(reference).includes(phone) ? phone : commonPhone(phone));

const IPA: Record<Phone, string> = {
  AA: 'ɑ', AE: 'æ', AH: 'ʌ', AO: 'ɔ', AW: 'aʊ', AY: 'aɪ', B: 'b', CH: 'tʃ', D: 'd', DH: 'ð',
  EH: 'ɛ', ER: 'ɜ', EY: 'eɪ', F: 'f', G: 'ɡ', HH: 'h', IH: 'ɪ', IY: 'i', JH: 'dʒ', K: 'k',
  L: 'l', M: 'm', N: 'n', NG: 'ŋ', OW: 'oʊ', OY: 'ɔɪ', P: 'p', R: 'ɹ', S: 's', SH: 'ʃ',
  T: 't', TH: 'θ', UH: 'ʊ', UW: 'u', V: 'v', W: 'w', Y: 'j', Z: 'z', ZH: 'ʒ', OH: 'ɒ', IA: 'ɪə', EA: 'eə', UA: 'ʊə',
};

/** Where an accent's dictionaries write otherwise. A 0 marks the symbol for an unstressed vowel. */
const OWN_IPA: Record<Accent, Partial<Record<Phone | `${Phone}0`, string>>> = {
  us: { AH0: 'ə', ER: 'ɝ', ER0: 'ɚ' },
  gb: {
    AH0: 'ə', AA: 'ɑː', AO: 'ɔː', EH: 'e', ER: 'ɜː', ER0: 'ər', IY: 'iː', IY0: 'i', OW: 'əʊ', R: 'r',
    UW: 'uː', UW0: 'u',
  },
};

export function toIpa(phone: Phone, stress: Stress | null = null, reference: Reference = 'us'): string {
  const own = OWN_IPA[accentsOf(reference)[0]];
  return (stress === 0 && own[`${phone}0`]) || own[phone] || IPA[phone];
}
