import { Router } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { round } from '../../core/math/statistics.js';
import { assignmentById } from '../assignments/store.js';
import { visibleAttempt } from '../grades/access.js';
import { isFeedbackHidden } from '../grades/secrecy.js';
import { ruleOnFlag } from '../review/flags.js';
import { saveRemark } from '../review/remarks.js';
import { askAbout, letStand } from '../review/requests.js';
import { MAX_COMMENT_CHARACTERS } from '../review/views.js';
import { newVoice } from '../review/voice.js';
import { sessionOf } from '../sessions.js';
import type { Tool } from '../tool.js';
import { namedAttempt, teaching } from './scope.js';

const PERCENT = 'A grade must be a number from 0 to 100.';

const remarkSchema = z.object({
  percent: z.number(PERCENT).min(0, PERCENT).max(100, PERCENT).transform((percent) => round(percent, 2)).nullable(),
  comment: z.string().trim().max(MAX_COMMENT_CHARACTERS, `A comment may have ${MAX_COMMENT_CHARACTERS} characters.`),
  voiceId: z.string().nullable().default(null),
  seen: z.number().nullable().default(null),
  seenAttempts: z.int().optional(),
});
const wordSchema = z.object({ item: z.int(), word: z.int() });
const rulingSchema = wordSchema.extend({ place: z.int(), isDismissed: z.boolean(), label: z.string().optional() });
const requestSchema = wordSchema.extend({ isAsked: z.boolean() });

/** It takes a file, so it comes before the JSON parser. */
export const voiceRoutes = ({ db, uploads }: Tool): Router => Router()
  .put('/attempts/:id/voice/:uploadId', (request) =>
    uploads.accept(request, teaching(request).member.id, async () => newVoice(await namedAttempt(db, request))));

export function reviewRoutes(tool: Tool): Router {
  const { db } = tool;
  return Router()
    .put('/attempts/:id/remark', async (request, response) => {
      const attempt = await namedAttempt(db, request);
      await saveRemark(tool, teaching(request), attempt, checked(remarkSchema, request.body));
      response.json({});
    })
    .put('/attempts/:id/flags', async (request, response) => {
      const attempt = await namedAttempt(db, request);
      const ruling = checked(rulingSchema, request.body);
      const { member } = teaching(request);
      await db.transaction().execute((transaction) => ruleOnFlag(tool, transaction, member, attempt, ruling));
      response.json({});
    })
    .put('/attempts/:id/requests', async (request, response) => {
      const { member } = sessionOf(request, ['learner']);
      const attempt = await visibleAttempt(db, member, request.params.id);
      // The answer would tell which words are flagged.
      const isSecret = attempt?.state !== 'graded'
        || await isFeedbackHidden(db, await assignmentById(db, attempt.assignment_id), member.id);
      if (!attempt || isSecret) throw notFound('attempt');
      const { isAsked, ...place } = checked(requestSchema, request.body);
      await db.transaction().execute((transaction) => askAbout(transaction, attempt, place, isAsked));
      response.json({});
    })
    .put('/attempts/:id/heard', async (request, response) => {
      const attempt = await namedAttempt(db, request);
      const [{ member }, place] = [teaching(request), checked(wordSchema, request.body)];
      await db.transaction().execute((transaction) => letStand(transaction, member, attempt, place));
      response.json({});
    });
}
