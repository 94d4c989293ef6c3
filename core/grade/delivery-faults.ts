// What pace, pauses, rhythm and tune can lose points for, measured.
import { PAUSE_SECONDS } from '../delivery/cues/pauses.js';
import { running, within } from '../delivery/delivered.js';
import { heaviness, SECONDS_A_SOUND, slowness } from '../delivery/measures.js';
import type { Point } from '../delivery/points.js';
import { clamp } from '../math/statistics.js';
import { LINE_OF, SKILL_OF } from '../skills.js';
import { isLikely } from '../verdict/verdicts.js';
import type { Fault } from './faults.js';
import type { Findings } from './weighing.js';

/** A missing pause counts as a short one in the wrong place does. */
const RUN_ON_LENGTH = 0.5;
/** A tune belongs to a phrase of about this many words, and each word of a monotone is this much of a fault. */
const [TUNE_WORDS, FLAT_WORD] = [4, 0.6];
/** What all the light syllables' length counts for, against a weak word in every place that is too strong. */
const HEAVINESS = 0.05;

/** From 0 to 1. */
const lengthOf = (seconds: number): number =>
  Math.sqrt(clamp((seconds - PAUSE_SECONDS.least) / (PAUSE_SECONDS.most - PAUSE_SECONDS.least), 0, 1));

/** `whole` is what the reading as a whole counts for, and `share` is a word's share of that. */
export function deliveryFaults({ delivery, points }: Findings, whole: number, share: number): Fault[] {
  const sizeOf = ({ kind, word, until }: Point): number => ({
    'break': lengthOf(delivery.beats[word]!.pause ?? 0), 'run-on': RUN_ON_LENGTH,
    'flat': FLAT_WORD * within(delivery, [word, until]).length, 'tune': TUNE_WORDS, 'strong': 1, 'weak': 1,
  })[kind];
  return [
    ...points.filter(isLikely).map((flag): Fault => {
      const kind = LINE_OF[SKILL_OF[flag.kind]];
      return { kind, word: flag.word, flag, measures: { [kind]: share * flag.chance * sizeOf(flag) } };
    }),
    ...within(delivery).filter(({ stumble }) => stumble > 0).map(({ index, stumble }): Fault =>
      ({ kind: 'pauses', word: index, measures: { pauses: whole * share * lengthOf(stumble) } })),
    { kind: 'pace', measures: { pace: whole * slowness(running(delivery), SECONDS_A_SOUND.careful) } },
    { kind: 'rhythm', measures: { rhythm: whole * HEAVINESS * heaviness(delivery) } },
  ];
}
