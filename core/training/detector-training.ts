// The detectors learn from native speech, made errors and raters at once. These sources differ in how common errors
// are and in how strictly they were marked, so each has an offset on the one scale of log-odds.
import { HARD_SOUNDS } from '../contrasts.js';
import { groupBy } from '../evaluation/agreement.js';
import { gapInputs, soundInputs, type InContext } from '../evidence/inputs.js';
import { TOUCHING_SECONDS, type ObservedWord, type Sound } from '../evidence/sounds.js';
import { voiceOf } from '../evidence/voice.js';
import { RATERS_LENIENCY } from '../grade/word-scores.js';
import { Random } from '../math/random.js';
import { layoutOf, type Layout, type Scorer } from '../math/scorer.js';
import { mean, range, sigmoid } from '../math/statistics.js';
import { isVowel } from '../phones.js';
import type { Detectors } from '../verdict/chances.js';
import { isBrief, isCorrect, isWellRead, type Lesson } from './lessons.js';
import { phoneRating } from './material.js';
import {
  laidOut, trainEnsemble, trainScorer, type Example, type NamedExample, type NetworkRecipe,
} from './network-training.js';

/** What a right and a wrong British vowel count for, and their offsets in brief texts and in running speech. */
type BritishRecipe = Record<'right' | 'wrong' | 'brief' | 'running', number>;

export interface DetectorRecipe {
  /**
   * The log-odds by which errors are commoner in training than in use: in brief texts, which are mostly drills; in
   * made accents; and for added sounds, by learners and in native sentences. Those sentences' other errors set
   * the scale.
   */
  offsets: { brief: number; accented: number; additions: number; nativeAdditions: number };
  /** Raters who hear one first language all day pass its usual faults most: by these log-odds more than others. */
  hardLeniency: number;
  /** How many times over a last /t/ or /d/ counts that is dropped before a pause, as in "walk" for "walked". */
  lostEndings: number;
  /** The same for a vowel that is put before a word's first /s/, as in "espain". Breath there is far commoner. */
  openedClusters: number;
  /** What a learner's rated sound counts for, and one of a word with a made or planted error, beside a native's. */
  weights: { rated: number; made: number; plantedOnNative: number; plantedOnLearner: number };
  british?: BritishRecipe;
}

const SOUNDS: NetworkRecipe = { hidden: [56, 20], members: 1, steps: 14_000, decay: 0.2 };
const ADDITIONS: NetworkRecipe = { hidden: [24], members: 1, steps: 4_000, decay: 0.1 };
const STRESS: NetworkRecipe = { hidden: [16], members: 2, steps: 2_000, decay: 0.2 };
const TRAINING_FOLDS = [1, 2, 3, 4];
/** A lesson is heard among up to this many others by its speaker, as a sentence is in a paragraph. */
const MOST_COMPANY = 8;
/** What a pass on a hard sound counts for, where the ear disputes it. */
const DISPUTED_WEIGHT = 0.4;

type Taught = Record<'sounds' | 'additions', NamedExample[]>;

const NOTHING: Taught = { sounds: [], additions: [] };

/** But for /ð/, where their leniency is right: native speakers too often stop it in "the" and "that". */
const isHard = ({ aligned: { expected: { phone } } }: Sound): boolean => HARD_SOUNDS.includes(phone) && phone !== 'DH';

const trustIn = (rating: number, sound: Sound): number =>
  (rating > 1.4 && isHard(sound) ? 1 - (1 - DISPUTED_WEIGHT) * sigmoid(2 * sound.doubts[0] - 1) : 1);

const isEnding = ({ sounds, pauses }: ObservedWord, place: number): boolean =>
  place === sounds.length - 1 && pauses[1] > TOUCHING_SECONDS && /^[TD]$/.test(sounds[place].aligned.expected.phone)
  && !isVowel(sounds[place - 1].aligned.expected.phone);

function offsetOf({ utterance }: Lesson, sound: Sound, { offsets, hardLeniency }: DetectorRecipe): number {
  if (!utterance.native) return -Math.log(RATERS_LENIENCY) - (isHard(sound) ? hardLeniency : 0);
  if (utterance.words[0].said) return offsets.accented;
  return isBrief(utterance) || utterance.made === 'synthesised' ? offsets.brief : 0;
}

