import { expect, it } from 'vitest';
import { melodyOf } from '../../../core/features/melody.js';
import { scored, word } from '../../helpers/results.js';

/** About a second of speech, level until its last word moves by `semitones`. */
function ending(semitones: number | null, hertz = 120) {
  const result = scored([word('Is', 'IH Z'), word('it', 'IH T'), word('really', 'R IH L IY'), word('mine', 'M AY N')]);
  const pitchAt = (frame: number) =>
    (frame < 36 ? hertz : semitones === null ? null : hertz * 2 ** ((semitones * (frame - 36)) / 13 / 12));
  return { ...result, pitch: { step: 0.02, hertz: Array.from({ length: 50 }, (_, frame) => pitchAt(frame)) } };
}

it('takes creak an octave up for neither a rise nor a fall', () => {
  const creaky = ending(-3);
  creaky.pitch.hertz.splice(-5, 5, 205, 200, 210, 204, 208);
  expect(Math.max(...melodyOf(creaky.pitch).map(({ semitones }) => semitones))).toBeLessThan(1);
});

it('gives a low voice and a high one the same melody', () => {
  const [low, high] = [100, 230].map((hertz) => melodyOf(ending(4, hertz).pitch));
  expect(low).toHaveLength(50);
  low.forEach(({ semitones }, at) => expect(high[at].semitones).toBeCloseTo(semitones));
});
