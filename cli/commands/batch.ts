import { once } from 'node:events';
import { Command } from 'commander';
import { decodeShortFiles } from '../../adapters/engine/audio/decode.js';
import { inOrder } from '../../adapters/engine/in-order.js';
import { readManifest, type ManifestRow } from '../../adapters/formats/manifest.js';
import { WorkerPool } from '../../adapters/engine/workers/pool.js';
import { batchWorkers } from '../../adapters/engine/workers/sizing.js';
import { AccentorError, inEnglish } from '../../core/errors.js';
import { worded } from '../../core/feedback/messages/worded.js';
import type { Assessment } from '../../core/result.js';
import {
  focusFromFlags, languageOption, modelFromFlags, recogniserFromFlags, referenceOption, sayFromFlags, wholeNumber,
  withFocusFlag, withModelFlags, type FocusFlag, type LanguageFlag, type ModelFlags, type ReferenceFlag,
} from '../options.js';
import { progressReporter, say } from '../terminal.js';

/** Rows whose short recordings share one run of ffmpeg. */
const GROUP = 24;
/** Enough that one long recording does not leave the other workers waiting. */
const GROUPS_AHEAD_A_WORKER = 2;

/** Each row with its recording's samples, where they can be had cheaply. */
function* withSamples(rows: ManifestRow[]): Generator<[ManifestRow, Promise<Float32Array | undefined>]> {
  for (let first = 0; first < rows.length; first += GROUP) {
    const group = rows.slice(first, first + GROUP);
    const paths = group.flatMap((row) => ('problem' in row ? [] : [row.audio]));
    const decoded = decodeShortFiles(paths);
    let place = 0;
    for (const row of group) {
      const index = 'problem' in row ? -1 : place++;
      yield [row, decoded.then((samples) => samples[index])];
    }
  }
}

type Flags = ModelFlags & FocusFlag & ReferenceFlag & LanguageFlag & { workers?: number; free?: boolean };

async function batch(manifest: string, flags: Flags): Promise<void> {
  const [{ free, reference }, focus, wording] = [flags, focusFromFlags(flags), sayFromFlags(flags)];
  const rows = await readManifest(manifest, { hasText: !free });
  const model = await modelFromFlags(flags);
  const recogniser = free ? await recogniserFromFlags(flags) : undefined;
  const pool = new WorkerPool(flags.workers ?? batchWorkers(free === true));
  const failed = (reason: string): Assessment => ({ status: 'error', model: model.id, why: inEnglish(reason) });
  const assessRow = async ([row, samples]: [ManifestRow, Promise<Float32Array | undefined>]):
  Promise<Assessment & { id: string }> => {
    if ('problem' in row) return { id: row.id, ...failed(row.problem) };
    const audio = await samples ?? row.audio;
    const job = { audio, text: row.text, free, focus, reference, model, recogniser };
    const result = await pool.run('assess', job).catch((error: Error) => {
      // A missing ffmpeg or a damaged model would fail every row alike.
      if (error instanceof AccentorError) throw error;
      return failed(error.message);
    });
    return { id: row.id, ...result };
  };

  const report = progressReporter();
  const counts = { scored: 0, retake: 0, error: 0 };
  try {
    let done = 0;
    for await (const result of inOrder(withSamples(rows), GROUP * GROUPS_AHEAD_A_WORKER * pool.size, assessRow)) {
      const line = { id: result.id, ...worded(result, wording) };
      if (!process.stdout.write(`${JSON.stringify(line)}\n`)) await once(process.stdout, 'drain');
      counts[result.status]++;
      report('Scoring', ++done, rows.length);
    }
  } finally {
    pool.close();
  }
  say(`${counts.scored} scored, ${counts.retake} to record again, ${counts.error} unreadable.`);
}

export const batchCommand = (): Command =>
  withModelFlags(withFocusFlag(new Command('batch')
    .description('score many recordings, printing one JSON result a line')
    .argument('<manifest>', 'JSON Lines or CSV with id, audio and text')
    .option('--free', 'there are no texts: recognise the words, and score those')
    .addOption(referenceOption())
    .addOption(languageOption())
    .option('--workers <count>', 'recordings scored at once (default: by cores and memory)', wholeNumber(1, 256))))
    .action(batch);
