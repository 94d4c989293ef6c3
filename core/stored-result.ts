// The one place where a result of an earlier release takes today's shape. No grade changes by it.
import { inEnglish } from './errors.js';
import { accountFor, partsOfFlags } from './feedback/account.js';
import { summariseSounds } from './feedback/evidence.js';
import { outOfTime } from './feedback/messages/recording.js';
import { round } from './math/statistics.js';
import {
  isFlagged, type Assessment, type Failed, type Loss, type PhoneResult, type Retake, type Scored, type WordResult,
} from './result.js';

type Later = 'reference' | 'losses' | 'added' | 'delivery' | 'sounds' | 'skills' | 'notices';
export type EarlierScored = Omit<Scored, Later> & Partial<Pick<Scored, Later>> & { correctionFault?: string };
type EarlierRetake = Retake & { reason?: string };
type EarlierFailed = Omit<Failed, 'why'> & Partial<Pick<Failed, 'why'>> & { reason?: string };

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

const without = (field: string) => <Part extends object>(part: Part): Part =>
  Object.fromEntries(Object.entries(part).filter(([name]) => name !== field)) as Part;

/** Earlier releases stored English sentences. All but a correction's fault follow from the phones and the causes. */
const unworded = ({ correctionFault: fault, ...result }: EarlierScored): EarlierScored => ({
  ...result,
  words: result.words.map((word) => ({ ...word, phones: word.phones.map(without('tip')) })),
  practice: result.practice.map(without('tip')),
  notices: result.notices?.map(without('message')),
  ...(fault && { whyUncorrected: inEnglish(fault.replace('The correction was not used. ', ''), 'text') }),
});

export function upgraded(stored: EarlierScored): Scored {
  // Only the releases that had no reference stored sentences.
  const result = stored.reference ? stored : unworded(stored);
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

function upgradedRetake({ reason = '', ...retake }: EarlierRetake): Retake {
  const [, spoken, least, most] = /^You spoke for (\d+) s, .* (\d+) to (\d+) seconds/.exec(reason)?.map(Number) ?? [];
  return most ? { ...retake, why: outOfTime(retake, spoken, { least, most }) } : retake;
}

const upgradedFailure = ({ reason = '', ...failed }: EarlierFailed): Failed =>
  ({ why: inEnglish(reason, failed.cause), ...failed });

export const upgradedAssessment = (stored: EarlierScored | EarlierRetake | EarlierFailed): Assessment =>
  (stored.status === 'scored' ? upgraded(stored)
    : stored.status === 'retake' ? upgradedRetake(stored) : upgradedFailure(stored));

/** Every stored result is read through this. */
export const readResult = <Known extends Assessment = Assessment>(json: string): Known =>
  upgradedAssessment(JSON.parse(json)) as Known;
