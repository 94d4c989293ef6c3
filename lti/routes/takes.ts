// Files in and out: recordings and their results.
import { Router, type Request } from 'express';
import { DAY_MS } from '../../core/durations.js';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { promptText, type Described } from '../../adapters/service/http/uploads.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { takeId } from '../../adapters/service/takes/takes.js';
import { haveSameWords } from '../assignments/edits.js';
import { assignmentById } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import { mayHear, ownerParts, readingOwner, workOwner } from '../grades/access.js';
import { withDismissals } from '../grades/results.js';
import { hasStarted, isResultHidden, withoutResult } from '../grades/secrecy.js';
import { standingOf } from '../grades/standing.js';
import { checkMayRecord } from '../grades/work.js';
import { ANYONE, AUTHORS, sessionOf } from '../sessions.js';
import { keepPracticeDays, type Tool } from '../tool.js';
import { working } from './student.js';

/** What browsers record in. It stops a file from being picked, and not a page from being altered. */
const RECORDER_TYPES = /^(audio|video)\/(webm|ogg|mp4)\b/;

export function takeRoutes(tool: Tool): Router {
  const { db, uploads } = tool;
  const keepMs = keepPracticeDays(tool) * DAY_MS;

  async function permittedTake(request: Request<{ id: string }>): Promise<TakeRow> {
    const take = await tool.takes.find(request.params.id);
    if (!take || !await mayHear(db, sessionOf(request, ANYONE), take)) throw notFound('recording');
    return take;
  }

  async function takeOfItem(request: Request<{ item: string; uploadId: string }>): Promise<Described> {
    const { member, assignmentId } = working(request);
    const row = await assignmentById(db, assignmentId);
    const standing = await standingOf(db, row, member);
    const { items, allowsUploads, hidesText } = standing.assignment;
    const { id: item, text } = items.find(({ id }) => id === Number(request.params.item)) ?? {};
    if (item === undefined || text === undefined) throw notFound('item');
    const take = { owner: workOwner(member.id, row.id), item, text, model: row.model, keepMs };
    // The last try may be sent again, if the answer to it was lost.
    if (await tool.takes.find(takeId({ ...take, uploadId: request.params.uploadId }))) return take;
    checkMayRecord(standing, item);
    const isUnannounced = (hidesText || !allowsUploads) && !hasStarted(standing.states, item);
    if (isUnannounced || (!allowsUploads && !RECORDER_TYPES.test(request.get('Content-Type') ?? ''))) {
      throw new HttpError(409, 'microphone', 'This item must be recorded here. Press Record.');
    }
    // An instructor may have changed the item while this page was open. A new pronunciation leaves the words alone.
    if (!haveSameWords(String(request.query.text ?? text), text)) {
      throw new HttpError(409, 'changed', 'Your instructor has changed this item. Record it again.');
    }
    return take;
  }

  /** Only before it is handed in, and only where its speaker may see what was heard. */
  async function correctTranscript(request: Request<{ id: string }>): Promise<void> {
    const [{ member }, take] = [sessionOf(request, ANYONE), await permittedTake(request)];
    const work = ownerParts(take.owner);
    if (work?.memberId !== member.id || await isResultHidden(db, member, take)) throw notFound('transcript');
    // A hand-in takes the same lock, so it has either this take as it was, or waits for its new score.
    await uploads.correct(request, member.id, take, db, (transaction) => lockMember(transaction, member.id));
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
    .put('/takes/:id/transcript', correctTranscript)
    .get('/takes/:id', async (request, response) => {
      const take = await permittedTake(request);
      const [view] = await withDismissals(db, [take]);
      response.json(await isResultHidden(db, sessionOf(request, ANYONE).member, take) ? withoutResult(view) : view);
    })
    .get('/takes/:id/audio', async (request, response) =>
      uploads.play(response, sessionOf(request, ANYONE).member.id, await permittedTake(request)));
}
