import type { Reference } from '../reference.js';

const SENTENCES = [
  'Three young boys usually go to the beach on Thursday.',
  'They think it is a good place to catch fish.',
  'Their father should bring five large chairs and some orange juice.',
  'It is a pleasure to sit down outside and enjoy very hot soup.',
  'We never walk back home early in the morning.',
];

const BRITISH_VOWELS = 'The tourists near here take care to keep their bags secure.';

/** Together they hold every sound of the reference at least twice. */
export const placementSentences = (reference: Reference): string[] =>
  (reference === 'gb' ? [...SENTENCES, BRITISH_VOWELS] : SENTENCES);
