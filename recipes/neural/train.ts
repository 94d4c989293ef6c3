// Rebuilds the bundled neural model: npx tsx recipes/neural/train.ts PYTHON WORK OUT CORPUS...
// PYTHON has requirements.txt installed. WORK keeps each finished step, so a second run goes on from there.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { corpusMaterial } from '../../adapters/engine/material.js';
import { modelCard } from '../../adapters/engine/models/card.js';
import { checkModelDestination, readModel, writeModel } from '../../adapters/engine/models/folder.js';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { ensureEncoder } from '../../adapters/engine/neural/encoder-cache.js';
import { openEncoder, withHead } from '../../adapters/engine/neural/runtime.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { progressReporter } from '../../cli/terminal.js';
import { gatherLessons, trainJudges } from '../../core/training/judge-training.js';
import { storedEncoder, writeFeatures } from './encode.js';
import { writeLabels } from './label.js';
import { HEAD_FOLDS, JUDGE_RECIPE, PARTS, selectUtterances, TAPS } from './settings.js';

const [python, work, out, ...corpora] = process.argv.slice(2);
await checkModelDestination(out);
const material = corpusMaterial(selectUtterances(await readCorpora(corpora)), 1, progressReporter());

const classic = await prepareModel({ model: 'classic' });
if (!existsSync(join(work, 'labels.jsonl'))) await writeLabels(material, (await openModel(classic)).acoustic, work);
const encode = await openEncoder(await ensureEncoder(TAPS), availableParallelism());
await writeFeatures(material, encode, work);

function runPython(script: string, ...args: string[]): void {
  execFileSync(python, [packageFile('recipes/neural', script), ...args], { stdio: 'inherit' });
}

const [withoutEven, withoutOdd, whole] = HEAD_FOLDS.map((folds) => {
  const file = join(work, `head-${folds}.safetensors`);
  if (!existsSync(file)) runPython('head.py', work, folds);
  return file;
});
const joined = join(work, 'joined.safetensors');
runPython('join.py', joined, whole, withoutEven, withoutOdd);

const { stay } = (await readModel(classic.dir)).acoustic;
const stored = storedEncoder(encode, work);
const strangers = [withoutEven, withoutOdd].map((file) => readFileSync(file));
const lessons = await gatherLessons(material, (half) => withHead(stored, strangers[half], stay), JUDGE_RECIPE.table);
const model = {
  name: basename(out),
  acoustic: { kind: 'neural' as const, taps: TAPS, stay },
  head: readFileSync(joined),
  judges: trainJudges(lessons, JUDGE_RECIPE, material),
};
await writeModel(out, model, modelCard(model.name, PARTS, material.utterances));
