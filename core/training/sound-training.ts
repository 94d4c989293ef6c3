import { clamp, quantile, range, sum } from '../math/statistics.js';
import { chancesByWord, layoutOf, scoreRows, type Inputs, type Scorer } from '../math/scorer.js';
import { raterInputs } from '../scoring/listener.js';
import { detectErrors, detectorInputs, fluencyOf, suspicionOf, type Suspicion } from '../scoring/priors.js';
import type { Rules } from '../scoring/rules.js';
import type { Scorers, Thresholds } from '../scoring/scorers.js';
import type { ObservedWord, Sound } from '../evidence/sounds.js';
import { isClear, type SoundJudges } from '../verdict/verdicts.js';
import { isCorrect, isWellRead, type Lesson } from './lessons.js';
import { phoneRating } from './material.js';
import { laidOut, trainEnsemble, type NamedExample, type NetworkRecipe } from './network-training.js';

/** The shares of good learners' correct sounds that may be flagged, be called wrong, and be decoded as another. */
export interface FalseAlarms {
  flagged: number;
  certain: number;
  /** Null: the paper's search decodes them instead. */
  decoded: number | null;
}

const DETECTOR: NetworkRecipe = { hidden: [56, 20], members: 1, steps: 7_000, decay: 0.25 };
const ADDITIONS: NetworkRecipe = { hidden: [24], members: 1, steps: 8_000, decay: 0.1 };
const RATER: NetworkRecipe = { hidden: [40], members: 1, steps: 6_000, decay: 0.8 };

/** Of all false alarms, the share that may be added sounds. */
const EXTRA_SHARE = 0.25;
/** Errors that are really in the sound teach more than planted ones, and natural speech must be known well. */
const WEIGHTS = { made: 4, rated: 2, native: 2, other: 1, disputed: 0.35 };
/** A sound that passed for correct is disputed when the ear's log-odds against it are above this. */
const SURE_EAR = 3;
const TRAINING_FOLDS = [1, 2, 3, 4];

/** `examples` follow `lessons`. The scorer has a member for each fold, which has not learnt from that fold. */
function trainByFolds(lessons: Lesson[], examples: NamedExample[][], recipe: NetworkRecipe, seed: string): Scorer {
  const inputs = layoutOf(examples.find(({ length }) => length > 0)![0].inputs);
  const rows = examples.map((own) => laidOut(inputs, own));
  const networks = TRAINING_FOLDS.flatMap((fold) => {
    const others = rows.filter((_, i) => lessons[i].utterance.fold !== fold).flat();
    return trainEnsemble(others.length > 0 ? others : rows.flat(), recipe, `${seed} ${fold}`);
  });
  return { inputs, networks };
}

/** The member that never saw the lesson. A later scorer that learnt from the others would trust them too far. */
const strangerTo = ({ utterance }: Lesson, { inputs, networks }: Scorer): Scorer =>
  ({ inputs, networks: [networks[TRAINING_FOLDS.indexOf(utterance.fold)]] });

export const scorersStrangeTo = (lesson: Lesson, scorers: SoundJudges['scorers']): SoundJudges['scorers'] => ({
  ...scorers,
  detector: strangerTo(lesson, scorers.detector),
  additions: strangerTo(lesson, scorers.additions),
  rater: strangerTo(lesson, scorers.rater),
});

/** Each rated sound of a lesson's word, with the raters' mean from 0 to 2. */
const ratedSounds = ({ utterance }: Lesson, { read, sounds }: ObservedWord): { place: number; rating: number }[] =>
  range(sounds.length).flatMap((place) => {
    const rating = phoneRating(utterance, read.index, place);
    return rating === undefined ? [] : [{ place, rating }];
  });

const correctWords = ({ utterance, words }: Lesson): ObservedWord[] =>
  (isWellRead(utterance) ? words.filter(({ read }) => isCorrect(utterance, read)) : []);

function detectorExamples(lesson: Lesson): NamedExample[] {
  const { native, made } = lesson.utterance;
  const fluency = fluencyOf([...lesson.words, ...(made ? lesson.planted.map(({ word }) => word) : [])], lesson.heard);
  const example = (sound: Sound, target: number, isReal: boolean): NamedExample => {
    const { rivalPhone, ...inputs } = detectorInputs(sound, fluency);
    const kind = target > 0 && isReal ? (made ? 'made' : 'rated') : native && !made ? 'native' : 'other';
    const weight = kind !== 'native' && target < 0.3 && sound.earDoubt > SURE_EAR ? WEIGHTS.disputed : WEIGHTS[kind];
    return { inputs, targets: [target], weight };
  };
  return [
    // A rating of 1 means that the raters heard a heavy accent, which a learner should be told of.
    ...lesson.words.flatMap((word) =>
      ratedSounds(lesson, word).map(({ place, rating }) => example(word.sounds[place], clamp(2 - rating, 0, 1), true))),
    // The other sounds of a changed word teach it not to blame a neighbour.
    ...lesson.planted.flatMap(({ kind, place, word }) => word.sounds.map((sound, p) =>
      example(sound, Number(kind !== 'added' && p === place), !!made))),
  ];
}

