import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import colours from 'picocolors';
import { assessRecording } from '../../adapters/engine/assess-recording.js';
import { openModel } from '../../adapters/engine/models/prepare.js';
import { checkImagePath, writeImage } from '../../adapters/render/image.js';
import { renderTerminal } from '../../adapters/render/terminal.js';
import { modelFromFlags, withFocusFlag, withModelFlags, type FocusFlag, type ModelFlags } from '../options.js';
import { say } from '../terminal.js';

const EXIT_CODES = { scored: 0, error: 1, retake: 2 };
const MOST_THREADS = 4;

async function assess(
  audio: string,
  flags: ModelFlags & FocusFlag & { text: string; json?: boolean; image?: string },
): Promise<void> {
  if (flags.image !== undefined) checkImagePath(flags.image);
  const model = await openModel(await modelFromFlags(flags), Math.min(MOST_THREADS, availableParallelism()));
  const result = await assessRecording(audio, { text: flags.text, focus: flags.focus }, model);
  const view = { colour: colours.isColorSupported, width: process.stdout.columns ?? 100 };
  process.stdout.write(flags.json ? `${JSON.stringify(result)}\n` : renderTerminal(result, view));
  process.exitCode = EXIT_CODES[result.status];
  if (flags.image === undefined) return;
  if (result.status === 'scored') await writeImage(result, flags.image);
  else say('No picture was written, since there is no score.');
}

export const assessCommand = (): Command =>
  withModelFlags(withFocusFlag(new Command('assess')
    .description('score one recording')
    .argument('<audio>', 'a sound or video file')
    .requiredOption('--text <text>', 'what was read')
    .option('--json', 'print the whole result as JSON')
    .option('--image <file>', 'also draw the result, as .png or .svg')))
    .action(assess);
