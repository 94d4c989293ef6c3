// What this release can show to each scorer, found by describing a made-up word. No list of names can fall behind.
import { STATES, type Senses } from '../acoustic/model.js';
import type { Reading } from '../follow/reading.js';
import { zeros } from '../math/matrix.js';
import type { Judges } from '../model.js';
import { phoneIndex, PHONES } from '../phones.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import { describeAccent } from '../grade/accent.js';
import { mismatchOf, type Inputs } from '../math/scorer.js';
import { raterInputs } from './listener.js';
import type { Heard } from '../evidence/measures.js';
import { phraseInputs, wordInputs } from '../delivery/phrase-inputs.js';
import { detectorInputs } from './priors.js';
import { SCORER_NAMES, type ScorerName } from './scorers.js';
import { observeWord } from '../evidence/sounds.js';
import { observeSyllables } from '../verdict/stress.js';
import { describeMatch } from '../follow/text-match.js';
import type { JudgedWord } from '../verdict/verdicts.js';

const SOUND_FRAMES = 5;

export function offeredInputs({ traits, ratings, ear }: Senses): Record<ScorerName | 'accent', Inputs> {
  const phones: PromptPhone[] = [
    { phone: 'AY', stress: 1, accepted: [], startsPart: false },
    { phone: 'ER', stress: 0, accepted: [], startsPart: false },
  ];
  const word: PromptWord =
    { text: 'ire', pronunciations: [phones], source: 'fixed', pauseAfter: false, optional: false };
  const frames = phones.length * SOUND_FRAMES;
  const aligned = phones.map((expected, p) =>
    ({ expected, unit: phoneIndex(expected.phone), start: p * SOUND_FRAMES, end: (p + 1) * SOUND_FRAMES }));
  const reading: Reading = { words: [{ index: 0, start: 0, end: frames, phones: aligned }], asides: [] };
  const byPhone = zeros(frames, PHONES.length);
  const heard: Heard = {
    hearing: {
      step: 0.01, scores: zeros(frames, STATES), stay: new Float32Array(STATES).fill(0.5),
      traits: zeros(frames, traits), ratings: ratings ? byPhone : null, ear: ear ? byPhone : null,
    },
    loudness: new Float32Array(frames),
    pitch: new Float32Array(frames),
  };
  const observed = observeWord(reading, 0, heard);
  const judged: JudgedWord = {
    sounds: observed.sounds.map((sound) => ({
      sound, verdict: 'good', heard: null, error: 0, suspicion: { flagged: 0, certain: 0, decoded: 0 }, said: 1,
      rating: 1,
    })),
    extras: [],
    fluency: 0,
  };
  return {
    detector: detectorInputs(observed.sounds[0], 0),
    additions: observed.gaps[0].inputs,
    rater: raterInputs([observed], [[0, 0]], heard)[0][0],
    word: wordInputs([1]),
    phrase: phraseInputs([judged], reading, [word], heard)[0].inputs,
    stress: observeSyllables(reading.words[0], word, heard)!.inputs[0],
    otherText: describeMatch(reading, 1, heard),
    accent: describeAccent([judged], { pwfst: 0, wfst: 0, gop: 0 }, { total: 1, prosody: 1 }),
  };
}

/** Why these judges cannot be run on an acoustic model with these senses, if they cannot. */
export function misfitOf({ scorers, rules }: Judges, senses: Senses): string | undefined {
  const offered = offeredInputs(senses);
  for (const name of SCORER_NAMES) {
    const mismatch = mismatchOf(scorers[name], offered[name]);
    if (mismatch) return `its ${name} scorer ${mismatch}`;
  }
  const inputs = Object.keys(rules.accent.weights).map((name) => ({ name, width: 1 }));
  const mismatch = mismatchOf({ inputs, networks: [] }, offered.accent);
  return mismatch && `its accent score ${mismatch}`;
}
