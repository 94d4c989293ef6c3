import { join } from 'node:path';
import type { AcousticModel } from '../../core/acoustic/model.js';
import { acceptedUnits } from '../../core/acoustic/realisations.js';
import { forceAlign, type ReadWord, type Span } from '../../core/follow/reading.js';
import { prepareSignal } from '../../core/features/signal.js';
import { mean } from '../../core/math/statistics.js';
import { commonPhone, EAR_SOUNDS, isVowel } from '../../core/phones.js';
import type { Utterance } from '../../core/training/corpus.js';
import { phoneRating, promptOf } from '../../core/training/material.js';
import { alignedStates } from '../../core/training/state-alignment.js';
import { readClip, writeWhole } from './clips.js';
import { kept } from './kept.js';

/** Frames are of 10 ms, from the recording's start. `states` begin at `offset`. */
export interface Alignment {
  words: ReadWord[];
  offset: number;
  states: Int16Array;
}

export type Align = (utterance: Utterance) => Promise<Alignment>;

export const keptAligner = (aligner: AcousticModel, work: string): Align => (utterance) =>
  kept(work, `aligned/${utterance.id}`, async () => {
    const [signal, prompt] = [prepareSignal(await readClip(work, utterance)), promptOf(utterance)];
    const hearing = await aligner.hear(signal);
    const offset = Math.round(signal.offset / hearing.step);
    const moved = <T extends Span>(span: T): T => ({ ...span, start: offset + span.start, end: offset + span.end });
    const words =
      (forceAlign(prompt, hearing) ?? []).map((word) => ({ ...moved(word), phones: word.phones.map(moved) }));
    return { words, offset, states: alignedStates(utterance, prompt, hearing) };
  });

function labelPhones(utterance: Utterance, { index, phones }: ReadWord): object[] {
  const { accuracy, stress, meant, said } = utterance.words[index];
  const hasStress = phones.filter(({ expected }) => isVowel(expected.phone)).length > 1 && mean(stress ?? [10]) === 10;
  return phones.map(({ expected, start, end }, p) => {
    const foreign = said && said[p] !== expected.phone ? said[p] : undefined;
    const isMistake = !!foreign || (!!meant && meant.kind !== 'dropped' && meant.place === p);
    const units = acceptedUnits(expected);
    return {
      unit: units[0], start, end, isMistake,
      sounds: isMistake ? [EAR_SOUNDS.indexOf(foreign ?? commonPhone(expected.phone))] : units,
      rating: phoneRating(utterance, index, p),
      word: accuracy && mean(accuracy),
      stress: hasStress ? expected.stress : null,
    };
  });
}

/** Writes `labels.jsonl`, from which the networks learn: each recording's HMM states and rated phones. */
export async function writeLabels(utterances: Utterance[], align: Align, work: string): Promise<void> {
  const lines: string[] = [];
  for (const utterance of utterances) {
    const { words, offset, states } = await align(utterance);
    if (words.length === 0) continue;
    const { id, audio, fold, native, made, total, accuracy, fluency, prosody } = utterance;
    const sentence = total && [total, accuracy!, fluency!, prosody!].map(mean);
    const phones = words.flatMap((word) => labelPhones(utterance, word));
    lines.push(`${JSON.stringify({ id, audio, fold, native, made, sentence, phones, offset, states: [...states] })}\n`);
  }
  writeWhole(join(work, 'labels.jsonl'), lines.join(''));
}
