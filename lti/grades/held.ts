// A gradebook shows students their grades, so those of a test whose feedback waits for the close wait too.
import { startSweeping } from '../../adapters/service/sweeps.js';
import { MINUTE_MS } from '../../core/durations.js';
import type { Tool } from '../tool.js';
import { sendAgain } from './gradebook.js';
import { mustBeHeld } from './secrecy.js';

/** Looks at every held grade, so that it need not be told of a changed date, exception or setting. */
export async function releaseGrades(tool: Tool): Promise<void> {
  const { db } = tool;
  const held = await db.selectFrom('lti_grades').selectAll().where('state', '=', 'held').execute();
  for (const grade of held) {
    if (await mustBeHeld(db, grade)) continue;
    await db.transaction().execute((transaction) => sendAgain(tool, transaction, grade.link_id, grade.member_id));
  }
}

export function startReleasingGrades(tool: Tool): void {
  const failure = 'Held grades could not be released';
  startSweeping(tool, { everyMs: MINUTE_MS, failure, run: () => releaseGrades(tool) });
}
