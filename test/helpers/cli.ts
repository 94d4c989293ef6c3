import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packageFile } from '../../adapters/engine/package-files.js';
import { dataPath } from './data.js';

export const fixture = (name: string): string => packageFile(`test/fixtures/speech/synthetic-${name}.ogg`);
export const SAMPLE = packageFile('samples/synthetic-think.ogg');
export const PASSAGE = 'Every morning the baker opens his little shop before the sun comes up. '
  + 'He mixes flour and water, and waits for the bread to rise. Then the children run past on their way to school.';

/** Runs the built command line. */
export function accentor(args: string[], env = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  const options = { env: { ...process.env, NO_COLOR: '1', ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve) => {
    execFile(process.execPath, [packageFile('dist/cli/main.js'), ...args], options, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), stdout, stderr }));
  });
}

export const jsonLines = (text: string) => text.trim().split('\n').map((line) => JSON.parse(line));

/** A shared corpus's lines, with absolute paths. */
export const corpusLines = (corpus: string) => jsonLines(readFileSync(dataPath(corpus, 'utterances.jsonl'), 'utf8'))
  .map((line) => ({ ...line, audio: dataPath(corpus, line.audio) }));

export const spread = <T>(items: T[], count: number): T[] =>
  Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
