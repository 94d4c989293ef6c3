// Flags that a listener has found wrong. Browsers import this file too.
import { clamp, round, sum } from '../math/statistics.js';
import {
  DELIVERY_KINDS, isFlagged, type Cost, type DeliveryFinding, type Loss, type PhoneResult, type Scored, type Scores,
  type WordResult,
} from '../result.js';
import { LINE_OF, SKILL_OF, SKILLS, type Skill } from '../skills.js';
import { fitted, isSameLine, merged, partsOfFlags, pointsOf } from './account.js';
import { summariseSounds } from './evidence.js';
import { choosePractice } from './practice.js';
import { summariseSkills, withPassed, withSoundSkills } from './skills.js';

/** One flag in a result: the index of its word, and its place there. */
export interface FlagPlace {
  word: number;
  place: number;
}

/** The `place` of a word's stress. A sound's is its index in the word. */
export const STRESS_FLAG = -1;
/** The `place` of the finding that a word was not read. */
const UNREAD_FLAG = -2;

export const placeOfFinding = ({ word, kind }: DeliveryFinding): FlagPlace =>
  ({ word, place: UNREAD_FLAG - 1 - DELIVERY_KINDS.indexOf(kind) });

export const lineOfFinding = ({ kind }: DeliveryFinding): Loss['kind'] => LINE_OF[SKILL_OF[kind]];

/** More than rounding leaves between a line and its flags' costs. */
const LEAST_REST = 0.15;

/** In English: it names a flag to instructors, and in the stored record of what they did. */
function labelOf({ expectedIpa, heardIpa, expected, heard }: PhoneResult): string {
  if (expected === null) return `extra /${heardIpa}/`;
  if (heard === null) return `/${expectedIpa}/ was missing`;
  return expected === heard ? `/${expectedIpa}/ was unclear` : `/${expectedIpa}/ sounded like /${heardIpa}/`;
}

export function flagsOf({ omitted, phones, stress }: WordResult): { place: number; label: string }[] {
  if (omitted) return [{ place: UNREAD_FLAG, label: 'the word was not heard' }];
  return [
    ...phones.flatMap((phone, place) => (isFlagged(phone) ? [{ place, label: labelOf(phone) }] : [])),
    ...(stress?.verdict === 'wrong' ? [{ place: STRESS_FLAG, label: 'the stress was misplaced' }] : []),
  ];
}

const raised = (score: number, costs: Cost[], part: 'score' | 'word'): number =>
  round(clamp(score + sum(costs.map((cost) => cost[part])), 0, 100), 1);

/** A listener has heard it right, which no chance outweighs. */
const asGood = ({ cost, ...phone }: PhoneResult): PhoneResult[] => (phone.expected
  ? [{ ...phone, heard: phone.expected, heardIpa: phone.expectedIpa, verdict: 'good', score: 100, said: 100 }]
  : []);

function costsOf({ phones, stress }: WordResult, places: number[]): Cost[] {
  return [...new Set(places)].flatMap((place) => (place === STRESS_FLAG ? stress : phones[place])?.cost ?? []);
}

function mended(word: WordResult, places: number[]): WordResult {
  if (places.length === 0) return word;
  if (word.omitted) {
    return withPassed({ ...word, omitted: false, score: 100, phones: word.phones.flatMap(asGood) }, SKILLS);
  }
  const { otherWord, stress, ...rest } = word;
  const phones = word.phones.flatMap((phone, place) => (places.includes(place) ? asGood(phone) : phone));
  return withSoundSkills({
    ...rest,
    ...(otherWord && phones.some(isFlagged) && { otherWord }),
    score: raised(word.score, costsOf(word, places), 'word'),
    phones,
    stress: stress && places.includes(STRESS_FLAG)
      ? { expected: stress.expected, heard: stress.expected, verdict: 'good' }
      : stress,
  });
}

/** What the `unread` line holds beyond its flags is shared alike by its omitted words, or else by all its words. */
function unreadReturned(result: Scored, words: WordResult[]): number {
  const { points = 0, words: all = [] } = result.losses.find(({ kind }) => kind === 'unread') ?? {};
  const rest = points - pointsOf(partsOfFlags(result.words).filter(({ kind }) => kind === 'unread'));
  const omitted = all.filter((index) => result.words[index].omitted);
  const owners = omitted.length > 0 ? omitted : all;
  const cleared = owners.filter((index) => !words[index].omitted && !words[index].otherWord);
  return rest > LEAST_REST && cleared.length > 0 ? (rest * cleared.length) / owners.length : 0;
}

