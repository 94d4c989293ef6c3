// Which letters of a word make one of its sounds. Browsers import this file too.
import { isVowel, type Phone } from '../phones.js';
import { alignLetters } from '../text/letter-alignment.js';

/** A word with the letters from `from` up to `to` marked. None are where the spelling does not explain the sounds. */
export interface MarkedWord {
  text: string;
  from: number;
  to: number;
}

/** Letters that spell one sound together, the longest first. An r is part of a vowel where it is silent. */
const VOWEL_SPELLINGS = /^(?:[aeo][iu]gh|igh|eau|[aeiou][aeiouwy]|[aeiou]h|[aeiouy]{1,2}r[re]?)$/;
const CONSONANT_SPELLINGS = /^(?:tch|dge?|s?[cst]i|[cgprstw]h|ck|ng|[gk]n|wr|m[bn]|sc|([a-z])\1)$/;
const LONGEST_SPELLING = 4;

export const unmarked = (text: string): MarkedWord => ({ text, from: 0, to: 0 });

/** `place` counts in `phones`, which are all the sounds of the word. */
export function markLetters(text: string, phones: Phone[], place: number): MarkedWord {
  if (!/^[a-z'’-]{1,40}$/i.test(text)) return unmarked(text);
  const offsets = [...text.matchAll(/[a-z]/gi)].map(({ index }) => index);
  const letters = offsets.map((offset) => text[offset].toLowerCase()).join('');
  const shares = alignLetters(letters, phones.join(' '));
  const carrier = shares?.flatMap((share, letter) => (share ? share.split(' ').map(() => letter) : []))[place];
  if (!shares || carrier === undefined) return unmarked(text);

  const spelling = isVowel(phones[place]) ? VOWEL_SPELLINGS : CONSONANT_SPELLINGS;
  const marking = (from: number, to: number): MarkedWord => ({ text, from: offsets[from], to: offsets[to - 1] + 1 });
  for (let length = LONGEST_SPELLING; length > 1; length--) {
    for (let from = carrier; from > carrier - length && from >= 0; from--) {
      const to = from + length;
      const restIsSilent = shares.slice(from, to).every((share, offset) => from + offset === carrier || !share);
      if (to <= letters.length && restIsSilent && spelling.test(letters.slice(from, to))) return marking(from, to);
    }
  }
  return marking(carrier, carrier + 1);
}

/** The letters before the mark, in it and after it. */
export const splitAtMark = ({ text, from, to }: MarkedWord): [string, string, string] =>
  [text.slice(0, from), text.slice(from, to), text.slice(to)];
