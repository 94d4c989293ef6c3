// Files in and out: recordings and their results.
import { z } from 'zod';
import { DAY_MS } from '../../core/durations.js';
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { sayFor } from '../../adapters/service/http/pages.js';
import { promptText, type Described } from '../../adapters/service/http/uploads.js';
import { takeId, wordedView } from '../../adapters/service/takes/takes.js';
import { coded } from '../../core/language/types.js';
import { haveSameWords } from '../assignments/edits.js';
import { assignmentById } from '../assignments/store.js';
import { lockMember } from '../courses.js';
import { ownerParts, readingOwner, workOwner } from '../grades/access.js';
import { withRulings } from '../grades/results.js';
import { hasStarted, isResultHidden, withoutResult } from '../grades/secrecy.js';
import { standingOf } from '../grades/standing.js';
import { checkMayRecord } from '../grades/work.js';
import type { Session } from '../sessions.js';
import { keepPracticeDays, type Tool } from '../tool.js';
import { route, type Route } from './route.js';

/** What browsers record in. It stops a file from being picked, and not a page from being altered. */
const RECORDER_TYPES = /^(audio|video)\/(webm|ogg|mp4)\b/;

/** What a page says of the recording that it sends. */
interface Sent {
  item: number;
  uploadId: string;
  text?: string;
  type?: string;
}

export function takeRoutes(tool: Tool): Route[] {
  const { db, uploads } = tool;
  const keepMs = keepPracticeDays(tool) * DAY_MS;

  async function takeOfItem({ member, assignmentId }: Session, sent: Sent): Promise<Described> {
    const row = await assignmentById(db, assignmentId);
    const standing = await standingOf(db, row, member);
    const { items, allowsUploads, hidesText } = standing.assignment;
    const { id: item, text } = items.find(({ id }) => id === sent.item) ?? {};
    if (item === undefined || text === undefined) throw notFound('item');
    const { model, reference } = row;
    const take = { owner: workOwner(member.id, row.id), item, text, model, reference, keepMs };
    // The last try may be sent again, if the answer to it was lost.
    if (await tool.takes.find(takeId({ ...take, uploadId: sent.uploadId }))) return take;
    checkMayRecord(standing, item);
    const isUnannounced = (hidesText || !allowsUploads) && !hasStarted(standing.states, item);
    if (isUnannounced || (!allowsUploads && !RECORDER_TYPES.test(sent.type ?? ''))) {
      throw new HttpError(409, 'microphone', coded('course.work.microphone'));
    }
    // An instructor may have changed the item while this page was open. A new pronunciation leaves the words alone.
    if (!haveSameWords(sent.text ?? text, text)) {
      throw new HttpError(409, 'changed', coded('course.work.changed'));
    }
    return take;
  }

  return [
    route('PUT', '/items/:item/takes/:uploadId', {
      who: 'attending', page: 'assignment', isHarmless: true, query: z.object({ text: z.string().optional() }),
      handle: ({ session, item, uploadId, query, request }) => uploads.accept(request, session.member.id, () =>
        takeOfItem(session, { item: Number(item), uploadId, text: query.text, type: request.get('Content-Type') })),
    }),
    route('PUT', '/readings/:uploadId', {
      who: 'authoring', isHarmless: true, query: z.object({ text: promptText }),
      handle: ({ session: { member }, query: { text }, request }) => uploads.accept(request, member.id, () =>
        // It is scored only to find its words, whatever the instructor's accent.
        ({
          owner: readingOwner(member.course_id), item: 0, text, model: tool.models.current.id, reference: 'either',
          keepMs,
        })),
    }),
    // Only before it is handed in, and only where its speaker may see what was heard.
    route('PUT', '/takes/:take/transcript', {
      who: 'attending',
      async handle({ session: { member }, take, request }) {
        const work = ownerParts(take.owner);
        if (work?.memberId !== member.id || await isResultHidden(db, member, take)) throw notFound('transcript');
        // A hand-in takes the same lock, so it has either this take as it was, or waits for its new score.
        await uploads.correct(request, member.id, take, db, (transaction) => lockMember(transaction, member.id));
      },
    }),
    route('GET', '/takes/:take', {
      who: 'attending',
      async handle({ session, take, request }) {
        const [view] = await withRulings(db, [take]);
        const isHidden = await isResultHidden(db, session.member, take);
        return wordedView(isHidden ? withoutResult(view) : view, sayFor(request));
      },
    }),
    route('GET', '/takes/:take/audio', {
      who: 'attending',
      handle: ({ session, take, response }) => uploads.play(response, session.member.id, take),
    }),
  ];
}
