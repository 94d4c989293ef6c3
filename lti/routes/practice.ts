// The practice loop and the model voice. Nothing here touches a try or a grade.
import { z } from 'zod';
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { KEEP_DRILL_MS } from '../../adapters/service/http/loop.js';
import { sendMelody } from '../../adapters/service/http/melody.js';
import { sendSpeech } from '../../adapters/service/http/speech.js';
import { promptToHear, promptToRepeat } from '../../adapters/service/http/spots.js';
import type { Described } from '../../adapters/service/http/uploads.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { coded } from '../../core/language/types.js';
import { currentStep } from '../../core/practice/loop.js';
import { actionSchema } from '../../core/practice/view.js';
import type { Reference } from '../../core/reference.js';
import { drillOwner } from '../grades/access.js';
import { isResultHidden } from '../grades/secrecy.js';
import { actInCourse, storedLoop } from '../practice/store.js';
import type { MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

export function practiceRoutes(tool: Tool): Route[] {
  const { db, uploads, voice } = tool;
  const drill = ({ id }: MemberRow, text: string, reference: Reference): Described =>
    ({ owner: drillOwner(id), item: 0, text, model: tool.models.current.id, reference, keepMs: KEEP_DRILL_MS });

  /** Only the step's own text is scored, so that this is no way to feedback on a test's. */
  async function takeOfStep({ member }: Session, text: string | undefined): Promise<Described> {
    const state = await storedLoop(db, member.id);
    const step = state && currentStep(state.profile);
    if (step?.kind === 'say' && step.text === text) return drill(member, text, state!.profile.round!.reference);
    throw new HttpError(409, 'moved-on', coded('course.practice.moved-on'));
  }

  async function shown(member: MemberRow, take: TakeRow): Promise<TakeRow> {
    if (await isResultHidden(db, member, take)) throw notFound('recording');
    return take;
  }

  return [
    route('GET', '/voice', { who: 'attending', handle: () => voice.isAvailable() }),
    route('GET', '/speech', {
      who: 'attending',
      handle: ({ session, request, response }) => sendSpeech(tool, request, response, session.member.id),
    }),
    route('GET', '/melody', {
      who: 'attending',
      handle: ({ session, request, response }) => sendMelody(tool, request, response, session.member.id),
    }),
    route('PUT', '/loop/takes/:uploadId', {
      who: 'attending', isHarmless: true, query: z.object({ text: z.string().optional() }),
      handle: ({ session, query, request }) =>
        uploads.accept(request, session.member.id, () => takeOfStep(session, query.text)),
    }),
    route('GET', '/takes/:take/words/:word', {
      who: 'attending',
      handle: async ({ session, take, word }) => promptToHear(await shown(session.member, take), word),
    }),
    route('PUT', '/takes/:take/words/:word/:uploadId', {
      who: 'attending', isHarmless: true,
      handle: ({ session: { member }, take, word, request }) =>
        uploads.accept(request, member.id, async () =>
          drill(member, promptToRepeat(await shown(member, take), word), take.reference)),
    }),
    route('POST', '/loop', {
      who: 'attending', isHarmless: true, body: z.object({ action: actionSchema }),
      handle: async ({ session, body }) => actInCourse(db, session, body.action, await voice.isAvailable()),
    }),
  ];
}
