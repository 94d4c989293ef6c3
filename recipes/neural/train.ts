// Rebuilds the bundled neural model: npx tsx recipes/neural/train.ts PYTHON WORK OUT CORPUS...
// PYTHON has requirements.txt installed. WORK keeps each finished step, so a second run goes on from there.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { modelCard } from '../../adapters/engine/models/card.js';
import { checkModelDestination, readModel, writeModel } from '../../adapters/engine/models/folder.js';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { ensureEncoder } from '../../adapters/engine/neural/encoder-cache.js';
import { openEncoder, withHead } from '../../adapters/engine/neural/runtime.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { gatherLessons, trainJudges } from '../../core/training/judge-training.js';
import { MEASURING_FOLD } from '../../core/training/recipes.js';
import { keptMaterial } from './clips.js';
import { storedEncoder, writeFeatures } from './encode.js';
import { kept } from './kept.js';
import { keptAligner, writeLabels } from './label.js';
import { spliceMistakes, synthesiseMistakes } from './made-speech.js';
import { JUDGE_RECIPE, NETWORK_FOLDS, PARTS, selectUtterances, TAPS } from './settings.js';

const [python, work, out, ...corpora] = process.argv.slice(2);
await checkModelDestination(out);
const allowed = (await readCorpora(corpora)).filter(({ fold }) => fold !== MEASURING_FOLD);
const real = selectUtterances(allowed);

const classic = await prepareModel({ model: 'classic' });
const align = keptAligner((await openModel(classic)).acoustic, work);
const made = [
  ...await spliceMistakes(keptMaterial(allowed, work), align, work),
  ...await synthesiseMistakes(keptMaterial(real, work), work),
];
const material = keptMaterial([...real, ...made], work);
const encode = await openEncoder(await ensureEncoder(TAPS), 1);
await kept(work, 'encoded', async () => {
  await writeLabels(material.utterances, align, work);
  await writeFeatures(material, encode, work);
});

/** Runs a script that writes `name` in WORK, unless that is there. */
function fromPython(name: string, script: string, ...args: string[]): string {
  const file = join(work, `${name}.safetensors`);
  if (!existsSync(file))
    execFileSync(python, [packageFile('recipes/neural', script), file, ...args], { stdio: 'inherit' });
  return file;
}

const networks = NETWORK_FOLDS.map((folds) =>
  ['head', 'ear'].map((kind) => fromPython(`${kind}-${folds}`, `${kind}.py`, work, folds)));
const strangers =
  networks.slice(0, 2).map((files, half) => readFileSync(fromPython(`half-${half}`, 'join.py', ...files)));

const { stay } = (await readModel(classic.dir)).acoustic;
const stored = storedEncoder(encode, work);
const lessons = await kept(work, 'lessons', () =>
  gatherLessons(material, (half) => withHead(stored, strangers[half], stay), JUDGE_RECIPE));
const model = {
  name: basename(out),
  acoustic: { kind: 'neural' as const, taps: TAPS, ear: true, stay },
  head: readFileSync(fromPython('joined', 'join.py', ...networks.flat())),
  judges: trainJudges(lessons, JUDGE_RECIPE, material),
};
await writeModel(out, model, modelCard(model.name, PARTS, allowed));
