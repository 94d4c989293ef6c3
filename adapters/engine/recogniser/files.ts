import { range } from '../../../core/math/statistics.js';
import { ensureCached, type HubFile } from '../hub/cache.js';
import { encoderFolder, WHISPER_SMALL, writeGraph, type EncoderOptions } from '../neural/encoder-cache.js';

/** The recogniser's files on this machine. Plain data, so it can be sent to a worker. */
export interface PreparedRecogniser {
  listener: string;
  decoder: string;
  vocabulary: string;
}

const [HEADER, ENCODER] = WHISPER_SMALL.ranges;
/** Each decoder layer's attention to the audio. */
const ATTENTION = range(12).map((layer) => 160_767_112 + layer * 37_800_960)
  .map((start) => ({ start, end: start + 9_446_400 }));

const LISTENER: HubFile = {
  ...WHISPER_SMALL,
  ranges: [HEADER, ...ATTENTION, ENCODER],
  sha256: 'ae523fd3fb60ffcc30fb6eedae0d10841830b3909b432ed2383ad1a7c04dd6b1',
};
const DECODER: HubFile = {
  ...WHISPER_SMALL,
  ranges: [{ start: 0, end: ENCODER.start }],
  sha256: '293c4fed9afe6951db384bc217d4ca3e0e543f95b654a24e0a230b4f93d67685',
};
const VOCABULARY: HubFile = {
  ...WHISPER_SMALL,
  path: 'vocab.json',
  ranges: [{ start: 0, end: 835_550 }],
  sha256: '8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9',
};

/** Raise this when graphs.ts changes, so that cached graphs are built again. */
const GRAPH_VERSION = 1;

/** Fetches and converts the recogniser the first time, and finds it in the cache from then on. */
export async function prepareRecogniser(options: EncoderOptions = {}): Promise<PreparedRecogniser> {
  const shared = { what: 'speech recogniser', folder: encoderFolder(options) };
  const name = (part: string, { sha256 }: HubFile): string => `recogniser-${part}-${sha256.slice(0, 8)}`;
  const graph = (part: string, source: HubFile, build: 'buildListener' | 'buildDecoder'): Promise<string> =>
    ensureCached({
      ...shared,
      source,
      name: `${name(part, source)}-v${GRAPH_VERSION}.onnx`,
      convert: async (weights, kept) => writeGraph(weights, kept, (await import('./graphs.js'))[build]),
    }, options);
  return {
    vocabulary:
      await ensureCached({ ...shared, source: VOCABULARY, name: `${name('words', VOCABULARY)}.json` }, options),
    listener: await graph('listener', LISTENER, 'buildListener'),
    decoder: await graph('decoder', DECODER, 'buildDecoder'),
  };
}
