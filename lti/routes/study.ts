import { Router } from 'express';
import { z } from 'zod';
import { checked, HttpError } from '../../adapters/service/http/errors.js';
import { countUse } from '../../adapters/service/http/limits.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { corpusFiles } from '../study/corpus.js';
import { nextToRate, ratedTakes, saveRating } from '../study/ratings.js';
import { adoptRefit, makeRefit } from '../study/refits.js';
import { studyOf } from '../study/study.js';
import type { Tool } from '../tool.js';
import { governing, overseeing, teaching } from './scope.js';

const RATING = 'A rating must be a number from 0 to 100.';
const REFITS_PER_MINUTE = 5;

const ratingSchema = z.object({ rating: z.number(RATING).min(0, RATING).max(100, RATING) });
const skippedSchema = z.object({ skipped: z.array(z.string()).default([]) }).prefault({});

export function studyRoutes(tool: Tool): Router {
  const { db, limits, log } = tool;
  return Router()
    .get('/study', async (request, response) => void response.json(await studyOf(tool, teaching(request).course.id)))
    .post('/study/next', async (request, response) => {
      response.json(await nextToRate(db, teaching(request).member, checked(skippedSchema, request.body).skipped));
    })
    .put('/study/ratings/:id', async (request, response) => {
      await saveRating(db, teaching(request).member, request.params.id, checked(ratingSchema, request.body).rating);
      response.json({});
    })
    .post('/study/refits', async (request, response) => {
      const { course } = governing(request);
      await countUse(limits, response, { of: 'refits', key: `refit/${course.id}`, most: REFITS_PER_MINUTE });
      await makeRefit(tool, course);
      response.json(await studyOf(tool, course.id));
    })
    .put('/study/scorer', async (request, response) => {
      const { member, course } = governing(request);
      await adoptRefit(tool, member, checked(z.object({ id: z.string().nullable() }), request.body).id);
      response.json(await studyOf(tool, course.id));
    })
    .get('/study/ratings.zip', async (request, response) => {
      const rated = (await ratedTakes(db, overseeing(request).course.id)).filter(({ hasAudio }) => hasAudio);
      if (rated.length === 0) throw new HttpError(409, 'no-ratings', 'No rated recording has its audio still kept.');
      await sendZip(response, 'ratings.zip', corpusFiles(tool, rated), log);
    });
}
