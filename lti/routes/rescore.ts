import { Router } from 'express';
import { z } from 'zod';
import { checked } from '../../adapters/service/http/errors.js';
import { checkContent, versionSchema } from '../assignments/content.js';
import { lockVersion } from '../assignments/edit.js';
import { beginRescore, dropDraft, previewRescore } from '../review/rescore-drafts.js';
import { applyRescore } from '../review/rescore.js';
import type { Tool } from '../tool.js';
import { governing, namedAssignment, teaching } from './scope.js';

export function rescoreRoutes(tool: Tool): Router {
  const { db } = tool;
  return Router()
    .use('/assignments/:id/rescore', (request, _response, next) => {
      governing(request);
      next();
    })
    .put('/assignments/:id/rescore', async (request, response) => {
      const { id } = await namedAssignment(db, request);
      const content = await checkContent(tool, teaching(request), request.body);
      response.json(await beginRescore(tool, id, checked(versionSchema, request.body).version, content));
    })
    .get('/assignments/:id/rescore', async (request, response) => {
      response.json(await previewRescore(tool, await namedAssignment(db, request)));
    })
    .delete('/assignments/:id/rescore', async (request, response) => {
      const { id } = await namedAssignment(db, request);
      const { version } = checked(versionSchema, request.body);
      await db.transaction().execute(async (transaction) => {
        await lockVersion(transaction, id, version);
        await dropDraft(transaction, id);
      });
      response.json({});
    })
    .post('/assignments/:id/rescore/apply', async (request, response) => {
      const { id } = await namedAssignment(db, request);
      const { seal } = checked(z.object({ seal: z.string() }), request.body);
      await applyRescore(tool, teaching(request).member, id, seal);
      response.json({});
    });
}
