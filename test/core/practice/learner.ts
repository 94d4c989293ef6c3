import { english } from '../../../core/language/languages.js';
import * as loop from '../../../core/practice/loop.js';
import type { Profile } from '../../../core/practice/profile.js';
import type { Reference } from '../../../core/reference.js';
import type { Scored } from '../../../core/result.js';
import type { Skill } from '../../../core/skills.js';
import { skillsTested } from '../../../core/text/phrasing/skills.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { scored, word } from '../../helpers/results.js';

export const START = Date.UTC(2027, 0, 4, 18);

/** What each sound is said as, such as `{ TH: 'S' }`, and the skills that fail, such as `{ tune: '' }`. */
export type Habits = Record<string, string>;

/** A made-up reading of `text` by someone with these habits. */
export function reading(text: string, habits: Habits = {}, reference: Reference = 'either'): Scored {
  const prompt = parsePrompt(text, reference);
  const tested = skillsTested(prompt);
  const chances = (skills: Skill[]) => Object.fromEntries(skills.map((skill) => [skill, skill in habits ? 10 : 95]));
  return scored(prompt.map((each, at) => {
    const sounds = each.pronunciations[0].map(({ phone }) => (phone in habits ? `${phone}>${habits[phone]}` : phone));
    const stress = { expected: 0, heard: 0, verdict: 'good' } as const;
    return word(each.text, sounds.join(' '), 90, { stress, skills: chances(tested[at]) });
  }), { reference, delivery: [], skills: [] });
}

/** Answers the current step: rightly by ear, and aloud with `habits`. */
export function answer(profile: Profile, now: number, habits: Habits = {}): loop.Answer {
  const step = loop.currentStep(profile)!;
  return step.kind === 'listen' ? loop.answerByEar(profile, step.answer, now)!
    : loop.answerAloud(profile, step.text, reading(step.text, habits, profile.round!.reference), now)!;
}

/** Gives the summary's lines. */
export function playRound(profile: Profile, now: number, habits: Habits = {}): string[] {
  for (let answers = 0; answers < 300; answers++) {
    const { summary } = answer(profile, now, habits);
    if (summary) return summary.lines.map((line) => english(line));
  }
  throw new Error(`Stuck at "${loop.currentStep(profile)!.text}"`);
}
