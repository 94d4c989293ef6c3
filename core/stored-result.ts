// The one place where a result of an earlier release takes today's shape. No grade changes by it.
import { accountFor, partsOfFlags } from './feedback/account.js';
import { summariseSounds } from './feedback/evidence.js';
import { round } from './math/statistics.js';
import {
  isFlagged, type Assessment, type Failed, type Loss, type PhoneResult, type Retake, type Scored, type WordResult,
} from './result.js';

type Later = 'reference' | 'losses' | 'added' | 'delivery' | 'sounds' | 'skills' | 'notices';
export type EarlierScored = Omit<Scored, Later> & Partial<Pick<Scored, Later>>;

/** What a sound that was said rightly got on average, from the models that kept no account. */
const FULL_MARKS_AT = 90;

/** Release 0.1.0 kept no chances, and there a sound's rating and verdict stand in. */
const standIn = ({ score, verdict }: PhoneResult): number =>
  (verdict === 'good' ? score : verdict === 'extra' ? score / 10 : score / 5);

function upgradedPhone(phone: PhoneResult): PhoneResult {
  const said = phone.said ?? standIn(phone);
  if (!isFlagged(phone) || !phone.expected) return { ...phone, said };
  const sound = round(Math.max(0, 100 - (100 * said) / FULL_MARKS_AT), 1);
  return { ...phone, said, cost: { score: 0, word: 0, ...phone.cost, sound } };
}

function upgradedWord(word: WordResult): WordResult {
  if (word.omitted) return word;
  const unjudged = (phone: PhoneResult): PhoneResult => ({ ...phone, verdict: 'unjudged' });
  return { ...word, phones: word.phones.map(word.excused ? unjudged : upgradedPhone) };
}

/** The grade was in proportion to completeness. */
function unreadPart({ words, scores: { completeness = 100 } }: EarlierScored): Loss[] {
  const omitted = [...words.keys()].filter((index) => words[index].omitted);
  return omitted.length > 0 ? [{ kind: 'unread', points: 100 - completeness, words: omitted }] : [];
}

export function upgraded(result: EarlierScored): Scored {
  if (result.losses) return { reference: 'us', delivery: [], skills: [], ...result } as Scored;
  const words = result.words.map(upgradedWord);
  return {
    ...result,
    words,
    losses: accountFor([...partsOfFlags(words), ...unreadPart(result)], result.score),
    reference: 'us',
    added: [],
    delivery: [],
    skills: [],
    sounds: result.sounds ?? summariseSounds(words),
    notices: result.notices ?? [],
    fullMarksAt: FULL_MARKS_AT,
  };
}

export const upgradedAssessment = (stored: EarlierScored | Retake | Failed): Assessment =>
  (stored.status === 'scored' ? upgraded(stored) : stored);

/** Every stored result is read through this. */
export const readResult = <Known extends Assessment = Assessment>(json: string): Known =>
  upgradedAssessment(JSON.parse(json)) as Known;
