import { SILENCE, type Hearing, unitScore } from '../acoustic/model.js';
import { SPEECH_SCORE } from '../follow/text-match.js';

/** A click or a breath is shorter than a syllable. */
const SHORTEST_SECONDS = 0.12;

/** Where there seems to be speech, in seconds, whatever its words. */
export function stretchesOfSpeech(hearing: Hearing): { start: number; end: number }[] {
  const found: { start: number; end: number }[] = [];
  let start = 0;
  for (let frame = 0; frame <= hearing.scores.rows; frame++) {
    if (frame < hearing.scores.rows && unitScore(hearing, SILENCE, frame) < SPEECH_SCORE) continue;
    const stretch = { start: start * hearing.step, end: frame * hearing.step };
    if (stretch.end - stretch.start >= SHORTEST_SECONDS) found.push(stretch);
    start = frame + 1;
  }
  return found;
}
