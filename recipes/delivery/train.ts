// Learns core/delivery/weights.json from good readers: npx tsx recipes/delivery/train.ts WORK CORPUS...
// WORK keeps what was measured of each recording. Fold 0 is only measured.
import { writeFile } from 'node:fs/promises';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { readCorpora } from '../../adapters/formats/corpus.js';
import { TESTS } from '../../core/delivery/cues/tests.js';
import type { Cues, Delivered } from '../../core/delivery/delivered.js';
import { chanceFrom } from '../../core/delivery/points.js';
import { Random } from '../../core/math/random.js';
import { mean } from '../../core/math/statistics.js';
import { isLikely } from '../../core/verdict/verdicts.js';
import { examplesFrom } from './examples.js';
import { hearUtterance } from './hear.js';
import { fitLogistic } from './logistic.js';

/** Many readers teach more than much of one, so a corpus with more recordings than this gives every fourth. */
const MOST_WHOLE = 500;

const [work, ...corpora] = process.argv.slice(2);
const model = await openModel(await prepareModel());
const [taught, heldOut]: Delivered[][] = [[], []];
for (const corpus of corpora) {
  const utterances = (await readCorpora([corpus])).filter(({ native }) => native);
  for (const utterance of utterances.filter((_, at) => utterances.length <= MOST_WHOLE || at % 4 === 0)) {
    (utterance.fold === 0 ? heldOut : taught).push(await hearUtterance(utterance, model, work));
  }
}

const [lessons, checks] = [taught, heldOut].map((readings) => examplesFrom(readings, new Random('delivery')));
const weights: Record<string, Cues> = {};
for (const name of Object.keys(TESTS)) {
  weights[name] = fitLogistic(lessons.filter(({ test }) => test === name));
  const [found, falsely] = [true, false].map((isFault) => mean(checks
    .filter((check) => check.test === name && check.isFault === isFault)
    .map(({ cues }) => Number(isLikely({ chance: chanceFrom(cues, weights[name]) })))).toFixed(2));
  console.log(`${name}: finds ${found} of planted faults, and ${falsely} of the rest`);
}
await writeFile(packageFile('core/delivery/weights.json'), `${JSON.stringify(weights, null, 2)}\n`);
