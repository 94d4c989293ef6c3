// The bank as synthetic voices say it, before our own scorer: npm run bench:bank -- [--share 0.2] [--model M]
import { parseArgs } from 'node:util';
import { sha256 } from '../adapters/engine/models/folder.js';
import { joinSamples } from '../adapters/engine/voice/voice.js';
import { BANK } from '../core/bank/entries.js';
import {
  ENDING_SENTENCES, ENDING_WORDS, PLACEMENT_TEXT, STRESS_SENTENCES, STRESS_WORDS,
} from '../core/bank/patterns.js';
import { needsWork } from '../core/feedback/findings.js';
import { write } from '../core/feedback/plain.js';
import { mean, round } from '../core/math/statistics.js';
import type { Phone } from '../core/phones.js';
import { judgeStep, type Outcome } from '../core/practice/judge.js';
import type { DrillTarget } from '../core/practice/profile.js';
import { createAssessor } from './corpus-sample.js';
import { keptSpeech } from './kept-speech.js';

/** The detector was trained on none of these. The bank was mended until the product's own two passed. */
const VOICES = { own: ['af_heart', 'am_fenrir'], other: ['af_kore', 'am_michael'] };
const LEAST_SHARE = 0.9;

const { values: flags } =
  parseArgs({ options: { model: { type: 'string' }, share: { type: 'string', default: '1' } } });
const [{ assess, model }, spoken] = [await createAssessor({ model: flags.model }), await keptSpeech()];
const outcomes: Record<string, Record<string, number[]>> = {};

/** From 0 to 1, and from the text, so that changing the bank moves no other entry. */
const lotOf = (text: string, draw: string): number => parseInt(sha256(draw + text).slice(0, 8), 16) / 2 ** 32;

function count(measure: string, voice: string, isMet: boolean, fault: string): void {
  ((outcomes[measure] ??= {})[VOICES.own.includes(voice) ? 'own' : 'other'] ??= []).push(Number(isMet));
  if (!isMet) console.log(`${measure}, ${voice}: ${fault}`);
}

/** Each of `said` is spoken alone, and they are joined as a reading of `asked`. */
async function judge(target: DrillTarget, asked: string[], said: string[], voice: string): Promise<Outcome> {
  const parts: Float32Array[] = [];
  for (const word of said) parts.push(await spoken(word, voice));
  const result = await assess(joinSamples(parts), `${asked.join(', ')}.`);
  return judgeStep({ target, form: asked.length > 1 ? 'pair' : 'word' }, result);
}

/** Wrong readings must fail. One that is not judged is a miss too. */
async function check(measure: string, ...[target, asked, said, voice]: Parameters<typeof judge>): Promise<void> {
  const { verdict, message } = await judge(target, asked, said, voice);
  const isMet = verdict === (asked.join() === said.join() ? 'passed' : 'failed');
  count(measure, voice, isMet, `"${said.join(', ')}" for "${asked.join(', ')}": ${write(message)}`);
}

async function checkPhrase(text: string, voice: string): Promise<void> {
  const result = await assess(await spoken(text, voice), text);
  const faults = result.status === 'scored'
    ? result.words.filter((word) => word.omitted || needsWork(word)).map((word) => word.text) : [result.reason];
  count('phrases have no flag', voice, faults.length === 0, `${text} Flagged: ${faults.join(', ')}`);
}

async function checkPair(text: string, [sound, other]: Phone[], voice: string): Promise<void> {
  const pair = text.toLowerCase().slice(0, -1).split(', ');
  const [target, twice] = [{ kind: 'sound', sound, other } as const, pair[Math.round(lotOf(text, 'twice'))]];
  await check('right pairs pass', target, pair, pair, voice);
  await check('swapped pairs fail', target, pair, pair.toReversed(), voice);
  await check('one word said twice fails', target, pair, [twice, twice], voice);
}

async function checkEnding(pair: string, ending: 'ed' | 's', voice: string): Promise<void> {
  const [bare, whole] = pair.split('/');
  await check('endings pass', { kind: 'ending', ending }, [whole], [whole], voice);
  await check('dropped endings fail', { kind: 'ending', ending }, [whole], [bare], voice);
}

/** Runs `check` on each text that is in the sample: in the product's voices, and in one other. */
async function inVoices(texts: string[], check: (text: string, voice: string) => Promise<void>, others = true):
Promise<void> {
  for (const text of texts.filter((each) => lotOf(each, 'share') < Number(flags.share))) {
    const other = others ? [VOICES.other[Math.round(lotOf(text, 'voice'))]] : [];
    for (const voice of [...VOICES.own, ...other]) await check(text, voice);
  }
}

for (const { text, contrast } of BANK) {
  if (contrast) await inVoices([text], (_, voice) => checkPair(text, contrast, voice));
}
for (const ending of ['ed', 's'] as const) {
  await inVoices(ENDING_WORDS[ending].join(' ').split(' '), (pair, voice) => checkEnding(pair, ending, voice));
}
await inVoices(STRESS_WORDS.map((split) => split.replaceAll('-', '').toLowerCase()), (word, voice) =>
  check('stress passes', { kind: 'stress' }, [word], [word], voice));
const drilled =
  [...STRESS_SENTENCES, ...Object.values(ENDING_SENTENCES).flat()].map((text) => text.replaceAll('*', ''));
const phrases = BANK.flatMap(({ text, level }) => (level ? [text] : []));
await inVoices([...phrases, ...drilled, PLACEMENT_TEXT], checkPhrase, false);

console.log(model);
console.table(Object.fromEntries(Object.entries(outcomes).map(([measure, groups]) => [measure, Object.fromEntries(
  Object.entries(groups).map(([voices, all]) => [voices, `${round(100 * mean(all), 1)}% of ${all.length}`]))])));
const required = ['right pairs pass', 'swapped pairs fail'].flatMap((measure) => Object.values(outcomes[measure]));
if (required.some((all) => mean(all) < LEAST_SHARE)) process.exitCode = 1;
