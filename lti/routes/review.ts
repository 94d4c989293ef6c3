import { Router } from 'express';
import { z } from 'zod';
import { checked } from '../../adapters/service/http/errors.js';
import { round } from '../../core/math/statistics.js';
import { ruleOnFlag } from '../review/flags.js';
import { saveRemark } from '../review/remarks.js';
import { MAX_COMMENT_CHARACTERS } from '../review/views.js';
import type { Tool } from '../tool.js';
import { namedAttempt, teaching } from './scope.js';

const PERCENT = 'A grade must be a number from 0 to 100.';

const remarkSchema = z.object({
  percent: z.number(PERCENT).min(0, PERCENT).max(100, PERCENT).transform((percent) => round(percent, 2)).nullable(),
  comment: z.string().trim().max(MAX_COMMENT_CHARACTERS, `A comment may have ${MAX_COMMENT_CHARACTERS} characters.`),
});
const rulingSchema = z.object({ item: z.int(), word: z.int(), place: z.int(), isDismissed: z.boolean() });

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
    });
}
