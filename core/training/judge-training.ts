import type { AcousticModel } from '../acoustic/model.js';
import { hear } from '../assess.js';
import { decodeWord } from '../paper/mismatch.js';
import { followReading } from '../follow/reading.js';
import { MISMATCH_TABLES } from '../paper/substitutions.js';
import { AccentorError } from '../errors.js';
import type { EvaluationWord } from '../evaluation/types.js';
import { prepareSignal, type Signal } from '../features/signal.js';
import { Random } from '../math/random.js';
import type { Judges, Model } from '../model.js';
import type { Rules } from '../scoring/rules.js';
import type { ObservedWord } from '../evidence/sounds.js';
import { heardPhones } from '../verdict/verdicts.js';
import { decodedAs, observeReading, weighWords } from '../scoring/weighing.js';
import type { DecodedWord, Utterance } from './corpus.js';
import { versionsOf } from './degrade.js';
import { prepareLesson, type Lesson } from './lessons.js';
import { halfOf, promptOf, type Material } from './material.js';
import { trainPaperModel } from './paper-training.js';
import { trainScorers } from './scorer-training.js';
import type { FalseAlarms } from './sound-training.js';

export interface JudgeRecipe {
  table: Judges['table'];
  categories: number;
  falseAlarms: FalseAlarms;
  rules: Rules;
}

/** Native speech needs no raters and is plentiful; more than this adds time and nothing else. */
const MOST_NATIVE_RECORDINGS = 900;

function paperWord({ native, speaker, words }: Utterance, { read }: ObservedWord, word: DecodedWord): EvaluationWord {
  const { text, accuracy, total } = words[read.index];
  const { decoded, canonical, gop } = word;
  const ratings = (accuracy ?? total ?? []).map((rating) => 10 * rating);
  return { decoded, canonical, gop, text, speaker, native, ratings };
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
    const observed = observeReading(followReading(prompt, heard.hearing), heard);
    words.push(weighWords(observed, prompt, heard, model).map((word, w) => paperWord(utterance, observed[w], word)));
    material.report('Decoding', words.length, material.utterances.length);
  }
  return words.flat();
}

/** Refuses, before the long work starts, corpora that lack a kind of rating that the scorers learn from. */
export function checkRatings(utterances: Utterance[]): void {
  const learners = utterances.filter(({ native }) => !native);
  const missing = [
    ...(['accuracy', 'fluency', 'prosody', 'total'] as const)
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
  { table, falseAlarms }: JudgeRecipe,
): Promise<Lesson[]> {
  const random = new Random(material.seed);
  const isPlain = ({ native, made }: Utterance): boolean => native && !made;
  const natives = random.shuffled(material.utterances.filter(isPlain)).slice(0, MOST_NATIVE_RECORDINGS);
  const chosen = [...material.utterances.filter((utterance) => !isPlain(utterance)), ...natives];
  const texts = chosen.filter(({ made }) => !made);
  const lessons: Lesson[] = [];
  let done = 0;
  for (const half of new Set(chosen.map(halfOf).sort())) {
    const acoustic = await without(half);
    for await (const [utterance, samples] of material.listen(chosen.filter((other) => halfOf(other) === half))) {
      for (const version of versionsOf(utterance, samples, material.seed)) {
        const heard = await hear(corpusSignal(utterance, version.samples), acoustic);
        const lesson = prepareLesson(utterance, heard, version.degraded, texts, random);
        if (falseAlarms.decoded === null && teachesPaper(lesson))
          lesson.searched = lesson.words.map(({ read }) => decodeWord(read, heard.hearing, MISMATCH_TABLES[table]));
        if (lesson.reading.words.length > 0) lessons.push(lesson);
      }
      material.report('Listening and planting errors', ++done, chosen.length);
    }
  }
  return lessons;
}

/** Each real recording counts once. */
const teachesPaper = ({ utterance: { native, made }, degraded }: Lesson): boolean => !made && (native || !degraded);

/** Learns everything that stands on an acoustic model. */
export function trainJudges(lessons: Lesson[], recipe: JudgeRecipe, { seed, report }: Material): Judges {
  const { table, categories, rules } = recipe;
  const { scorers, judged } = trainScorers(lessons, recipe, seed, report);
  const words = lessons.filter(teachesPaper).flatMap((lesson) => lesson.words.map((word, w) => {
    const decoded = lesson.searched?.[w] ?? heardPhones(judged.get(lesson)![w], scorers.thresholds.decoded!);
    return paperWord(lesson.utterance, word, decodedAs(word, decoded));
  }));
  return { table, paper: trainPaperModel(words, { table: MISMATCH_TABLES[table], categories }), scorers, rules };
}
