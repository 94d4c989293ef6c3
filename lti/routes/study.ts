import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { countUse } from '../../adapters/service/http/limits.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { corpusFiles, isExportable } from '../study/corpus.js';
import { nextToRate, ratedTakes, saveRating } from '../study/ratings.js';
import { adoptRefit, makeRefit } from '../study/refits.js';
import { studyOf } from '../study/study.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

const RATING = 'A rating must be a number from 0 to 100.';
const NOTHING_TO_EXPORT = 'No rated recording has its audio still kept, or all were held to British English, '
  + 'which cannot be used for training.';
const REFITS_PER_MINUTE = 5;

const ratingSchema = z.object({ rating: z.number(RATING).min(0, RATING).max(100, RATING) });
const skippedSchema = z.object({ skipped: z.array(z.string()).default([]) }).prefault({});

export function studyRoutes(tool: Tool): Route[] {
  const { db, limits, log } = tool;
  return [
    route('GET', '/study', { who: 'teaching', handle: ({ session }) => studyOf(tool, session.course.id) }),
    route('POST', '/study/next', {
      who: 'teaching', isHarmless: true, body: skippedSchema,
      handle: ({ session, body }) => nextToRate(db, session.member, body.skipped),
    }),
    route('PUT', '/study/ratings/:take', {
      who: 'teaching', isHarmless: true, body: ratingSchema,
      handle: ({ session, take, body }) => saveRating(db, session.member, take.id, body.rating),
    }),
    route('POST', '/study/refits', {
      who: 'governing',
      async handle({ session: { course }, response }) {
        await countUse(limits, response, { key: `refit/${course.id}`, most: REFITS_PER_MINUTE });
        await makeRefit(tool, course);
        return studyOf(tool, course.id);
      },
    }),
    route('PUT', '/study/scorer', {
      who: 'governing', body: z.object({ id: z.string().nullable() }),
      async handle({ session: { member, course }, body }) {
        await adoptRefit(tool, member, body.id);
        return studyOf(tool, course.id);
      },
    }),
    route('GET', '/study/ratings.zip', {
      who: 'overseeing',
      async handle({ session, response }) {
        const rated = (await ratedTakes(db, session.course.id)).filter(isExportable);
        if (rated.length === 0) throw new HttpError(409, 'no-ratings', NOTHING_TO_EXPORT);
        await sendZip(response, 'ratings.zip', corpusFiles(tool, rated), log);
      },
    }),
  ];
}
