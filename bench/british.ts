// The British vowels, in voices that nothing was trained on: npm run bench:british -- [--model M]
// Each word is said once, and judged as a reading of itself and of each other word in its set.
import { parseArgs } from 'node:util';
import { openModel, prepareModel } from '../adapters/engine/models/prepare.js';
import { assessReading, findReading, listen, type Listened } from '../core/assess.js';
import { mean, round } from '../core/math/statistics.js';
import { isFlagged, type PhoneResult } from '../core/result.js';
import { parsePrompt } from '../core/text/prompt.js';
import { keptSpeech } from './kept-speech.js';

/** The first two are the model voices. */
const VOICES = ['bf_emma', 'bm_george', 'bf_lily', 'bm_fable'];
const SETS = [
  'cot caught cart', 'pot port part', 'stock stalk stark', 'cod cord card', 'don dawn darn', 'lock luck', 'not note',
  'walk work woke', 'hard heard had', 'heart hurt hut', 'hear hair her', 'fear fair fur', 'beard bead bird bed',
  'shared shed', 'tour too',
].map((set) => set.split(' '));
/** An American voice says these in its own way, which is wrong under `gb`. */
const AMERICAN =
  { voices: ['af_kore', 'am_michael'], words: 'car cart four hair near bird her hot stop letter'.split(' ') };
const LEAST = { 'right words pass': 0.9, 'swapped words fail': 0.85 };

const { values: flags } = parseArgs({ options: { model: { type: 'string' } } });
const [model, spoken] = [await openModel(await prepareModel(flags)), await keptSpeech()];
const outcomes: Record<string, number[]> = {};

function count(measure: string, isMet: boolean, what: string): void {
  (outcomes[measure] ??= []).push(Number(isMet));
  if (!isMet && measure in LEAST) console.log(`${measure}: not ${what}`);
}

/** Undefined where the word was not found, which neither passes nor fails it. */
function flagsIn(asked: string, listened: Listened): PhoneResult[] | undefined {
  const prompt = parsePrompt(asked, 'gb');
  const reading = findReading(prompt, listened, model);
  const result = 'status' in reading ? reading : assessReading(reading, prompt, listened, model);
  return result.status === 'scored' ? result.words[0].phones.filter(isFlagged) : undefined;
}

const vowelOf = (word: string): string =>
  parsePrompt(word, 'gb')[0].pronunciations[0].find(({ stress }) => stress === 1)!.phone;

for (const voice of VOICES) {
  for (const [said, set] of SETS.flatMap((words) => words.map((word) => [word, words] as const))) {
    const listened = await listen(await spoken(said, voice, 'gb'), model) as Listened;
    count('right words pass', flagsIn(said, listened)?.length === 0, `"${said}" by ${voice}`);
    for (const asked of set.filter((other) => other !== said)) {
      const vowel = flagsIn(asked, listened)?.find(({ expected }) => expected === vowelOf(asked));
      count('swapped words fail', vowel !== undefined, `"${said}" for "${asked}" by ${voice}`);
      count('swapped words fail clearly', vowel?.verdict === 'wrong', '');
      if (vowel?.verdict === 'wrong') count('the vowel said is named', vowel.heard === vowelOf(said), '');
    }
  }
}
for (const voice of AMERICAN.voices) {
  for (const word of AMERICAN.words) {
    const listened = await listen(await spoken(word, voice), model) as Listened;
    count('American words fail', !!flagsIn(word, listened)?.length, '');
  }
}

console.log(model.id);
console.table(Object.fromEntries(Object.entries(outcomes).map(([measure, all]) =>
  [measure, `${round(100 * mean(all), 1)}% of ${all.length}`])));
if (Object.entries(LEAST).some(([measure, least]) => mean(outcomes[measure]) < least)) process.exitCode = 1;
