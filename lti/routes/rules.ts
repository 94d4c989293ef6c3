// Who may call a route.
import { HttpError } from '../../adapters/service/http/errors.js';
import { coded, type Coded } from '../../core/language/types.js';
import { isLimited } from '../class/sections.js';
import type { MemberRow } from '../schema.js';
import { AUTHORS } from '../sessions.js';
import type { Role } from '../views.js';

interface Demands {
  roles: Role[];
  barsAssistants?: true;
  barsLimited?: true;
}

const RULES = {
  /** Anyone in the course. */
  attending: { roles: ['instructor', 'designer', 'learner'] },
  learning: { roles: ['learner'] },
  /** Who may add an activity is the platform's to decide, so assistants may too. */
  authoring: { roles: AUTHORS },
  /** For changing what an activity holds. */
  editing: { roles: AUTHORS, barsAssistants: true },
  /** Instructors and their assistants, within the sections that they see. */
  teaching: { roles: ['instructor'] },
  /** For what is an instructor's own, within the sections that they see. */
  leading: { roles: ['instructor'], barsAssistants: true },
  /** For what shows the work of every section. */
  overseeing: { roles: ['instructor'], barsLimited: true },
  /** For what changes the grades or the recordings of every section. */
  governing: { roles: ['instructor'], barsAssistants: true, barsLimited: true },
} satisfies Record<string, Demands>;

export type Rule = keyof typeof RULES;

function objectionTo(member: MemberRow, rule: Rule): Coded | string | undefined {
  const { roles, barsAssistants, barsLimited }: Demands = RULES[rule];
  if (!roles.includes(member.role)) return coded('course.session.role');
  if (barsAssistants && member.is_assistant) {
    return "Only the course's instructors can do that. Assistants grade and comment.";
  }
  if (barsLimited && isLimited(member)) {
    return 'That concerns the whole class, and you are limited to your own sections.';
  }
  return undefined;
}

export const meets = (member: MemberRow, rule: Rule): boolean => objectionTo(member, rule) === undefined;

export function enforce(member: MemberRow, rule: Rule): void {
  const objection = objectionTo(member, rule);
  if (objection) throw new HttpError(403, 'role', objection);
}
