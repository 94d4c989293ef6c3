import type { Phone, Stress } from '../phones.js';

/** ARPAbet symbols between single spaces, as the dictionary writes them: "R EH1 D". */
export type Phones = string;

export const phoneOf = (symbol: string): Phone => symbol.replace(/\d$/, '') as Phone;
export const stressOf = (symbol: string): Stress | null =>
  /\d$/.test(symbol) ? (Number(symbol.at(-1)) as Stress) : null;

export const firstPhone = (phones: Phones): Phone => phoneOf(phones.split(' ', 1)[0]);
export const lastPhone = (phones: Phones): Phone => phoneOf(phones.slice(phones.lastIndexOf(' ') + 1));
export const countSyllables = (phones: Phones): number => phones.match(/\b[AEIOU]/g)?.length ?? 0;

/** The syllable with the main stress, counted from 0; -1 if there is none. */
export const mainStress = (phones: Phones): number => phones.match(/\d/g)?.indexOf('1') ?? -1;

export const stressedVowel = (phones: Phones): string => /\w+1/.exec(phones)?.[0] ?? '';
export const withoutStress = (phones: Phones): string => phones.replace(/\d/g, '');
/** For the part of a compound that gives up the main stress. */
export const demoteStress = (phones: Phones): Phones => phones.replaceAll('1', '2');

export const VOICELESS_TWIN: Partial<Record<Phone, Phone>> = {
  B: 'P', D: 'T', G: 'K', V: 'F', DH: 'TH', Z: 'S', ZH: 'SH', JH: 'CH',
};
export const isVoiceless = (phone: Phone): boolean => Object.values(VOICELESS_TWIN).includes(phone);

/** Beside its twin, or its voiced or voiceless twin, nobody hears whether a sound is there. */
export function hasTwinBeside(phones: (Phone | undefined)[], place: number): boolean {
  const [left, own, right] =
    phones.slice(place - 1, place + 2).map((phone) => phone && (VOICELESS_TWIN[phone] ?? phone));
  return own === left || own === right;
}
