// What is measured of a pause that was made, and of a place where one belongs.
import { clamp } from '../../math/statistics.js';
import type { Test } from '../delivered.js';
import { above, tempoAt } from './context.js';

/** A shorter silence is a stop consonant's, and nobody minds a longer one more. */
export const PAUSE_SECONDS = { least: 0.15, most: 1.5 };

export const inPhrase: Test = ({ beats, phrasing }, place) => {
  const [{ pause = 0 }, own] = [beats[place]!, phrasing[place]];
  if (pause < PAUSE_SECONDS.least || own.pause === 'must' || own.pause === 'free') return undefined;
  const [after, before] = [own.wordClass, phrasing[place + 1].wordClass];
  const length = Math.log(Math.min(pause, PAUSE_SECONDS.most) / 0.4);
  return {
    length, short: Math.min(0, length), allowed: Number(own.pause === 'may'),
    [`after ${after}`]: 1, [`before ${before}`]: 1, [`between ${after} ${before}`]: 1,
  };
};

/** A boundary can be heard without a silence too, as a long last word and a fresh start in pitch. */
export const boundary: Test = (reading, place) => {
  const [beat, next] = [reading.beats[place]!, reading.beats[place + 1]];
  if (beat.pause === undefined || !next || reading.phrasing[place].pause !== 'must') return undefined;
  return {
    silence: Math.min(beat.pause, 0.3) / 0.1,
    stretch: clamp(beat.stretch - tempoAt(reading, place), -1, 1),
    reset: Math.abs(above(next.notes, beat.notes.slice(-3))) / 3,
  };
};
