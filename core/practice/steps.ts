// The material of rounds. `turn` moves through the bank, so that one round after another brings new words.
import { BANK, richestIn } from '../bank/entries.js';
import { pairsOf } from '../bank/pairs.js';
import {
  ENDING_SENTENCES, ENDING_WORDS, PLACEMENT_TEXT, STRESS_SENTENCES, STRESS_WORDS, type Ending,
} from '../bank/patterns.js';
import { nameSound, write } from '../feedback/plain.js';
import type { Phone } from '../phones.js';
import { lookUp } from '../text/dictionary.js';
import { homographs, likeliestFirst } from '../text/homographs.js';
import { writeMarkup } from '../text/markup.js';
import type { DrillTarget, ListenStep, SayStep, Step, WordTarget } from './profile.js';
import { partnerOf } from './targets.js';

/** How many steps of each form a round has, beside its one sentence. */
export interface Size {
  listens: number;
  words: number;
  pairs: number;
}

export const FULL_DRILL: Size = { listens: 3, words: 2, pairs: 2 };
export const SHORT_DRILL: Size = { listens: 1, words: 2, pairs: 1 };

const RICHEST_SENTENCES = 4;
const WHICH_WORD = 'Listen. Which word do you hear?';

const nth = <T>(items: T[], index: number): T => items[index % items.length];
const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));

/** Alone, "mouth" could be the verb too, which lacks the sound that is drilled. */
function held(word: string): string {
  const readings = homographs().includes(word) ? likeliestFirst(word, lookUp(word)) : [];
  return readings.length > 1 ? writeMarkup(word, readings[0]) : word;
}

const asPrompt = (...words: string[]): string =>
  `${words.map(held).join(', ').replace(/[a-z]/i, (first) => first.toUpperCase())}.`;

function whichWord(target: DrillTarget, choices: string[], random: () => number): ListenStep {
  const answer = Math.floor(random() * choices.length);
  return { kind: 'listen', target, instruction: WHICH_WORD, text: asPrompt(choices[answer]), choices, answer };
}

function starredSentence(target: DrillTarget, starred: string, instruction: string): SayStep {
  const judged = starred.split(' ').flatMap((word, place) => (word.startsWith('*') ? [place] : []));
  return { kind: 'say', target, form: 'sentence', instruction, text: starred.replaceAll('*', ''), judged };
}

function soundSteps(sound: Phone, other: Phone, size: Size, turn: number, random: () => number): Step[] {
  const target: DrillTarget = { kind: 'sound', sound, other };
  const pairAt = (index: number): string[] => nth(pairsOf(sound, other), turn * (size.words + size.pairs) + index);
  const say = (form: SayStep['form'], instruction: string, text: string): SayStep =>
    ({ kind: 'say', target, form, instruction, text });
  const sentences = richestIn(sound, BANK.filter(({ level }) => level && level !== 'advanced'));
  const name = write(nameSound(sound));
  return [
    ...times(size.listens, (i) => whichWord(target, pairAt(i), random)),
    ...times(size.words, (i) => say('word', `Say this word. It has ${name}.`, asPrompt(pairAt(i)[0]))),
    ...times(size.pairs, (i) =>
      say('pair', 'Say both words, and make them different.', asPrompt(...pairAt(size.words + i)))),
    say('sentence', `Read this sentence. Only ${name} counts.`, nth(sentences.slice(0, RICHEST_SENTENCES), turn).text),
  ];
}

function stressSteps(size: Size, turn: number, random: () => number): Step[] {
  const target: DrillTarget = { kind: 'stress' };
  const spelt = (split: string): string => asPrompt(split.replaceAll('-', '').toLowerCase());
  const listen = (split: string): ListenStep => {
    const syllables = split.toLowerCase().split('-');
    const choices = syllables.map((syllable, strong) => syllables.with(strong, syllable.toUpperCase()).join('-'));
    const instruction = 'Listen. Which syllable is the strong one?';
    return { kind: 'listen', target, instruction, text: spelt(split), choices, answer: choices.indexOf(split) };
  };
  const say = (split: string): SayStep => {
    const instruction = `Say this word, with one syllable longer and louder: ${split}.`;
    return { kind: 'say', target, form: 'word', instruction, text: spelt(split) };
  };
  const [said, firstHeard] = [size.words + size.pairs, Math.floor(random() * STRESS_WORDS.length)];
  return [
    ...times(size.listens, (i) => listen(nth(STRESS_WORDS, firstHeard + i * 7))),
    ...times(said, (i) => say(nth(STRESS_WORDS, turn * said + i))),
    starredSentence(target, nth(STRESS_SENTENCES, turn), 'Read this sentence. Only the stress in its words counts.'),
  ];
}

const ENDING_HINTS: Record<Ending, string[]> = {
  ed: ['sounds like “t”, with no new syllable', 'sounds like “d”, with no new syllable', 'is a syllable: “id”'],
  s: ['is a hiss: “s”', 'is a buzz: “z”', 'is a syllable: “iz”'],
};

function endingSteps(ending: Ending, size: Size, turn: number, random: () => number): Step[] {
  const target: DrillTarget = { kind: 'ending', ending };
  const pairAt = (index: number): string[] =>
    nth(nth(ENDING_WORDS[ending], turn + index).split(' '), turn + index).split('/');
  const hint = (index: number): string => `Here -${ending} ${nth(ENDING_HINTS[ending], turn + index)}.`;
  return [
    ...times(size.listens, (i) => whichWord(target, pairAt(i), random)),
    ...times(size.words, (i): SayStep =>
      ({ kind: 'say', target, form: 'word', instruction: `Say this word. ${hint(i)}`, text: asPrompt(pairAt(i)[1]) })),
    ...times(size.pairs, (i): SayStep => ({
      kind: 'say', target, form: 'pair', instruction: `Say both words. ${hint(size.words + i)}`,
      text: asPrompt(...pairAt(size.words + i)), judged: [1],
    })),
    starredSentence(target, nth(ENDING_SENTENCES[ending], turn), `Read this sentence. Only -${ending} counts.`),
  ];
}

/** By ear first, then words, pairs and a sentence. */
export function drillSteps(target: DrillTarget, size: Size, turn: number, random: () => number): Step[] {
  switch (target.kind) {
    case 'sound': return soundSteps(target.sound, partnerOf(target.sound, target.other), size, turn, random);
    case 'stress': return stressSteps(size, turn, random);
    case 'ending': return endingSteps(target.ending, size, turn, random);
  }
}

export const wordStep = (target: WordTarget): SayStep =>
  ({ kind: 'say', target, form: 'word', instruction: 'Say just this word.', text: target.text });

export const PLACEMENT_STEP: SayStep = {
  kind: 'say', target: null, form: 'passage', text: PLACEMENT_TEXT,
  instruction: 'Read this at your own pace. It holds every sound of English.',
};

const EVERYDAY = BANK.filter(({ level }) => level === 'intermediate');

/** A sentence with no target, which may bring a new weak sound to light. */
export const readingStep = (index: number): SayStep => ({
  kind: 'say', target: null, form: 'sentence', instruction: 'Read this sentence.', text: nth(EVERYDAY, index).text,
});
