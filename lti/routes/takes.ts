// Files in and out: recordings, their results, and a spreadsheet of texts.
import express, { Router, type Request } from 'express';
import { DAY_MS } from '../../core/durations.js';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { promptText, type Described } from '../../adapters/service/http/uploads.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { haveSameWords } from '../assignments/edits.js';
import { importCsv } from '../assignments/import-csv.js';
import { assignmentById, itemsOf } from '../assignments/store.js';
import { mayHear, readingOwner, workOwner } from '../grades/access.js';
import { withDismissals } from '../grades/results.js';
import { ANYONE, AUTHORS, sessionOf } from '../sessions.js';
import { keepPracticeDays, type Tool } from '../tool.js';

export function takeRoutes(tool: Tool): Router {
  const { db, uploads } = tool;
  const keepMs = keepPracticeDays(tool) * DAY_MS;

  async function permittedTake(request: Request<{ id: string }>): Promise<TakeRow> {
    const take = await tool.takes.find(request.params.id);
    if (!take || !await mayHear(db, sessionOf(request, ANYONE), take)) throw notFound('recording');
    return take;
  }

  async function takeOfItem(request: Request<{ item: string }>): Promise<Described> {
    const { member, assignmentId } = sessionOf(request, ANYONE);
    const { id, model } = await assignmentById(db, assignmentId);
    const item = Number(request.params.item);
    const text = (await itemsOf(db, id)).find((each) => each.id === item)?.text;
    if (text === undefined) throw notFound('item');
    // An instructor may have changed the item while this page was open. A new pronunciation leaves the words alone.
    if (!haveSameWords(String(request.query.text ?? text), text)) {
      throw new HttpError(409, 'changed', 'Your instructor has changed this item. Open the assignment again.');
    }
    return { owner: workOwner(member.id, id), item, text, model, keepMs };
  }

  return Router()
    .put('/items/:item/takes/:uploadId', (request) =>
      uploads.accept(request, sessionOf(request, ANYONE).member.id, () => takeOfItem(request)))
    .put('/readings/:uploadId', (request) => {
      const { member } = sessionOf(request, AUTHORS);
      const text = checked(promptText, request.query.text);
      const owner = readingOwner(member.course_id);
      const model = tool.models.current.id;
      return uploads.accept(request, member.id, () => ({ owner, item: 0, text, model, keepMs }));
    })
    .get('/takes/:id', async (request, response) => {
      response.json((await withDismissals(db, [await permittedTake(request)]))[0]);
    })
    .get('/takes/:id/audio', async (request, response) =>
      uploads.play(response, sessionOf(request, ANYONE).member.id, await permittedTake(request)))
    .post('/import', express.raw({ type: () => true, limit: '200kb' }), (request, response) => {
      sessionOf(request, AUTHORS);
      response.json(importCsv((request.body as Buffer | undefined) ?? Buffer.alloc(0)));
    });
}
