import { readFile } from 'node:fs/promises';
import ort from 'onnxruntime-node';
import { transpose, type Matrix } from '../../../core/math/matrix.js';
import { range } from '../../../core/math/statistics.js';
import type { Branch, Recogniser, Writer } from '../../../core/transcript/recogniser.js';
import { sessionOptions } from '../neural/session-options.js';
import { HEAD_WIDTH } from '../neural/whisper-layers.js';
import type { PreparedRecogniser } from './files.js';
import { HEADS, memoryNames } from './graphs.js';

type Tensors = Record<string, ort.Tensor>;

/** The rows of Whisper's 30 seconds. */
const PLACES = 1_500;
const SILENT_PLACES_A_ROW = 16;
/** The last rows feel the convolutions' padding, so the sample of silence is taken this far in. */
const EDGE_ROWS = 3;
const HIDDEN = -1e9;
const [PAST, PRESENT] = [memoryNames('past'), memoryNames('present')];

const vector = (values: ArrayLike<number>): ort.Tensor => new ort.Tensor(Float32Array.from(values), [values.length]);

const blankMemory = (names: string[], rows: number): Tensors => Object.fromEntries(names.map((name) => {
  const shape = name.includes('Keys') ? [HEADS, HEAD_WIDTH, rows] : [HEADS, rows, HEAD_WIDTH];
  return [name, new ort.Tensor(new Float32Array(HEADS * HEAD_WIDTH * rows), shape)];
}));

function writer(decoder: ort.InferenceSession, audio: Tensors): Writer {
  let past = blankMemory(PAST, 0);
  let written = 0;
  const run = (branches: Branch[], bias: Float32Array, outputs: string[]): Promise<Tensors> => {
    const rows = branches.flatMap(({ after, tokens }) => tokens.map((token, nth) => ({ token, after, nth })));
    const width = written + rows.length;
    const mask = new Float32Array(rows.length * width).fill(HIDDEN);
    rows.forEach(({ after, nth }, row) => {
      const own = row * width + written + row;
      mask.fill(0, row * width, row * width + after).fill(0, own - nth, own + 1);
    });
    return decoder.run({
      ...audio, ...past,
      tokens: vector(rows.map(({ token }) => token)),
      places: vector(rows.map(({ after, nth }) => after + nth)),
      mask: new ort.Tensor(mask, [rows.length, width]),
      tokenBias: new ort.Tensor(bias, [bias.length]),
    }, outputs);
  };
  const chancesOf = ({ chances: { dims, data } }: Tensors): Matrix =>
    ({ rows: dims[1], columns: dims[2], data: data as Float32Array });
  return {
    async write(tokens, bias) {
      const output = await run([{ after: written, tokens }], bias, ['chances', ...PRESENT]);
      past = Object.fromEntries(PAST.map((name, i) => [name, output[PRESENT[i]]]));
      written += tokens.length;
      return chancesOf(output);
    },
    consider: async (branches, bias) => chancesOf(await run(branches, bias, ['chances'])),
  };
}

/**
 * Whisper knows only 30 seconds, and repeats itself if given less. So the rest is filled with silence, of which one row
 * stands for many: attention weighs it that many times over, and a short note costs an eighth of the full window.
 */
async function listen(listener: ort.InferenceSession, mel: Matrix): Promise<Tensors> {
  const sounding = range(mel.rows / 2);
  const silent = range(Math.floor((PLACES - sounding.length) / SILENT_PLACES_A_ROW))
    .map((nth) => sounding.length + (nth + 0.5) * SILENT_PLACES_A_ROW);
  const audioBias = vector([...sounding.map(() => 0), ...silent.map(() => Math.log(SILENT_PLACES_A_ROW))]);
  const audio = await listener.run({
    mel: new ort.Tensor(transpose(mel).data, [1, mel.columns, mel.rows]),
    frames: vector([...sounding, ...silent.map(() => sounding.length - EDGE_ROWS)]),
    places: vector([...sounding, ...silent]),
    audioBias,
  });
  return { ...audio, audioBias };
}

export async function openRecogniser(files: PreparedRecogniser, threads = 1): Promise<Recogniser> {
  const listener = await ort.InferenceSession.create(files.listener, sessionOptions(threads));
  const decoder = await ort.InferenceSession.create(files.decoder, sessionOptions(threads));
  const vocabulary = JSON.parse(await readFile(files.vocabulary, 'utf8')) as Record<string, number>;
  const spellings: string[] = [];
  for (const [spelling, token] of Object.entries(vocabulary)) spellings[token] = spelling.replaceAll('Ġ', ' ');
  return {
    spellings,
    listen: async (mel) => writer(decoder, await listen(listener, mel)),
    imagine: () => writer(decoder, { ...blankMemory(memoryNames('audio'), 1), audioBias: vector([0]) }),
  };
}
