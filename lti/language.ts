import { matchLanguage, sayIn } from '../core/language/languages.js';
import type { Say } from '../core/language/say.js';
import { courseById } from './courses.js';
import type { LtiDatabase, MemberRow } from './schema.js';

/** For what reaches a student away from the pages. */
export async function sayTo(db: LtiDatabase, { course_id, language, locale }: MemberRow): Promise<Say> {
  return sayIn((await courseById(db, course_id)).is_kept_in_english ? 'en' : matchLanguage(language, locale));
}
