import { Command } from 'commander';
import { checkAudioPath, writeAudio } from '../../adapters/engine/audio/encode.js';
import { ModelVoice } from '../../adapters/engine/voice/voice.js';
import { VOICE_SAMPLE_RATE, type Speech } from '../../core/speech.js';
import { referenceOption, voiceDownloadReporter } from '../options.js';

async function say(text: string, { out, ...manner }: Omit<Speech<string>, 'text'> & { out: string }): Promise<void> {
  await checkAudioPath(out);
  const voice = new ModelVoice({ onDownload: voiceDownloadReporter() });
  await writeAudio(await voice.speak({ text, ...manner }).finally(() => voice.close()), VOICE_SAMPLE_RATE, out);
}

export const sayCommand = (): Command =>
  new Command('say')
    .description('speak a prompt in the synthetic model voice')
    .argument('<text>', 'what to say')
    .requiredOption('--out <file>', 'where to write it, as .wav, .mp3, .ogg, .m4a or .flac')
    .option('--voice <name>', 'woman, man, or the name of a file in ACCENTOR_VOICES', 'woman')
    .addOption(referenceOption())
    .option('--slow', 'speak slowly')
    .action(say);
