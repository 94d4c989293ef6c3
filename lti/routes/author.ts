import { Router } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { checkContent, TOO_MANY_ITEMS } from '../assignments/content.js';
import { checkPrompts } from '../assignments/prompts.js';
import {
  assignmentById, contentOf, insertAssignment, isLocked, lockAssignment, updateAssignment,
} from '../assignments/store.js';
import { deepLinkingResponse } from '../protocol/deep-linking.js';
import { dropDraft } from '../review/rescore-drafts.js';
import type { LtiDatabase } from '../schema.js';
import { AUTHORS, sessionOf, type Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { haveSameRules, MAX_ITEMS, type Overview } from '../views.js';

const LOCKED = 'A student has handed in, so the texts and the grading rules can change only by rescoring.';

const textsSchema = z.object({ texts: z.array(promptText).max(MAX_ITEMS, TOO_MANY_ITEMS) });

async function overviewOf(db: LtiDatabase, { assignmentId }: Session): Promise<Overview> {
  const row = await assignmentById(db, assignmentId);
  return {
    id: row.id, assignment: await contentOf(db, row), isLocked: await isLocked(db, row.id), model: row.model,
    isRefitted: row.scorer_id !== null,
  };
}

export const authorRoutes = (tool: Tool): Router => Router()
  .post('/prompts', async (request, response) => {
    sessionOf(request, AUTHORS);
    response.json(await checkPrompts(checked(textsSchema, request.body).texts));
  })
  .post('/assignments', async (request, response) => {
    const session = sessionOf(request, AUTHORS);
    const { course, deepLinking } = session;
    if (!deepLinking) throw notFound('place for a new assignment');
    const content = await checkContent(tool, session, request.body);
    const assignment = await tool.db.transaction().execute((db) =>
      insertAssignment(db, content, { courseId: course.id, model: tool.models.current.id }));
    const jwt = await deepLinkingResponse(tool, course, deepLinking, assignment);
    response.json({ returnUrl: deepLinking.returnUrl, jwt });
  })
  .get('/assignment', async (request, response) => {
    response.json(await overviewOf(tool.db, sessionOf(request, AUTHORS)));
  })
  .put('/assignment', async (request, response) => {
    const session = sessionOf(request, AUTHORS);
    const content = await checkContent(tool, session, request.body);
    response.json(await tool.db.transaction().execute(async (db) => {
      await lockAssignment(db, session.assignmentId ?? '');
      const { id, assignment: before, isLocked: hasAttempts } = await overviewOf(db, session);
      if (!haveSameRules(before, content)) {
        if (hasAttempts) throw new HttpError(409, 'locked', LOCKED);
        await dropDraft(db, id);
      }
      await updateAssignment(db, id, content);
      return overviewOf(db, session);
    }));
  });
