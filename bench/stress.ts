// How often a stress error is reported: where the raters heard none, where they heard one, and where one is planted.
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { mean, round } from '../core/math/statistics.js';
import { isVowel } from '../core/phones.js';
import type { StressResult } from '../core/result.js';
import { parsePrompt } from '../core/text/prompt.js';
import { corpusSample, createAssessor } from './corpus-sample.js';

const { utterances, model } = await corpusSample(250);
const { assess } = await createAssessor({ model });

/** The word's prompt with its main stress on the next syllable, or the first after the last. */
function restressed(text: string, { expected }: StressResult): string {
  const [phones] = parsePrompt(text)[0].pronunciations;
  const vowels = phones.filter(({ phone }) => isVowel(phone));
  const stressed = vowels[(expected + 1) % vowels.length];
  const symbols = phones.map((own) => own.phone + (vowels.includes(own) ? Number(own === stressed) : ''));
  return `{${text}|${symbols.join(' ')}}`;
}

const verdicts: Record<string, string[]> = { 'no rater faulted': [], 'two or more faulted': [], 'planted': [] };
for (const { audio, words } of utterances) {
  const samples = await decodeAudio(audio);
  const stressesFor = async (texts: string[]): Promise<(StressResult | undefined)[]> => {
    const result = await assess(samples, texts.join(' '));
    return result.status === 'scored' ? result.words.map(({ stress }) => stress) : [];
  };
  const faults = words.map(({ stress = [] }) => stress.filter((rating) => rating < 10).length);
  const stresses = await stressesFor(words.map(({ text }) => text));
  const texts = words.map(({ text }, w) => (stresses[w] && faults[w] === 0 ? restressed(text, stresses[w]) : text));
  stresses.forEach((stress, w) => {
    if (stress && faults[w] !== 1)
      verdicts[faults[w] ? 'two or more faulted' : 'no rater faulted'].push(stress.verdict);
  });
  if (!texts.some((text) => text.startsWith('{'))) continue;
  (await stressesFor(texts)).forEach((stress, w) => stress && faults[w] === 0 && verdicts.planted.push(stress.verdict));
}
console.table(Object.fromEntries(Object.entries(verdicts).map(([name, own]) => [name, {
  words: own.length,
  ...Object.fromEntries(['good', 'unsure', 'wrong'].map((verdict) =>
    [verdict, round(mean(own.map((given) => Number(given === verdict))), 3)])),
}])));
