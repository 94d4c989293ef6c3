import express, { Router } from 'express';
import { z } from 'zod';
import { checked } from '../../adapters/service/http/errors.js';
import { previewImport } from '../assignments/import/preview.js';
import { MAX_IMPORT_BYTES } from '../assignments/import/views.js';
import { AUTHORS, sessionOf } from '../sessions.js';

const place = z.coerce.number().int().min(0).optional();
const choices = z.object({ sheet: place, header: place, column: place, joinsLines: z.stringbool().optional() });

export const importRoutes = (): Router => Router().post(
  '/import',
  (request, _response, next) => {
    sessionOf(request, AUTHORS);
    next();
  },
  express.raw({ type: () => true, limit: MAX_IMPORT_BYTES }),
  async (request, response) => {
    const bytes = request.body as Buffer | undefined ?? Buffer.alloc(0);
    response.json(await previewImport(bytes, checked(choices, request.query)));
  },
);
