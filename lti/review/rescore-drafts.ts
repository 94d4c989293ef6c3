// Scores handed-in recordings against corrected pronunciations, to one side, where no student or gradebook sees it.
import { randomUUID } from 'node:crypto';
import { HttpError } from '../../adapters/service/http/errors.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { plainText } from '../../core/take.js';
import type { Assessment } from '../../core/result.js';
import { checkPrompts } from '../assignments/prompts.js';
import { assignmentById, contentOf, lockAssignment } from '../assignments/store.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { withRefit } from '../study/scorers.js';
import type { Tool } from '../tool.js';
import { rulesOf } from '../views.js';
import { describeRules, draftOf, planRescore } from './rescore-plan.js';
import type { Rescore, Rules } from './views.js';

const RESCORE_JOB = 'lti.rescore';
/** Each look at the preview queues a few more, which picks up what was handed in after it began. */
const QUEUED_PER_LOOK = 20;

interface Task {
  assignmentId: string;
  draftId: string;
  takeId: string;
}

export async function dropDraft(db: LtiDatabase, assignmentId: string): Promise<void> {
  await lockAssignment(db, assignmentId);
  await db.deleteFrom('lti_rescores').where('assignment_id', '=', assignmentId).execute();
  await db.deleteFrom('lti_rescored_takes').where('assignment_id', '=', assignmentId).execute();
}

export async function previewRescore(tool: Tool, assignment: AssignmentRow, most = QUEUED_PER_LOOK):
Promise<Rescore | null> {
  const plan = await planRescore(tool.db, assignment);
  if (!plan) return null;
  const { draft, unscored, attempts, ...preview } = plan;
  await tool.db.transaction().execute(async (db) => {
    for (const takeId of unscored.slice(0, most)) {
      const task: Task = { assignmentId: assignment.id, draftId: draft.id, takeId };
      await tool.jobs.add(db, RESCORE_JOB, task, { id: `${draft.id}/${takeId}`, priority: PRIORITY.bulk });
    }
  });
  return preview;
}

async function checkRules(before: Rules, after: Rules): Promise<void> {
  const wording = ({ texts }: Rules): string => JSON.stringify(texts.map(plainText));
  if (wording(before) !== wording(after)) {
    throw new HttpError(409, 'locked', 'Students have read these words, so only their pronunciations can change.');
  }
  if (describeRules(before, after).length === 0) throw new HttpError(400, 'same', 'Nothing has changed.');
  for (const [item, { problem }] of (await checkPrompts(after.texts)).entries()) {
    if (problem) throw new HttpError(400, 'item', `Item ${item + 1}: ${problem}`);
  }
}

/** Takes the place of any earlier draft. */
export async function beginRescore(tool: Tool, assignment: AssignmentRow, rules: Rules): Promise<Rescore | null> {
  await checkRules(rulesOf(await contentOf(tool.db, assignment)), rules);
  await tool.db.transaction().execute(async (db) => {
    await dropDraft(db, assignment.id);
    await db.insertInto('lti_rescores')
      .values({ assignment_id: assignment.id, content: JSON.stringify({ ...rules, id: randomUUID() }) }).execute();
  });
  return previewRescore(tool, assignment, Infinity);
}

export function handleRescoring({ db, jobs, models, pool, recordings, takes }: Tool): void {
  async function store({ assignmentId, draftId, takeId }: Task, assess: (text: string) => Promise<Assessment | null>):
  Promise<void> {
    const [draft, take] = [await draftOf(db, assignmentId), await takes.find(takeId)];
    if (draft?.id !== draftId || !take?.has_audio) return;
    const text = draft.texts[take.item];
    const result = await assess(text);
    const row = { text, result: JSON.stringify(result), score: result?.status === 'scored' ? result.score : null };
    await db.transaction().execute(async (transaction) => {
      await lockAssignment(transaction, assignmentId);
      if ((await draftOf(transaction, assignmentId))?.id !== draftId) return;
      await transaction.insertInto('lti_rescored_takes')
        .values({ ...row, take_id: takeId, assignment_id: assignmentId })
        .onConflict((conflict) => conflict.column('take_id').doUpdateSet(row)).execute();
    });
  }

  jobs.handle<Task>(RESCORE_JOB, {
    capacity: pool,
    maxAttempts: 5,
    run: (task) => store(task, async (text) => {
      const { model: modelId, scorer_id } = await assignmentById(db, task.assignmentId);
      const model = await models.byId(modelId);
      const result = await recordings.withFile(task.takeId, (audio) => pool.assess({ audio, text, model }));
      return result.status === 'scored' ? withRefit(db, scorer_id, result) : result;
    }),
    // The preview then says that this recording keeps its score.
    onSetAside: (task) => store(task, async () => null),
  });
}
