import { promisify } from 'node:util';
import express from 'express';
import { z } from 'zod';
import { previewImport } from '../assignments/import/preview.js';
import { MAX_IMPORT_BYTES } from '../assignments/import/views.js';
import { route, type Route } from './route.js';

const place = z.coerce.number().int().min(0).optional();
const choices = z.object({ sheet: place, header: place, column: place, joinsLines: z.stringbool().optional() });

const readFile = promisify(express.raw({ type: () => true, limit: MAX_IMPORT_BYTES }));

export const importRoutes = (): Route[] => [
  route('POST', '/import', {
    who: 'authoring', isHarmless: true, query: choices,
    async handle({ request, response, query }) {
      await readFile(request, response);
      return previewImport(request.body as Buffer | undefined ?? Buffer.alloc(0), query);
    },
  }),
];
