import { Random } from '../math/random.js';
import { clamp, mean, median, quantile } from '../math/statistics.js';
import { scoreRows, type Scorer } from '../math/scorer.js';
import { phraseInputs, wordInputs } from '../delivery/phrase-inputs.js';
import type { Rules } from '../scoring/rules.js';
import { SCORER_NAMES, type Scorers } from '../scoring/scorers.js';
import { chanceMisplaced, observeSyllables, stressChances, type Syllables } from '../verdict/stress.js';
import { judgeWords, type JudgedWord } from '../verdict/verdicts.js';
import { isWellRead, type Lesson } from './lessons.js';
import { trainScorer, type NamedExample, type NetworkRecipe } from './network-training.js';
import {
  calibrateSounds, scorersStrangeTo, trainAdditions, trainDetector, trainRater, type FalseAlarms,
} from './sound-training.js';

const PHRASE: NetworkRecipe = { hidden: [16], members: 5, steps: 2_000, decay: 1.2 };
/** Without a hidden layer, a worse sound can never raise its word. */
const WORD: NetworkRecipe = { hidden: [], members: 1, steps: 4_000, decay: 0 };
const STRESS: NetworkRecipe = { hidden: [16], members: 2, steps: 2_000, decay: 0.2 };
const OTHER_TEXT: NetworkRecipe = { hidden: [32], members: 3, steps: 4_000, decay: 0.05 };

/** Short of 1, which the scorer could reach only by growing so steep that good learners reached it too. */
const NATIVE_GRADE = 0.99;
const STRESS_FALSE_ALARMS = 0.01;
const TRUE_READINGS_REFUSED = 0.004;

function trainWordScorer(lessons: Lesson[], judged: JudgedWord[][], seed: number): Scorer {
  const examples = lessons.flatMap(({ utterance, reading }, i) => reading.words.flatMap(({ index }, place) => {
    const { accuracy } = utterance.words[index];
    const inputs = wordInputs(judged[i][place].sounds.map(({ rating }) => rating));
    return accuracy ? [{ inputs, targets: [mean(accuracy) / 10], weight: 1 }] : [];
  }));
  return trainScorer(examples, WORD, `word ${seed}`);
}

function trainPhraseScorer(lessons: Lesson[], judged: JudgedWord[][], { soundCost }: Rules, seed: number): Scorer {
  const random = new Random(seed);
  const phrases = lessons.flatMap(({ utterance, reading, prompt, heard }, i) =>
    phraseInputs(judged[i], reading, prompt, heard).map((phrase) => ({ ...phrase, utterance })));
  const careful = phrases.filter(({ utterance }) => !utterance.native && isWellRead(utterance));
  const examples = phrases.flatMap(({ inputs, errors, utterance }): NamedExample[] => {
    const { native, total, accuracy, fluency, prosody } = utterance;
    if (total || !native) {
      const targets = [total, accuracy, fluency, prosody]
        .map((scores) => (scores ? (median(scores) + mean(scores)) / 20 : NaN))
        .map((rating, k) => (k < 2 ? Math.min(NATIVE_GRADE, rating / (1 - soundCost * errors)) : rating));
      return [{ inputs, targets, weight: 1 }];
    }
    // Native speech is the top of the scale, which no rated learner reaches. It stays there in a good learner's
    // style, or the scorer would learn that reading like an audiobook is what earns the last points.
    return [
      { inputs, targets: new Array<number>(4).fill(NATIVE_GRADE), weight: 0.05 },
      {
        inputs: { ...inputs, ...random.pick(careful)?.style },
        targets: [NATIVE_GRADE, NATIVE_GRADE, NaN, NaN],
        weight: 0.5,
      },
    ];
  });
  return trainScorer(examples, PHRASE, `phrase ${seed}`);
}

/** The words whose stress no rater faulted. */
function wellStressed({ utterance, reading, prompt, heard }: Lesson): Syllables[] {
  return reading.words.flatMap((word) => {
    const { stress } = utterance.words[word.index];
    const correct = stress ? mean(stress) === 10 : utterance.native;
    return (correct && observeSyllables(word, prompt[word.index], heard)) || [];
  });
}

function trainStress(lessons: Lesson[], seed: number): { model: Scorer; threshold: number } {
  const examples = lessons.flatMap(wellStressed).flatMap(({ inputs, expected }) =>
    inputs.map((syllable, place) => ({ inputs: syllable, targets: [Number(place === expected)], weight: 1 })));
  const model = trainScorer(examples, STRESS, `stress ${seed}`);
  const chances = lessons.filter(({ utterance }) => !utterance.native).flatMap(wellStressed)
    .map((syllables) => chanceMisplaced(stressChances(model, syllables), syllables));
  return { model, threshold: Math.max(0.9, quantile(chances, 1 - STRESS_FALSE_ALARMS)) };
}

export function trainOtherText(lessons: Pick<Lesson, 'utterance' | 'degraded' | 'matches'>[], seed: number):
{ model: Scorer; threshold: number } {
  const examples = lessons.flatMap(({ matches }) => matches)
    .map(({ inputs, other }) => ({ inputs, targets: [Number(other)], weight: 1 }));
  const model = trainScorer(examples, OTHER_TEXT, `text ${seed}`);
  const genuine = lessons.filter(({ utterance, degraded }) => !utterance.native && !degraded)
    .flatMap(({ matches }) => matches.filter(({ whole }) => whole));
  const chances = scoreRows(model, genuine.map(({ inputs }) => inputs)).map(([chance]) => chance);
  return { model, threshold: clamp(quantile(chances, 1 - TRUE_READINGS_REFUSED), 0.5, 0.9) };
}

/** Each scorer learns from the outputs of those before it. `judged` is how each real recording's words came out. */
export function trainScorers(
  lessons: Lesson[],
  { falseAlarms, rules }: { falseAlarms: FalseAlarms; rules: Rules },
  seed: number,
  report: (stage: string, done: number, total: number) => void,
): { scorers: Scorers; judged: Map<Lesson, JudgedWord[]> } {
  const stage = <T>(done: number, result: T): T => {
    report('Training the scorers', done, SCORER_NAMES.length);
    return result;
  };
  const real = lessons.filter(({ utterance }) => !utterance.made);
  const { detector, evenOdds } = stage(1, trainDetector(lessons, seed));
  const additions = stage(2, trainAdditions(lessons, seed));
  const rater = stage(3, trainRater(real, detector, seed));
  const stress = stage(4, trainStress(real, seed));
  const otherText = stage(5, trainOtherText(lessons, seed));
  const thresholds = {
    ...calibrateSounds(real, { detector, additions, rater }, falseAlarms, rules),
    stress: stress.threshold,
    otherText: otherText.threshold,
  };
  const sounds = { detector, additions, rater, thresholds, evenOdds };
  const judged = real.map((lesson) =>
    judgeWords(lesson.words, lesson.heard, { scorers: scorersStrangeTo(lesson, sounds), rules }));
  const word = stage(6, trainWordScorer(real, judged, seed));
  const phrase = stage(7, trainPhraseScorer(real, judged, rules, seed));
  return {
    scorers: { ...sounds, word, phrase, stress: stress.model, otherText: otherText.model },
    judged: new Map(real.map((lesson, i) => [lesson, judged[i]])),
  };
}
