import { migrate, type Migration } from '../../adapters/service/storage/migrate.js';
import type { Database } from '../../adapters/service/storage/schema.js';
import { TAKE_MIGRATIONS } from '../../adapters/service/takes/migrations/index.js';
import type { LtiDatabase, LtiTables } from '../schema.js';
import { createRegistrations } from './01-registrations.js';
import { createLaunches } from './02-launches.js';
import { createAssignments } from './03-assignments.js';
import { createGrades } from './04-grades.js';
import { createReview } from './05-review.js';
import { createListenerStudy } from './06-listener-study.js';
import { createConditions } from './07-conditions.js';
import { followTheTerm } from './08-term.js';
import { createPractice } from './09-practice.js';
import { createRulings } from './10-rulings.js';
import { knowOwnGrades } from './11-gradebook.js';
import { storeCodes } from './12-codes.js';
import { chooseReferences } from './13-references.js';
import { chooseLanguages } from './14-languages.js';
import { giveLastWord } from './15-last-word.js';
import { nameUnits } from './16-units.js';

export const LTI_MIGRATIONS: Migration[] = [
  createRegistrations,
  createLaunches,
  createAssignments,
  createGrades,
  createReview,
  createListenerStudy,
  createConditions,
  followTheTerm,
  createPractice,
  createRulings,
  knowOwnGrades,
  storeCodes,
  chooseReferences,
  chooseLanguages,
  giveLastWord,
  nameUnits,
];

export async function migrateLti(db: Database): Promise<LtiDatabase> {
  await migrate(db, 'takes', TAKE_MIGRATIONS);
  return migrate<LtiTables>(db, 'lti', LTI_MIGRATIONS);
}
