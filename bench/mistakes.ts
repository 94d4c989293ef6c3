// Speech that really holds a wrong sound, in voices that the model never heard: is that sound flagged, and no other?
// npm run bench:mistakes -- speechocean762 librispeech [--model NAME] [--clips N] [--work DIR]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openModel, prepareModel } from '../adapters/engine/models/prepare.js';
import { readCorpora } from '../adapters/formats/corpus.js';
import { assessSamples } from '../core/assess.js';
import { mean, round } from '../core/math/statistics.js';
import { isFlagged, type PhoneResult } from '../core/result.js';
import type { Utterance } from '../core/training/corpus.js';
import { meantPrompt } from '../core/training/material.js';
import { MEASURING_FOLD } from '../core/training/recipes.js';
import { keptMaterial, readClip } from '../recipes/neural/clips.js';
import { keptAligner } from '../recipes/neural/label.js';
import { spliceMistakes, synthesiseMistakes } from '../recipes/neural/made-speech.js';
import { UNHEARD_VOICES } from '../recipes/neural/synthesis.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: 'string' }, clips: { type: 'string', default: '8' }, work: { type: 'string' } },
});
const work = values.work ?? mkdtempSync(join(tmpdir(), 'accentor-bench-'));
if (!values.work) process.on('exit', () => rmSync(work, { recursive: true }));

const unheard = keptMaterial((await readCorpora(positionals)).filter(({ fold }) => fold === MEASURING_FOLD), work);
const align = keptAligner((await openModel(await prepareModel({ model: 'classic' }))).acoustic, work);
const model = await openModel(await prepareModel({ model: values.model }));

const flagOf = (phone: PhoneResult): number => Number(isFlagged(phone));

/** A retake or an unread word catches no mistake, and counts against the correct sounds too. */
async function measure(utterances: Utterance[]): Promise<object> {
  const found: Record<'replaced' | 'dropped' | 'added' | 'correct', number[]> =
    { replaced: [], dropped: [], added: [], correct: [] };
  for (const utterance of utterances) {
    const prompt = meantPrompt(utterance);
    const result = await assessSamples(await readClip(work, utterance), prompt, model);
    utterance.words.forEach(({ meant }, w) => {
      const word = result.status === 'scored' && !result.words[w].omitted ? result.words[w] : undefined;
      const expected = word?.phones.filter((phone) => phone.expected).map(flagOf);
      if (!meant) found.correct.push(...word?.phones.map(flagOf) ?? prompt[w].pronunciations[0].map(() => 1));
      else if (meant.kind === 'added')
        found.added.push(Number(!!word?.phones.some(({ verdict }) => verdict === 'extra')));
      else if (meant.kind !== 'other') found[meant.kind].push(expected?.[meant.place] ?? 0);
    });
  }
  const { correct, ...mistakes } = found;
  return Object.fromEntries(Object.entries({ 'all mistakes': Object.values(mistakes).flat(), ...mistakes, correct })
    .map(([name, flags]) => [name, `${round(100 * mean(flags), 1)}% of ${flags.length}`]));
}

console.log(`Flagged by ${model.id}`);
console.table({
  spliced: await measure(await spliceMistakes(unheard, align, work, Number(values.clips) * 2)),
  synthesised: await measure(await synthesiseMistakes(unheard, work, UNHEARD_VOICES, () => Number(values.clips) * 3)),
});
