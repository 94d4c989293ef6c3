// What results say about each sound. Advice, heat maps and progress all rank from here. Browsers import this file too.
import { HARD_SOUNDS } from '../contrasts.js';
import { clamp, mean, round, sum } from '../math/statistics.js';
import { PHONES, type Phone } from '../phones.js';
import { isFlagged, type PhoneResult, type Scored, type SoundResult, type WordResult } from '../result.js';
import type { Target } from '../skills.js';

/** One sound that was judged, of a word that counts. */
export interface Token {
  word: WordResult;
  phone: PhoneResult;
  /** 0 to 1: the chance that it went wrong. */
  doubt: number;
}

export interface WeakSound {
  /** Null for a sound that is added. */
  expected: Phone | null;
  /** What it most often became. Null when it was dropped, and `expected` when it was no other sound. */
  heard: Phone | null;
  /** How often it was there to be said, and the mean chance that it was, from 0 to 100. */
  count: number;
  score: number;
  /** The log-odds that the speaker has a habit here rather than none. */
  evidence: number;
  /** The flagged tokens, those that became `heard` first. There is at least one. */
  examples: Token[];
}

/** How often a sound goes wrong for someone who has it, and for those who have a habit with it. */
const SLIP_RATE = 0.01;
const HABIT_RATES = [0.2, 0.5, 0.85];
/** No token is surer than this either way, since speech and the detector both have their accidents. */
const SUREST = 0.995;
/** What a sound that is said rightly scores on average. */
export const USUAL_SCORE = 90;
/** A habit is likelier beforehand with a sound that most first languages lack. */
const HARD_SOUND_EVIDENCE = 1.5;
const LEAST_EVIDENCE = 1.3;
/** Among many sounds one will look wrong by chance, so each tenfold of them asks this much more evidence. */
const EVIDENCE_FOR_MANY = 2.2;
const FEW_SOUNDS = 12;
/** About one word in this many offers a place for any one added sound. */
const WORDS_FOR_AN_ADDITION = 4;

const counts = ({ omitted, excused }: WordResult): boolean => !omitted && !excused;

/** A guessed pronunciation may itself be the mistake, and another word says nothing of this one's sounds. */
export const isTelling = (word: WordResult): boolean => counts(word) && !word.guessed && !word.otherWord;

/** An added sound may have only its `score`. */
export const tokensOf = (words: WordResult[]): Token[] => words.filter(counts)
  .flatMap((word) => word.phones.filter(({ verdict }) => verdict !== 'unjudged')
    .map((phone) => ({ word, phone, doubt: 1 - (phone.said ?? phone.score) / 100 })));

function grouped(tokens: Token[], key: (phone: PhoneResult) => string | null): Map<string | null, Token[]> {
  const groups = new Map<string | null, Token[]>(tokens.map(({ phone }) => [key(phone), []]));
  for (const token of tokens) groups.get(key(token.phone))!.push(token);
  return groups;
}

const scoreOf = (doubts: number[]): number => round(100 * (1 - mean(doubts)), 1);

export function summariseSounds(words: WordResult[]): SoundResult[] {
  const groups = grouped(tokensOf(words), ({ expected }) => expected);
  return PHONES.filter((phone) => groups.has(phone)).map((phone) => {
    const doubts = groups.get(phone)!.map(({ doubt }) => doubt);
    return { phone, count: doubts.length, score: scoreOf(doubts) };
  });
}

/** `doubts` pairs each doubt with how many tokens have it. */
function habitEvidence(target: Target | null, doubts: (readonly [doubt: number, tokens: number])[]): number {
  const likelihood = (rate: number): number => sum(doubts.map(([doubt, tokens]) => {
    const chance = 0.5 + (doubt - 0.5) * (2 * SUREST - 1);
    return tokens * Math.log(rate * chance + (1 - rate) * (1 - chance));
  }));
  const habits = HABIT_RATES.map(likelihood);
  const best = Math.max(...habits);
  const prior = HARD_SOUNDS.some((sound) => sound === target) ? HARD_SOUND_EVIDENCE : 0;
  return prior + best + Math.log(mean(habits.map((habit) => Math.exp(habit - best)))) - likelihood(SLIP_RATE);
}

/** Those that are sure enough among so many `tokens`, the surest first. */
function surest<T extends { evidence: number }>(sounds: T[], tokens: number): T[] {
  const least = LEAST_EVIDENCE + EVIDENCE_FOR_MANY * Math.log10(Math.max(1, tokens / FEW_SOUNDS));
  return sounds.filter(({ evidence }) => evidence > least).sort((a, b) => b.evidence - a.evidence);
}

/** The same ranking, for what keeps only each sound's count and mean. Its tokens are taken to be right or wrong. */
export const weakTallies = <T extends { sound: Target; count: number; score: number }>(
  tallies: T[],
): (T & { evidence: number })[] => surest(
  tallies.map((tally) => {
    const wrong = tally.count * clamp((USUAL_SCORE - tally.score) / USUAL_SCORE, 0, 1);
    const evidence = habitEvidence(tally.sound, [[1, wrong], [1 - USUAL_SCORE / 100, tally.count - wrong]]);
    return { ...tally, evidence };
  }),
  sum(tallies.map(({ count }) => count)),
);

/** Every sound that has a flag, the likeliest habit first. */
export function flaggedSounds(results: Pick<Scored, 'words'>[]): WeakSound[] {
  const words = results.flatMap((result) => result.words).filter(isTelling);
  const tokens = tokensOf(words);
  const bySound = [...grouped(tokens, ({ expected, heard }) => expected ?? `+${heard}`).values()];
  return bySound.flatMap((own): WeakSound[] => {
    const flagged = own.filter(({ phone }) => isFlagged(phone));
    if (flagged.length === 0) return [];
    const { expected } = own[0].phone;
    const unadded = expected ? 0 : Math.max(0, Math.round(words.length / WORDS_FOR_AN_ADDITION) - own.length);
    const doubts = [...own.map(({ doubt }) => doubt), ...new Array<number>(unadded).fill(0)];
    const weight = (some: Token[]): number => sum(some.map(({ doubt }) => doubt));
    const examples = [...grouped(flagged, ({ heard }) => heard).values()].sort((a, b) => weight(b) - weight(a)).flat();
    const [{ heard }, evidence] = [examples[0].phone, habitEvidence(expected, doubts.map((doubt) => [doubt, 1]))];
    return [{ expected, heard, count: doubts.length, score: scoreOf(doubts), evidence, examples }];
  }).sort((a, b) => b.evidence - a.evidence);
}

/** The sounds that the evidence says are weak, the surest habit first. Often there is none. */
export const weakSounds = (results: Pick<Scored, 'words'>[]): WeakSound[] =>
  surest(flaggedSounds(results), tokensOf(results.flatMap(({ words }) => words).filter(isTelling)).length);
