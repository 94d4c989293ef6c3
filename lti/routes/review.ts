import { z } from 'zod';
import { notFound } from '../../adapters/service/http/errors.js';
import { round } from '../../core/math/statistics.js';
import { PHONES } from '../../core/phones.js';
import { LOSS_KINDS } from '../../core/result.js';
import { assignmentById } from '../assignments/store.js';
import { isFeedbackHidden } from '../grades/secrecy.js';
import { ruleOn } from '../review/appeal.js';
import { saveRemark } from '../review/remarks.js';
import { askAbout, letStand } from '../review/requests.js';
import { MAX_COMMENT_CHARACTERS } from '../review/views.js';
import { newVoice } from '../review/voice.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';
import { FINDERS } from './scope.js';

const PERCENT = 'A grade must be a number from 0 to 100.';

const percentSchema = (digits: number): z.ZodType<number | null> =>
  z.number(PERCENT).min(0, PERCENT).max(100, PERCENT).transform((percent) => round(percent, digits)).nullable();

const remarkSchema = z.object({
  percent: percentSchema(2),
  comment: z.string().trim().max(MAX_COMMENT_CHARACTERS, `A comment may have ${MAX_COMMENT_CHARACTERS} characters.`),
  voiceId: z.string().nullable().default(null),
  seen: z.number().nullable().default(null),
  seenAttempts: z.int().optional(),
});
const wordSchema = z.object({ item: z.int(), word: z.int() });
const placeSchema = wordSchema.extend({ place: z.int(), label: z.string().optional() });
const flagSchema = placeSchema.extend({ isDismissed: z.boolean() });
const lineSchema = z.object({
  kind: z.enum(LOSS_KINDS), phone: z.enum(PHONES).optional(), extra: z.literal(true).optional(),
}).refine(({ kind, phone }) => (kind === 'sound') === (phone !== undefined), 'Only the line of a sound has a phone.');
const decisionSchema = z.discriminatedUnion('on', [
  placeSchema.extend({ on: z.literal('missed'), isAdded: z.boolean() }),
  z.object({ on: z.literal('line'), item: z.int(), line: lineSchema, isDismissed: z.boolean() }),
  z.object({ on: z.literal('mark'), item: z.int(), mark: percentSchema(1), seen: z.number().nullable() }),
  z.object({ on: z.literal('correction'), item: z.int() }),
]);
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
      who: 'teaching', body: flagSchema,
      handle: ({ session, attempt, body }) => ruleOn(tool, session.member, attempt, body.item, { on: 'flag', ...body }),
    }),
    route('PUT', '/attempts/:attempt/rulings', {
      who: 'teaching', body: decisionSchema,
      handle: ({ session, attempt, body }) => ruleOn(tool, session.member, attempt, body.item, body),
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
