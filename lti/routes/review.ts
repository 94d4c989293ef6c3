import { z } from 'zod';
import { notFound } from '../../adapters/service/http/errors.js';
import { round } from '../../core/math/statistics.js';
import { assignmentById } from '../assignments/store.js';
import { isFeedbackHidden } from '../grades/secrecy.js';
import { ruleOnFlag } from '../review/flags.js';
import { saveRemark } from '../review/remarks.js';
import { askAbout, letStand } from '../review/requests.js';
import { MAX_COMMENT_CHARACTERS } from '../review/views.js';
import { newVoice } from '../review/voice.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';
import { FINDERS } from './scope.js';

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

export function reviewRoutes(tool: Tool): Route[] {
  const { db, uploads } = tool;
  return [
    route('PUT', '/attempts/:attempt/voice/:uploadId', {
      who: 'teaching', isHarmless: true,
      // It is looked for again, since its student's data may be deleted during a slow upload.
      handle: ({ session, attempt, request }) => uploads.accept(request, session.member.id,
        async () => newVoice(await FINDERS.attempt(tool, session, attempt.id))),
    }),
    route('PUT', '/attempts/:attempt/remark', {
      who: 'teaching', body: remarkSchema,
      handle: ({ session, attempt, body }) => saveRemark(tool, session, attempt, body),
    }),
    route('PUT', '/attempts/:attempt/flags', {
      who: 'teaching', body: rulingSchema,
      handle: ({ session, attempt, body }) =>
        db.transaction().execute((transaction) => ruleOnFlag(tool, transaction, session.member, attempt, body)),
    }),
    route('PUT', '/attempts/:attempt/requests', {
      who: 'learning', body: requestSchema,
      async handle({ session, attempt, body: { isAsked, ...place } }) {
        // The answer would tell which words are flagged.
        const isSecret = attempt.state !== 'graded'
          || await isFeedbackHidden(db, await assignmentById(db, attempt.assignment_id), session.member.id);
        if (isSecret) throw notFound('attempt');
        await db.transaction().execute((transaction) => askAbout(transaction, attempt, place, isAsked));
      },
    }),
    route('PUT', '/attempts/:attempt/heard', {
      who: 'teaching', body: wordSchema,
      handle: ({ session, attempt, body }) =>
        db.transaction().execute((transaction) => letStand(transaction, session.member, attempt, body)),
    }),
  ];
}
