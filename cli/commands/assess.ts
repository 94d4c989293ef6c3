import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import colours from 'picocolors';
import { assessRecording } from '../../adapters/engine/assess-recording.js';
import { openModel } from '../../adapters/engine/models/prepare.js';
import { openTranscriber } from '../../adapters/engine/recogniser/open.js';
import { checkImagePath, writeImage } from '../../adapters/render/image.js';
import { renderTerminal } from '../../adapters/render/terminal.js';
import { AccentorError } from '../../core/errors.js';
import { worded } from '../../core/feedback/messages/worded.js';
import {
  focusFromFlags, languageOption, modelFromFlags, recogniserFromFlags, referenceOption, sayFromFlags,
  withFocusFlag, withModelFlags, type FocusFlag, type LanguageFlag, type ModelFlags, type ReferenceFlag,
} from '../options.js';
import { say } from '../terminal.js';

const EXIT_CODES = { scored: 0, error: 1, retake: 2 };
const MOST_THREADS = 4;

async function assess(
  audio: string,
  flags: ModelFlags & FocusFlag & ReferenceFlag & LanguageFlag
    & { text?: string; free?: boolean; meant?: string; json?: boolean; image?: string },
): Promise<void> {
  const [{ free, reference }, focus, wording] = [flags, focusFromFlags(flags), sayFromFlags(flags)];
  if (!free && flags.text === undefined)
    throw new AccentorError('usage', 'Give --text with what was read, or --free for speech that has no text.');
  if (flags.image !== undefined) checkImagePath(flags.image);
  const threads = Math.min(MOST_THREADS, availableParallelism());
  const model = await openModel(await modelFromFlags(flags), threads);
  const transcribe = free ? await openTranscriber(await recogniserFromFlags(flags), threads) : undefined;
  const text = flags.text ?? flags.meant ?? '';
  const result = await assessRecording(audio, { text, free, focus, reference }, model, transcribe);
  const view = { colour: colours.isColorSupported, width: process.stdout.columns ?? 100, say: wording };
  process.stdout.write(flags.json ? `${JSON.stringify(worded(result, wording))}\n` : renderTerminal(result, view));
  process.exitCode = EXIT_CODES[result.status];
  if (flags.image === undefined) return;
  if (result.status === 'scored') await writeImage(result, flags.image);
  else say('No picture was written, since there is no score.');
}

export const assessCommand = (): Command =>
  withModelFlags(withFocusFlag(new Command('assess')
    .description('score one recording')
    .argument('<audio>', 'a sound or video file')
    .addOption(new Option('--text <text>', 'what was read').conflicts(['free', 'meant']))
    .option('--free', 'there is no text: recognise the words, and score those')
    .addOption(new Option('--meant <text>', "a correction of --free's transcript").implies({ free: true }))
    .addOption(referenceOption())
    .addOption(languageOption())
    .option('--json', 'print the whole result as JSON')
    .option('--image <file>', 'also draw the result, as .png or .svg')))
    .action(assess);
