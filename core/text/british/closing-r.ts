// Southern British has an /r/ only before a vowel. Browsers import this file too.
import type { Phones } from '../arpabet.js';

const CLOSING_R = String.raw`(\d?) R\b(?! [AEIOU])`;
const beforeClosingR = (vowels: string): RegExp => new RegExp(`\\b(${vowels})${CLOSING_R}`, 'g');

/** In order. */
const CHANGES: [RegExp, string][] = [
  [/\bER0(?= [AEIOU])/g, 'AH0 R'],
  [/\bER0(?: R\b(?! [AEIOU]))?/g, 'AH0'],
  [/\b(ER\d?)(?= [AEIOU])/g, '$1 R'],
  [beforeClosingR('IH|IY'), 'IA$2'],
  [beforeClosingR('EH|EY|AE'), 'EA$2'],
  [beforeClosingR('UH|UW'), 'UA$2'],
  [beforeClosingR('OW|OH'), 'AO$2'],
  [beforeClosingR('AY|AW|OY'), '$1$2 AH0'],
  [beforeClosingR('[AEIOU][A-Z]'), '$1$2'],
  // Older dictionaries write the ends of "area" and "usual" so.
  [/\bIA0(?! R)/g, 'IY0 AH0'],
  [/\bUA0(?! R)/g, 'UW0 AH0'],
];

/** "N IH1 R" becomes "N IA1", and "L EH1 T ER0" "L EH1 T AH0". Phones that are British already stay as they are. */
export const withoutClosingR = (phones: Phones): Phones =>
  CHANGES.reduce((changed, [pattern, british]) => changed.replace(pattern, british), phones);

/** The vowels after which an /r/ links to a next vowel, whether it is written ("far away") or not ("saw it"). */
export const takesLinkingR = (phones: Phones): boolean => /\b(?:AH0|(?:ER|AA|AO|IA|EA|UA)\d?)$/.test(phones);
