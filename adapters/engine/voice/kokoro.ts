import ort from 'onnxruntime-node';
import { AccentorError } from '../../../core/errors.js';
import { ensureVoiceModel, LONGEST_UTTERANCE, readVoice, STYLE_WIDTH, type VoiceOptions } from './files.js';
import { toTokens, type SpokenWord } from './symbols.js';

export { VOICE_SAMPLE_RATE } from '../../../core/speech.js';

/** One utterance, such as a sentence. `voice` is a voice file's name ("af_heart"), and a `speed` of 1 is normal. */
export type Synthesise = (words: SpokenWord[], voice: string, speed?: number) => Promise<Float32Array>;

/** Loads the model into this process, where it computes on one thread. */
export async function openKokoro(options: VoiceOptions = {}, modelFile?: string): Promise<Synthesise> {
  const session = await ort.InferenceSession.create(modelFile ?? await ensureVoiceModel(options), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Utterances differ in length, so a memory plan made for one is of no use for the next.
    enableMemPattern: false,
  });
  const voices = new Map<string, Float32Array>();
  return async (words, voice, speed = 1) => {
    const tokens = toTokens(words);
    if (tokens.length >= LONGEST_UTTERANCE) throw new AccentorError('limit', 'That is too long to say in one breath.');
    if (!voices.has(voice)) voices.set(voice, await readVoice(voice, options));
    const style = voices.get(voice)!.slice(tokens.length * STYLE_WIDTH, (tokens.length + 1) * STYLE_WIDTH);
    const { waveform } = await session.run({
      input_ids: new ort.Tensor(BigInt64Array.from([0, ...tokens, 0], BigInt), [1, tokens.length + 2]),
      style: new ort.Tensor(style, [1, STYLE_WIDTH]),
      speed: new ort.Tensor(Float32Array.of(speed), [1]),
    });
    return waveform.data as Float32Array;
  };
}
