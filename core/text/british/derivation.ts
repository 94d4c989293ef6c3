// The British sounds of a word, from its American ones and its spelling.
import { phoneOf, type Phones } from '../arpabet.js';
import { alignLetters } from '../letter-alignment.js';
import { withoutClosingR } from './closing-r.js';

/** A sound becomes `british` where the sounds around it and its letters match. `_` marks its place in both. */
interface Rule {
  sounds: RegExp;
  letters: RegExp;
  british: string;
}

const rule = (sounds: RegExp, letters: RegExp, british: string): Rule => ({ sounds, letters, british });

/** The first that matches decides. `#` stands for the sound's stress. */
const RULES = [
  rule(/ _AA0$/, /_a$/, 'AH0'), // Layla
  rule(/_A[AO]\d R [AEIOU]/, /_orr|(?:w|qu)_arr/, 'OH#'), // sorry, quarry
  rule(/_AA\d R [AEIOU]/, /_o/, 'OH#'), // Florida
  rule(/_AA\d(?! R)/, /_(?:a[uw]|ough|oa|al[lkt])|a_[uw]/, 'AO#'), // caught, which many Americans say as cot
  rule(/_AA\d(?! R)/, /_o|o_|(?:wh?|qu)_a(?!l?m)/, 'OH#'), // lot, watch
  rule(/_AO\d(?! R)/, /_o(?![aiuyr])|_ough(?!t)|(?:wh?|qu)_a(?:s|n|tch)/, 'OH#'), // cloth, cough, wash
  rule(/_ER[12] [AEIOU]/, /_(?:[uo]r[ro](?!ing|ed)|oura)|[uo]_r[ro](?!ing|ed)/, 'AH# R'), // hurry, thorough
  rule(/_EH\d R [AEIOU]/, /_arr|_ar[aoe](?![dnrs]\b)/, 'AE#'), // carry, parallel
  rule(/_EH[12] R IY0(?: Z)?$/, /.{4}_[ae]r(?:y|ies)$/, 'AH0'), // secretary
  rule(/_AO[02] R IY0(?: Z)?$/, /.{4}_or(?:y|ies)$/, 'AH0'), // territory
  rule(/_EH\d R [AEIOU]/, /_(?:a|ear|ei)|e_a/, 'EA#'), // fairy, wearing
  rule(/_I[HY][12] R [AEIOU]/, /_(?:e|ie)|[ei]_e/, 'IA#'), // hero
  rule(/_U[HW][12] R [AEIOU]/, /_/, 'UA#'), // tourist
  rule(/\b[TDN] _UW/, /_(?:u|ew|eu)|e_[wu]/, 'Y UW#'), // tune, new
];

/** For each phone, the spelling with `_` before the letter that stands for it. Null if the letters explain nothing. */
function lettersOf(word: string, phones: Phones): string[] | null {
  return alignLetters(word, phones)?.flatMap((sounds, at) =>
    (sounds ? sounds.split(' ').map(() => `${word.slice(0, at)}_${word.slice(at)}`) : [])) ?? null;
}

export function deriveBritish(american: Phones, spelling: string): Phones {
  const [word, symbols] = [spelling.replace(/[^a-z]/g, ''), american.split(' ')];
  const letters = lettersOf(word, american);
  const changed = symbols.map((symbol, at) => {
    const around = symbols.with(at, `_${symbol}`).join(' ');
    const found = letters && RULES.find((one) => one.sounds.test(around) && one.letters.test(letters[at]));
    return found ? found.british.replace('#', symbol.slice(phoneOf(symbol).length)) : symbol;
  });
  return withoutClosingR(changed.join(' '));
}
