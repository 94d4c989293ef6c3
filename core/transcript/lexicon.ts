import { replacementsOf } from '../contrasts.js';
import { isVowel, COMMON_PHONES, type Phone } from '../phones.js';
import { lookUp } from '../text/dictionary.js';
import { guess } from '../text/guess.js';
import { END } from './tokens.js';

const CONSONANTS = COMMON_PHONES.filter((phone: Phone) => !isVowel(phone));
/** To supply one of these would be to correct the grammar. */
const ENDING = /^(?:e?s|.?ed)$/;
const isInflection = (word: string, stem: string): boolean => word.startsWith(stem)
  && (ENDING.test(word.slice(stem.length)) || (stem.endsWith('e') && word === `${stem}d`));

const soundsOf = (word: string): string[] => {
  const known = lookUp(word);
  return (known.length > 0 ? known : guess(word.replace(/[^a-z]/g, ''))).map((phones) => phones.replace(/\d/g, ''));
};

/** The words that the recogniser can write as one token, which are the common ones, by their sound. */
export class Lexicon {
  private readonly bySound = new Map<string, number[]>();
  /** The tokens that are only punctuation, and the end. */
  readonly marks = [END];

  constructor(private readonly spellings: string[]) {
    spellings.forEach((spelling, token) => {
      if (/^[ .,?!-]+$/.test(spelling)) this.marks.push(token);
      if (!/^ [A-Za-z][a-z]*$/.test(spelling)) return;
      for (const phones of lookUp(spelling.slice(1).toLowerCase())) {
        const sound = phones.replace(/\d/g, '');
        this.bySound.set(sound, [...(this.bySound.get(sound) ?? []), token]);
      }
    });
  }

  private tokensOf(sounds: string[]): number[] {
    return [...new Set(sounds.flatMap((sound) => this.bySound.get(sound) ?? []))];
  }

  /** Other spellings of the same sounds, between which nothing hangs on the choice. */
  alike(word: string): number[] {
    return this.tokensOf(soundsOf(word.toLowerCase()));
  }

  /** Words that a learner would turn into this one by one usual slip: a replaced sound, or a dropped consonant. */
  near(word: string): number[] {
    const said = word.toLowerCase();
    const meant = soundsOf(said).flatMap((sound) => {
      const phones = sound.split(' ');
      return [
        ...phones.flatMap((phone, i) => replacementsOf(phone as Phone, 'either').map((other) => phones.with(i, other))),
        ...CONSONANTS.map((last) => [...phones, last]),
        ['HH', ...phones],
      ].map((changed) => changed.join(' '));
    });
    const alike = this.alike(word);
    return this.tokensOf(meant).filter((token) => {
      const other = this.spellings[token].slice(1).toLowerCase();
      return !alike.includes(token) && !isInflection(other, said);
    });
  }
}
