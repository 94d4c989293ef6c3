import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { corpusMaterial } from '../../adapters/engine/material.js';
import { modelCard } from '../../adapters/engine/models/card.js';
import {
  checkModelDestination, readModel, writeModel, type StoredModel,
} from '../../adapters/engine/models/folder.js';
import { openModel } from '../../adapters/engine/models/prepare.js';
import { modelNameSchema } from '../../adapters/engine/models/schemas.js';
import { gmmModel } from '../../core/acoustic/gmm.js';
import { MISMATCH_TABLES } from '../../core/paper/substitutions.js';
import { AccentorError } from '../../core/errors.js';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../core/paper/maxent.js';
import { trainGmm } from '../../core/training/gmm-training.js';
import { checkRatings, decodeCorpus, gatherLessons, trainJudges } from '../../core/training/judge-training.js';
import { promptOf, type Material } from '../../core/training/material.js';
import { trainPaperModel } from '../../core/training/paper-training.js';
import { describePaperModel, describeRecipe, MEASURING_FOLD, RECIPES } from '../../core/training/recipes.js';
import { modelFromFlags, wholeNumber, withEncoderFlag } from '../options.js';
import { progressReporter, say } from '../terminal.js';

interface Flags {
  out: string;
  recipe: keyof typeof RECIPES;
  base?: string;
  encoder?: string;
  mixtures?: string;
  categories?: number;
  seed: number;
}

type Trained = Omit<StoredModel, 'name'> & { parts: Record<string, string> };

async function trainWhole(material: Material, flags: Flags): Promise<Trained> {
  const usual = RECIPES[flags.recipe];
  const recipe = {
    ...usual,
    mixtures: Number(flags.mixtures ?? usual.mixtures),
    categories: flags.categories ?? usual.categories,
  };
  checkRatings(material.utterances);
  const gmm = await trainGmm(material, recipe);
  const lessons = await gatherLessons(material, (half) => gmmModel(gmm.without(half)), recipe);
  return {
    acoustic: { kind: 'gmm', ...gmm.parameters },
    judges: trainJudges(lessons, recipe, material),
    parts: describeRecipe(flags.recipe, recipe, flags.seed),
  };
}

async function trainOnBase(material: Material, { base, encoder, categories }: Flags): Promise<Trained> {
  const prepared = await modelFromFlags({ model: base, encoder });
  const { acoustic, head, judges } = await readModel(prepared.dir);
  const model = await openModel(prepared, availableParallelism());
  const recipe = { table: judges.table, categories: categories ?? judges.paper.perceptual.categories };
  const words = await decodeCorpus(material, model);
  if (words.length === 0) throw new AccentorError('corpus', 'No word of the texts was found in the recordings.');
  if (!words.some(({ ratings }) => ratings.length > 0))
    say('No word has "accuracy" ratings, so the perceptual scorer stays as it was.');
  const paper = trainPaperModel(words, { ...recipe, table: MISMATCH_TABLES[recipe.table], base: judges.paper });
  return {
    acoustic, head, judges: { ...judges, paper },
    parts: {
      'Acoustic model, verdicts and grades': `Unchanged from ${prepared.id}; its model card credits their data`,
      'Transducers and perceptual scorer': `${describePaperModel(recipe)}. Those without data here are unchanged`,
    },
  };
}

async function train(corpora: string[], flags: Flags): Promise<void> {
  const name = basename(resolve(flags.out));
  if (!modelNameSchema.safeParse(name).success) {
    throw new AccentorError(
      'usage',
      `The folder's name becomes the model's, so "${name}" may have only `
        + 'letters, digits, ".", "_" and "-", at most 40.',
    );
  }
  await checkModelDestination(flags.out);
  const all = await readCorpora(corpora);
  const utterances = all.filter(({ fold }) => fold !== MEASURING_FOLD);
  if (utterances.length === 0)
    throw new AccentorError('corpus', `Every speaker is in fold ${MEASURING_FOLD}, which is kept for measuring.`);
  utterances.forEach(promptOf);
  say(
    `Training on ${utterances.length} recordings; `
      + `${all.length - utterances.length} in fold ${MEASURING_FOLD} are kept for measuring.`,
  );

  const material = corpusMaterial(utterances, flags.seed, progressReporter());
  const { parts, ...model } = await (flags.base === undefined ? trainWhole : trainOnBase)(material, flags);
  await writeModel(flags.out, { name, ...model }, modelCard(name, parts, utterances));
  say(`Wrote ${(await readModel(flags.out)).id}. Use it with --model ${resolve(flags.out)}`);
}

export const trainCommand = (): Command =>
  withEncoderFlag(new Command('train')
    .description('train a model from corpus folders')
    .argument('<corpus...>', 'folders that hold utterances.jsonl')
    .requiredOption('--out <dir>', "where to write the model; the folder's name becomes its name")
    .addOption(new Option('--recipe <name>', "the bundled model's settings, or the paper's")
      .choices(Object.keys(RECIPES)).default('classic'))
    .addOption(new Option('--base <name-or-dir>', "retrain only this model's transducers and perceptual scorer")
      .conflicts(['recipe', 'mixtures']))
    .addOption(new Option('--mixtures <count>', 'Gaussians a state')
      .choices(['1', '2', '4', '8', '16', '32', '64', '128']))
    .option('--categories <count>', "the perceptual scorer's categories", wholeNumber(MIN_CATEGORIES, MAX_CATEGORIES))
    .option('--seed <number>', 'the same seed and data give the same model', wholeNumber(0, 2 ** 31), 1))
    .action(train);
