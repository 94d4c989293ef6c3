// Under `either`, a word that was fixed in one accent may be said in the other. Only what differs by rule may change,
// so {record|rɪˈkɔːd} gains its /r/ and stays a verb, and {schedule|ˈʃedjuːl} keeps its /ʃ/.
import { withoutStress, type Phones } from '../arpabet.js';
import { lookUp } from '../dictionary.js';
import { withoutClosingR } from './closing-r.js';
import { deriveBritish } from './derivation.js';

/** Dictionaries differ on weak vowels and secondary stresses. */
const outline = (phones: Phones): string => withoutStress(phones.replace(/\bIH0/g, 'AH').replace('1', '!'));
const isAmerican = (phones: Phones, word: string): boolean => lookUp(word).map(outline).includes(outline(phones));

export const britishCounterpart = (phones: Phones, word: string): Phones =>
  (isAmerican(phones, word) ? deriveBritish(phones, word) : phones);

export function americanCounterpart(phones: Phones, word: string): Phones {
  const isSource = (entry: Phones): boolean => outline(deriveBritish(entry, word)) === outline(withoutClosingR(phones));
  return isAmerican(phones, word) ? phones : lookUp(word).find(isSource) ?? phones;
}
