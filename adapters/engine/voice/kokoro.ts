import ort from 'onnxruntime-node';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { codedError } from '../../../core/coded-error.js';
import { median } from '../../../core/math/statistics.js';
import type { Accent } from '../../../core/reference.js';
import { sessionOptions } from '../neural/session-options.js';
import { deliveryOf, type Token } from './delivery.js';
import { ensureVoiceModel, LONGEST_UTTERANCE, readVoice, STYLE_WIDTH, type VoiceOptions } from './files.js';
import { keptManner } from './manner.js';
import type { SpokenWord } from './symbols.js';

export { VOICE_SAMPLE_RATE } from '../../../core/speech.js';

/** One utterance, such as a sentence. `voice` is a voice file's name ("af_heart"), and a `speed` of 1 is its own. */
export type Synthesise = (words: SpokenWord[], voice: string, speed?: number, accent?: Accent) => Promise<Float32Array>;

/** How a voice says a whole sentence, and so how it is made to say everything. */
interface Manner {
  style: Float32Array;
  /** The middle of its pitch. */
  hertz: number;
  /** The inputs that set its levels. */
  levels: Record<string, Tensor>;
}

/** "The large yellow boat should reach them by noon, if the fog has not come back." */
const SENTENCE = `DH AH0|L AA1 R JH|Y EH1 L OW0|B OW1 T|SH UH D|R IY1 CH|DH EH M|B AY|N UW1 N,|IH1 F|DH AH0|F AA1 G
  |HH AE Z|N AA1 T|K AH1 M|B AE1 K.`.split('|');
const LEAST_VOICED_HERTZ = 60;

const numbers = (...values: number[]): Tensor => new ort.Tensor(Float32Array.from(values), [values.length]);

function run(session: InferenceSession, tokens: Token[], manner: Manner): Promise<InferenceSession.ReturnType> {
  const row = (value: (token: Token) => number): Tensor => numbers(...tokens.map(value));
  const shape = [1, 1, tokens.length];
  return session.run({
    ...manner.levels,
    input_ids: new ort.Tensor(BigInt64Array.from(tokens, ({ id }) => BigInt(id)), [1, tokens.length]),
    style: new ort.Tensor(manner.style, [1, STYLE_WIDTH]),
    speed: row(({ speed }) => speed),
    pitchKept: row(({ semitones }) => Number(semitones === undefined)).reshape(shape),
    pitchAdded: row(({ semitones = -Infinity }) => manner.hertz * 2 ** (semitones / 12)).reshape(shape),
    louder: row(({ louder }) => louder).reshape(shape),
  });
}

/** A voice file has a style for each length of utterance, but those for the shortest are hurried and slurred. */
async function mannerOf(session: InferenceSession, styles: Float32Array, modelFile: string): Promise<Manner> {
  const tokens = deliveryOf(SENTENCE, 1);
  const style = styles.slice(tokens.length * STYLE_WIDTH, (tokens.length + 1) * STYLE_WIDTH);
  const levels = (steadied: number, usual: (level: string) => Tensor): Manner['levels'] => ({
    steadied: numbers(steadied),
    ...Object.fromEntries(session.outputNames.filter((name) => name.startsWith('level'))
      .map((level) => [`usual-${level}`, usual(level)])),
  });
  const kept = await keptManner(modelFile, [tokens, [...style]], async () => {
    const { pitch, waveform, ...said } =
      await run(session, tokens, { style, hertz: 0, levels: levels(0, () => numbers(0)) });
    return {
      hertz: median([...pitch.data as Float32Array].filter((hertz) => hertz > LEAST_VOICED_HERTZ)),
      levels: Object.fromEntries(Object.entries(said)
        .map(([level, { dims, data }]) => [level, { dims: [...dims], data: [...data as Float32Array] }])),
    };
  });
  const usual = (level: string): Tensor => numbers(...kept.levels[level].data).reshape(kept.levels[level].dims);
  return { style, hertz: kept.hertz, levels: levels(1, usual) };
}

/** Loads the model into this process, where it computes on one thread. */
export async function openKokoro(options: VoiceOptions = {}, modelFile?: string): Promise<Synthesise> {
  const file = modelFile ?? await ensureVoiceModel(options);
  // Optimising this graph takes as long as all the rest of saying a word, and makes it no faster.
  const session = await ort.InferenceSession.create(file, { ...sessionOptions(1), graphOptimizationLevel: 'disabled' });
  const manners = new Map<string, Manner>();
  return async (words, voice, speed = 1, accent = 'us') => {
    const tokens = deliveryOf(words, speed, accent);
    if (tokens.length >= LONGEST_UTTERANCE) throw codedError('limit', 'error.text.oneBreath');
    if (!manners.has(voice)) manners.set(voice, await mannerOf(session, await readVoice(voice, options), file));
    return (await run(session, tokens, manners.get(voice)!)).waveform.data as Float32Array;
  };
}
