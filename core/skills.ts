import type { Phone } from './phones.js';
import type { DeliveryKind, Loss } from './result.js';

/** What can be taught and graded beside single sounds. `ed` and `s` are the endings, and `stress` is word stress. */
export const SKILLS = ['ed', 's', 'stress', 'weak-forms', 'pauses', 'tune'] as const;
export type Skill = (typeof SKILLS)[number];

/** What a grade can be limited to. */
export type Target = Phone | Skill;

export const isSkill = (target: string): target is Skill => (SKILLS as readonly string[]).includes(target);

export const SKILL_OF = {
  'break': 'pauses', 'run-on': 'pauses', 'flat': 'tune', 'tune': 'tune', 'strong': 'weak-forms', 'weak': 'weak-forms',
} as const satisfies Record<DeliveryKind, Skill>;

/** The line of the account in which a skill's faults stand. */
export const LINE_OF = {
  'ed': 'sound', 's': 'sound', 'stress': 'stress', 'weak-forms': 'rhythm', 'pauses': 'pauses', 'tune': 'tune',
} as const satisfies Record<Skill, Loss['kind']>;
