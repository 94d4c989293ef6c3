// What can be drilled, and against what. Browsers import this file too.
import { contrastsOf, pairsOf } from '../bank/pairs.js';
import type { Mend } from '../feedback/messages/advice.js';
import { endingOf } from '../feedback/messages/endings.js';
import { soundsOfEnding } from '../feedback/skills.js';
import { soundsOf, targetOf, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { isFlagged, type DeliveryFinding, type PhoneResult, type WordResult } from '../result.js';
import { isSkill, SKILL_OF, type Target } from '../skills.js';
import { soundAt } from './judge.js';
import { EDGES, slipAtEdge } from './judge-skills.js';
import { DRILL_SKILLS, type CardTarget, type DrillTarget } from './profile.js';

/** Equal for two targets that share a card: a sound has one, whatever it was last confused with. */
export function keyOf(target: CardTarget): string {
  switch (target.kind) {
    case 'sound': return target.sound;
    case 'skill': return target.skill;
    case 'word': return `word ${target.text.toLowerCase()}`;
  }
}

export const drillOf = (target: Target): DrillTarget =>
  (isSkill(target) ? { kind: 'skill', skill: target } : { kind: 'sound', sound: target });

/** All that may be offered. */
export const drillsOf = (reference: Reference): DrillTarget[] =>
  [...soundsOf(reference).map(drillOf), ...DRILL_SKILLS.map((skill) => ({ kind: 'skill', skill } as const))];

/** A sound that the reference lacks becomes the one that its words have there. */
export const asIn = (target: DrillTarget, reference: Reference): DrillTarget => (target.kind === 'sound'
  ? { ...target, sound: targetOf(target.sound, reference), other: target.other && targetOf(target.other, reference) }
  : target);

/** `other` if the reference has pairs for the two, and otherwise the sound's commonest confusion. */
export const partnerOf = (sound: Phone, other: Phone | undefined, reference: Reference): Phone =>
  (other && pairsOf(sound, other, reference).length > 0 ? other : contrastsOf(sound, reference)[0]);

/** Where English has fewer pairs than this, they are of words such as "pledger", which no learner needs. */
const FEW_PAIRS = 5;

/** None for an added sound. */
export function drillOn({ expected, heard }: Pick<PhoneResult, 'expected' | 'heard'>, reference: Reference):
DrillTarget | undefined {
  if (!expected) return undefined;
  const [sound, other] = [targetOf(expected, reference), targetOf(heard ?? expected, reference)];
  const enough = Math.min(FEW_PAIRS, pairsOf(sound, partnerOf(sound, undefined, reference), reference).length);
  return { kind: 'sound', sound, other: pairsOf(sound, other, reference).length >= enough ? other : undefined };
}

/** A word that was too weak is a matter of sentence stress, and one that was too strong of weak forms. */
export const drillOnFinding = ({ kind }: Pick<DeliveryFinding, 'kind'>): DrillTarget =>
  ({ kind: 'skill', skill: kind === 'weak' ? 'sentence-stress' : SKILL_OF[kind] });

/** For the flag at `place`: the pattern that it breaks, or else its sound. */
function drillOnFlag(word: WordResult, place: number, reference: Reference): DrillTarget | undefined {
  const [flag, ending] = [word.phones[place], endingOf(word)];
  const skill = ending && soundsOfEnding(word, ending).includes(flag) ? ending
    : EDGES.find((edge) => slipAtEdge(word, edge) === place);
  if (skill) return { kind: 'skill', skill };
  return drillOn(flag.expected ? flag : { expected: soundAt(word, place), heard: null }, reference);
}

export function drillOnMend({ finding, word, line, expected, heard }: Mend, reference: Reference):
DrillTarget | undefined {
  if (finding) return drillOnFinding(finding);
  if (line?.kind === 'stress') return drillOf('stress');
  const flag = word?.phones.find((one) => isFlagged(one) && one.expected === expected && one.heard === heard);
  return word && flag ? drillOnFlag(word, word.phones.indexOf(flag), reference)
    : drillOn({ expected, heard }, reference);
}

export function drillForWord(word: WordResult, reference: Reference): DrillTarget | undefined {
  if (word.omitted || word.excused || word.otherWord) return undefined;
  return word.phones.map((phone, place) => (isFlagged(phone) ? drillOnFlag(word, place, reference) : undefined))
    .find(Boolean) ?? (word.stress?.verdict === 'wrong' ? drillOf('stress') : undefined);
}
