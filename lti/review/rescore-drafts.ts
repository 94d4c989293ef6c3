// Scores handed-in recordings again, to one side, where no student or gradebook sees it.
import { randomUUID } from 'node:crypto';
import { HttpError } from '../../adapters/service/http/errors.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { handleScoring } from '../../adapters/service/scoring.js';
import { requestOf } from '../../adapters/service/takes/scoring.js';
import { DAY_MS } from '../../core/durations.js';
import { lockVersion } from '../assignments/edit.js';
import { haveSameRules, haveSameWords, patchBetween } from '../assignments/edits.js';
import {
  adoptedFor, assignmentById, contentOf, identified, itemNumber, itemsOf, lockAssignment,
} from '../assignments/store.js';
import type { Assignment, Content } from '../assignments/views.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { withRefit } from '../study/scorers.js';
import type { Tool } from '../tool.js';
import { draftOf, planRescore, type Draft } from './rescore-plan.js';
import type { Rescore } from './views.js';

const RESCORE_JOB = 'lti.rescore';
/** Each look at the preview queues a few more, which picks up what was handed in after it began. */
const QUEUED_PER_LOOK = 20;
const KEEP_READINGS_MS = 365 * DAY_MS;

interface Task {
  assignmentId: string;
  draftId: string;
  takeId: string;
}

export async function dropDraft(db: LtiDatabase, assignmentId: string): Promise<void> {
  await db.updateTable('lti_assignments').set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', assignmentId).execute();
  await db.deleteFrom('lti_rescores').where('assignment_id', '=', assignmentId).execute();
  await db.deleteFrom('lti_rescored_takes').where('assignment_id', '=', assignmentId).execute();
}

async function replaceDraft(db: LtiDatabase, assignment_id: string, { patch, scoring }: Omit<Draft, 'id'>):
Promise<void> {
  await dropDraft(db, assignment_id);
  const content = JSON.stringify({ ...patch, scoring, id: randomUUID() });
  await db.insertInto('lti_rescores').values({ assignment_id, content }).execute();
}

export async function previewRescore(tool: Tool, assignment: AssignmentRow, most = QUEUED_PER_LOOK):
Promise<Rescore | null> {
  const plan = await planRescore(tool.db, assignment);
  if (!plan) return null;
  const { draft, unscored, settled, attempts, ...preview } = plan;
  await tool.db.transaction().execute(async (db) => {
    for (const takeId of unscored.slice(0, most)) {
      const task: Task = { assignmentId: assignment.id, draftId: draft.id, takeId };
      await tool.jobs.add(db, RESCORE_JOB, task, { id: `${draft.id}/${takeId}`, priority: PRIORITY.bulk });
    }
  });
  return preview;
}

function checkChange(before: Assignment, after: Assignment): void {
  const hasSameItems = before.items.length === after.items.length && before.items.every(({ id, text }, place) =>
    id === after.items[place].id && haveSameWords(text, after.items[place].text));
  if (!hasSameItems) {
    throw new HttpError(409, 'locked', 'Students have read these words, so only their pronunciations can change.');
  }
  if (haveSameRules(before, after)) throw new HttpError(400, 'same', 'Nothing has changed that decides a grade.');
}

/** The whole edit waits. It takes the place of any earlier one, which whoever saw this version has seen too. */
export async function beginRescore(tool: Tool, assignmentId: string, version: number, content: Content):
Promise<Rescore | null> {
  await tool.db.transaction().execute(async (db) => {
    const row = await lockVersion(db, assignmentId, version);
    const [before, after] = [await contentOf(db, row), await identified(db, row, content)];
    checkChange(before, after);
    const patch = patchBetween(before, after);
    await replaceDraft(db, row.id, { patch, scoring: (await draftOf(db, row.id))?.scoring });
    // A new model reading is deleted like practice until an item uses it, and the decision may take longer than that.
    for (const id of Object.values(patch.readings ?? {}).filter((reading) => reading !== null)) {
      await db.updateTable('takes').set({ expires_at: Date.now() + KEEP_READINGS_MS })
        .where('id', '=', id).where('expires_at', 'is not', null).execute();
    }
  });
  return previewRescore(tool, await assignmentById(tool.db, assignmentId), Infinity);
}

/** With the model that new assignments get. An edit that is already waiting stays part of the rescore. */
export async function beginModelRescore(tool: Tool, assignmentId: string): Promise<Rescore | null> {
  const { id: model } = tool.models.current;
  await tool.db.transaction().execute(async (db) => {
    await lockAssignment(db, assignmentId);
    const [row, waiting] = [await assignmentById(db, assignmentId), await draftOf(db, assignmentId)];
    if (waiting?.scoring?.model === model) return;
    const content = await contentOf(db, row);
    const scoring = { model, scorerId: await adoptedFor(db, row.course_id, model) };
    await replaceDraft(db, row.id, { patch: waiting?.patch ?? patchBetween(content, content), scoring });
  });
  return previewRescore(tool, await assignmentById(tool.db, assignmentId), Infinity);
}

export function handleRescoring(tool: Tool): void {
  const { db, takes } = tool;
  handleScoring(tool, RESCORE_JOB, {
    async find({ assignmentId, draftId, takeId }: Task) {
      const [draft, take] = [await draftOf(db, assignmentId), await takes.find(takeId)];
      if (draft?.id !== draftId || !take?.has_audio) return undefined;
      const text = draft.patch.texts[itemNumber(await itemsOf(db, assignmentId), take.item) - 1];
      const assignment = await assignmentById(db, assignmentId);
      const { model, scorerId } = draft.scoring ?? { model: assignment.model, scorerId: assignment.scorer_id };
      const request = requestOf({ ...take, text, reference: draft.patch.reference ?? assignment.reference }, true);
      return { recording: takeId, model, request, assignment, draftId, scorerId };
    },
    // Without a score, the preview says that the recording keeps the one that it has.
    async deliver({ recording, request: { text }, assignment, draftId, scorerId }, assessed) {
      const result = assessed.status === 'scored' ? await withRefit(db, scorerId, assessed) : assessed;
      const row = { text, result: JSON.stringify(result), score: result.status === 'scored' ? result.score : null };
      await db.transaction().execute(async (transaction) => {
        await lockAssignment(transaction, assignment.id);
        if ((await draftOf(transaction, assignment.id))?.id !== draftId) return;
        await transaction.insertInto('lti_rescored_takes')
          .values({ ...row, take_id: recording, assignment_id: assignment.id })
          .onConflict((conflict) => conflict.column('take_id').doUpdateSet(row)).execute();
      });
    },
  });
}
