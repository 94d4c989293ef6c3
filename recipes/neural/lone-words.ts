// Short words to be said alone, as in a drill. Sentences seldom hold one, and English itself has few that end in /ð/
// or /ʒ/, so these are made up: each has a sound put into a real word, and every sound is drawn as often as another.
import { CONTRASTS } from '../../core/bank/pairs.js';
import { replacementsOf } from '../../core/contrasts.js';
import type { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { isVowel, COMMON_PHONES, type Phone } from '../../core/phones.js';
import { plainHeadwords } from '../../core/text/cmudict.js';
import { isOrdinaryWord } from '../../core/text/dictionary.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { PromptPhone } from '../../core/text/types.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import { plain } from '../../core/training/planting.js';
import { drawMistake, madeWord, type Mistake } from './mistakes.js';

const LONGEST_SPELLING = 6;
const MOST_SOUNDS = 4;
const REPLACED_SHARE = 0.4;
const OTHERWISE_MISTAKEN_SHARE = 0.15;
const VOWEL_SHARE = 0.45;

const [VOWELS, CONSONANTS] = [true, false].map((kind) => COMMON_PHONES.filter((phone) => isVowel(phone) === kind));
const phonesOf = (text: string): PromptPhone[][] => parsePrompt(text).map(({ pronunciations: [usual] }) => usual);
const keyOf = (word: PromptPhone[]): string => word.map(({ phone }) => phone).join(' ');

/**
 * Whether an English syllable could have `phone` at `place`. Only a consonant beside the vowel, and alone, is changed.
 */
function fits(word: PromptPhone[], place: number, phone: Phone): boolean {
  const [before, after] = [word[place - 1]?.phone, word[place + 1]?.phone];
  if (isVowel(phone) !== isVowel(word[place].phone)) return false;
  if (isVowel(phone))
    return !/^(R|NG)$/.test(after) && before !== 'Y' && (!!after || !/^(AA|AE|AH|EH|IH|UH)$/.test(phone));
  return before ? !after && isVowel(before) && !/^(HH|W|Y|R)$/.test(phone) : isVowel(after) && phone !== 'NG';
}

const withSound = (word: PromptPhone[], place: number, phone: Phone): PromptPhone[] =>
  word.with(place, { ...plain(phone), stress: word[place].stress });

function mistakeAt(word: PromptPhone[], place: number, random: Random): Mistake | null {
  const draw = random.next();
  if (draw > REPLACED_SHARE)
    return draw < REPLACED_SHARE + OTHERWISE_MISTAKEN_SHARE ? drawMistake(word, {}, random) : null;
  const other = random.pick(replacementsOf(word[place].phone, 'us').filter((phone) => fits(word, place, phone)));
  return other ? { said: withSound(word, place, other), meant: { kind: 'replaced', place, phones: word } } : null;
}

/** None is said as a word of the bank's pairs is, so that those still test the model. */
export function loneWords(): (random: Random) => CorpusWord {
  const frames = plainHeadwords().filter((word) => word.length <= LONGEST_SPELLING && isOrdinaryWord(word))
    .flatMap((text) => phonesOf(text)
      .map((phones) => ({ text, phones: phones.map((one) => ({ ...one, accepted: [] })) })))
    .filter(({ phones }) => phones.length > 1 && phones.length <= MOST_SOUNDS
      && phones.filter(({ phone }) => isVowel(phone)).length === 1);
  const banked =
    new Set(CONTRASTS.us.flatMap(({ pairs }) => pairs.flat()).flatMap((word) => phonesOf(word)).map(keyOf));
  return (random) => {
    const phone = random.pick(random.next() < VOWEL_SHARE ? VOWELS : CONSONANTS);
    for (;;) {
      const { text, phones } = random.pick(frames);
      const place = random.pick(range(phones.length).filter((at) => fits(phones, at, phone)));
      if (place === undefined) continue;
      const word = withSound(phones, place, phone);
      const mistake = mistakeAt(word, place, random);
      if (!banked.has(keyOf(mistake?.said ?? word))) return madeWord(text, word, mistake);
    }
  };
}
