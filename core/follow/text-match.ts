import { SILENCE, STATES_PER_UNIT, unitScore, type Hearing } from '../acoustic/model.js';
import { isInvited, type AlignedPhone, type Aside, type Reading, type Span } from './reading.js';
import { mean, quantile, range, sum } from '../math/statistics.js';
import { isVowel, COMMON_PHONES } from '../phones.js';
import type { Inputs } from '../math/scorer.js';
import { meanFit, seconds, stretchOf, type Heard } from '../evidence/measures.js';

/** A frame that silence fits worse than this is speech. */
export const SPEECH_SCORE = -3;
const LEAST_SPEECH_SECONDS = 0.08;
/** More sounds than this make a match no surer. */
const PLENTY_OF_PHONES = 40;
export const BRIEF_WORDS = 3;

function secondsUnlikeSilence(hearing: Hearing, { start, end }: Span, bar: number): number {
  let frames = 0;
  for (let t = start; t < end; t++) if (unitScore(hearing, SILENCE, t) < bar) frames++;
  return frames * hearing.step;
}

const whole = ({ scores }: Hearing): Span => ({ start: 0, end: scores.rows });
export const speechSeconds = (hearing: Hearing, span = whole(hearing)): number =>
  secondsUnlikeSilence(hearing, span, SPEECH_SCORE);

/** Unclear speech counts too: a learner who spoke must not be told that nothing was heard. */
export const holdsSpeech = (hearing: Hearing): boolean =>
  secondsUnlikeSilence(hearing, whole(hearing), SPEECH_SCORE / 2) >= LEAST_SPEECH_SECONDS;

/** The logarithm of a phone's place among all phones, at its middle. Unlike its fit, this spares an unclear voice. */
function logRank({ hearing }: Heard, { unit, start, end }: AlignedPhone): number {
  const scoreOf = (other: number): number => unitScore(hearing, other, (start + end) >> 1);
  const own = scoreOf(unit);
  const ahead = range(COMMON_PHONES.length).map((other) => (scoreOf(other) > own ? 1 : scoreOf(other) < own ? 0 : 0.5));
  return Math.log(1 + sum(ahead));
}

const isRetry = (aside: Aside): boolean => aside.repeat && !isInvited(aside);

/** The share of the recording's speech that is in the words that were read. */
export const shareRead = ({ words }: Reading, { hearing }: Heard): number =>
  sum(words.map((word) => speechSeconds(hearing, word))) / (speechSeconds(hearing) + 0.01);

/** Inputs for telling a poor reading of the prompt from a reading of something else. Needs one read word. */
export function describeMatch({ words, asides }: Reading, promptLength: number, heard: Heard): Inputs {
  const phones = words.flatMap((word) => word.phones);
  const [fits, lengths, stretches, ranks] = [meanFit, seconds, stretchOf, logRank]
    .map((measure) => phones.map((phone) => measure(heard, phone)));
  const speechIn = (spans: Span[]): number => sum(spans.map((span) => speechSeconds(heard.hearing, span)));
  const [read, repeated] = [speechIn(words), speechIn(asides.filter(isRetry))];
  const speech = speechSeconds(heard.hearing) - speechIn(asides.filter(isInvited)) + 0.01;
  const jumps = range(words.length).filter((place) => words[place].index !== (words[place - 1]?.index ?? -1) + 1);
  return {
    fits: [
      mean(fits), sum(fits.map((fit, p) => fit * lengths[p])) / sum(lengths), quantile(fits, 0.25),
      quantile(fits, 0.75),
      mean(fits.map((fit) => Number(fit > -0.7))),
    ],
    stretches: [mean(stretches), mean(stretches.map(Math.abs))],
    explained: (read + repeated) / speech,
    jumps: jumps.length / words.length,
    coverage: [words.length / (words.at(-1)!.index + 1), Number(words.length === promptLength)],
    size: Math.log(Math.min(phones.length, PLENTY_OF_PHONES)),
    isOneWord: Number(promptLength === 1),
    ranks: [mean(ranks), quantile(ranks, 0.75)],
    fitsByKind: [true, false].map((vowel) => mean(fits.filter((_, p) => isVowel(phones[p].expected.phone) === vowel))),
    squeezed: mean(phones.map(({ start, end }) => Number(end - start <= STATES_PER_UNIT))),
    repeated: repeated / speech,
    straySpeech: Math.log(0.05 + (speech - read) / (read + 0.1)),
    speechForEachSound: Math.log(speech / phones.length),
    isBrief: Number(promptLength <= BRIEF_WORDS),
  };
}
