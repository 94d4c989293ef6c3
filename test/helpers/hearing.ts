import { SCORE_FLOOR, SILENCE, STATES, STATES_PER_UNIT, type Hearing } from '../../core/acoustic/model.js';
import { zeros } from '../../core/math/matrix.js';
import type { Random } from '../../core/math/random.js';
import { phoneIndex, type Phone } from '../../core/phones.js';

const hearingOf = (frames: number, stay: Float32Array): Hearing =>
  ({ step: 0.01, stay, scores: zeros(frames, STATES), traits: zeros(frames, 0), ratings: null, ear: null });

export function randomHearing(frames: number, random: Random): Hearing {
  const hearing = hearingOf(frames, new Float32Array(STATES).map(() => random.between(0.2, 0.9)));
  hearing.scores.data = hearing.scores.data.map(() => random.between(-4, 0));
  return hearing;
}

/** A perfect ear's hearing of phones such as `_ SH IY P _`: 90 ms each, and 300 ms for the silence `_`. */
export function clearHearing(said: string): Hearing {
  const states = said.split(' ').flatMap((symbol) => {
    const [unit, frames] = symbol === '_' ? [SILENCE, 10] : [phoneIndex(symbol as Phone), 3];
    return [0, 1, 2].flatMap((position) => new Array(frames).fill(unit * STATES_PER_UNIT + position));
  });
  const hearing = hearingOf(states.length, new Float32Array(STATES).fill(0.7));
  hearing.scores.data.fill(SCORE_FLOOR);
  states.forEach((state, t) => (hearing.scores.data[t * STATES + state] = 0));
  return hearing;
}

/** The score of every way to divide frames `start` up to `end` among the states of `units`, in order. */
export function allAlignments({ scores, stay }: Hearing, units: number[], start: number, end: number): number[] {
  const states = units.flatMap((unit) => [0, 1, 2].map((position) => unit * STATES_PER_UNIT + position));
  const from = (place: number, t: number): number[] => {
    if (place === states.length || t === end) return place === states.length && t === end ? [0] : [];
    const state = states[place];
    const here = scores.data[t * STATES + state];
    return [
      ...from(place, t + 1).map((rest) => here + 0.3 * Math.log(stay[state]) + rest),
      ...from(place + 1, t + 1).map((rest) => here + 0.3 * Math.log(1 - stay[state]) + rest),
    ];
  };
  return from(0, start);
}
