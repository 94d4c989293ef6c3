import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { readCorpora } from '../adapters/formats/corpus.js';
import { packageFile } from '../adapters/engine/package-files.js';
import { range } from '../core/math/statistics.js';
import type { Utterance } from '../core/training/corpus.js';
import { MEASURING_FOLD } from '../core/training/recipes.js';

/** The library as it ships: tsx's transform of the source is slower. */
export const { createAssessor } =
  await import(pathToFileURL(packageFile('dist/cli/library.js')).href) as typeof import('../cli/library.js');

/** Reads `CORPUS... [--model M] [--limit N]`, and gives recordings spread evenly over the measuring fold. */
export async function corpusSample(usualLimit: number): Promise<{ utterances: Utterance[]; model: string }> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { model: { type: 'string', default: 'neural' }, limit: { type: 'string' } },
  });
  if (positionals.length === 0) throw new Error('Name a corpus folder.');
  const all = (await readCorpora(positionals)).filter(({ fold }) => fold === MEASURING_FOLD);
  const count = Math.min(all.length, Number(values.limit ?? usualLimit));
  return { model: values.model, utterances: range(count).map((i) => all[Math.floor((i * all.length) / count)]) };
}

export async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
