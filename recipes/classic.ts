// Makes the bundled classic model from a trained one: npx tsx recipes/classic.ts BASE WORK OUT CORPUS...
// It keeps BASE's acoustic model and verdicts, and gives it the present rules and a new guard against other texts.
import { basename } from 'node:path';
import { modelCard } from '../adapters/engine/models/card.js';
import { readModel, writeModel } from '../adapters/engine/models/folder.js';
import { openModel, prepareModel } from '../adapters/engine/models/prepare.js';
import { readCorpora } from '../adapters/formats/corpus.js';
import { hear } from '../core/assess.js';
import { followReading } from '../core/follow/reading.js';
import { prepareSignal } from '../core/features/signal.js';
import { Random } from '../core/math/random.js';
import type { PromptWord } from '../core/text/types.js';
import { matchTrials, ownTrial } from '../core/training/match-trials.js';
import { promptOf } from '../core/training/material.js';
import { describeRecipe, MEASURING_FOLD, RECIPES } from '../core/training/recipes.js';
import { trainOtherText } from '../core/training/scorer-training.js';
import { keptMaterial, SEED } from './neural/clips.js';

const [base, work, out, ...corpora] = process.argv.slice(2);
const utterances = (await readCorpora(corpora)).filter(({ fold }) => fold !== MEASURING_FOLD);
const prepared = await prepareModel({ model: base });
const [{ acoustic, judges }, model] = [await readModel(prepared.dir), await openModel(prepared)];

const random = new Random(SEED);
const chosen = utterances.filter(({ native }) => random.next() < (native ? 0.1 : 0.7));
const otherPrompt = (): PromptWord[] => promptOf(random.pick(chosen));
const material = keptMaterial(chosen, work);
const lessons = [];
for await (const [utterance, samples] of material.listen(chosen)) {
  const [prompt, heard] = [promptOf(utterance), await hear(prepareSignal(samples), model.acoustic)];
  const reading = followReading(prompt, heard.hearing);
  const matches = [...ownTrial(prompt, reading, heard), ...matchTrials(prompt, reading, heard, otherPrompt, random)];
  lessons.push({ utterance, degraded: false, matches });
  material.report('Trying other texts', lessons.length, chosen.length);
}

const guard = trainOtherText(lessons, SEED);
const thresholds =
  { ...judges.scorers.thresholds, otherText: guard.threshold, disturbed: judges.scorers.thresholds.certain };
const scorers = { ...judges.scorers, otherText: guard.model, thresholds };
const parts =
  { ...describeRecipe('classic', RECIPES.classic, SEED), Whole: `\`recipes/classic.ts\`, from ${prepared.id}` };
await writeModel(
  out,
  { name: basename(out), acoustic, judges: { ...judges, scorers, rules: RECIPES.classic.rules } },
  modelCard(basename(out), parts, utterances),
);
