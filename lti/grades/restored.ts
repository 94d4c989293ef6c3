import type { LtiDatabase } from '../schema.js';

/** Since the backup, the gradebook may have been given newer grades than those that were waiting in it. */
export async function doubtWaitingGrades(db: LtiDatabase): Promise<void> {
  await db.updateTable('lti_grades').set({ caution: 'restored', may_replace: null })
    .where('state', 'in', ['held', 'sending', 'refused']).execute();
}
