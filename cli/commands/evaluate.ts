import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { corpusMaterial } from '../../adapters/engine/material.js';
import { openModel } from '../../adapters/engine/models/prepare.js';
import { writeExperiments } from '../../adapters/render/experiments.js';
import { MISMATCH_TABLES } from '../../core/paper/substitutions.js';
import { AccentorError } from '../../core/errors.js';
import { runExperiments, type EvaluationWord } from '../../core/evaluation/experiments.js';
import type { Utterance } from '../../core/training/corpus.js';
import { decodeCorpus } from '../../core/training/judge-training.js';
import { MEASURING_FOLD } from '../../core/training/recipes.js';
import { modelFromFlags, wholeNumber, withModelFlags, type ModelFlags } from '../options.js';
import { progressReporter, say } from '../terminal.js';

const isRated = ({ words }: Utterance): boolean => words.some(({ accuracy, total }) => accuracy ?? total);

async function evaluate(
  corpora: string[],
  flags: ModelFlags & { out: string; all?: boolean; seed: number },
): Promise<void> {
  const utterances = await readCorpora(corpora);
  const isTested = ({ fold }: Utterance): boolean => !!flags.all || fold === MEASURING_FOLD;
  if (!utterances.filter(isTested).some(isRated)) {
    const where = flags.all ? 'the corpora' : `fold ${MEASURING_FOLD}`;
    throw new AccentorError(
      'corpus',
      `No word in ${where} has "accuracy" ratings.${flags.all ? '' : ' To test on every speaker, add --all.'}`,
    );
  }
  const model = await openModel(await modelFromFlags(flags), availableParallelism());
  const decode = (some: Utterance[]): Promise<EvaluationWord[]> =>
    decodeCorpus(corpusMaterial(some, flags.seed, progressReporter()), model);
  const experiments = runExperiments({
    model: model.paper, table: MISMATCH_TABLES[model.table], seed: flags.seed,
    test: await decode(utterances.filter(isTested)),
    training: await decode(utterances.filter((utterance) => !isTested(utterance) && isRated(utterance))),
  });
  const about = { model: model.id, corpora: corpora.map((dir) => basename(resolve(dir))) };
  process.stdout.write(`${await writeExperiments(experiments, flags.out, about)}\n`);
  say(`The report and its plots are in ${resolve(flags.out)}`);
}

export const evaluateCommand = (): Command =>
  withModelFlags(new Command('evaluate')
    .description("run the paper's experiments on rated corpora")
    .argument('<corpus...>', 'folders that hold utterances.jsonl')
    .option('--out <dir>', 'where to write the report and plots', 'evaluation')
    .option('--all', `test on every speaker, not only fold ${MEASURING_FOLD}; for a corpus that the model never saw`)
    .option('--seed <number>', 'for the random draws of words', wholeNumber(0, 2 ** 31), 1))
    .action(evaluate);
