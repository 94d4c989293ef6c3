// The points at which delivery is tested, and the fault that each finds.
import type { DeliveryKind } from '../../result.js';
import type { Phrasing } from '../../text/phrasing/phrasing.js';
import type { Marked } from '../../text/types.js';
import type { Test } from '../delivered.js';
import { boundary, inPhrase } from './pauses.js';
import { carrier, focus, weakWord } from './prominence.js';
import { ending, melody, statement } from './tune.js';

const where = (applies: (phrasing: Phrasing, marked: Marked) => unknown, test: Test): Test => (reading, place) =>
  (applies(reading.phrasing[place], reading.words[place].marked ?? {}) ? test(reading, place) : undefined);

/** What a teacher marked is asked more strictly than what is only usual, so it is a test of its own. */
export const TESTS = {
  inPhrase: { fault: 'break', measure: inPhrase },
  fullStop: { fault: 'run-on', measure: where((_, marked) => !marked.pause, boundary) },
  markedPause: { fault: 'run-on', measure: where((_, marked) => marked.pause, boundary) },
  melody: { fault: 'flat', measure: melody },
  statement: { fault: 'tune', measure: where(({ tune }, marked) => tune === 'fall' && !marked.tune, statement) },
  markedFall: { fault: 'tune', measure: where((_, marked) => marked.tune === 'fall', ending) },
  rise: { fault: 'tune', measure: where(({ tune }) => tune === 'rise', ending) },
  weakWord: { fault: 'strong', measure: weakWord },
  carrier: { fault: 'weak', measure: carrier },
  focus: { fault: 'weak', measure: focus },
} satisfies Record<string, { fault: DeliveryKind; measure: Test }>;

export type TestName = keyof typeof TESTS;
