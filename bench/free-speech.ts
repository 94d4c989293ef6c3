// CPU time of free speech against the same recording with its text, and its growth and memory up to ten minutes.
// Give it a corpus of long recordings. `--limit N` stops at N seconds.
import { parseArgs } from 'node:util';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { readCorpora } from '../adapters/formats/corpus.js';
import { MAX_SECONDS, SAMPLE_RATE } from '../core/limits.js';
import { round } from '../core/math/statistics.js';
import { MEASURING_FOLD } from '../core/training/recipes.js';
import { cpuSeconds, createAssessor } from './corpus-sample.js';

const COMPARED_SECONDS = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: 'string', default: 'neural' }, limit: { type: 'string', default: String(MAX_SECONDS) } },
});
const utterances = (await readCorpora(positionals)).filter(({ fold }) => fold === MEASURING_FOLD);
const { assess, assessFree } = await createAssessor({ model: values.model });

async function joined(seconds: number): Promise<{ samples: Float32Array; text: string }> {
  const samples = new Float32Array(seconds * SAMPLE_RATE);
  const texts: string[] = [];
  let length = 0;
  for (const { audio, text } of utterances) {
    if (length > 0.95 * samples.length) break;
    const next = await decodeAudio(audio);
    if (length + next.length > samples.length) continue;
    samples.set(next, length);
    length += next.length;
    texts.push(text.toLowerCase());
  }
  return { samples: samples.subarray(0, length), text: texts.join('. ') };
}

const warmUp = await joined(COMPARED_SECONDS / 2);
await assess(warmUp.samples, warmUp.text);
await assessFree(warmUp.samples);

for (const seconds of [COMPARED_SECONDS, 120, MAX_SECONDS].filter((length) => length <= Number(values.limit))) {
  const { samples, text } = await joined(seconds);
  let outcome = {};
  const free = await cpuSeconds(async () => {
    const result = await assessFree(samples);
    outcome = result.status === 'scored' ? { words: result.words.length, score: result.score } : result;
  });
  const read = seconds === COMPARED_SECONDS && await cpuSeconds(() => assess(samples, text));
  console.log({
    'seconds': round(samples.length / SAMPLE_RATE),
    ...outcome,
    'CPU seconds a second': round((free * SAMPLE_RATE) / samples.length, 3),
    ...(read && { '÷ with its text': round(free / read, 2) }),
    'peak MB': round(process.resourceUsage().maxRSS / 1_024),
  });
}
