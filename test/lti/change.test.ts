// First against latest: what counts as a change, for a student and for a class.
import { describe, expect, it } from 'vitest';
import { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { sampleOf } from '../../lti/class/accent.js';
import { ACCENT, changeOf, classChange, soundMeasure } from '../../lti/class/change.js';
import { FINDINGS_FORMAT, type Findings } from '../../lti/class/findings.js';

const random = new Random('change');
let words = 0;

/** An attempt of twenty new words at about `level`, with five of /θ/ that are each right with chance `level`. */
function attempt(level: number, model = 'a'): Findings {
  // What a whole recording shares, and so does not show in the spread of its words.
  const day = 7 * random.normal();
  const said = range(5).map(() => (random.between(0, 100) < level ? 95 : 10));
  return {
    format: FINDINGS_FORMAT, model, scale: 'accent', substitutions: [], sounds: [['TH', [...sampleOf(said), 0]]],
    words: range(20).map(() => [`word${words++}`, [1, 0, 0, level + day + 15 * random.normal()]]),
  };
}

const shareClear = (make: () => { isClear: boolean } | null): number =>
  range(400).filter(() => make()!.isClear).length / 400;

describe.each([['the accent score', ACCENT], ['a sound', soundMeasure('TH')]])('a change in %s', (_name, measure) => {
  const term = (first: number, latest: number) =>
    changeOf([first, first, latest, latest].map((level) => attempt(level)), measure);

  it('is seldom claimed for a student who has not changed, and mostly for one who has changed much', () => {
    expect(shareClear(() => term(60, 60))).toBeLessThan(0.07);
    expect(shareClear(() => term(20, 85))).toBeGreaterThan(0.8);
  });

  it('is mostly seen in a class of twelve that rose, and seldom in one that stood still', () => {
    const share = (gain: number) =>
      range(60).filter(() => classChange(range(12).map(() => term(47, 47 + gain)!)).isClear).length / 60;
    expect([share(0) < 0.07, share(measure === ACCENT ? 15 : 30) > 0.8]).toEqual([true, true]);
  });

  it('is never a change of model', () => {
    expect(changeOf([attempt(95), attempt(20, 'b')], measure)).toBeNull();
    const [older, newer] = [attempt(95), attempt(20, 'b')];
    expect(changeOf([older, older, newer], measure)).toMatchObject({ model: 'a', isClear: false });
    expect(changeOf([older, newer, older, newer], measure)).toMatchObject({ model: 'b', isClear: false });
  });

  it('needs two assignments', () => expect(changeOf([attempt(50)], measure)).toBeNull());
});