/** The words that hold no made mistake. A mistake is heard among these alone, or the others would give it away. */
const plainWords = ({ words, utterance }: Lesson): ObservedWord[] =>
  words.filter(({ read }) => !utterance.words[read.index].meant);

/** British lessons teach only that accent's own vowels, and what follows them. The other sounds are known already. */
function ofOwnVowels({ sounds, additions }: Taught, { utterance }: Lesson, british: BritishRecipe): Taught {
  const having = (input: string) => ({ inputs }: NamedExample): boolean => (inputs[input] as number[]).includes(1);
  const offset = isBrief(utterance) ? british.brief : british.running;
  const weighed = (one: NamedExample): NamedExample =>
    ({ ...one, weight: one.targets[0] > 0 ? british.wrong : british.right, offset });
  return {
    sounds: sounds.filter(having('ownVowel')).map(weighed),
    additions: additions.filter(having('afterOwnVowel')).map(weighed),
  };
}

function taughtBy(lesson: Lesson, company: ObservedWord[], recipe: DetectorRecipe): Taught[] {
  const { utterance, words, planted } = lesson;
  const { native, made } = utterance;
  const { weights, offsets } = recipe;
  const ofAdditions = native && !isBrief(utterance) ? offsets.nativeAdditions : offsets.additions;
  const contextOf = (word: ObservedWord): InContext =>
    [words.findLast(({ read }) => read.index < word.read.index), word,
      words.find(({ read }) => read.index > word.read.index)];
  const plain = plainWords(lesson);
  const voice = plain.length > 0 && voiceOf([...plain, ...company]);

  const asSaid = (word: ObservedWord): Taught => (!voice ? NOTHING : {
    sounds: soundInputs(contextOf(word), voice).flatMap((inputs, p) => {
      const rating = phoneRating(utterance, word.read.index, p);
      if (rating === undefined) return [];
      const weight = native ? 1 : weights.rated * trustIn(rating, word.sounds[p]);
      return [{ inputs, targets: [1 - rating / 2], weight, offset: offsetOf(lesson, word.sounds[p], recipe) }];
    }),
    additions: (isWellRead(utterance) && isCorrect(utterance, word.read) ? gapInputs(contextOf(word), voice) : [])
      .map((inputs) => ({ inputs, targets: [0], weight: 1, offset: ofAdditions })),
  });
  // The other sounds of a changed word teach it not to blame a neighbour.
  const asChanged = ({ kind, place, word }: Lesson['planted'][number]): Taught => {
    const own = voiceOf([...plain.filter(({ read }) => read.index !== word.read.index), word, ...company]);
    const weight = made ? weights.made : native ? weights.plantedOnNative : weights.plantedOnLearner;
    return {
      sounds: soundInputs(contextOf(word), own).map((inputs, p) => ({
        inputs, weight: kind === 'dropped' && p === place && isEnding(word, p) ? recipe.lostEndings * weight : weight,
        targets: [Number(kind === 'other' || (kind !== 'added' && p === place))],
        offset: offsetOf(lesson, word.sounds[p], recipe),
      })),
      additions: gapInputs(contextOf(word), own).map((inputs, p) => {
        const isAdded = kind === 'added' && p === place;
        const opensCluster = isAdded && p === 0 && word.sounds[0].aligned.expected.phone === 'S';
        const weight = opensCluster ? recipe.openedClusters : 1;
        return { inputs, targets: [Number(isAdded)], weight, offset: ofAdditions };
      }),
    };
  };
  const taught = [...plain.map(asSaid), ...planted.map(asChanged)];
  const isForBritish = utterance.accent === 'gb' || made === 'relabelled';
  return isForBritish && recipe.british ? taught.map((one) => ofOwnVowels(one, lesson, recipe.british!)) : taught;
}

/** For each lesson, the words of some others by its speaker. Half of the lessons stand alone. */
function companies(lessons: Lesson[], random: Random): ObservedWord[][] {
  const keyOf = ({ utterance, degraded }: Lesson): string => [utterance.speaker, utterance.made, degraded].join();
  const bySpeaker = groupBy(lessons, keyOf);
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
    if (!isRight || !syllables) return [];
    return syllables.inputs.map((inputs, place) =>
      ({ inputs, targets: [Number(place === syllables.expected)], weight: 1 }));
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
