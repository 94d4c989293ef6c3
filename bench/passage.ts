// Time and peak memory of one process as a passage grows to the limits. Give it a corpus of long recordings.
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { MAX_SECONDS, MAX_WORDS, SAMPLE_RATE } from '../core/limits.js';
import { round, sum } from '../core/math/statistics.js';
import { corpusSample, cpuSeconds, createAssessor } from './corpus-sample.js';

const { utterances, model } = await corpusSample(Infinity);
const { assess } = await createAssessor({ model });

const rows = [];
for (const share of [0.1, 0.3, 1]) {
  const passage = new Float32Array(share * MAX_SECONDS * SAMPLE_RATE);
  const read: string[][] = [];
  let length = 0;
  for (const { audio, words } of utterances) {
    const samples = await decodeAudio(audio);
    const wordCount = sum([...read, words].map((some) => some.length));
    if (length + samples.length > passage.length || wordCount > MAX_WORDS) break;
    passage.set(samples, length);
    length += samples.length;
    read.push(words.map(({ text }) => text));
  }
  let outcome = {};
  const cpu = await cpuSeconds(async () => {
    const result = await assess(passage.subarray(0, length), read.flat().join(' '));
    outcome = result.status === 'scored' ? { score: result.score, completeness: result.scores.completeness } : result;
  });
  rows.push({
    'seconds': round(length / SAMPLE_RATE),
    'words': read.flat().length,
    ...outcome,
    'CPU seconds a second': round((cpu * SAMPLE_RATE) / length, 4),
    'peak MB': round(process.resourceUsage().maxRSS / 1_024),
  });
}
console.table(rows);
