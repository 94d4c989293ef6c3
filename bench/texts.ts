// What the hardest texts cost against plain ones of as many words: npm run bench:texts
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { openModel, prepareModel } from '../adapters/engine/models/prepare.js';
import { packageFile } from '../adapters/engine/package-files.js';
import { assessReading, findReading, listen, type Listened } from '../core/assess.js';
import { ownPhrases } from '../core/bank/phrases.js';
import { MAX_WORDS, SAMPLE_RATE } from '../core/limits.js';
import { Random } from '../core/math/random.js';
import { range, round } from '../core/math/statistics.js';
import { parsePrompt } from '../core/text/prompt.js';

const TARGET = 2.5;
const SECONDS = 60;
const PLAIN = ownPhrases('advanced', 'everyday').join(' ').split(' ');
const random = new Random(1);

const wordsOf = (count: number, word: (at: number) => unknown): string => range(count).map(word).join(' ');
const plain = (count: number): string => wordsOf(count, (at) => PLAIN[at % PLAIN.length]);
const TEXTS: [name: string, words: number, word: () => unknown][] = [
  ['numbers of six digits', 240, () => 100_000 + random.below(900_000)],
  ['years', 700, () => 1_100 + random.below(900)],
  ['prices', 400, () => `$${1 + random.below(99)}.${11 + random.below(88)}`],
  ['"the"', MAX_WORDS, () => 'the'],
  ['"and"', MAX_WORDS, () => 'and'],
];

async function cpuSeconds<T>(work: () => T): Promise<[number, Awaited<T>]> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, value];
}

const model = await openModel(await prepareModel());
const passage = await decodeAudio(packageFile('test/fixtures/speech/synthetic-passage.ogg'));
const samples = new Float32Array(SECONDS * SAMPLE_RATE).map((_, at) => passage[at % passage.length]);
const [hearing, listened] = await cpuSeconds(() => listen(samples, model) as Promise<Listened>);

/** Hearing is the same whatever the text, so it is done once and counted for each. */
async function cost(text: string): Promise<number> {
  const [seconds] = await cpuSeconds(() => {
    const prompt = parsePrompt(text);
    const reading = findReading(prompt, listened, model);
    return 'status' in reading ? reading : assessReading(reading, prompt, listened, model);
  });
  return hearing + seconds;
}

await cost(plain(20));
console.log(`Against ${SECONDS} s of other speech, which takes ${round(hearing, 1)} CPU seconds to hear:`);
for (const [name, count, word] of TEXTS) {
  const [usual, own] = [await cost(plain(count)), await cost(wordsOf(count, word))];
  console.log(`${count} × ${name}: ${round(own, 1)} s, ${round(own / usual, 2)} times plain's ${round(usual, 1)} s`);
  if (own > TARGET * usual) process.exitCode = 1;
}
