// Whole accents for the synthetic voices. A real error is a habit, and its sound is often no English one.
import type { Random } from '../../core/math/random.js';
import { commonPhone, type EarSound, type Phone } from '../../core/phones.js';
import type { PromptPhone } from '../../core/text/types.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import { symbolsOf } from './mistakes.js';

/** What is said for each sound. */
export type Habits = Partial<Record<Phone, EarSound>>;

const FIVE_VOWELS = 'IH>IY UH>UW AE>A,A,EH AH>A,A,O,E AA>O,A EY>E OW>O';

/** By the first letter of a Kokoro voice's name: Spanish, Italian, Portuguese, French, Hindi, Japanese, Mandarin. */
const ACCENTS: Record<string, string> = {
  e: `${FIVE_VOWELS} ER>E V>B,BH B>BH,B Z>S R>RR,RT HH>X DH>D TH>S,T SH>CH,SH Y>JH,ZH JH>Y,SH,CH NG>N ZH>SH`,
  i: `${FIVE_VOWELS} ER>E R>RR,RT DH>D TH>T,F NG>N`,
  p: `${FIVE_VOWELS} ER>E R>RT,X DH>D,Z TH>F,T,S NG>N`,
  f: `${FIVE_VOWELS} ER>UR R>RU DH>Z,V TH>S,F CH>SH JH>ZH`,
  h: 'IH>IY,IH EY>E OW>O AA>OH AE>EH,A ER>A,UR R>RT V>W W>V,W DH>D TH>T Z>JH,Z ZH>JH',
  j: `${FIVE_VOWELS} ER>A L>RT R>RT,L V>B DH>Z TH>S`,
  z: 'IH>IY UH>UW AE>EH,A AH>A EY>E V>W DH>Z,D TH>S Z>S ZH>SH NG>N',
  // Southern England's vowels that General American lacks.
  b: 'AA>OH ER>UR',
};

/** An American voice takes on this share of an accent, so that the voice alone never tells what was said. */
const BORROWED_SHARE = 0.5;

export function drawHabits(voice: string, random: Random): Habits {
  const own = ACCENTS[voice[0]];
  return Object.fromEntries((own ?? random.pick(Object.values(ACCENTS))).split(' ')
    .filter(() => own || random.next() < BORROWED_SHARE)
    .map((habit) => habit.split('>'))
    .map(([phone, choices]) => [phone, random.pick(choices.split(','))]));
}

/** A change that native speakers make too is left out. */
export function accentedWord(text: string, word: PromptPhone[], habits: Habits): CorpusWord {
  const said = word.map(({ phone, accepted }) => {
    const habit = habits[phone] ?? commonPhone(phone);
    return accepted.includes(habit as Phone) ? commonPhone(phone) : habit;
  });
  return { text, phones: symbolsOf(word), said, phoneScores: word.map(({ phone }, p) => (said[p] === phone ? 2 : 0)) };
}
