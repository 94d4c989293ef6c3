// What to tell a learner first: one thing that went well, and what to mend.
import { HARD_SOUNDS } from '../../contrasts.js';
import { coded, type Coded } from '../../language/types.js';
import type { Phone } from '../../phones.js';
import type { DeliveryFinding, Scored, WordResult } from '../../result.js';
import type { Skill } from '../../skills.js';
import { isSameLine, type Line } from '../account.js';
import { lineOfFinding } from '../dismissals.js';
import { isTelling, tokensOf } from '../evidence.js';
import { GOOD_SCORE, needsWork, PASS_MARK } from '../findings.js';
import { unmarked } from '../letters.js';
import { hasNothingToFix, lossTips } from './account.js';
import { deliveryFault } from './delivery.js';
import { NO_SOUND, plainFaults, practiceFault, type Fault } from './faults.js';
import { someOf } from './joining.js';
import { nameSoundIn } from './names.js';
import type { Learner } from './tips.js';

/** A skill that was tested less often than this may have been right by luck. */
const LEAST_TESTED = 2;
/** Praise for "the" or "of" rings hollow. */
const LEAST_SOUNDS = 3;
const SPELT_ALIKE: Partial<Record<Phone, Phone>> = { TH: 'DH', DH: 'TH', S: 'Z', Z: 'S' };
const MOST_NOT_UNDERSTOOD = 4;

const isWorthPraise = (word: WordResult): boolean =>
  isTelling(word) && !needsWork(word) && word.phones.length >= LEAST_SOUNDS;

/** Only a sound that was right every time, so that praise never meets a flag on what a learner takes for the same. */
function praiseOfSound({ words }: Scored, phone: Phone): Coded | undefined {
  const tokens = tokensOf(words.filter(isTelling)).filter((token) => token.phone.expected === phone);
  const alike = tokensOf(words).filter((token) => token.phone.expected === SPELT_ALIKE[phone]);
  if ([...tokens, ...alike].some((token) => token.phone.verdict !== 'good')) return undefined;
  const [best] = tokens.filter(({ word, doubt }) => isWorthPraise(word) && 100 * (1 - doubt) >= GOOD_SCORE)
    .sort((a, b) => a.doubt - b.doubt);
  return best && coded('well.sound', { sound: nameSoundIn(best.word, best.word.phones.indexOf(best.phone)) });
}

function praiseOfSkill({ words, skills }: Scored): Coded | undefined {
  const neverFailed = (skill: Skill): boolean => words.every((word) => (word.skills?.[skill] ?? 100) >= PASS_MARK);
  const best = skills
    .find(({ skill, count, score }) => count >= LEAST_TESTED && score >= GOOD_SCORE && neverFailed(skill));
  return best && coded(`well.skill.${best.skill}`);
}

function praiseOfWord({ words }: Scored): Coded | undefined {
  const clear = words.filter((word) => isWorthPraise(word) && word.score >= GOOD_SCORE
    && word.phones.every(({ verdict }) => verdict === 'good'));
  const [longest] = clear.sort((a, b) => b.phones.length - a.phones.length);
  return longest && coded('well.word', { word: unmarked(longest.text) });
}

/** Something true, and hard if possible. `troubles` are sounds to praise before others, such as those being learnt. */
export function wentWell(result: Scored, troubles: readonly Phone[] = []): Coded {
  if (hasNothingToFix(result) && notUnderstood(result).length === 0) return coded('well.all');
  const isWhole = result.transcript === undefined && result.words.length > 1
    && !result.words.some(({ omitted, otherWord }) => omitted || otherWord);
  return [...troubles, ...HARD_SOUNDS].map((phone) => praiseOfSound(result, phone)).find(Boolean)
    ?? praiseOfSkill(result) ?? praiseOfWord(result) ?? coded(isWhole ? 'well.whole' : 'well.tried');
}

export interface Mend extends Fault {
  /** The line of the account that it would win back. Words that were not understood have none. */
  line?: Line;
  /** The word that shows it. */
  word?: WordResult;
  finding?: DeliveryFinding;
}

/** The words of free speech that the recogniser could not make out. Their text is its best guess. */
export const notUnderstood = ({ words }: Scored): WordResult[] =>
  words.filter(({ excused, text }) => excused === 'unsure' && text !== '');

function mendsOfUnderstanding(result: Scored, { easier }: Learner): Mend[] {
  const texts = [...new Set(notUnderstood(result).map(({ text }) => text))];
  const words = someOf(texts.map(unmarked), MOST_NOT_UNDERSTOOD);
  const plain = coded('fault.notUnderstood', { count: texts.length, words });
  return texts.length > 0 ? [{ plain, tip: coded(easier ? 'easy.slowly' : 'tip.notUnderstood'), ...NO_SOUND }] : [];
}

function lineOf({ expected, heard }: Fault, word?: WordResult): Line {
  if (expected ?? heard) return { kind: 'sound', phone: (expected ?? heard)!, ...(!expected && { extra: true }) };
  return { kind: word?.otherWord ? 'unread' : 'stress' };
}

/** Each kind of fault once: the words that were not understood, and then by what each cost. Lead with the first. */
export function mendsOf(result: Scored, learner: Learner = {}): Mend[] {
  const { words, practice, delivery, losses, reference } = result;
  const audience = { ...learner, reference };
  const flagged = words.filter(needsWork).sort((a, b) => a.score - b.score).flatMap((word) =>
    plainFaults(word, audience).map((fault): Mend => ({ ...fault, word, line: lineOf(fault, word) })));
  const advised = practice.map((sound): Mend => {
    const fault = practiceFault(sound, [], audience);
    return flagged.find(({ expected, heard }) => expected === sound.expected && heard === sound.heard)
      ?? { ...fault, line: lineOf(fault) };
  });
  const ofDelivery = delivery.toSorted((a, b) => b.cost - a.cost).map((finding): Mend =>
    ({ ...deliveryFault(finding, words, learner), finding, line: { kind: lineOfFinding(finding) } }));
  const ofLines = lossTips({ ...result, withoutIpa: true }, learner).map(({ loss, name, tip }): Mend =>
    ({ plain: coded('text.sentence', { text: name }), tip, line: loss, ...NO_SOUND }));

  const isSame = (a: Mend, b: Mend): boolean => isSameLine(a.line!, b.line!) && a.finding?.kind === b.finding?.kind;
  const cost = ({ line }: Mend): number =>
    (line!.kind === 'overall' ? 0 : losses.find((loss) => isSameLine(loss, line!))?.points ?? 0);
  const all = [...advised, ...flagged, ...ofDelivery, ...ofLines];
  const distinct = all.filter((mend, place) => all.findIndex((other) => isSame(mend, other)) === place);
  return [...mendsOfUnderstanding(result, learner), ...distinct.sort((a, b) => cost(b) - cost(a))];
}

/** One thing that went well, and one to mend if there is any. */
export const leadOf = (result: Scored, learner?: Learner, troubles?: readonly Phone[]): { well: Coded; mend?: Mend } =>
  ({ well: wentWell(result, troubles), mend: mendsOf(result, learner)[0] });
