import { mean, sum } from '../math/statistics.js';
import type { StressResult } from '../result.js';
import { accentScore, describeAccent } from './accent.js';
import { scoreRows } from '../math/scorer.js';
import { averagePaperScores, type PaperWordScores } from '../paper/scores.js';
import { wordInputs, type Phrase } from '../delivery/phrase-inputs.js';
import { follow, type Rules } from '../scoring/rules.js';
import type { Scorers } from '../scoring/scorers.js';
import { isClearError, type JudgedWord } from '../verdict/verdicts.js';

/** All that was found about a word that counts. */
export interface WeighedWord extends JudgedWord {
  paper: PaperWordScores;
  stress?: StressResult;
}

/** Each is from 0 to 1. `flagless` is what it would be if nothing in the word were flagged. */
export interface WordGrade {
  score: number;
  flagless: number;
  /** What it takes off the grade, before that is shared among the words. */
  loss: number;
}

/** Each from 0 to 1. */
export interface Grades {
  words: WordGrade[];
  total: number;
  /** The total before anything was taken off for flags. */
  flagless: number;
  accuracy: number;
  fluency: number;
  prosody: number;
  accent: number;
}

export interface Graders {
  scorers: Pick<Scorers, 'word' | 'phrase'>;
  rules: Rules;
}

const isFlagged = ({ sounds, extras }: JudgedWord): boolean =>
  extras.length > 0 || sounds.some(({ verdict }) => verdict !== 'good');

/**
 * Raters heard no accentless voice make a mistake, so what they taught would let such a voice make them for nothing.
 */
const fails = ({ sounds, extras, stress }: WeighedWord): boolean =>
  sounds.some(isClearError) || extras.some(({ isCertain }) => isCertain) || stress?.verdict === 'wrong';

function gradeWords(words: WeighedWord[], { scorers, rules }: Graders): WordGrade[] {
  const rate = (ratings: (word: JudgedWord) => number[]): number[] =>
    scoreRows(scorers.word, words.map((word) => wordInputs(ratings(word)))).map(([rating]) => rating);
  const good = words.flatMap(({ sounds }) => sounds.filter(({ verdict }) => verdict === 'good'));
  const usual = good.length > 0 ? mean(good.map(({ rating }) => rating)) : 1;
  const heard = rate(({ sounds }) => sounds.map(({ rating }) => rating));
  const mended = rate(({ sounds }) => sounds.map(({ verdict, rating }) => (verdict === 'good' ? rating : usual)));
  return words.map((word, w) => {
    const most = fails(word) ? rules.failingWord ?? 1 : 1;
    const kept = isFlagged(word) ? Math.exp(-rules.flagCost - rules.perceptualCost * word.paper.cost) : 1;
    const score = kept * Math.min(most, heard[w] * (1 - rules.extraSoundShare) ** word.extras.length);
    return { score, flagless: Math.max(score, mended[w]), loss: 1 - kept * most };
  });
}

/** Grades the words that count, of which there must be one, and the phrases that they make. */
export function grade(weighed: WeighedWord[], phrases: Phrase[], graders: Graders): Grades {
  const { scorers, rules } = graders;
  const words = gradeWords(weighed, graders);
  const ratings = scoreRows(scorers.phrase, phrases.map(({ inputs }) => inputs));
  const overall = (k: number, soundCost = 0): number =>
    sum(phrases.map(({ sounds, errors }, i) => sounds * ratings[i][k] * (1 - soundCost * errors)))
      / sum(phrases.map(({ sounds }) => sounds));
  const spread = (rating: number): number => follow(rules.gradeCurve, rating);

  const paper = averagePaperScores(weighed.map((word) => word.paper));
  const accentMeasures = describeAccent(weighed, paper, { total: overall(0), prosody: overall(3) });
  const accent = accentScore(accentMeasures, rules.accent);
  const { curve, share, halfAtWords } = rules.accentGrade;
  const accentShare = (share * words.length) / (words.length + halfAtWords);
  const withAccent = (rating: number): number =>
    (1 - accentShare) * spread(rating) + accentShare * follow(curve, accent);

  // An exponential, so that a first mistake costs in full and a beginner's twentieth still leaves something.
  const kept = Math.exp(-follow(rules.wordCost, weighed[0].fluency) * mean(words.map(({ loss }) => loss)));
  const asSentence = Math.min(1, (words.length - 1) / (rules.sentenceWords - 1));
  const leaning = (sentence: number, own: 'score' | 'flagless'): number =>
    asSentence * sentence + (1 - asSentence) * mean(words.map((word) => word[own]));
  return {
    words,
    total: leaning(kept * withAccent(overall(0, rules.soundCost)), 'score'),
    flagless: leaning(withAccent(overall(0)), 'flagless'),
    accuracy: leaning(kept * withAccent(overall(1, rules.soundCost)), 'score'),
    fluency: spread(overall(2)),
    prosody: spread(overall(3)),
    accent,
  };
}
