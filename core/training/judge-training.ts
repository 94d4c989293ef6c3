import type { AcousticModel } from '../acoustic/model.js';
import { hear } from '../assess.js';
import { AccentorError } from '../errors.js';
import type { EvaluationWord } from '../evaluation/types.js';
import { observeReading, type ObservedWord } from '../evidence/sounds.js';
import { prepareSignal, type Signal } from '../features/signal.js';
import { followReading } from '../follow/reading.js';
import type { Scale } from '../grade/scale.js';
import { observed, weighReading } from '../grade/weighing.js';
import { Random } from '../math/random.js';
import type { Judges, Model } from '../model.js';
import { decodeByChances, decodeBySearch, decodeWord, type DecodedWord } from '../paper/mismatches.js';
import { MISMATCH_TABLES } from '../paper/substitutions.js';
import type { Utterance } from './corpus.js';
import { versionsOf } from './degrade.js';
import { strangeTo, trainDetectors, type DetectorRecipe } from './detector-training.js';
import { onScale, trainGrade, type GradeRecipe, type Weighed } from './grade-training.js';
import { prepareLesson, type Lesson } from './lessons.js';
import { trainOtherText } from './match-training.js';
import { halfOf, promptOf, type Material } from './material.js';
import { trainPaperModel } from './paper-training.js';

export interface JudgeRecipe extends DetectorRecipe, GradeRecipe {
  table: Judges['table'];
  categories: number;
  /** The share of learners' true readings that may be taken for another text. */
  refused: number;
  /** Native speech needs no raters and is plentiful; more recordings than this add time and nothing else. */
  mostNatives: number;
}

function paperWord({ native, speaker, words }: Utterance, { read }: ObservedWord, word: DecodedWord): EvaluationWord {
  const { text, accuracy, total } = words[read.index];
  const ratings = (accuracy ?? total ?? []).map((rating) => 10 * rating);
  return { ...word, text, speaker, native, ratings };
}

function corpusSignal({ id }: Utterance, samples: Float32Array): Signal {
  const signal = prepareSignal(samples);
  if (signal.samples.length === 0)
    throw new AccentorError('corpus', `Utterance ${id} is silent. Remove it from the corpus.`);
  return signal;
}

/** Every word that was read, as the paper's models see it. */
export async function decodeCorpus(material: Material, model: Model): Promise<EvaluationWord[]> {
  const words: EvaluationWord[][] = [];
  for await (const [utterance, samples] of material.listen(material.utterances)) {
    const [prompt, heard] = [promptOf(utterance), await hear(corpusSignal(utterance, samples), model.acoustic)];
    const reading = followReading(prompt, heard.hearing);
    const measured = observed(prompt, reading, observeReading(reading, prompt, heard), heard);
    words.push(weighReading(measured, model.scorers).words
      .map((word) => paperWord(utterance, word.observed, decodeWord(word, model.table, heard.hearing))));
    material.report('Decoding', words.length, material.utterances.length);
  }
  return words.flat();
}

/** Refuses, before the long work starts, corpora that lack a kind of rating that the scorers learn from. */
export function checkRatings(utterances: Utterance[]): void {
  const learners = utterances.filter(({ native }) => !native);
  const missing = [
    ...(['accuracy', 'total'] as const)
      .filter((name) => !learners.some((learner) => learner[name])),
    ...(['phoneScores', 'accuracy'] as const)
      .filter((name) => !learners.some(({ words }) => words.some((word) => word[name])))
      .map((name) => `words[].${name}`),
  ];
  if (missing.length === 0) return;
  throw new AccentorError(
    'corpus',
    `No learner's recording has the ratings ${missing.join(', ')}, which a whole model needs. ` +
      'Add a corpus that has them, or use --base to train only the learner transducer and the perceptual scorer.',
  );
}

/**
 * Hears the corpus as strangers would be heard. `without` gives the acoustic model as trained without one half of the
 * speakers: it hears its own too well, and scorers that learnt from that would be harsh on everyone else.
 */
export async function gatherLessons(
  material: Material,
  without: (half: number) => AcousticModel | Promise<AcousticModel>,
  { table, mostNatives }: JudgeRecipe,
): Promise<Lesson[]> {
  const isPlain = ({ native, made }: Utterance): boolean => native && !made;
  const natives = new Random(material.seed).shuffled(material.utterances.filter(isPlain)).slice(0, mostNatives);
  const chosen = [...material.utterances.filter((utterance) => !isPlain(utterance)), ...natives];
  const texts = chosen.filter(({ made }) => !made);
  const lessons: Lesson[] = [];
  let done = 0;
  for (const half of new Set(chosen.map(halfOf).sort())) {
    const acoustic = await without(half);
    for await (const [utterance, samples] of material.listen(chosen.filter((other) => halfOf(other) === half))) {
      const random = new Random(`${material.seed} lesson ${utterance.id}`);
      for (const version of versionsOf(utterance, samples, material.seed)) {
        const heard = await hear(corpusSignal(utterance, version.samples), acoustic);
        const lesson = prepareLesson(utterance, heard, version.degraded, texts, random);
        if (table === 'paper') lesson.searched = lesson.words.map((word) => decodeBySearch(word, heard.hearing));
        if (lesson.reading.words.length > 0) lessons.push(lesson);
      }
      material.report('Listening and planting errors', ++done, chosen.length);
    }
  }
  return lessons;
}

/** Each real recording counts once. */
const teachesPaper = ([{ utterance, degraded }]: Weighed): boolean => utterance.native || !degraded;

/**
 * The paper's listeners rated a word's accent, and these raters give full marks to any word that they understood. So
 * each one's score for a word is joined with theirs for its sentence, and a native speaker's word is flawless.
 */
const accentRatings = ({ native, total = [] }: Utterance, ratings: number[], scale: Scale): number[] => (native ? [100]
  : ratings.map((rating, rater) => (rater in total ? rating * Math.sqrt(onScale(scale, total[rater] / 10)) : rating)));

/** Learns everything that stands on an acoustic model. Each part learns from the outputs of those before it. */
export function trainJudges(lessons: Lesson[], recipe: JudgeRecipe, { seed, report }: Material): Judges {
  const { table, categories, scale } = recipe;
  report('Training the scorers', 0, 2);
  const detectors = trainDetectors(lessons, recipe, seed);
  report('Training the scorers', 1, 2);
  const weighed = lessons.filter(({ utterance }) => !utterance.made)
    .map((lesson): Weighed => [lesson, weighReading(lesson, strangeTo(lesson, detectors))]);
  const examples = weighed.filter(teachesPaper)
    .flatMap(([{ utterance, searched }, { words }]) => words.map((word, w) => {
      const example = paperWord(utterance, word.observed, searched?.[w] ?? decodeByChances(word));
      return searched ? example : { ...example, ratings: accentRatings(utterance, example.ratings, scale) };
    }));
  const paper = trainPaperModel(examples, { table: MISMATCH_TABLES[table], categories });
  const otherText = trainOtherText(lessons, recipe.refused, seed);
  const scorers = { ...detectors, otherText: otherText.scorer };
  const grade = trainGrade(weighed, paper.perceptual, recipe);
  report('Training the scorers', 2, 2);
  return { table, paper, scorers, mostOtherText: otherText.most, grade, scale };
}
