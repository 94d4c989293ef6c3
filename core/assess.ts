import type { AcousticModel } from './acoustic/model.js';
import { findHeldSound, loneSoundOf, readingOfSound } from './follow/lone-sound.js';
import type { Reading, Span } from './follow/reading.js';
import { codedError } from './coded-error.js';
import { isSteadyTone, PITCH_STEP, trackPitch } from './features/pitch.js';
import { prepareSignal, type Signal } from './features/signal.js';
import { summariseSounds } from './feedback/evidence.js';
import { choosePractice } from './feedback/practice.js';
import { summariseSkills } from './feedback/skills.js';
import { MAX_SECONDS, SAMPLE_RATE } from './limits.js';
import { range, round } from './math/statistics.js';
import type { Model } from './model.js';
import type { Excuse, Notice, PitchContour, Retake, Scored } from './result.js';
import { matchText } from './follow/matching.js';
import type { Heard } from './evidence/measures.js';
import { cutEdges, holdsOtherVoice, isClipped, isDisturbance } from './follow/recording-faults.js';
import { scoreReading } from './grade/score-reading.js';
import type { ObservedWord } from './evidence/sounds.js';
import { holdsSpeech } from './follow/text-match.js';
import { observed } from './grade/weighing.js';
import { expectedWords } from './text/optional.js';
import type { PromptWord } from './text/types.js';
import { observeInBestAccent } from './verdict/accents.js';

/** Decibels between the background and the speech. Steady sounds stay under the first. */
const LEAST_RANGE = 4;
const LEAST_CLEAR_RANGE = 11;
/** A recording this short may be all speech, with no background to measure. */
const TRIMMED_WORD_SECONDS = 0.7;

/** A recording that holds speech, before any text is looked at. */
export interface Listened {
  duration: number;
  isClipped: boolean;
  signal: Signal;
  heard: Heard;
  /** The seconds that one steady sound fills, where the text asks for one. */
  held?: Span;
}

export const retake = (cause: Retake['cause'], { id }: Model): Retake => ({ status: 'retake', model: id, cause });

export const hear = async (signal: Signal, acoustic: AcousticModel): Promise<Heard> =>
  ({ hearing: await acoustic.hear(signal), loudness: signal.loudness, pitch: trackPitch(signal) });

/** With `mayBeHeld`, one steady sound counts as speech. */
export async function listen(samples: Float32Array, model: Model, mayBeHeld = false): Promise<Listened | Retake> {
  const duration = samples.length / SAMPLE_RATE;
  if (duration > MAX_SECONDS) throw codedError('limit', 'error.audio.overMinutes', { minutes: MAX_SECONDS / 60 });
  if (!samples.every(Number.isFinite)) throw codedError('audio', 'error.audio.notNumbers');
  const signal = prepareSignal(samples);
  const held = mayBeHeld ? findHeldSound(signal) : undefined;
  if (!held && signal.dynamicRange < LEAST_RANGE) return retake('no-speech', model);
  const heard = await hear(signal, model.acoustic);
  if (!(held || holdsSpeech(heard.hearing)) || isSteadyTone(heard.pitch)) return retake('no-speech', model);
  const isNoisy = signal.dynamicRange < LEAST_CLEAR_RANGE && duration > TRIMMED_WORD_SECONDS;
  if (!held && isNoisy) return retake('too-noisy', model);
  return { duration, isClipped: isClipped(samples), signal, heard, held };
}

export function findReading(prompt: PromptWord[], { heard, held }: Listened, model: Model): Reading | Retake {
  if (held) return readingOfSound(loneSoundOf(prompt)!, held, heard.hearing);
  return matchText(prompt, heard, model) ?? retake('other-text', model);
}

function pitchContour({ heard: { pitch }, signal, duration }: Listened): PitchContour {
  const first = Math.round(signal.offset / PITCH_STEP);
  return {
    step: PITCH_STEP,
    hertz: range(Math.floor(duration / PITCH_STEP)).map((frame) => round(pitch[frame - first] ?? 0) || null),
  };
}

/** A recording may be trimmed close and still be whole. It cut a word only if that word's outer sound is gone. */
function cutWords(words: ObservedWord[], reading: Reading, { signal, heard }: Listened): boolean[] {
  return cutEdges(signal, reading, heard).map((isLoud, side) => {
    const { suspect } = words.at(-side)!.sounds.at(-side)!;
    return isLoud && suspect.phone === null && suspect.ratio > 0;
  });
}

/** `words` is costly, so whoever assesses one reading twice passes it in. */
export function assessReading(
  followed: Reading,
  prompt: PromptWord[],
  listened: Listened,
  model: Model,
  words = observeInBestAccent(followed, expectedWords(prompt), listened.heard, model.scorers),
): Scored | Retake {
  const reading = { ...followed, words: words.map(({ read }) => read) };
  const { heard, signal, duration } = listened;
  const [cutStart, cutEnd] = listened.held ? [false, false] : cutWords(words, reading, listened);
  const found: Record<Notice['cause'], boolean> = {
    'clipped': listened.isClipped, 'cut-start': cutStart, 'cut-end': cutEnd,
    'other-voice': holdsOtherVoice(reading, heard),
  };
  const causes = (Object.keys(found) as Notice['cause'][]).filter((cause) => found[cause]);
  const expected = expectedWords(prompt);
  const excuses = reading.words.map(({ index }, place): Excuse | undefined => {
    if (expected[index].unsure) return 'unsure';
    if ((cutStart && place === 0) || (cutEnd && place === words.length - 1)) return 'cut-off';
    return expected[index].source === 'guessed' ? 'guessed' : undefined;
  });
  if (excuses.includes('cut-off') && excuses.every(Boolean)) return retake('cut-off', model);

  const measured = observed(expected, reading, words, heard);
  // What another voice says between the words is not the reader's.
  const own = found['other-voice'] ? { ...measured, added: [] } : measured;
  // The parts of a held sound, as it starts and fades, are as misleading as a disturbance.
  const isDisturbed = listened.held !== undefined || causes.some(isDisturbance);
  const scored = scoreReading(own, { excuses, isDisturbed, offset: signal.offset }, prompt, model);
  return {
    status: 'scored', model: model.id, ...scored, duration: round(duration, 3), sounds: summariseSounds(scored.words),
    notices: causes.map((cause) => ({ cause })), practice: choosePractice(scored.words, undefined, scored.score),
    pitch: pitchContour(listened), reference: prompt[0].reference, skills: summariseSkills(scored.words),
  };
}

/** Assesses mono samples, at `SAMPLE_RATE` and in [-1, 1], as a reading of `prompt`. */
export async function assessSamples(samples: Float32Array, prompt: PromptWord[], model: Model):
Promise<Scored | Retake> {
  const listened = await listen(samples, model, loneSoundOf(prompt) !== undefined);
  if ('status' in listened) return listened;
  const reading = findReading(prompt, listened, model);
  return 'status' in reading ? reading : assessReading(reading, prompt, listened, model);
}
