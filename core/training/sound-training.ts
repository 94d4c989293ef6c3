import { clamp, quantile, range, sum } from '../math/statistics.js';
import { phoneIndex, PHONES, type Phone } from '../phones.js';
import { chancesByWord, layoutOf, scoreRows, type Inputs, type Scorer } from '../scoring/inputs.js';
import { raterInputs } from '../scoring/listener.js';
import type { Scorers, Thresholds } from '../scoring/scorers.js';
import type { ObservedWord, Sound } from '../scoring/sounds.js';
import type { SoundJudges } from '../scoring/verdicts.js';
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

const DETECTOR: NetworkRecipe = { hidden: [64, 24], members: 1, steps: 9_000, decay: 0.15 };
const ADDITIONS: NetworkRecipe = { hidden: [24], members: 1, steps: 8_000, decay: 0.1 };
const RATER: NetworkRecipe = { hidden: [40], members: 1, steps: 6_000, decay: 0.8 };

/** Of all false alarms, the share that may be added sounds. */
const EXTRA_SHARE = 0.25;
/** Native speech has only its few known errors. Unweighted, they would teach that a good speaker makes none. */
const NATIVE_ERROR_WEIGHT = 3;
const TRAINING_FOLDS = [1, 2, 3, 4];
/** A rare phone's share of errors leans on that of all phones as if by this many sounds. */
const USUAL_ODDS_WEIGHT = 100;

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

type SoundExample = NamedExample & { phone: Phone };

function detectorExamples(lesson: Lesson): SoundExample[] {
  const example = ({ inputs, aligned }: Sound, target: number, weight: number): SoundExample =>
    ({ inputs, targets: [target], weight, phone: aligned.expected.phone });
  return [
    // A rating of 1 means that the raters heard a heavy accent, which a learner should be told of.
    ...lesson.words.flatMap((word) =>
      ratedSounds(lesson, word).map(({ place, rating }) => example(word.sounds[place], clamp(2 - rating, 0, 1), 1))),
    // The other sounds of a changed word teach it not to blame a neighbour.
    ...lesson.planted.flatMap(({ kind, place, word }) => word.sounds.map((sound, p) => {
      const changed = kind !== 'added' && p === place;
      return example(sound, Number(changed), changed && lesson.utterance.native ? NATIVE_ERROR_WEIGHT : 1);
    })),
  ];
}

/** The detector's chance is at even odds where it equals the share of errors that it learnt from. */
function errorShares(examples: SoundExample[]): Scorers['evenOdds'] {
  const [errors, totals] = [new Float64Array(PHONES.length), new Float64Array(PHONES.length)];
  for (const { phone, targets: [target], weight } of examples) {
    errors[phoneIndex(phone)] += weight * target;
    totals[phoneIndex(phone)] += weight;
  }
  const usual = sum(errors) / sum(totals);
  const shares = PHONES.map((phone, i) => [phone, (errors[i] + USUAL_ODDS_WEIGHT * usual) / (totals[i] + USUAL_ODDS_WEIGHT)]);
  return Object.fromEntries(shares) as Scorers['evenOdds'];
}

export function trainDetector(lessons: Lesson[], seed: number): Pick<Scorers, 'detector' | 'evenOdds'> {
  const examples = lessons.map(detectorExamples);
  return { detector: trainByFolds(lessons, examples, DETECTOR, `detector ${seed}`), evenOdds: errorShares(examples.flat()) };
}

export function trainAdditions(lessons: Lesson[], seed: number): Scorer {
  const examples = lessons.map((lesson) => [
    ...correctWords(lesson).flatMap(({ gaps }) => gaps.map(({ inputs }) => ({ inputs, targets: [0], weight: 1 }))),
    ...lesson.planted.flatMap(({ kind, place, word }) =>
      word.gaps.map(({ inputs }, p) => ({ inputs, targets: [Number(kind === 'added' && p === place)], weight: 1 }))),
  ]);
  return trainByFolds(lessons, examples, ADDITIONS, `additions ${seed}`);
}

function ratedInputs(lesson: Lesson, detector: Scorer): { inputs: Inputs; error: number; rating: number }[] {
  const errors = chancesByWord(strangerTo(lesson, detector), lesson.words.map(({ sounds }) => sounds));
  const inputs = raterInputs(lesson.words, errors, lesson.heard);
  return lesson.words.flatMap((word, w) =>
    ratedSounds(lesson, word).map(({ place, rating }) => ({ inputs: inputs[w][place], error: errors[w][place], rating })));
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
): Omit<Thresholds, 'stress' | 'otherText'> {
  const learners = lessons.filter(({ utterance, degraded }) => !utterance.native && !degraded);
  const whenCorrect = (scorer: Scorer, places: 'sounds' | 'gaps'): number[] => learners.flatMap((lesson) =>
    chancesByWord(strangerTo(lesson, scorer), correctWords(lesson).map((word) => word[places])).flat());
  const [errors, extras] = [whenCorrect(detector, 'sounds'), whenCorrect(additions, 'gaps')];
  const thresholdsAt = (share: number): number[] => [
    quantile(errors, 1 - (1 - EXTRA_SHARE) * share),
    quantile(extras, 1 - (EXTRA_SHARE * share * errors.length) / extras.length),
  ];
  const [[flagged, extra], [certain, certainExtra]] = [falseAlarms.flagged, falseAlarms.certain].map(thresholdsAt);
  const decoded = falseAlarms.decoded === null ? null : thresholdsAt(falseAlarms.decoded)[0];

  const rated = learners.flatMap((lesson) => {
    const sounds = ratedInputs(lesson, detector);
    const outputs = scoreRows(strangerTo(lesson, rater), sounds.map(({ inputs }) => inputs));
    return sounds.map(({ error, rating }, i) => ({ error, isWrong: rating < 1, chance: outputs[i][1] }));
  });
  const wrongs = rated.filter(({ isWrong }) => isWrong).length;
  const agreement = (threshold: number): number => {
    const called = rated.filter(({ error, chance }) => error > flagged && (chance > threshold || error > certain));
    return called.filter(({ isWrong }) => isWrong).length / (called.length + wrongs + 1);
  };
  // A lower threshold may agree better on balance, but would call too many correct sounds wrong.
  const wrong = range(7).map((step) => 0.3 + 0.04 * step)
    .reduce((best, next) => (agreement(next) > agreement(best) ? next : best));
  return { decoded, flagged, disturbed: certain, wrong, certain, extra, certainExtra };
}
