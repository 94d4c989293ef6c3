import { targetOf, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { phoneNamed } from '../text/ipa.js';

/** A word that holds each sound, for learners who do not read IPA. */
export const KEY_WORDS: Record<Phone, string> = {
  AA: 'father', AE: 'cat', AH: 'cup', AO: 'law', AW: 'now', AY: 'my', B: 'boy', CH: 'chair', D: 'day', DH: 'this',
  EH: 'bed', ER: 'bird', EY: 'late', F: 'fan', G: 'go', HH: 'hat', IH: 'sit', IY: 'see', JH: 'job', K: 'key',
  L: 'leg', M: 'map', N: 'no', NG: 'sing', OW: 'home', OY: 'toy', P: 'pen', R: 'red', S: 'sun', SH: 'she',
  T: 'top', TH: 'think', UH: 'book', UW: 'food', V: 'van', W: 'we', Y: 'yes', Z: 'zoo', ZH: 'measure',
  OH: 'lot', IA: 'near', EA: 'hair', UA: 'cure',
};

const SPELLINGS = new Map<string, Phone>([['ee', 'IY'], ['oo', 'UW'], ['a', 'AE'], ['o', 'OH'], ['j', 'JH']]);

/** Reads "th", "TH", "θ" or "/θ/". Bare, "j" is the letter. Between slashes it is the sound of "yes". */
export function soundNamed(name: string, reference: Reference): Phone | undefined {
  const bare = name.toLowerCase().replaceAll('/', '');
  const spelt = name.toLowerCase() === '/j/' ? 'Y' : SPELLINGS.get(bare);
  return spelt ? targetOf(spelt, reference) : phoneNamed(bare, reference);
}
