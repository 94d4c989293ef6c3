// Names, titles and instructions, the same on every surface. Browsers import this file too.
import { listed, pairsOf } from '../bank/pairs.js';
import { unmarked } from '../feedback/letters.js';
import { explainSkill, nameSkill, nameSound } from '../feedback/messages/names.js';
import { tipFor, type Audience } from '../feedback/messages/tips.js';
import { coded, type Coded } from '../language/types.js';
import { isSkill } from '../skills.js';
import { plainText } from '../take.js';
import type { CardTarget, DrillTarget, ListenStep, Round, SayStep, Step } from './profile.js';

export function nameOf(target: CardTarget): Coded {
  switch (target.kind) {
    case 'sound': return nameSound(target.sound);
    case 'skill': return isSkill(target.skill) ? nameSkill(target.skill) : coded(`practice.name.${target.skill}`);
    case 'word': return coded('practice.name.word', { word: unmarked(plainText(target.text)) });
  }
}

/** The tip, before there is any fault to explain. */
export function howToSay(target: DrillTarget, audience: Audience): Coded {
  if (target.kind === 'sound') return tipFor(target.sound, target.other ?? target.sound, audience);
  return isSkill(target.skill) ? explainSkill(target.skill) : coded(`practice.about.${target.skill}`);
}

export const whenDue = (days: number): Coded => coded('practice.when', { days });

export function titleOf({ kind, reference, steps: [{ target }] }: Round): Coded {
  if (kind === 'today' || kind === 'placement' || !target) {
    return coded(kind === 'today' ? 'practice.title.today' : 'practice.title.placement');
  }
  if (target.kind === 'point' || target.kind === 'word') return coded('practice.title.retry');
  const pair = target.kind === 'sound' && target.other && pairsOf(target.sound, target.other, reference)[0];
  return pair ? coded('practice.title.pair', { word: unmarked(pair[0]), other: unmarked(pair[1]) })
    : coded('practice.title.drill', { name: nameOf(target) });
}

const isAboutSentences = ({ text }: ListenStep): boolean => text.includes(' ');

function askToListen(step: ListenStep): Coded {
  const skill = step.target.kind === 'skill' ? step.target.skill : undefined;
  if (skill === 'stress' || skill === 'pauses' || skill === 'sentence-stress' || skill === 'tune') {
    return coded(`practice.listen.${skill}`);
  }
  return coded(isAboutSentences(step) ? 'practice.listen.sentence' : 'practice.listen.word');
}

function askToSay({ target, form, syllables, ending }: SayStep): Coded {
  if (!target) return coded('practice.say.measured');
  if (target.kind === 'word') return coded('practice.say.again');
  if (target.kind === 'point') return coded(`practice.say.point.${target.fault}`);
  if (syllables) return coded('practice.say.syllables', { syllables });
  if (target.kind === 'sound') {
    return coded(form === 'pair' ? 'practice.say.pair' : `practice.say.${form === 'word' ? form : 'sentence'}`,
      { name: nameOf(target) });
  }
  const { skill } = target;
  return ending && (skill === 'ed' || skill === 's') ? coded(`practice.say.ending.${skill}`, { ending })
    : coded(`practice.say.skill.${skill}`);
}

export const instructionOf = (step: Step): Coded => (step.kind === 'listen' ? askToListen(step) : askToSay(step));

/** A sentence is not quoted, since its marks are all that tells it from the other. */
export const describeChoice = (step: ListenStep, verdict: 'passed' | 'failed'): Coded => (isAboutSentences(step)
  ? coded(`practice.ear.sentence.${verdict}`)
  : coded(`practice.ear.word.${verdict}`, { answer: unmarked(step.choices[step.answer]) }));

/** The prompt to play once a listening step is answered: its choices side by side, where they sound different. */
export function comparisonOf(step: ListenStep): string {
  if (step.target.kind === 'skill' && step.target.skill === 'stress') return step.text;
  return isAboutSentences(step) ? step.choices.join('\n') : listed(step.choices);
}
