// Names for sounds and skills that need no IPA.
import { KEY_WORDS } from '../../bank/sounds.js';
import { coded, type Coded } from '../../language/types.js';
import { isVowel, toIpa, type Phone } from '../../phones.js';
import type { Reference } from '../../reference.js';
import type { WordResult } from '../../result.js';
import { isSkill, type Skill, type Target } from '../../skills.js';
import { markLetters, splitAtMark, unmarked, type MarkedWord } from '../letters.js';

/** The letters that spell each sound in its key word. */
export const KEY_LETTERS: Record<Phone, string> = {
  AA: 'a', AE: 'a', AH: 'u', AO: 'aw', AW: 'ow', AY: 'y', B: 'b', CH: 'ch', D: 'd', DH: 'th', EH: 'e', ER: 'ir',
  EY: 'a', F: 'f', G: 'g', HH: 'h', IH: 'i', IY: 'ee', JH: 'j', K: 'k', L: 'l', M: 'm', N: 'n', NG: 'ng', OW: 'o',
  OY: 'oy', P: 'p', R: 'r', S: 's', SH: 'sh', T: 't', TH: 'th', UH: 'oo', UW: 'oo', V: 'v', W: 'w', Y: 'y', Z: 'z',
  ZH: 's', OH: 'o', IA: 'ear', EA: 'air', UA: 'ure',
};

/** It has the sound in every accent that has the sound at all. */
export function keyWord(phone: Phone): MarkedWord {
  const from = KEY_WORDS[phone].indexOf(KEY_LETTERS[phone]);
  return { text: KEY_WORDS[phone], from, to: from + KEY_LETTERS[phone].length };
}

/** 'the vowel in sit', 'the “th” in think'. */
export const nameSound = (phone: Phone): Coded => (isVowel(phone)
  ? coded('sound.vowel', { word: keyWord(phone) })
  : coded('sound.letters', { letters: KEY_LETTERS[phone], word: keyWord(phone) }));

export const ipaOf = (phone: Phone, reference: Reference): string => `/${toIpa(phone, null, reference)}/`;

/** '/θ/ as in think'. */
export const labelSound = (phone: Phone, reference: Reference): Coded =>
  coded('sound.label', { ipa: ipaOf(phone, reference), word: keyWord(phone) });

export const nameSkill = (skill: Skill): Coded => coded(`skill.${skill}.name`);
export const explainSkill = (skill: Skill): Coded => coded(`skill.${skill}.about`);
export const nameTarget = (target: Target): Coded => (isSkill(target) ? nameSkill(target) : nameSound(target));

export const expectedIn = ({ phones }: WordResult): Phone[] => phones.flatMap(({ expected }) => expected ?? []);

/** `place` counts in `word.phones`, here and below. */
export const placeAmongExpected = ({ phones }: WordResult, place: number): number =>
  phones.slice(0, place).filter(({ expected }) => expected).length;

/** An added sound has no letters. */
export const lettersOf = (word: WordResult, place: number): MarkedWord =>
  (word.phones[place].expected
    ? markLetters(word.text, expectedIn(word), placeAmongExpected(word, place))
    : unmarked(word.text));

/** Names an expected sound by its place in this word: 'the second vowel in hotel', 'the “th” in three'. */
export function nameSoundIn(word: WordResult, place: number): Coded {
  const [phone, marked] = [word.phones[place].expected!, lettersOf(word, place)];
  if (isVowel(phone)) {
    const vowels = word.phones.filter(({ expected }) => expected && isVowel(expected));
    return vowels.length > 1
      ? coded('sound.nthVowel', { nth: vowels.indexOf(word.phones[place]) + 1, word: marked })
      : coded('sound.vowel', { word: marked });
  }
  const letters = splitAtMark(marked)[1].toLowerCase();
  return coded(letters ? 'sound.letters' : 'sound.unspelt', { letters: letters || KEY_LETTERS[phone], word: marked });
}
