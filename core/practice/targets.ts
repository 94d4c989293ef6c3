// Browsers import this file too.
import { contrastsOf, pairsOf } from '../bank/pairs.js';
import { plainFaults, nameSound, write, type Fault, type Wording } from '../feedback/plain.js';
import { unmarked } from '../feedback/letters.js';
import type { Phone } from '../phones.js';
import type { WordResult } from '../result.js';
import { plainText } from '../take.js';
import type { DrillTarget, Target } from './profile.js';

/** Equal for two targets that share a card: a sound has one, whatever it was last confused with. */
export function keyOf(target: Target): string {
  switch (target.kind) {
    case 'sound': return target.sound;
    case 'stress': return 'stress';
    case 'ending': return `-${target.ending}`;
    case 'word': return `word ${target.text.toLowerCase()}`;
  }
}

/** `other` if English has pairs for the two, and otherwise the sound's commonest confusion. */
export const partnerOf = (sound: Phone, other?: Phone | null): Phone =>
  (other && pairsOf(sound, other).length > 0 ? other : contrastsOf(sound)[0]);

/** Where English has fewer pairs than this, they are of words such as "pledger", which no learner needs. */
const FEW_PAIRS = 5;

/** None for an added sound. */
export function drillOn({ expected: sound, heard }: Pick<Fault, 'expected' | 'heard'>): DrillTarget | undefined {
  if (!sound) return undefined;
  const enough = Math.min(FEW_PAIRS, pairsOf(sound, partnerOf(sound)).length);
  return { kind: 'sound', sound, other: heard && pairsOf(sound, heard).length >= enough ? heard : undefined };
}

export const drillForWord = (word: WordResult): DrillTarget | undefined =>
  plainFaults(word).map(drillOn).find(Boolean) ?? (word.stress?.verdict === 'wrong' ? { kind: 'stress' } : undefined);

export function nameTarget(target: Target): Wording {
  switch (target.kind) {
    case 'sound': return nameSound(target.sound);
    case 'stress': return ['word stress'];
    case 'ending': return [`the -${target.ending} ending`];
    case 'word': return ['the word ', unmarked(plainText(target.text))];
  }
}

export function drillTitle(target: Target): string {
  if (target.kind !== 'sound') return `Drill: ${write(nameTarget(target))}`;
  const [[own, other]] = pairsOf(target.sound, partnerOf(target.sound, target.other));
  return `Drill: “${own}” or “${other}”`;
}
