// The practice loop and the model voice. Nothing here touches a try or a grade.
import express, { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { KEEP_DRILL_MS, sendMelody, textOfWord } from '../../adapters/service/http/loop.js';
import { sendSpeech } from '../../adapters/service/http/speech.js';
import type { Described } from '../../adapters/service/http/uploads.js';
import { currentStep } from '../../core/practice/loop.js';
import { actionSchema } from '../../core/practice/view.js';
import { drillOwner, mayHear } from '../grades/access.js';
import { isResultHidden } from '../grades/secrecy.js';
import { actInCourse, storedLoop } from '../practice/store.js';
import type { MemberRow } from '../schema.js';
import { ANYONE, sessionOf } from '../sessions.js';
import type { Tool } from '../tool.js';

const memberOf = (request: Request): MemberRow => sessionOf(request, ANYONE).member;

export function practiceRoutes(tool: Tool): Router {
  const { db, uploads, voice } = tool;
  const drill = ({ id }: MemberRow, text: string): Described =>
    ({ owner: drillOwner(id), item: 0, text, model: tool.models.current.id, keepMs: KEEP_DRILL_MS });

  /** Only the step's own text is scored, so that this is no way to feedback on a test's. */
  async function takeOfStep(request: Request): Promise<Described> {
    const member = memberOf(request);
    const state = await storedLoop(db, member.id);
    const step = state && currentStep(state.profile);
    if (step?.kind === 'say' && step.text === request.query.text) return drill(member, step.text);
    throw new HttpError(409, 'moved-on', 'Your practice has moved on to another step, perhaps in another tab.');
  }

  async function permittedWord(request: Request<{ id: string; word: string }>): Promise<string> {
    const [session, take] = [sessionOf(request, ANYONE), await tool.takes.find(request.params.id)];
    const isShown = take && await mayHear(db, session, take) && !await isResultHidden(db, session.member, take);
    if (!isShown) throw notFound('recording');
    return textOfWord(take, request.params.word);
  }

  return Router()
    .get('/voice', async (request, response) => void response.json(memberOf(request) && await voice.isAvailable()))
    .get('/speech', (request, response) => sendSpeech(tool, request, response, memberOf(request).id))
    .get('/melody', (request, response) => sendMelody(tool, request, response, memberOf(request).id))
    .put('/loop/takes/:uploadId', (request) => uploads.accept(request, memberOf(request).id, () => takeOfStep(request)))
    .get('/takes/:id/words/:word', async (request, response) => void response.json(await permittedWord(request)))
    .put('/takes/:id/words/:word/:uploadId', (request) =>
      uploads.accept(request, memberOf(request).id, async () => drill(memberOf(request), await permittedWord(request))))
    .post('/loop', express.json(), async (request, response) => {
      const { action } = checked(z.object({ action: actionSchema }), request.body);
      response.json(await actInCourse(db, memberOf(request), action, await voice.isAvailable()));
    });
}
