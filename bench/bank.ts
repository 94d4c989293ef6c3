// The bank as synthetic voices say it, before our own scorer:
// npm run bench:bank -- [--reference gb] [--only pairs,skills,phrases] [--share 0.2] [--model M]
import { parseArgs } from 'node:util';
import { sha256 } from '../adapters/engine/models/folder.js';
import { joinSamples } from '../adapters/engine/voice/voice.js';
import { DELIVERY_DRILLS, DELIVERY_SENTENCES, type DeliveryDrill } from '../core/bank/delivery.js';
import { CONTRASTS, listed } from '../core/bank/pairs.js';
import { EDGE_WORDS, ENDING_WORDS, PATTERN_SENTENCES, STRESS_WORDS } from '../core/bank/patterns.js';
import { ALL_PHRASES } from '../core/bank/phrases.js';
import { placementSentences } from '../core/bank/placement.js';
import { needsWork } from '../core/feedback/findings.js';
import { english } from '../core/language/languages.js';
import { mean, round } from '../core/math/statistics.js';
import { judgeStep } from '../core/practice/judge.js';
import type { DrillSkill, DrillTarget, SayStep } from '../core/practice/profile.js';
import { parseReference } from '../core/reference.js';
import { createAssessor } from './corpus-sample.js';
import { keptSpeech } from './kept-speech.js';

const LEAST_SHARE = 0.9;

const { values: flags } = parseArgs({
  options: {
    model: { type: 'string' },
    reference: { type: 'string', default: 'us' },
    only: { type: 'string', default: 'pairs,skills,phrases' },
    share: { type: 'string', default: '1' },
  },
});
const reference = parseReference(flags.reference);
/** The product's own two, and two others. */
const VOICES = reference === 'gb'
  ? { own: ['bf_emma', 'bm_george'], other: ['bf_isabella', 'bm_lewis'] }
  : { own: ['af_heart', 'am_fenrir'], other: ['af_kore', 'am_michael'] };
const [{ assess, model }, spoken] = [await createAssessor({ model: flags.model }), await keptSpeech()];
const outcomes: Record<string, Record<string, number[]>> = {};

/** From 0 to 1, and from the text, so that changing the bank moves no other entry. */
const lotOf = (text: string, draw: string): number => parseInt(sha256(draw + text).slice(0, 8), 16) / 2 ** 32;

/** Each text that is in the sample, in the product's voices and in one other. */
const inVoices = (texts: string[]): [text: string, voice: string][] =>
  texts.filter((text) => lotOf(text, 'share') < Number(flags.share)).flatMap((text) =>
    [...VOICES.own, VOICES.other[Math.round(lotOf(text, 'voice'))]].map((voice): [string, string] => [text, voice]));

function count(measure: string, voice: string, isMet: boolean, fault: string): void {
  ((outcomes[measure] ??= {})[VOICES.own.includes(voice) ? 'own' : 'other'] ??= []).push(Number(isMet));
  if (!isMet) console.log(`${measure}, ${voice}: ${fault}`);
}

/** Each of `said` is spoken alone. A wrong reading must fail: one that is not judged is a miss too. */
async function check(measure: string, target: DrillTarget, asked: string[], said: string[], voice: string):
Promise<void> {
  const parts: Float32Array[] = [];
  for (const part of said) parts.push(await spoken(part, voice, reference));
  const form: SayStep['form'] = asked.length > 1 ? 'pair' : asked[0].includes(' ') ? 'sentence' : 'word';
  const result = await assess(joinSamples(parts), form === 'sentence' ? asked[0] : listed(asked), { reference });
  const { verdict, message } = judgeStep({ target, form }, result);
  const isMet = verdict === (asked.join() === said.join() ? 'passed' : 'failed');
  count(measure, voice, isMet, `"${said.join(', ')}" for "${asked.join(', ')}": ${english(message)}`);
}

async function checkPairs(): Promise<void> {
  for (const { sounds: [sound, other], pairs } of CONTRASTS[reference]) {
    for (const [text, voice] of inVoices(pairs.map((pair) => pair.join('/')))) {
      const [target, pair] = [{ kind: 'sound', sound, other } as const, text.split('/')];
      const twice = pair[Math.round(lotOf(text, 'twice'))];
      await check('right pairs pass', target, pair, pair, voice);
      await check('swapped pairs fail', target, pair, pair.toReversed(), voice);
      await check('one word said twice fails', target, pair, [twice, twice], voice);
    }
  }
}

/** A text that makes the voice do the wrong thing. */
const SPOILERS: Record<DeliveryDrill, (text: string) => string> = {
  'pauses': (text) => text.replace(/(\w+) \|/, '| $1'),
  'sentence-stress': (text) => text.replaceAll('*', '').replace(/(\w+)\.$/, '*$1*.'),
  'weak-forms': (text) => text.replace(/ (a|to|of|at|for) /, ' *$1* '),
  'tune': (text) => text.replace(/[↗↘]/, (arrow) => (arrow === '↗' ? '↘' : '↗')),
};

/** `spoil` gives the wrong reading of each right one, where the voice can make one. */
async function checkSkill(skill: DrillSkill, name: string, texts: string[], spoil?: (text: string) => string):
Promise<void> {
  for (const [text, voice] of inVoices(texts)) {
    await check(`${name}: right passes`, { kind: 'skill', skill }, [text], [text], voice);
    if (spoil) await check(`${name}: wrong fails`, { kind: 'skill', skill }, [text], [spoil(text)], voice);
  }
}

async function checkSkills(): Promise<void> {
  for (const [skill, groups] of Object.entries({ ...ENDING_WORDS, ...EDGE_WORDS })) {
    const pairs = (typeof groups === 'string' ? groups : Object.values(groups).join(' ')).split(' ');
    const wrongFor = new Map(pairs.map((pair) => pair.split('/').toReversed() as [string, string]));
    await checkSkill(skill as DrillSkill, skill, [...wrongFor.keys()], (word) => wrongFor.get(word)!);
  }
  await checkSkill('stress', 'stress', STRESS_WORDS.map((split) => split.replaceAll('-', '').toLowerCase()));
  for (const [skill, texts] of Object.entries(PATTERN_SENTENCES)) {
    await checkSkill(skill as DrillSkill, `${skill} in a sentence`, texts);
  }
  for (const drill of DELIVERY_DRILLS) await checkSkill(drill, drill, DELIVERY_SENTENCES[drill], SPOILERS[drill]);
}

async function checkPhrases(): Promise<void> {
  for (const [text, voice] of inVoices([...ALL_PHRASES, ...placementSentences(reference)])) {
    const result = await assess(await spoken(text, voice, reference), text, { reference });
    const faults = result.status === 'scored'
      ? result.words.filter((word) => word.omitted || needsWork(word)).map((word) => word.text) : [result.status];
    count('phrases have no flag', voice, faults.length === 0, `${text} Flagged: ${faults.join(', ')}`);
  }
}

for (const [part, run] of Object.entries({ pairs: checkPairs, skills: checkSkills, phrases: checkPhrases })) {
  if (flags.only.includes(part)) await run();
}

console.log(model, reference);
console.table(Object.fromEntries(Object.entries(outcomes).map(([measure, groups]) => [measure, Object.fromEntries(
  Object.entries(groups).map(([voices, all]) => [voices, `${round(100 * mean(all), 1)}% of ${all.length}`]))])));
const required = ['right pairs pass', 'swapped pairs fail'].flatMap((name) => Object.values(outcomes[name] ?? {}));
if (required.some((all) => mean(all) < LEAST_SHARE)) process.exitCode = 1;