/** Each line less what its flags no longer cost. An erased transcript's flags have no line of their own. */
function linesLeft(result: Scored, words: WordResult[], ofUnread: number): Loss[] {
  const [before, after] = [result.words, words].map((each) => merged(partsOfFlags(each)));
  return result.losses.flatMap((line) => {
    if (!line.words || !['sound', 'stress', 'unread'].includes(line.kind)) return line;
    const [was, is] = [before, after].map((lines) => lines.find((other) => isSameLine(line, other)));
    const left = line.words.filter((index) => words[index].omitted || is?.words?.includes(index));
    const points = line.points - (was?.points ?? 0) - (line.kind === 'unread' ? ofUnread : 0);
    return left.length > 0 ? { ...line, points: Math.max(0, points) + (is?.points ?? 0), words: left } : [];
  });
}

/** An erased flag does not say which line it was in, so the lines of sounds and stress share what it gave back. */
function lessErased(lines: Loss[], score: number): Loss[] {
  const isErased = ({ kind, words }: Loss): boolean => !words && (kind === 'sound' || kind === 'stress');
  const kept = clamp(1 - (pointsOf(lines) - (100 - score)) / pointsOf(lines.filter(isErased)), 0, 1);
  return lines.map((line) => (isErased(line) ? { ...line, points: kept * line.points } : line));
}

function completenessWith({ scores: { completeness }, words: before }: Scored, words: WordResult[]): Partial<Scores> {
  const [was, is] = [before, words].map((each) => each.filter(({ omitted }) => omitted).length);
  if (is === was || completeness === undefined) return {};
  return { completeness: round(100 - ((100 - completeness) * is) / was, 1) };
}

/** Each finding gives back what it took, and passes as a try at its skill. */
function withoutFindings(result: Scored, gone: DeliveryFinding[]): Scored {
  if (gone.length === 0) return result;
  const delivery = result.delivery.filter((finding) => !gone.includes(finding));
  const covering = (findings: DeliveryFinding[], index: number): Skill[] => findings
    .filter(({ word, until = word }) => word <= index && index <= until).map(({ kind }) => SKILL_OF[kind]);
  const words = result.words.map((word, index) =>
    withPassed(word, covering(gone, index).filter((skill) => !covering(delivery, index).includes(skill))));
  const lines = result.losses.map((line) => {
    const own = gone.filter((finding) => lineOfFinding(finding) === line.kind);
    if (own.length === 0) return line;
    const left = line.words?.filter((word) => !own.some((finding) => finding.word === word)
      || covering(delivery, word).some((skill) => LINE_OF[skill] === line.kind));
    return { ...line, points: Math.max(0, line.points - sum(own.map(({ cost }) => cost))), words: left };
  });
  const score = round(100 - pointsOf(lines), 1);
  return { ...result, score, losses: fitted(lines, 100 - score), words, delivery, skills: summariseSkills(words) };
}

/** Each dismissed flag gives back the points that it took. Release 0.1.0 recorded none for a sound. */
function withoutFlags(result: Scored, dismissed: FlagPlace[]): Scored {
  if (dismissed.length === 0) return result;
  const places = result.words.map((_, index) => dismissed.flatMap(({ word, place }) => (word === index ? place : [])));
  const words = result.words.map((word, index) => mended(word, places[index]));
  const costs = result.words.flatMap((word, index) => costsOf(word, places[index]));
  const ofUnread = unreadReturned(result, words);
  const lines = linesLeft(result, words, ofUnread);
  const score = lines.length > 0 ? raised(result.score + ofUnread, costs, 'score') : 100;
  const accuracy = raised(result.scores.accuracy, costs, 'score');
  return {
    ...result,
    score,
    losses: fitted(lessErased(lines, score), 100 - score),
    scores: { ...result.scores, accuracy, ...completenessWith(result, words) },
    words,
    sounds: summariseSounds(words),
    skills: summariseSkills(words),
    practice: choosePractice(words, undefined, score),
  };
}

export function withoutDismissed(result: Scored, dismissed: FlagPlace[] = []): Scored {
  const isDismissed = ({ word, place }: FlagPlace): boolean =>
    dismissed.some((each) => each.word === word && each.place === place);
  const rest = withoutFindings(result, result.delivery.filter((finding) => isDismissed(placeOfFinding(finding))));
  return withoutFlags(rest, dismissed.filter(({ place }) => place >= UNREAD_FLAG));
}
