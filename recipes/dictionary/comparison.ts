// How two pronunciations of a word compare, with each other and with its spelling.
import { isVowel } from '../../core/phones.js';
import type { Accent } from '../../core/reference.js';
import { ACCENT_RULES } from '../../core/text/accents.js';
import { withAllophones } from '../../core/text/allophones.js';
import { mainStress, phoneOf, type Phones } from '../../core/text/arpabet.js';
import { alone } from '../../core/text/connected-speech.js';
import { alignLetters } from '../../core/text/letter-alignment.js';

const stresses = (phones: Phones): string[] => phones.match(/\d/g) ?? [];

/** Whether a learner who says `said` passes against `entry`. */
function passes(said: Phones, entry: Phones, word: string, accent: Accent): boolean {
  const heard = said.split(' ').map(phoneOf);
  const expected = withAllophones(entry, word, alone(accent), ACCENT_RULES[accent].allophones, true);
  return heard.length === expected.length && stresses(entry)[mainStress(said)] === '1' &&
    expected.every(({ phone, accepted }, at) => phone === heard[at] || accepted.includes(heard[at]));
}

/** The candidates that would be marked wrong against `entries`, without repeats. */
export function newAmong(word: string, candidates: Phones[], entries: Phones[], accent: Accent = 'us'): Phones[] {
  const found: Phones[] = [];
  for (const said of candidates) {
    if (![...entries, ...found].some((entry) => passes(said, entry, word, accent))) found.push(said);
  }
  return found;
}

/** The second source is freer with secondary stresses, each of which would let a misplaced main stress pass. */
export function withoutNewStresses(phones: Phones, entries: Phones[]): Phones {
  const alike = entries.map(stresses).filter(({ length }) => length === stresses(phones).length);
  let syllable = -1;
  return phones.replace(/\d/g, (digit) => {
    syllable++;
    return digit === '2' && alike.length > 0 && alike.every((own) => own[syllable] === '0') ? '0' : digit;
  });
}

/** What dictionaries agree on: the consonants, and the stressed vowel in its place among them. */
const outline = (phones: Phones): string[] => phones
  .replace(/ER([02])/g, 'AH$1 R').replace(/ER1/, 'ER1 R').replace(/AO1/, 'AA1').replace(/AE1 R/, 'EH1 R')
  .replace(/IY1 R/, 'IH1 R').replace(/UW1 R/, 'UH1 R').replace(/NG (?=[KG])/g, 'N ').replace(/N (?:CH|T SH)/g, 'N SH')
  .split(' ').map((symbol) => (symbol === 'D' ? 'T' : symbol)).filter((symbol, at, all) => symbol !== all[at - 1])
  .filter((symbol) => (isVowel(phoneOf(symbol)) ? symbol.endsWith('1') : !/^(?:Y|W|HH)$/.test(symbol)));

export const isAlike = (phones: Phones, others: Phones[]): boolean =>
  others.some((other) => outline(other).join() === outline(phones).join());

/** Natives often differ on where the stress goes, so that alone proves no entry wrong. */
export function differsInSounds(one: Phones, other: Phones): boolean {
  const consonants = (phones: Phones): string => outline(phones).filter((symbol) => !symbol.endsWith('1')).join();
  const stressPlace = (phones: Phones): number => outline(phones).findIndex((symbol) => symbol.endsWith('1'));
  return consonants(one) !== consonants(other) || (stressPlace(one) === stressPlace(other) && !isAlike(one, [other]));
}

/** How many sounded letters have no sound. Infinite if a sound has no letter. */
export function misfit(word: string, phones: Phones): number {
  const sounds = alignLetters(word, phones);
  if (!sounds) return Infinity;
  const isSounded = (at: number): boolean => sounds[at] !== '' || (word[at] === word[at - 1] && sounds[at - 1] !== '');
  return [...word].filter((letter, at) => /[bfmnpv]/.test(letter) && !isSounded(at)).length;
}

/** The spelling explains the sounds, a plural's ending among them. */
export const fits = (word: string, phones: Phones): boolean =>
  misfit(word, phones) < Infinity && !(/[^aeiou]s$/.test(word) && /[^SZ]$/.test(phones));

/** Americans drop the Y of "tune", but never that of "amuse". */
export const losesY = (entry: Phones, other: Phones): boolean =>
  /\b[MBPFV] Y UW1/.test(entry) && /\b[MBPFV] UW1/.test(other);
