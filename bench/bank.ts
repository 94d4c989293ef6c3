// The bank as the model voice says it, before our own scorer: npm run bench:bank -- [--limit N] [--model M]
// Speech is kept between runs. With --speak it is only made, and with --made only what was made is scored.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { encodeWav } from '../adapters/engine/audio/wav.js';
import { scriptOf } from '../adapters/engine/voice/script.js';
import { ModelVoice } from '../adapters/engine/voice/voice.js';
import { digest } from '../adapters/service/secrets.js';
import { BANK, type Entry } from '../core/bank/entries.js';
import { needsWork } from '../core/feedback/findings.js';
import { write } from '../core/feedback/plain.js';
import { judgeStep } from '../core/practice/judge.js';
import { VOICE_SAMPLE_RATE } from '../core/speech.js';
import installVoices, { VOICES_FOLDER } from '../scripts/test-voices.mjs';
import { createAssessor } from './corpus-sample.js';

/** The detector was trained on none of these. Every entry is said by one of the product's two. */
const [OWN_VOICES, OTHER_VOICES] = [['af_heart', 'am_michael'], ['af_kore', 'am_fenrir']];
const PAIRS_FOR_EACH_IN_ANOTHER_VOICE = 5;
const LEAST_SHARE = 0.9;
const FOLDER = join(dirname(VOICES_FOLDER), 'speech');

const { values: flags } = parseArgs({
  options: {
    model: { type: 'string' }, limit: { type: 'string' }, speak: { type: 'boolean' }, made: { type: 'boolean' },
  },
});

/** From the text, so that changing the bank moves no entry to another voice. Any first few are a fair sample. */
const lotOf = (text: string): number => parseInt(Buffer.from(digest(text)).toString('hex').slice(0, 12), 16) % 9_973;
const readings = BANK.flatMap((entry) => {
  const lot = lotOf(entry.text);
  const isInBoth = entry.contrast && lot % PAIRS_FOR_EACH_IN_ANOTHER_VOICE === 0;
  return [OWN_VOICES, ...(isInBoth ? [OTHER_VOICES] : [])].map((voices) => ({ entry, lot, voice: voices[lot % 2] }));
}).sort((a, b) => a.lot - b.lot).slice(0, Number(flags.limit ?? Infinity));

installVoices();
await mkdir(FOLDER, { recursive: true });
const modelVoice = new ModelVoice({ voicesDir: VOICES_FOLDER, cacheBytes: 1 });

async function spoken(text: string, voice: string): Promise<Float32Array | undefined> {
  const path = join(FOLDER, digest(JSON.stringify([scriptOf(text), voice])));
  if (!existsSync(path)) {
    if (flags.made) return undefined;
    await writeFile(`${path}.wav`, encodeWav(await modelVoice.speak({ text, voice }), VOICE_SAMPLE_RATE));
    await writeFile(path, await decodeAudio(`${path}.wav`));
    await rm(`${path}.wav`);
  }
  return new Float32Array(new Uint8Array(await readFile(path)).buffer);
}

if (flags.speak) {
  for (const { entry, voice } of readings) await spoken(entry.text, voice);
  process.exit();
}

const { assess, model } = await createAssessor({ model: flags.model });
const outcomes = new Map<string, boolean[]>();

function count(measure: string, voice: string, isMet: boolean, fault: string): void {
  for (const key of [measure, `${measure}, ${voice}`]) outcomes.set(key, [...outcomes.get(key) ?? [], isMet]);
  if (!isMet) console.log(`${voice}: ${fault}`);
}

async function checkPhrase({ text }: Entry, voice: string, samples: Float32Array): Promise<void> {
  const result = await assess(samples, text);
  const faults = result.status === 'scored'
    ? result.words.filter((word) => word.omitted || needsWork(word)).map((word) => word.text) : [result.reason];
  count('phrases have no flag', voice, faults.length === 0, `${text} Flagged: ${faults.join(', ')}`);
}

/** The same audio is a swapped reading of the pair in the other order. */
async function checkPair({ text, contrast }: Entry, voice: string, samples: Float32Array): Promise<void> {
  const target = { kind: 'sound', sound: contrast![0], other: contrast![1] } as const;
  const judge = async (asked: string): Promise<ReturnType<typeof judgeStep>> =>
    judgeStep({ target, form: 'pair' }, await assess(samples, asked));
  const [right, swapped] = [await judge(text), await judge(text.replace(/(.+), (.+)\./, '$2, $1.'))];
  count('right pairs pass', voice, right.verdict === 'passed', `${text} ${write(right.message)}`);
  count('swapped pairs do not pass', voice, swapped.verdict !== 'passed', `${text} Swapped, it passed.`);
  count('swapped pairs fail', voice, swapped.verdict === 'failed', `${text} Swapped: ${write(swapped.message)}`);
}

for (const { entry, voice } of readings) {
  const samples = await spoken(entry.text, voice);
  if (samples) await (entry.contrast ? checkPair : checkPhrase)(entry, voice, samples);
}
const shareOf = (all: boolean[]): number => all.filter(Boolean).length / all.length;
console.log(model);
console.table(Object.fromEntries([...outcomes].sort(([a], [b]) => a.localeCompare(b))
  .map(([measure, all]) => [measure, { readings: all.length, share: Number(shareOf(all).toFixed(3)) }])));
if (['right pairs pass', 'swapped pairs fail'].some((measure) => shareOf(outcomes.get(measure)!) < LEAST_SHARE)) {
  process.exitCode = 1;
}
