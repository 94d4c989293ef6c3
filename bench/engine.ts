// CPU time from decoded samples to the full result, against soundswallower aligning the same recordings.
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { SAMPLE_RATE } from '../core/limits.js';
import { round, sum } from '../core/math/statistics.js';
import { openAligner } from './aligner.js';
import { corpusSample, cpuSeconds, createAssessor } from './corpus-sample.js';

const WARM_UP = 20;

const { utterances, model } = await corpusSample(120);
const { assess } = await createAssessor({ model });
const aligner = await openAligner();

const known = utterances.filter(aligner.knows);
const rows: Record<'audio' | 'ours' | 'words' | 'phones', number>[] = [];
for (const { audio, text } of known) {
  const samples = await decodeAudio(audio);
  const ours = await cpuSeconds(() => assess(samples, text));
  const words = await cpuSeconds(() => aligner.alignWords(samples, text));
  // It gives up on some learners' recordings, which then count for neither side.
  const secondPass = await cpuSeconds(() => aligner.alignPhones()).catch(() => undefined);
  if (secondPass) rows.push({ audio: samples.length / SAMPLE_RATE, ours, words, phones: words + secondPass });
}

const total = (name: keyof typeof rows[number]): number => sum(rows.slice(WARM_UP).map((row) => row[name]));
const line = (name: 'ours' | 'words' | 'phones'): object => ({
  'CPU seconds a second': round(total(name) / total('audio'), 4),
  'ours ÷ this': round(total('ours') / total(name), 2),
});
console.log(`${rows.length - WARM_UP} recordings, ${round(total('audio'))} seconds`);
console.table({
  [model]: line('ours'),
  'soundswallower, phones': line('phones'),
  'soundswallower, words': line('words'),
});
