// An assignment whose results come from another model than the one that the server has now.
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { SCORE_JOB } from '../../adapters/service/takes/scoring.js';
import { questionIn } from '../../core/transcript/question.js';
import type { Findings } from '../class/findings.js';
import { membersOf } from '../courses.js';
import { workOwner } from '../grades/access.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import type { Tool } from '../tool.js';
import type { Scoring } from './rescore-plan.js';
import type { EarlierModel } from './views.js';

export async function earlierModelOf({ db, models: { current } }: Tool, assignment: AssignmentRow):
Promise<EarlierModel> {
  // What is left of another model after a rescore is what could not be scored again.
  if (assignment.model === current.scoredAs) return { attempts: 0, rescorable: 0 };
  const attempts = db.selectFrom('lti_attempts as attempt').where('assignment_id', '=', assignment.id);
  const digests = await attempts.innerJoin('lti_findings as digest', 'digest.attempt_id', 'attempt.id')
    .select(['attempt.id', 'findings']).execute();
  const recordings = await attempts.innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes', 'takes.id', 'part.take_id').select(['attempt.id', 'text']).where('has_audio', '=', 1).execute();
  const heard = new Set(recordings.filter(({ text }) => !questionIn(text)).map(({ id }) => id));
  const earlier = digests.filter(({ findings }) => (JSON.parse(findings) as Findings).model !== current.scoredAs);
  return { attempts: earlier.length, rescorable: earlier.filter(({ id }) => heard.has(id)).length };
}

/** Tries that are not handed in are scored again, or they would bring the earlier model back. Lock the class first. */
export async function moveToModel(tool: Tool, db: LtiDatabase, assignment: AssignmentRow, { model, scorerId }: Scoring):
Promise<void> {
  await db.updateTable('lti_assignments').set({ model, scorer_id: scorerId }).where('id', '=', assignment.id).execute();
  for (const member of await membersOf(db, assignment.course_id)) {
    const takes = await db.updateTable('takes').set({ model }).where('owner', '=', workOwner(member.id, assignment.id))
      .returning(['id', 'text', 'status', 'has_audio', 'keeps_result']).execute();
    for (const { id, text, status, has_audio, keeps_result } of takes) {
      if (status !== 'scored' || !has_audio || keeps_result || questionIn(text)) continue;
      await db.updateTable('takes').set({ status: 'waiting', score: null, result: null }).where('id', '=', id)
        .execute();
      await tool.jobs.add(db, SCORE_JOB, id, { priority: PRIORITY.bulk });
    }
  }
}
