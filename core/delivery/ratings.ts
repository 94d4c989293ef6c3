// Fluency, which is about time, and prosody, which is about pitch and prominence. They are shown beside the grade.
// Raters give the two nearly one number, so they cannot teach what sets them apart. The weights are therefore set, and
// checked against raters and planted faults.
import type { ObservedWord } from '../evidence/sounds.js';
import { keptUnder } from '../grade/model.js';
import { mean, sigmoid, sum } from '../math/statistics.js';
import type { DeliveryKind } from '../result.js';
import { isLikely } from '../verdict/verdicts.js';
import { running, within, type Delivered } from './delivered.js';
import { heaviness, narrowness, SECONDS_A_SOUND, slowness, waitAfter } from './measures.js';
import type { Point } from './points.js';

const FLUENCY = { slowness: 0.42, pauses: 2.7, stumbles: 0.3, impression: 1.4 };
const PROSODY = { prominence: 2.1, tunes: 2.5, flat: 0.2, narrowness: 0.2, heaviness: 0.08, impression: 1.3 };
/** Of the acoustic model's traits, the places of its logits for the raters' two scores. */
const TRAIT = { fluency: 4, prosody: 5 };
/** A fault counts as if among this many more words, or one slip would halve a short sentence's score. */
const UNSEEN_WORDS = 20;
const CURVE = { shape: 2 };

/** Each from 0 to 1. */
export function rateDelivery(reading: Delivered, points: Point[], words: ObservedWord[]):
Record<keyof typeof TRAIT, number> {
  const [beats, spoken] = [within(reading), running(reading)];
  // Raters scored sentences, and one word has neither.
  if (beats.length < 2) return { fluency: 1, prosody: 1 };
  const faults = (...kinds: DeliveryKind[]): Point[] =>
    points.filter((point) => kinds.includes(point.kind) && isLikely(point));
  const rateOf = (...kinds: DeliveryKind[]): number =>
    sum(faults(...kinds).map(({ chance }) => chance)) / (beats.length + UNSEEN_WORDS);
  const impression = (trait: number): number =>
    (words[0].traits.length > 0 ? sigmoid(-mean(words.map(({ traits }) => traits[trait]))) : 0);
  const rated = <Name extends string>(weights: Record<Name, number>, measures: Record<Name, number>): number =>
    keptUnder(sum((Object.keys(weights) as Name[]).map((name) => weights[name] * measures[name])), CURVE);
  return {
    fluency: rated(FLUENCY, {
      slowness: slowness(spoken, SECONDS_A_SOUND.unhurried, sum(spoken.map((beat) => waitAfter(beat, reading)))),
      pauses: rateOf('break', 'run-on'),
      stumbles: Math.sqrt(mean(beats.map((beat) => Math.min(beat.stumble, waitAfter(beat, reading))))),
      impression: impression(TRAIT.fluency),
    }),
    prosody: rated(PROSODY, {
      prominence: rateOf('strong', 'weak'),
      tunes: rateOf('tune'),
      flat: sum(faults('flat').map(({ word, until, chance }) => chance * within(reading, [word, until]).length))
        / beats.length,
      narrowness: narrowness(spoken),
      heaviness: heaviness(reading),
      impression: impression(TRAIT.prosody),
    }),
  };
}
