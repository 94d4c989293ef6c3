// The detectors learn from native speech, made errors and raters at once. These sources differ in how common errors
// are and in how strictly they were marked, so each has an offset on the one scale of log-odds.
import { gapInputs, soundInputs, type InContext } from '../evidence/inputs.js';
import type { ObservedWord, Sound } from '../evidence/sounds.js';
import { voiceOf } from '../evidence/voice.js';
import { RATERS_LENIENCY } from '../grade/word-scores.js';
import { Random } from '../math/random.js';
import { layoutOf, type Layout, type Scorer } from '../math/scorer.js';
import { mean, range, sigmoid } from '../math/statistics.js';
import type { Detectors } from '../verdict/chances.js';
import { isBrief, isCorrect, isWellRead, type Lesson } from './lessons.js';
import { phoneRating } from './material.js';
import {
  laidOut, trainEnsemble, trainScorer, type Example, type NamedExample, type NetworkRecipe,
} from './network-training.js';

export interface DetectorRecipe {
  /** The log-odds by which errors are commoner in training than in use: in native sentences, and in brief texts. */
  offsets: { native: number; brief: number; additions: number };
  /** What an error that is planted in a prompt counts for, beside a real one. It leaves a real word in the sound. */
  plantedWeight: { native: number; learner: number };
  /** The raters' chance of faulting a sound is taken to be at least this, as far as the ear is sure against it. */
  disputed: number;
}

const T = (n: string, d: number): number => Number(process.env[n] ?? d);
const SOUNDS: NetworkRecipe = { hidden: [T('H', 56), 20], members: 1, steps: T('STEPS', 7_000), decay: T('DECAY', 0.25) };
const ADDITIONS: NetworkRecipe = { hidden: [24], members: 1, steps: 4_000, decay: 0.1 };
const STRESS: NetworkRecipe = { hidden: [16], members: 2, steps: 2_000, decay: 0.2 };
const TRAINING_FOLDS = [1, 2, 3, 4];
/** A lesson is heard among up to this many others by its speaker, as a sentence is in a paragraph. */
const MOST_COMPANY = 8;
/** The ear's log-odds against a sound at which it is half sure. */
const SURE_EAR = T('SURE', 2);

type Taught = Record<'sounds' | 'additions', NamedExample[]>;

const NOTHING: Taught = { sounds: [], additions: [] };

const earAgainst = ({ doubts }: Sound): number => sigmoid(Math.max(...doubts) - SURE_EAR);

/** The words that hold no made mistake. A mistake is heard among these alone, or the others would give it away. */
const plainWords = ({ words, utterance }: Lesson): ObservedWord[] =>
  words.filter(({ read }) => !utterance.words[read.index].meant);

function taughtBy(lesson: Lesson, company: ObservedWord[], recipe: DetectorRecipe): Taught[] {
  const { utterance, words, planted } = lesson;
  const { native, made } = utterance;
  const isAccented = utterance.words.some(({ said }) => said);
  const offset = !native ? -Math.log(RATERS_LENIENCY) : isAccented ? T('ACC', 0)
    : recipe.offsets[isBrief(utterance) || made === 'synthesised' ? 'brief' : 'native'];
  const contextOf = (word: ObservedWord): InContext =>
    [words.findLast(({ read }) => read.index < word.read.index), word,
      words.find(({ read }) => read.index > word.read.index)];
  const plain = plainWords(lesson);
  const voice = plain.length > 0 && voiceOf([...plain, ...company]);

  const asSaid = (word: ObservedWord): Taught => (!voice ? NOTHING : {
    sounds: soundInputs(contextOf(word), voice).flatMap((inputs, p) => {
      const rating = phoneRating(utterance, word.read.index, p);
      if (rating === undefined) return [];
      const target = Math.max(1 - rating / 2, native ? 0 : recipe.disputed * earAgainst(word.sounds[p]));
      return [{ inputs, targets: [target], weight: !native ? T('LW', 2) : isAccented ? T('AW', 0.5) : 1, offset }];
    }),
    additions: (isWellRead(utterance) && isCorrect(utterance, word.read) ? gapInputs(contextOf(word), voice) : [])
      .map((inputs) => ({ inputs, targets: [0], weight: 1, offset: recipe.offsets.additions })),
  });
  // The other sounds of a changed word teach it not to blame a neighbour.
  const asChanged = ({ kind, place, word }: Lesson['planted'][number]): Taught => {
    const own = voiceOf([...plain.filter(({ read }) => read.index !== word.read.index), word, ...company]);
    const weight = made ? T('MW', 2) : recipe.plantedWeight[native ? 'native' : 'learner'];
    return {
      sounds: soundInputs(contextOf(word), own).map((inputs, p) =>
        ({ inputs, targets: [Number(kind !== 'added' && p === place)], weight, offset })),
      additions: gapInputs(contextOf(word), own).map((inputs, p) =>
        ({ inputs, targets: [Number(kind === 'added' && p === place)], weight: 1, offset: recipe.offsets.additions })),
    };
  };
  return [...plain.map(asSaid), ...planted.map(asChanged)];
}

