// Measures each word of the corpora once, and keeps that in the work folder.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { findReading, listen, type Listened } from '../../core/assess.js';
import { beatsOf, type Beat } from '../../core/delivery/beats.js';
import { delivered, type Delivered } from '../../core/delivery/delivered.js';
import { addedSpeech } from '../../core/follow/added.js';
import type { Model } from '../../core/model.js';
import type { Retake } from '../../core/result.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { PromptWord } from '../../core/text/types.js';
import type { Utterance } from '../../core/training/corpus.js';

export function beatsIn(listened: Listened | Retake, prompt: PromptWord[], model: Model): Beat[] {
  if ('status' in listened) return [];
  const reading = findReading(prompt, listened, model);
  return 'status' in reading ? [] : beatsOf(reading, addedSpeech(reading, listened.heard.hearing), listened.heard);
}

/** Against the plain words, as a learner's reading is heard: a corpus's own phones have no weak forms. */
export async function hearUtterance({ id, audio, words }: Utterance, model: Model, work: string): Promise<Delivered> {
  const prompt = parsePrompt(words.map(({ text }) => text).join(' ').toLowerCase());
  const file = join(work, `${encodeURIComponent(id)}.json`);
  if (!existsSync(file)) {
    await mkdir(work, { recursive: true });
    await writeFile(file, JSON.stringify(beatsIn(await listen(await decodeAudio(audio), model), prompt, model)));
  }
  return delivered(prompt.filter(({ optional }) => !optional), JSON.parse(await readFile(file, 'utf8')) as Beat[]);
}
