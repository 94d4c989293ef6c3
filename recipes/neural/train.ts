// Rebuilds the bundled neural model: npx tsx recipes/neural/train.ts PYTHON WORK OUT CORPUS...
// PYTHON has requirements.txt installed. WORK keeps each finished step, so a second run goes on from there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import { modelCard } from '../../adapters/engine/models/card.js';
import { checkModelDestination, readModel, writeModel } from '../../adapters/engine/models/folder.js';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { ensureEncoder } from '../../adapters/engine/neural/encoder-cache.js';
import { openEncoder, withHead } from '../../adapters/engine/neural/runtime.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import type { Utterance } from '../../core/training/corpus.js';
import { gatherLessons, trainJudges } from '../../core/training/judge-training.js';
import type { Lesson } from '../../core/training/lessons.js';
import { asBritish, findBritishSpeakers, heldToBritish } from './british-speakers.js';
import { keptMaterial } from './clips.js';
import { storedEncoder, writeFeatures } from './encode.js';
import { kept } from './kept.js';
import { keptAligner, writeLabels } from './label.js';
import { spliceMistakes, synthesiseBritish, synthesiseMistakes } from './made-speech.js';
import {
  JUDGE_RECIPE, NETWORK_FOLDS, PARTS, readTrainingSpeech, RELABELLED, selectUtterances, TAPS,
} from './settings.js';

const [python, work, out, ...corpora] = process.argv.slice(2);
await checkModelDestination(out);
const allowed = await readTrainingSpeech(corpora);
const real = selectUtterances(allowed);

async function run(program: string, ...args: string[]): Promise<void> {
  const [status] = await once(spawn(program, args, { stdio: 'inherit' }), 'exit') as [number];
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed.`);
}

const classic = await prepareModel({ model: 'classic' });
const align = keptAligner((await openModel(classic)).acoustic, work);
const encode = await openEncoder(await ensureEncoder(TAPS), 1);
const utterances = await kept(work, 'encoded', async () => {
  const speaking = run(process.execPath, ...process.execArgv, packageFile('recipes/neural/speak.ts'), work, ...corpora);
  const spoken = [...real, ...await spliceMistakes(keptMaterial(allowed, work), align, work)];
  await writeFeatures(keptMaterial(spoken, work), encode, work);
  await writeLabels(spoken, align, work);
  await speaking;
  const synthesised = await synthesiseMistakes(keptMaterial(real, work), work);
  await writeFeatures(keptMaterial(synthesised, work), encode, work);
  await writeLabels([...spoken, ...synthesised], align, work);
  return [...spoken, ...synthesised];
});
const material = keptMaterial(utterances, work);

const inTurn = pLimit(availableParallelism());
/** Runs a script that writes `name` in WORK, unless that is there. */
async function fromPython(name: string, script: string, ...args: string[]): Promise<string> {
  const file = join(work, `${name}.safetensors`);
  if (!existsSync(file)) await inTurn(() => run(python, packageFile('recipes/neural', script), file, ...args));
  return file;
}

const networks = await Promise.all(NETWORK_FOLDS.map((folds) =>
  Promise.all(['head', 'ear'].map((kind) => fromPython(`${kind}-${folds}`, `${kind}.py`, work, folds)))));
const joined = async (name: string, files: string[]): Promise<Buffer> =>
  readFileSync(await fromPython(name, 'join.py', ...files));
const strangers = [await joined('half-0', networks[0]), await joined('half-1', networks[1])];
const head = await joined('joined', networks.flat());

const { stay } = (await readModel(classic.dir)).acoustic;
const stored = storedEncoder(encode, work);
const lessonsFrom = (speech: Utterance[]): Promise<Lesson[]> =>
  gatherLessons(keptMaterial(speech, work), (half) => withHead(stored, strangers[half], stay), JUDGE_RECIPE);
const asAmerican = await kept(work, 'lessons', () => lessonsFrom(utterances));

// The networks above name every accent's sounds by the nearest American ones. Only the scorers learn what is British.
const british = findBritishSpeakers(asAmerican);
const isBritish = ({ speaker }: Utterance): boolean => british.has(speaker);
const lessons = [
  ...asAmerican.filter(({ utterance }) => !isBritish(utterance)),
  ...await kept(work, 'british-lessons', async () => lessonsFrom([
    ...allowed.filter(isBritish).map(asBritish),
    ...real.filter((one) => RELABELLED.test(one.id) && !isBritish(one)).flatMap((one) => heldToBritish(one) ?? []),
    ...await synthesiseBritish(keptMaterial(real, work), work),
  ])),
];
const model = {
  name: basename(out),
  acoustic: { kind: 'neural' as const, taps: TAPS, stay },
  head,
  judges: trainJudges(lessons, JUDGE_RECIPE, material),
};
await writeModel(out, model, modelCard(model.name, PARTS, allowed));