/** For each lesson, the words of some others by its speaker. Half of the lessons stand alone. */
function companies(lessons: Lesson[], random: Random): ObservedWord[][] {
  const keyOf = ({ utterance, degraded }: Lesson): string => [utterance.speaker, utterance.made, degraded].join();
  const bySpeaker = new Map<string, Lesson[]>(lessons.map((lesson) => [keyOf(lesson), []]));
  for (const lesson of lessons) bySpeaker.get(keyOf(lesson))!.push(lesson);
  return lessons.map((lesson) => {
    // A synthetic voice has other habits in each clip.
    if (isBrief(lesson.utterance) || lesson.utterance.made === 'synthesised' || random.next() < 0.5) return [];
    const others = random.shuffled(bySpeaker.get(keyOf(lesson))!.filter((other) => other !== lesson));
    return others.slice(0, 1 + random.below(MOST_COMPANY)).flatMap(plainWords);
  });
}

function trainStress(lessons: Lesson[], seed: number): Scorer {
  const examples = lessons.flatMap(({ utterance, words }) => words.flatMap(({ read, syllables }) => {
    const { stress } = utterance.words[read.index];
    const isRight = stress ? mean(stress) === 10 : utterance.native && !utterance.made;
    return !isRight || !syllables ? []
      : syllables.inputs.map((inputs, place) => ({ inputs, targets: [Number(place === syllables.expected)], weight: 1 }));
  }));
  return trainScorer(examples, STRESS, `stress ${seed}`);
}

/** `sounds` and `additions` have a member for each fold, which has not learnt from that fold. */
export function trainDetectors(lessons: Lesson[], recipe: DetectorRecipe, seed: number): Detectors {
  const layouts: Partial<Record<keyof Taught, Layout>> = {};
  const company = companies(lessons, new Random(seed));
  // Laid out at once, since all the named inputs together would take gigabytes.
  const rows = lessons.map((lesson, i) => {
    const taught = taughtBy(lesson, company[i], recipe);
    const of = (kind: keyof Taught): Example[] => {
      const examples = taught.flatMap((word) => word[kind]);
      return examples.length > 0 ? laidOut(layouts[kind] ??= layoutOf(examples[0].inputs), examples) : [];
    };
    return { sounds: of('sounds'), additions: of('additions') };
  });
  const byFolds = (kind: keyof Taught, network: NetworkRecipe): Scorer => ({
    inputs: layouts[kind]!,
    networks: TRAINING_FOLDS.flatMap((fold) => {
      const others = range(rows.length).filter((i) => lessons[i].utterance.fold !== fold).flatMap((i) => rows[i][kind]);
      return trainEnsemble(others.length > 0 ? others : rows.flatMap((own) => own[kind]), network, `${seed} ${fold}`);
    }),
  });
  return {
    sounds: byFolds('sounds', SOUNDS), additions: byFolds('additions', ADDITIONS), stress: trainStress(lessons, seed),
  };
}

/** The members that never saw the lesson. A later scorer that learnt from the others would trust them too far. */
export function strangeTo({ utterance }: Lesson, detectors: Detectors): Detectors {
  const member = ({ inputs, networks }: Scorer): Scorer =>
    ({ inputs, networks: [networks[TRAINING_FOLDS.indexOf(utterance.fold)]] });
  return { ...detectors, sounds: member(detectors.sounds), additions: member(detectors.additions) };
}
