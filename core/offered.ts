// What this release can show to each scorer, found by describing a made-up word. No list of names can fall behind.
import { STATES, type Senses } from './acoustic/model.js';
import { gapInputs, inContext, soundInputs } from './evidence/inputs.js';
import type { Heard } from './evidence/measures.js';
import { observeReading } from './evidence/sounds.js';
import { voiceOf } from './evidence/voice.js';
import type { Reading } from './follow/reading.js';
import { describeMatch } from './follow/text-match.js';
import { zeros } from './math/matrix.js';
import { mismatchOf, type Inputs } from './math/scorer.js';
import { SCORER_NAMES, type Judges, type ScorerName } from './model.js';
import { EAR_SOUNDS, phoneIndex, COMMON_PHONES } from './phones.js';
import type { PromptPhone, PromptWord } from './text/types.js';

const SOUND_FRAMES = 5;

function offeredInputs({ traits, ratings, ear }: Senses): Record<ScorerName, Inputs> {
  const phones: PromptPhone[] = [
    { phone: 'AY', accent: 'us', stress: 1, accepted: [], startsPart: false },
    { phone: 'ER', accent: 'us', stress: 0, accepted: [], startsPart: false },
  ];
  const prompt: PromptWord[] =
    [{ text: 'ire', reference: 'us', pronunciations: [phones], source: 'fixed', pauseAfter: false, optional: false }];
  const frames = phones.length * SOUND_FRAMES;
  const aligned = phones.map((expected, p) =>
    ({ expected, unit: phoneIndex(expected.phone), start: p * SOUND_FRAMES, end: (p + 1) * SOUND_FRAMES }));
  const reading: Reading = { words: [{ index: 0, start: 0, end: frames, phones: aligned }], asides: [] };
  const heard: Heard = {
    hearing: {
      step: 0.01, scores: zeros(frames, STATES), stay: new Float32Array(STATES).fill(0.5),
      traits: zeros(frames, traits), ratings: ratings ? zeros(frames, COMMON_PHONES.length) : null,
      ear: ear ? zeros(frames, EAR_SOUNDS.length) : null,
    },
    loudness: new Float32Array(frames),
    pitch: new Float32Array(frames),
  };
  const words = observeReading(reading, prompt, heard);
  return {
    sounds: soundInputs(inContext(words, 0), voiceOf(words))[0],
    additions: gapInputs(inContext(words, 0), voiceOf(words))[0],
    stress: words[0].syllables!.inputs[0],
    otherText: describeMatch(reading, 1, heard),
  };
}

/** Why these judges cannot be run on an acoustic model with these senses, if they cannot. */
export function misfitOf({ scorers }: Judges, senses: Senses): string | undefined {
  const offered = offeredInputs(senses);
  for (const name of SCORER_NAMES) {
    const mismatch = mismatchOf(scorers[name], offered[name]);
    if (mismatch) return `its ${name} scorer ${mismatch}`;
  }
  return undefined;
}
