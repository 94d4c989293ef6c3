// A grade on chosen sounds and skills alone. Browsers import this file too.
import { AccentorError } from '../errors.js';
import { forfeitOf } from '../grade/word-scores.js';
import { round, sum } from '../math/statistics.js';
import { soundsOf, targetOf, toIpa, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { isFlagged, type Loss, type PhoneResult, type Scored, type WordResult } from '../result.js';
import { isSkill, LINE_OF, SKILL_OF, SKILLS, type Skill, type Target } from '../skills.js';
import { phoneNamed } from '../text/ipa.js';
import { accountFor, partOf, pointsOf } from './account.js';
import { PASS_MARK } from './findings.js';
import { choosePractice } from './practice.js';
import { isEnding, soundsOfEnding } from './skills.js';

/** "S" and "/s/" are the sound, and "s" is the ending. */
function targetNamed(typed: string, reference: Reference): Target | undefined {
  const name = typed === 'S' ? typed : typed.toLowerCase().replace(/^-/, '');
  return isSkill(name) ? name : phoneNamed(typed.replaceAll('/', ''), reference);
}

/** Reads a list such as "TH,IY", "th iy", "θ, i" or "ed, pauses". */
export function parseFocus(list: string | readonly string[], reference: Reference = 'us'): Target[] {
  const names = [list].flat().flatMap((part) => part.match(/\/[^\s,;/]+\/|[^\s,;/]+/g) ?? []);
  const targets = names.map((name) => targetNamed(name, reference));
  const unknown = names.find((_, i) => !targets[i]);
  if (names.length > 0 && unknown === undefined) return [...new Set(targets as Target[])];
  const fault = unknown === undefined ? 'names no sound' : `names "${unknown.slice(0, 20)}", which is not a sound`;
  const known = `The sounds are ${soundsOf(reference).join(' ')}. It also takes ${SKILLS.join(', ')}.`;
  throw new AccentorError('usage', `The focus ${fault}. ${known}`);
}

function partOfSkill(word: WordResult, index: number, skill: Skill): Loss[] {
  const said = word.skills?.[skill];
  if (said === undefined) return [];
  if (word.omitted) return [{ kind: 'unread', points: 100, words: [index] }];
  const points = said < PASS_MARK ? 100 * forfeitOf(1 - said / 100) : 0;
  const flag = isEnding(skill) ? soundsOfEnding(word, skill).find(isFlagged) : undefined;
  return [flag ? partOf(word, index, flag, points) : { kind: LINE_OF[skill], points, words: [index] }];
}

/** Each try at a target has its part in the account, out of 100. One that was not judged is left out. */
function partsOfTargets({ words, reference }: Scored, targets: readonly Target[]): Loss[] {
  const counts = ({ expected, verdict }: PhoneResult): boolean =>
    expected !== null && verdict !== 'unjudged' && targets.includes(targetOf(expected, reference));
  return words.flatMap((word, index) => [
    ...word.phones.filter(counts)
      .map((phone) => partOf(word, index, phone, word.omitted ? 100 : isFlagged(phone) ? phone.cost?.sound ?? 0 : 0)),
    ...targets.filter(isSkill).flatMap((skill) => partOfSkill(word, index, skill)),
  ]);
}

/** An earlier release's grade stands as it was given. What its flags do not explain becomes `overall`. */
function scoreAsGiven({ sounds }: Scored, targets: readonly Target[], fullMarksAt: number, tokens: number): number {
  const own = sounds.filter(({ phone }) => targets.includes(phone));
  const earned = sum(own.map(({ count, score }) => count * score)) / fullMarksAt;
  return (100 * Math.min(sum(own.map(({ count }) => count)), earned)) / tokens;
}

/** The account limited to these targets, each try at which counts alike. Null if none was judged or unread. */
export function focusAccount(result: Scored, targets: readonly Target[]): Pick<Scored, 'score' | 'losses'> | null {
  const tokens = partsOfTargets(result, targets);
  if (tokens.length === 0) return null;
  const parts = tokens.filter(({ points }) => points > 0)
    .map((part) => ({ ...part, points: part.points / tokens.length }));
  const { fullMarksAt } = result;
  const exact = fullMarksAt ? scoreAsGiven(result, targets, fullMarksAt, tokens.length) : 100 - pointsOf(parts);
  const score = round(exact, 1);
  return { score, losses: accountFor(parts, score) };
}

export const focusScore = (result: Scored, targets: readonly Target[]): number | null =>
  focusAccount(result, targets)?.score ?? null;

function adviceOn({ words, reference }: Scored, focus: Target[], score: number): Scored['practice'] {
  const sounds = words.flatMap(({ phones }) => phones.flatMap(({ expected }): Phone[] =>
    (expected && focus.includes(targetOf(expected, reference)) ? [expected] : [])));
  const endings = words.flatMap((word) => focus.filter(isEnding).filter((ending) => word.skills?.[ending] !== undefined)
    .map((ending) => ({ ...word, phones: soundsOfEnding(word, ending) })));
  const onEndings = choosePractice(endings, undefined, score);
  return onEndings.length > 0 ? onEndings : choosePractice(words, sounds, score);
}

/** The same result, graded and advised on `focus` alone. */
export function focused(result: Scored, focus: Target[]): Scored {
  const account = focusAccount(result, focus);
  if (!account) {
    const named = focus.map((one) => (isSkill(one) ? `"${one}"` : `/${toIpa(one, null, result.reference)}/`));
    const fault = `No word that can be graded has ${named.join(' or ')}`;
    throw new AccentorError('text', `${fault}, so there is no grade on that focus.`);
  }
  const delivery = result.delivery.filter(({ kind }) => focus.includes(SKILL_OF[kind]));
  return { ...result, ...account, focus, delivery, practice: adviceOn(result, focus, account.score) };
}
