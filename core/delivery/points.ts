// One chance for each point at which delivery can go wrong. `recipes/delivery` learns the weights.
import { sigmoid, sum } from '../math/statistics.js';
import type { DeliveryKind } from '../result.js';
import { isLikely } from '../verdict/verdicts.js';
import { TESTS, type TestName } from './cues/tests.js';
import { within, type Cues, type Delivered } from './delivered.js';
import WEIGHTS from './weights.json' with { type: 'json' };

export interface Point {
  kind: DeliveryKind;
  /** The places, among the expected words, of its word and of the last that it covers. */
  word: number;
  until: number;
  /** That it was delivered wrongly. */
  chance: number;
}

/** A cue that training never met has no weight. */
export const chanceFrom = (cues: Cues, weights: Cues): number =>
  sigmoid(weights.bias + sum(Object.entries(cues).map(([name, value]) => value * (weights[name] ?? 0))));

/** Flat sentences in a row are one monotone. */
function withMonotonesJoined(points: Point[]): Point[] {
  let monotone: Point | undefined;
  return points.filter((point) => {
    if (point.kind !== 'flat') return true;
    if (!monotone || !isLikely(monotone) || !isLikely(point)) return (monotone = point);
    Object.assign(monotone, { until: point.until, chance: Math.max(monotone.chance, point.chance) });
    return false;
  });
}

/** In the order of the text. */
export function judgeDelivery(reading: Delivered): Point[] {
  const names = Object.keys(TESTS) as TestName[];
  return withMonotonesJoined(within(reading).flatMap(({ index: word }) => names.flatMap((name) => {
    const [cues, kind] = [TESTS[name].measure(reading, word), TESTS[name].fault];
    const until = kind === 'flat' ? reading.phrasing[word].sentence[1] : word;
    return cues ? { kind, word, until, chance: chanceFrom(cues, WEIGHTS[name]) } : [];
  })));
}
