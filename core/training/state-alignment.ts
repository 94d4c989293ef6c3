import { SILENCE, STATES, STATES_PER_UNIT, type Hearing } from '../acoustic/model.js';
import { forceAlign, type Span } from '../follow/reading.js';
import type { Signal } from '../features/signal.js';
import { range } from '../math/statistics.js';
import { phoneIndex } from '../phones.js';
import type { PromptWord } from '../text/types.js';
import type { Utterance } from './corpus.js';
import { phoneRating } from './material.js';

/** A frame that no state should learn from. */
export const UNUSED = -1;
/** Of 2: at most one rater in five heard an accent. */
const WELL_RATED = 1.8;
const FLAT_SPEECH_DB = -20;

const statesOf = (unit: number): number[] =>
  range(STATES_PER_UNIT).map((position) => unit * STATES_PER_UNIT + position);

/** The flat start: quiet frames are silence, and the prompt's states share the loud ones equally. */
export function flatStates(prompt: PromptWord[], { loudness }: Signal, frames: number): Int16Array {
  const spoken = prompt.flatMap((word) => word.pronunciations[0].flatMap(({ phone }) => statesOf(phoneIndex(phone))));
  const states = Int16Array.from(range(frames), (t) => SILENCE * STATES_PER_UNIT + (t % STATES_PER_UNIT));
  const loud = range(frames).filter((t) => loudness[Math.floor((t * loudness.length) / frames)] > FLAT_SPEECH_DB);
  loud.forEach((t, i) => (states[t] = spoken[Math.floor((i * spoken.length) / loud.length)]));
  return states;
}

/** Writes the best left-to-right passage through one unit's states. */
function divide(states: Int16Array, { scores }: Hearing, unit: number, { start, end }: Span): void {
  const first = unit * STATES_PER_UNIT;
  const best = [0, -Infinity, -Infinity];
  const arrived = new Uint8Array((end - start) * STATES_PER_UNIT);
  for (let t = start; t < end; t++) {
    for (let position = STATES_PER_UNIT - 1; position >= 0; position--) {
      if (t > start && position > 0 && best[position - 1] > best[position]) {
        best[position] = best[position - 1];
        arrived[(t - start) * STATES_PER_UNIT + position] = 1;
      }
      best[position] += scores.data[t * STATES + first + position];
    }
  }
  for (let t = end - 1, position = STATES_PER_UNIT - 1; t >= start; t--) {
    states[t] = first + position;
    position -= arrived[(t - start) * STATES_PER_UNIT + position];
  }
}

/** The state of each frame. Sounds that the raters doubted are `UNUSED`, so that errors are not learnt as correct. */
export function alignedStates(utterance: Utterance, prompt: PromptWord[], hearing: Hearing): Int16Array {
  const states = new Int16Array(hearing.scores.rows).fill(UNUSED);
  const words = forceAlign(prompt, hearing);
  if (!words) return states;
  let reached = 0;
  for (const { index, phones } of words) {
    phones.forEach((phone, p) => {
      divide(states, hearing, SILENCE, { start: reached, end: phone.start });
      if ((phoneRating(utterance, index, p) ?? 0) >= WELL_RATED) divide(states, hearing, phone.unit, phone);
      reached = phone.end;
    });
  }
  divide(states, hearing, SILENCE, { start: reached, end: states.length });
  return states;
}
