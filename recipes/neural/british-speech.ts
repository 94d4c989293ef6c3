// Has Kokoro's British voices say every vowel in made-up words, and read sentences. No corpus here is British.
import type { Synthesise } from '../../adapters/engine/voice/kokoro.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { isVowel, type Phone } from '../../core/phones.js';
import { plainHeadwords } from '../../core/text/cmudict.js';
import { isOrdinaryWord } from '../../core/text/dictionary.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { PromptPhone, Pronunciation } from '../../core/text/types.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import type { Planted } from '../../core/training/planting.js';
import { symbolsOf } from './mistakes.js';
import { speakScript, type Reader, type Script } from './synthesis.js';

export const BRITISH_CLIPS = 84;
/** Of this many clips, one is a sentence and the rest are words said alone. */
const ROUND_OF_CLIPS = 3;
const SENTENCE_WORDS = 12;
const LONGEST_SPELLING = 8;
/** The share of words said alone that are given an /r/, where they have a vowel that can take one. */
const RHOTIC_SHARE = 0.15;

const OWN_VOWELS: Phone[] = ['OH', 'AO', 'AA', 'ER', 'IA', 'EA'];
const VOWELS: Phone[] = [
  ...OWN_VOWELS, ...OWN_VOWELS, ...OWN_VOWELS,
  'AE', 'AE', 'OW', 'OW', 'UA', 'UA', 'AH', 'AH', 'EH', 'EH', 'IY', 'IH', 'EY', 'UW', 'UH',
];
const NEEDS_AN_END = /^(?:OH|AE|AH|EH|IH|UH)$/;

const usualOf = (text: string): Pronunciation => parsePrompt(text, 'gb')[0].pronunciations[0];
/** These consonants go with few vowels. */
const isChoosy = ({ phone }: PromptPhone): boolean => phone === 'Y' || phone === 'NG';
const vowelsIn = (phones: Pronunciation): PromptPhone[] => phones.filter(({ phone }) => isVowel(phone));

/** The word, and what is said for it. */
function loneWord(frames: Map<string, Pronunciation>, random: Random): [CorpusWord, string] {
  const vowel = random.pick(VOWELS);
  const [text, frame] = random.pick([...frames].filter(([, phones]) =>
    !(isVowel(phones.at(-1)!.phone) && NEEDS_AN_END.test(vowel))));
  const place = frame.findIndex(({ phone }) => isVowel(phone));
  const phones = frame.with(place, { ...frame[place], phone: vowel }).map((one) => ({ ...one, accepted: [] }));
  const symbols = symbolsOf(phones);
  if (NEEDS_AN_END.test(vowel) || !OWN_VOWELS.includes(vowel) || random.next() > RHOTIC_SHARE) {
    return [{ text, phones: symbols }, symbols.join(' ')];
  }
  const meant: Planted =
    vowel === 'ER' ? { kind: 'replaced', place, phones } : { kind: 'added', place: place + 1, phones };
  return [{ text, phones: symbols, meant }, symbols.toSpliced(place + 1, 0, 'R').join(' ')];
}

/** Gives the same clip for the same voice and number. */
export function britishReader(say: Synthesise, sentences: string[]): Reader {
  const words = plainHeadwords().filter((word) => word.length <= LONGEST_SPELLING && isOrdinaryWord(word))
    .map((text) => [text, usualOf(text)] as const);
  const frames = new Map(words.filter(([, phones]) =>
    phones.length > 1 && phones.length < 5 && vowelsIn(phones).length === 1 && !phones.some(isChoosy)));
  const byVowel = groupBy(words, ([, phones]) => vowelsIn(phones).find(({ stress }) => stress === 1)?.phone ?? '');

  function list(random: Random): Script {
    const drawn = range(random.pick([1, 2, 2, 3])).map(() => loneWord(frames, random));
    const breaths = drawn.map(([, symbols]) => [symbols + random.pick(['.', '.', '.', '?'])]);
    return { text: drawn.map(([{ text }]) => `${text}.`).join(' '), words: drawn.map(([word]) => word), breaths };
  }
  /** Every third word gives way to one with a British vowel, which real sentences have too few of. */
  function sentence(random: Random): Script {
    const text = range(3).flatMap(() => random.pick(sentences).toLowerCase().split(' ')).slice(0, SENTENCE_WORDS)
      .map((word, at) => (at % 3 === 2 ? random.pick(byVowel.get(random.pick([...OWN_VOWELS, 'UA']))!)[0] : word));
    const own = parsePrompt(text.join(' '), 'gb')
      .map((word) => ({ text: word.text, phones: symbolsOf(word.pronunciations[0]) }));
    const spoken = own.map(({ phones }, w) => phones.join(' ') + (w === own.length - 1 ? '.' : ''));
    return { text: text.join(' '), words: own, breaths: [spoken] };
  }
  return (voice, clip) => {
    const id = `british/${voice}/${clip}`;
    const random = new Random(id);
    const script = (clip % ROUND_OF_CLIPS === 0 ? sentence : list)(random);
    return speakScript(say, script, { id, voice, accent: 'gb' }, random);
  };
}
