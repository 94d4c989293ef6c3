import type { Phone } from './phones.js';

/** What can be taught and graded beside single sounds. `ed` and `s` are the endings, and `stress` is word stress. */
export const SKILLS = ['ed', 's', 'stress', 'weak-forms', 'pauses', 'tune'] as const;
export type Skill = (typeof SKILLS)[number];

/** What a grade can be limited to. */
export type Target = Phone | Skill;

export const isSkill = (target: string): target is Skill => (SKILLS as readonly string[]).includes(target);
