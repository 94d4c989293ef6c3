// What can be ruled on at one word of a result. Browsers import this file too.
import { flagsOf, placeOfFinding } from '../../core/feedback/dismissals.js';
import { unflaggedOf } from '../../core/feedback/rulings.js';
import type { DeliveryKind, Scored } from '../../core/result.js';

/** Empty for a word that the result does not have. */
export type PlacesAt = (result: Scored, word: number) => { place: number; label: string }[];

const FINDINGS: Record<DeliveryKind, string> = {
  'break': 'a pause after it, inside a phrase',
  'run-on': 'no pause after it',
  'flat': 'a monotone from here on',
  'tune': 'the wrong tune',
  'strong': 'too strong for a weak word',
  'weak': 'too weak for the focus',
};

/** The flags on its sounds and stress, and the findings on its delivery. */
export const flagsAt: PlacesAt = ({ words, delivery }, word) => [
  ...(word in words ? flagsOf(words[word]) : []),
  ...delivery.filter((finding) => finding.word === word)
    .map((finding) => ({ place: placeOfFinding(finding).place, label: FINDINGS[finding.kind] })),
];

/** Where an error can be added. */
export const unflaggedAt: PlacesAt = ({ words }, word) => (word in words ? unflaggedOf(words[word]) : []);
