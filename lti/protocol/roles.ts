import type { Role } from '../views.js';

const MEMBERSHIP = 'http://purl.imsglobal.org/vocab/lis/v2/membership';
const TEST_USER = 'http://purl.imsglobal.org/vocab/lti/system/person#TestUser';

const BY_PRECEDENCE: [name: string, role: Role][] = [
  ['Instructor', 'instructor'], ['Learner', 'learner'], ['ContentDeveloper', 'designer'],
];

/**
 * Only roles in this course count: an institution's Instructor may be a student here. Short names are the older
 * spelling, which Moodle's roster uses. Observers and administrators with no part in the course get undefined.
 */
export function courseRole(roles: string[]): Role | undefined {
  const holds = (name: string): boolean =>
    roles.some(
      (role) => role === name || role === `${MEMBERSHIP}#${name}` || role.startsWith(`${MEMBERSHIP}/${name}#`),
    );
  return BY_PRECEDENCE.find(([name]) => holds(name))?.[1];
}

export const isTestUser = (roles: string[]): boolean => roles.includes(TEST_USER);

/** Canvas adds this to an assistant's Instructor role. Moodle has no such thing. */
export const isAssistant = (roles: string[]): boolean =>
  roles.some((role) => role.startsWith(`${MEMBERSHIP}/Instructor#TeachingAssistant`));

export const isEnrolled = (roles: string[]): boolean => roles.some((role) => role.startsWith(MEMBERSHIP));
