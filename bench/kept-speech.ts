// The model voice's speech as the scorer hears it, kept between runs: making it takes ten times as long as scoring it.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { encodeWav } from '../adapters/engine/audio/wav.js';
import { sha256 } from '../adapters/engine/models/folder.js';
import { deliveryOf } from '../adapters/engine/voice/delivery.js';
import { ensureVoiceModel } from '../adapters/engine/voice/files.js';
import { scriptOf } from '../adapters/engine/voice/script.js';
import { ModelVoice, SPEEDS } from '../adapters/engine/voice/voice.js';
import { accentsOf, type Reference } from '../core/reference.js';
import { VOICE_SAMPLE_RATE } from '../core/speech.js';
import installVoices, { VOICES_FOLDER } from '../scripts/test-voices.mjs';

const FOLDER = join(dirname(VOICES_FOLDER), 'speech');

export async function keptSpeech():
Promise<(text: string, voice: string, reference?: Reference) => Promise<Float32Array>> {
  installVoices();
  await mkdir(FOLDER, { recursive: true });
  const options = { voicesDir: VOICES_FOLDER, cacheBytes: 1 };
  const [modelVoice, model] = [new ModelVoice(options), basename(await ensureVoiceModel(options))];
  return async (text, voice, reference = 'us') => {
    const [accent] = accentsOf(reference);
    const tokens = scriptOf(text, undefined, accent).map((words) => deliveryOf(words, SPEEDS.normal, accent));
    const path = join(FOLDER, sha256(JSON.stringify([model, voice, tokens])));
    if (!existsSync(path)) {
      const samples = await modelVoice.speak({ text, voice, reference });
      await writeFile(`${path}.wav`, encodeWav(samples, VOICE_SAMPLE_RATE));
      await writeFile(path, await decodeAudio(`${path}.wav`));
      await rm(`${path}.wav`);
    }
    return new Float32Array(new Uint8Array(await readFile(path)).buffer);
  };
}
