import { transcriber, type Transcriber } from '../../../core/transcript/transcribe.js';
import type { PreparedRecogniser } from './files.js';

/** Loads the recogniser into this process. */
export async function openTranscriber(files: PreparedRecogniser, threads = 1): Promise<Transcriber> {
  // Imported here so that reading aloud with `classic` works where ONNX Runtime has no build.
  const { openRecogniser } = await import('./runtime.js');
  return transcriber(await openRecogniser(files, threads));
}
