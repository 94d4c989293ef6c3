import type { GradeRow, LtiDatabase } from '../schema.js';
import { agreeing } from './compare.js';

/** Whether a grade that Canvas was seen to hold may have lost points there follows its submission's late mark. */
export async function noteLateness(db: LtiDatabase, { link_id, member_id }: GradeRow, isLate: boolean): Promise<void> {
  await db.updateTable('lti_grades').set(agreeing(isLate)).where((eb) => eb.and({ link_id, member_id }))
    .where((eb) => eb.or([eb('state', '=', 'sent'), eb('problem', '=', 'late')])).execute();
}
