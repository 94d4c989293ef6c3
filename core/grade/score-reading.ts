import { isInvited, type Reading } from '../follow/reading.js';
import {
  excusedWord, omittedWord, optionalWord, percent, readWord, roundedPaperScores, withCosts,
} from '../feedback/words.js';
import { mean, round } from '../math/statistics.js';
import type { Judges } from '../model.js';
import type { Excuse, Scored, WordResult } from '../result.js';
import { expectedWords } from '../text/optional.js';
import type { PromptWord } from '../text/types.js';
import { grade, type Grades } from './grades.js';
import type { Heard } from '../evidence/measures.js';
import { averagePaperScores } from '../paper/scores.js';
import { phraseInputs } from '../delivery/phrase-inputs.js';
import type { ObservedWord } from '../evidence/sounds.js';
import { weighWords } from '../scoring/weighing.js';

export interface Observed {
  reading: Reading;
  /** These two follow `reading.words`. */
  words: ObservedWord[];
  excuses: (Excuse | undefined)[];
  heard: Heard;
  /** Seconds from the recording's start to the first frame. */
  offset: number;
}

/** With nothing to judge, reading the words is all that can be asked. */
const NOTHING_TO_FAULT: Grades =
  { words: [], total: 1, flagless: 1, accuracy: 1, fluency: 1, prosody: 1, accent: 1 };
const FLAWLESS = { pwfst: 100, wfst: 1, gop: 0 };

/** Grades the words that count, and lays out every word of the prompt. */
export function scoreReading(observed: Observed, written: PromptWord[], judges: Judges):
Pick<Scored, 'score' | 'scale' | 'scores' | 'words'> {
  const { reading, excuses, heard, offset } = observed;
  const prompt = expectedWords(written);
  const counted = observed.words.filter((_, place) => !excuses[place]);
  const weighed = weighWords(counted, prompt, heard, judges);
  const byRead = new Map(counted.map(({ read }, w) => [read, weighed[w]]));
  const phrases = phraseInputs(reading.words.map((read) => byRead.get(read)), reading, prompt, heard);
  const grades = counted.length > 0 ? grade(weighed, phrases, judges) : NOTHING_TO_FAULT;
  const completeness = reading.words.length / prompt.length;
  const timeOf = (frame: number): number => round(offset + frame * heard.hearing.step, 3);

  const results = withCosts(
    counted.map(({ read }, w) =>
      readWord(prompt[read.index], read, weighed[w], grades.words[w].score, timeOf, judges.rules)),
    grades.words,
    (grades.flagless - grades.total) * completeness,
  );
  const paper = roundedPaperScores(results.length > 0 ? averagePaperScores(results) : FLAWLESS);
  const usual = { ...paper, score: percent(results.length > 0 ? mean(grades.words.map(({ score }) => score)) : 1) };
  const byIndex = new Map(counted.map(({ read }, w) => [read.index, results[w]]));
  reading.words.forEach((read, place) => {
    const excuse = excuses[place];
    if (excuse) byIndex.set(read.index, excusedWord(prompt[read.index], read, excuse, usual, timeOf));
  });
  const words: WordResult[] = [];
  const firstSpeech = Math.min(reading.words[0].start, reading.asides.find(isInvited)?.start ?? Infinity);
  let index = 0;
  written.forEach((word, place) => {
    const time = words.at(-1)?.end ?? timeOf(firstSpeech);
    if (!word.optional) return void words.push(byIndex.get(index++) ?? omittedWord(word, time));
    // A reader who went back may have said it more than once, or out of its place.
    const until = byIndex.get(index)?.start ?? Infinity;
    const said = reading.asides.filter(({ optional, start, end }) =>
      optional === place && timeOf(start) >= time && timeOf(end) <= until);
    const [start, end] = said.length > 0 ? [timeOf(said[0].start), timeOf(said.at(-1)!.end)] : [time, time];
    words.push(optionalWord(word, start, end, usual));
  });

  return {
    score: percent(grades.total * completeness),
    scale: judges.rules.scale,
    scores: {
      accuracy: percent(grades.accuracy), fluency: percent(grades.fluency), prosody: percent(grades.prosody),
      completeness: percent(completeness), accent: percent(grades.accent), ...paper,
    },
    words,
  };
}
