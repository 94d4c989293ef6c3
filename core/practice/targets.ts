// What can be drilled, and against what. Browsers import this file too.
import { contrastsOf, pairsOf } from '../bank/pairs.js';
import { flaggedPhones } from '../feedback/findings.js';
import type { Mend } from '../feedback/messages/advice.js';
import { endingOf } from '../feedback/messages/endings.js';
import { soundsOfEnding } from '../feedback/skills.js';
import { soundsOf, targetOf, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { isFlagged, type DeliveryFinding, type PhoneResult, type WordResult } from '../result.js';
import { isSkill, SKILL_OF, type Target } from '../skills.js';
import { EDGES, slipAtEdge } from './judge-skills.js';
import { DRILL_SKILLS, type CardTarget, type DrillSkill, type DrillTarget } from './profile.js';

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

type Sound = Pick<PhoneResult, 'expected' | 'heard'>;

/** None for an added sound. */
export function drillOn({ expected, heard }: Sound, reference: Reference): DrillTarget | undefined {
  if (!expected) return undefined;
  const [sound, other] = [targetOf(expected, reference), targetOf(heard ?? expected, reference)];
  const enough = Math.min(FEW_PAIRS, pairsOf(sound, partnerOf(sound, undefined, reference), reference).length);
  return { kind: 'sound', sound, other: pairsOf(sound, other, reference).length >= enough ? other : undefined };
}

/** A word that was too weak is a matter of sentence stress, and one that was too strong of weak forms. */
export const drillOnFinding = ({ kind }: Pick<DeliveryFinding, 'kind'>): DrillTarget =>
  ({ kind: 'skill', skill: kind === 'weak' ? 'sentence-stress' : SKILL_OF[kind] });

/** The pattern, if any, that a word's flag on `sound` breaks. */
function patternAt(word: WordResult, { expected, heard }: Sound): DrillSkill | undefined {
  const place = word.phones.findIndex((one) => isFlagged(one) && one.expected === expected && one.heard === heard);
  const ending = endingOf(word);
  if (ending && soundsOfEnding(word, ending).includes(word.phones[place])) return ending;
  return EDGES.find((edge) => slipAtEdge(word, edge) === place);
}

export function drillOnMend({ finding, word, line, ...sound }: Sound & Pick<Mend, 'finding' | 'word' | 'line'>,
  reference: Reference): DrillTarget | undefined {
  if (finding) return drillOnFinding(finding);
  const skill = line?.kind === 'stress' ? 'stress' : word && patternAt(word, sound);
  return skill ? { kind: 'skill', skill } : drillOn(sound, reference);
}

export function drillForWord(word: WordResult, reference: Reference): DrillTarget | undefined {
  if (word.omitted || word.excused || word.otherWord) return undefined;
  return flaggedPhones(word).map((flag) => drillOnMend({ ...flag, word }, reference)).find(Boolean)
    ?? (word.stress?.verdict === 'wrong' ? drillOf('stress') : undefined);
}
