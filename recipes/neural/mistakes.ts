// The mistakes that made speech holds: those that learners make, and none that native speakers do.
import { replacementsOf } from '../../core/contrasts.js';
import type { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { isVowel, type Phone } from '../../core/phones.js';
import { hasTwinBeside, VOICELESS_TWIN } from '../../core/text/arpabet.js';
import type { PromptPhone } from '../../core/text/types.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import { plain, type Planted } from '../../core/training/planting.js';

export interface Mistake {
  said: PromptPhone[];
  meant: Planted;
}

/** The sounds on either side of the word, where there is no pause. */
export interface Neighbours {
  before?: Phone;
  after?: Phone;
}

const REPLACED_SHARE = 0.8;
const DROPPED_SHARE = 0.1;
/** Drawn more often, since they are rare in text or are what learners most get wrong. */
const FAVOURED = /^(TH|DH|V|W|Z|SH|ZH|CH|JH|NG|Y|UH|UW|IH|IY|AE|EH|EY|AA|ER)$/;
const OPENING_VOWELS: Phone[] = ['AH', 'AH', 'IH', 'IY', 'UW', 'OW'];

const isStop = (phone: Phone): boolean => /^[PTKBDG]$/.test(phone);

function replaced(word: PromptPhone[], random: Random): Mistake | null {
  // A weak vowel may be almost any vowel.
  const place = random.pick(range(word.length).filter((p) => word[p].stress !== 0)
    .flatMap((p) => (FAVOURED.test(word[p].phone) ? [p, p, p] : [p])));
  if (place === undefined) return null;
  const { phone, accepted, stress } = word[place];
  const usual = replacementsOf(phone, 'us');
  const other = usual[Math.floor(usual.length * random.next() ** 1.5)];
  if (accepted.includes(other) || (place === word.length - 1 && VOICELESS_TWIN[phone] === other)) return null;
  return { said: word.with(place, { ...plain(other), stress }), meant: { kind: 'replaced', place, phones: word } };
}

function dropped(word: PromptPhone[], { after }: Neighbours, random: Random): Mistake | null {
  const isConsonant = (p: number): boolean => p in word && !isVowel(word[p].phone);
  const last = word.length - 1;
  const place = random.pick(range(word.length).filter((p) => {
    const next = word[p + 1]?.phone ?? after;
    const isUnreleased = isStop(word[p].phone) && p > 0 && !!next && !isVowel(next) && !/^[LRW]$/.test(next);
    const isUsual = p === last || word[p].phone === 'HH' || isConsonant(p - 1) || isConsonant(p + 1);
    return isConsonant(p) && isUsual && !isUnreleased;
  }));
  if (place === undefined || word.length < 3) return null;
  return { said: word.toSpliced(place, 1), meant: { kind: 'dropped', place, phones: word } };
}

function added(word: PromptPhone[], random: Random): Mistake | null {
  const phones = word.map(({ phone }) => phone);
  const last = phones.at(-1)!;
  const inClusters = range(phones.length).filter((p) => p > 0 && !isVowel(phones[p - 1]) && !isVowel(phones[p]));
  const choices: [number, Phone][] = inClusters.slice(0, 1).map((p) => [p, random.pick(OPENING_VOWELS)]);
  if (!isVowel(last)) choices.push([phones.length, random.pick(OPENING_VOWELS)]);
  if (!/^(S|Z|SH|ZH|CH|JH)$/.test(last)) choices.push([phones.length, /^(P|T|K|F|TH)$/.test(last) ? 'S' : 'Z']);
  if (last === 'NG') choices.push([phones.length, 'G'], [phones.length, 'K']);
  if (phones[0] === 'S' && inClusters[0] === 1) choices.push([0, 'EH'], [0, 'IH']);
  if (isVowel(phones[0])) choices.push([0, 'HH']);
  if (choices.length === 0) return null;
  const [place, phone] = random.pick(choices);
  return { said: word.toSpliced(place, 0, plain(phone)), meant: { kind: 'added', place, phones: word } };
}

/** Null if the mistake that was drawn cannot be made in this word, or could not be heard. */
export function drawMistake(word: PromptPhone[], neighbours: Neighbours, random: Random): Mistake | null {
  const draw = random.next();
  const mistake = draw < REPLACED_SHARE ? replaced(word, random)
    : draw < REPLACED_SHARE + DROPPED_SHARE ? dropped(word, neighbours, random) : added(word, random);
  if (!mistake) return null;
  const longer = mistake.meant.kind === 'dropped' ? word : mistake.said;
  const around = [neighbours.before, ...longer.map(({ phone }) => phone), neighbours.after];
  return hasTwinBeside(around, mistake.meant.place + 1) ? null : mistake;
}

export const symbolsOf = (phones: PromptPhone[]): string[] => phones.map(({ phone, stress }) => phone + (stress ?? ''));

export const madeWord = (text: string, word: PromptPhone[], mistake: Mistake | null): CorpusWord =>
  ({ text, phones: symbolsOf(mistake?.said ?? word), meant: mistake?.meant });