export function trainDetector(lessons: Lesson[], seed: number): Pick<Scorers, 'detector' | 'evenOdds'> {
  const examples = lessons.map(detectorExamples);
  const all = examples.flat();
  return {
    detector: trainByFolds(lessons, examples, DETECTOR, `detector ${seed}`),
    // Its chances hold the share of errors that it learnt from.
    evenOdds: sum(all.map(({ targets: [error], weight }) => weight * error)) / sum(all.map(({ weight }) => weight)),
  };
}

export function trainAdditions(lessons: Lesson[], seed: number): Scorer {
  const examples = lessons.map((lesson) => [
    ...correctWords(lesson).flatMap(({ gaps }) => gaps.map(({ inputs }) => ({ inputs, targets: [0], weight: 1 }))),
    ...lesson.planted.flatMap(({ kind, place, word }) =>
      word.gaps.map(({ inputs }, p) => ({ inputs, targets: [Number(kind === 'added' && p === place)], weight: 1 }))),
  ]);
  return trainByFolds(lessons, examples, ADDITIONS, `additions ${seed}`);
}

function ratedInputs(lesson: Lesson, detector: Scorer):
{ sound: Sound; inputs: Inputs; error: number; rating: number }[] {
  const errors = detectErrors(strangerTo(lesson, detector), lesson.words, fluencyOf(lesson.words, lesson.heard));
  const inputs = raterInputs(lesson.words, errors, lesson.heard);
  return lesson.words.flatMap((word, w) =>
    ratedSounds(lesson, word).map(({ place, rating }) =>
      ({ sound: word.sounds[place], inputs: inputs[w][place], error: errors[w][place], rating })));
}

export function trainRater(lessons: Lesson[], detector: Scorer, seed: number): Scorer {
  // Planted errors are left out: they make the rater call native speakers' doubtful sounds wrong.
  const examples = lessons.map((lesson) => ratedInputs(lesson, detector)
    // Native speech only marks the top of the scale, so a sample of it is enough.
    .filter((_, i) => !lesson.utterance.native || i % 4 === 0)
    .map(({ inputs, rating }) => ({ inputs, targets: [rating / 2, Number(rating < 1)], weight: 1 })));
  return trainByFolds(lessons, examples, RATER, `rater ${seed}`);
}

/** Sets the thresholds by their false alarms, and `wrong` so that it agrees best with what raters called wrong. */
export function calibrateSounds(
  lessons: Lesson[],
  { detector, additions, rater }: Pick<Scorers, 'detector' | 'additions' | 'rater'>,
  falseAlarms: FalseAlarms,
  { priors }: Rules,
): Omit<Thresholds, 'stress' | 'otherText'> {
  const learners = lessons.filter(({ utterance, degraded }) => !utterance.native && !degraded);
  const sounds = learners.flatMap((lesson) => {
    const [rated, fluency] = [ratedInputs(lesson, detector), fluencyOf(lesson.words, lesson.heard)];
    const outputs = scoreRows(strangerTo(lesson, rater), rated.map(({ inputs }) => inputs));
    const correct = new Set(correctWords(lesson).flatMap((word) => word.sounds));
    return rated.map(({ sound, error, rating }, i) => ({
      error, suspicion: suspicionOf(sound, error, fluency, priors), calledWrong: outputs[i][1],
      isCorrect: correct.has(sound), isWrong: rating < 1,
    }));
  });
  const correct = sounds.filter((sound) => sound.isCorrect);
  const extras = learners.flatMap((lesson) =>
    chancesByWord(strangerTo(lesson, additions), correctWords(lesson).map(({ gaps }) => gaps)).flat());
  const thresholdsAt = (kind: keyof Suspicion): number[] => [
    quantile(correct.map(({ suspicion }) => suspicion[kind]), 1 - (1 - EXTRA_SHARE) * falseAlarms[kind]!),
    quantile(extras, 1 - (EXTRA_SHARE * falseAlarms[kind]! * correct.length) / extras.length),
  ];
  const [[flagged, extra], [certain, certainExtra]] = [thresholdsAt('flagged'), thresholdsAt('certain')];
  const decoded = falseAlarms.decoded === null ? null : thresholdsAt('decoded')[0];

  const wrongs = sounds.filter(({ isWrong }) => isWrong).length;
  const agreement = (wrong: number): number => {
    const called = sounds.filter(({ error, suspicion, calledWrong }) =>
      isClear(error, suspicion, calledWrong, { flagged, certain, wrong }));
    return called.filter(({ isWrong }) => isWrong).length / (called.length + wrongs + 1);
  };
  // A lower threshold may agree better on balance, but would call too many correct sounds wrong.
  const wrong = range(7).map((step) => 0.3 + 0.04 * step)
    .reduce((best, next) => (agreement(next) > agreement(best) ? next : best));
  return { decoded, flagged, disturbed: certain, wrong, certain, extra, certainExtra };
}
