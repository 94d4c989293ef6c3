import { Router } from 'express';
import { z } from 'zod';
import { checked } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { round } from '../../core/math/statistics.js';
import { countsSchema, strictnessSchema } from '../assignments/content.js';
import { ruleOnFlag } from '../review/flags.js';
import { saveRemark } from '../review/remarks.js';
import { beginRescore, dropDraft, previewRescore } from '../review/rescore-drafts.js';
import { applyRescore } from '../review/rescore.js';
import { MAX_COMMENT_CHARACTERS } from '../review/views.js';
import type { Tool } from '../tool.js';
import { MAX_ITEMS } from '../views.js';
import { namedAssignment, namedAttempt, teaching } from './scope.js';

const PERCENT = 'A grade must be a number from 0 to 100.';

const remarkSchema = z.object({
  percent: z.number(PERCENT).min(0, PERCENT).max(100, PERCENT).transform((percent) => round(percent, 2)).nullable(),
  comment: z.string().trim().max(MAX_COMMENT_CHARACTERS, `A comment may have ${MAX_COMMENT_CHARACTERS} characters.`),
});
const rulingSchema = z.object({ item: z.int(), word: z.int(), place: z.int(), isDismissed: z.boolean() });
const rulesSchema = z.object({
  texts: z.array(promptText).max(MAX_ITEMS), strictness: strictnessSchema, counts: countsSchema,
});

export function reviewRoutes(tool: Tool): Router {
  const { db } = tool;
  return Router()
    .put('/attempts/:id/remark', async (request, response) => {
      const attempt = await namedAttempt(db, request);
      await saveRemark(tool, teaching(request).member, attempt, checked(remarkSchema, request.body));
      response.json({});
    })
    .put('/attempts/:id/flags', async (request, response) => {
      const attempt = await namedAttempt(db, request);
      const ruling = checked(rulingSchema, request.body);
      const { member } = teaching(request);
      await db.transaction().execute((transaction) => ruleOnFlag(transaction, member, attempt, ruling));
      response.json({});
    })
    .put('/assignments/:id/rescore', async (request, response) => {
      response.json(await beginRescore(tool, await namedAssignment(db, request), checked(rulesSchema, request.body)));
    })
    .get('/assignments/:id/rescore', async (request, response) => {
      response.json(await previewRescore(tool, await namedAssignment(db, request)));
    })
    .delete('/assignments/:id/rescore', async (request, response) => {
      const { id } = await namedAssignment(db, request);
      await db.transaction().execute((transaction) => dropDraft(transaction, id));
      response.json({});
    })
    .post('/assignments/:id/rescore/apply', async (request, response) => {
      const { id } = await namedAssignment(db, request);
      const { seal } = checked(z.object({ seal: z.string() }), request.body);
      await applyRescore(tool, teaching(request).member, id, seal);
      response.json({});
    });
}
