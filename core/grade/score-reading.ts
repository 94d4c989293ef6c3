import { describeWords, findingsOf } from '../delivery/findings.js';
import { rateDelivery } from '../delivery/ratings.js';
import { withSoundSkills } from '../feedback/skills.js';
import { excusedWord, omittedWord, optionalWord, percent, readWord, roundedPaperScores } from '../feedback/words.js';
import { isInvited } from '../follow/reading.js';
import { mean, round, sum } from '../math/statistics.js';
import type { Judges } from '../model.js';
import { decodeWord } from '../paper/mismatches.js';
import { averagePaperScores, scorePaperWord } from '../paper/scores.js';
import type { Excuse, Loss, Scored, WordResult } from '../result.js';
import type { PromptWord } from '../text/types.js';
import { shareIn } from '../verdict/accents.js';
import { burdenOf, keptUnder } from './model.js';
import { faultsOf, impressionOf } from './faults.js';
import { accountOf } from './losses.js';
import { accentScore } from './scale.js';
import { weighReading, type Observed } from './weighing.js';

/** How the recording bears on its reading. */
export interface Circumstances {
  /** These follow `reading.words`. */
  excuses: (Excuse | undefined)[];
  isDisturbed: boolean;
  /** Seconds from the recording's start to the first frame. */
  offset: number;
}

/** With nothing to judge, reading the words is all that can be asked. */
const FLAWLESS = { pwfst: 100, wfst: 1, gop: 0 };
const OF_SOUNDS: Loss['kind'][] = ['sound', 'stress', 'unread', 'overall'];

/** Every written word, in order. `read` has the expected words that were read, by their index. */
function layOut(
  written: PromptWord[],
  read: Map<number, WordResult>,
  { reading }: Observed,
  usual: Parameters<typeof optionalWord>[3],
  timeOf: (frame: number) => number,
): WordResult[] {
  const words: WordResult[] = [];
  const firstSpeech = Math.min(reading.words[0].start, reading.asides.find(isInvited)?.start ?? Infinity);
  let index = 0;
  written.forEach((word, place) => {
    const time = words.at(-1)?.end ?? timeOf(firstSpeech);
    if (!word.optional) return void words.push(read.get(index++) ?? omittedWord(word, time));
    // A reader who went back may have said it more than once, or out of its place.
    const until = read.get(index)?.start ?? Infinity;
    const said = reading.asides.filter(({ optional, start, end }) =>
      optional === place && timeOf(start) >= time && timeOf(end) <= until);
    const [start, end] = said.length > 0 ? [timeOf(said[0].start), timeOf(said.at(-1)!.end)] : [time, time];
    words.push(optionalWord(word, start, end, usual));
  });
  return words;
}

/** Grades the words that count, and lays out every word of the prompt. */
export function scoreReading(
  observed: Observed,
  { excuses, isDisturbed, offset }: Circumstances,
  written: PromptWord[],
  judges: Judges,
): Pick<Scored, 'score' | 'scale' | 'scores' | 'losses' | 'added' | 'delivery' | 'words'> {
  const { prompt, reading, heard: { hearing } } = observed;
  const timeOf = (frame: number): number => round(offset + frame * hearing.step, 3);
  const findings = weighReading(observed, judges.scorers, excuses.map(Boolean), isDisturbed);
  const { words, delivery, points } = findings;
  const faults = faultsOf(findings, judges.paper.perceptual);
  const wasRead = new Set(reading.words.map(({ index }) => index));
  const unread = [...prompt.keys()].filter((index) => !wasRead.has(index));
  const { score, losses, costs } = accountOf(faults, unread, prompt.length, judges.grade);

  const results = words.map((word) => {
    const decoded = decodeWord(word, judges.table, hearing);
    return readWord(word, decoded.decoded, scorePaperWord(judges.paper, decoded), costs, timeOf);
  });
  const paper = roundedPaperScores(results.length > 0 ? averagePaperScores(results) : FLAWLESS);
  const usual = { ...paper, score: results.length > 0 ? round(mean(results.map((word) => word.score)), 1) : 100 };
  const read = new Map(words.map((word, w) => [word.observed.read.index, results[w]]));
  reading.words.forEach((word, place) => {
    const excuse = excuses[place];
    if (excuse) read.set(word.index, excusedWord(prompt[word.index], word, excuse, usual, timeOf));
  });

  const placeOf = [...written.keys()].filter((place) => !written[place].optional);
  const ofSounds = faults.filter(({ kind }) => OF_SOUNDS.includes(kind));
  const accuracy = keptUnder(sum(ofSounds.map(({ measures }) => burdenOf(measures, judges.grade))), judges.grade);
  const { fluency, prosody } = rateDelivery(delivery, points, words.map((word) => word.observed));
  const laidOut = layOut(written, read, observed, usual, timeOf);
  describeWords(delivery, points).forEach((described, index) =>
    (laidOut[placeOf[index]] = withSoundSkills({ ...laidOut[placeOf[index]], ...described })));
  return {
    score,
    scale: judges.scale.name,
    scores: {
      accuracy: percent(accuracy), fluency: percent(fluency), prosody: percent(prosody),
      completeness: percent(wasRead.size / prompt.length),
      accent: percent(accentScore(paper.wfst, impressionOf(words), shareIn('gb', observed.words), judges.scale)),
      ...paper,
    },
    losses: losses.map((loss) => (loss.words ? { ...loss, words: loss.words.map((index) => placeOf[index]) } : loss)),
    added: observed.added.map(({ after, start, end }) =>
      ({ after: after < 0 ? -1 : placeOf[reading.words[after].index], start: timeOf(start), end: timeOf(end) })),
    delivery: findingsOf(delivery, points, (point) => costs.get(point) ?? 0).map((finding) => ({
      ...finding, word: placeOf[finding.word], phrase: [placeOf[finding.phrase[0]], placeOf[finding.phrase[1]]],
      ...(finding.until !== undefined && { until: placeOf[finding.until] }),
    })),
    words: laidOut,
  };
}
