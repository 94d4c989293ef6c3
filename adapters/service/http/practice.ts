import express, { Router, type Request } from 'express';
import { z } from 'zod';
import { HOUR_MS } from '../../../core/durations.js';
import { coded } from '../../../core/language/types.js';
import { actionSchema } from '../../../core/practice/view.js';
import { REFERENCES } from '../../../core/reference.js';
import { JUST_TALK, questionIn } from '../../../core/transcript/question.js';
import { SAMPLE } from '../../engine/sample.js';
import type { Service } from '../service.js';
import type { TakeRow } from '../takes/schema.js';
import { takeView, wordedView, type Takes } from '../takes/takes.js';
import { checked, HttpError, notFound } from './errors.js';
import { html } from './html.js';
import { act, loopStateSchema, newLoopState } from './loop.js';
import { sendMelody } from './melody.js';
import { sayFor, sendApp, sendMessage } from './pages.js';
import { isLoopback } from './server.js';
import { sendSpeech } from './speech.js';
import { promptToHear, promptToRepeat } from './spots.js';
import { promptText, Uploads, type Described, type UploadLimits } from './uploads.js';

const OWNER = 'practice';
/** More than a learner can record in the hour for which a take lasts. */
const MOST_NOTED = 200;

const readingQuery = z.object({ text: promptText, reference: z.enum(REFERENCES).default('us') });

export interface PracticeOptions extends UploadLimits {
  openPractice: boolean;
  publicUrl?: string;
  host: string;
}

/** The page for anyone. A take's id cannot be guessed, and is all that guards it for its one hour. */
export function startPractice(service: Service, takes: Takes, options: PracticeOptions): void {
  const uploads = new Uploads(takes, service.limits, options);
  const hasFreeSpeech = service.recogniser.isOn;
  const thisMachineOnly = !options.publicUrl && isLoopback(options.host);
  // Another name for loopback is a proxy that nobody declared, or a web page that rebound its own name.
  const isOpenTo = (request: Request): boolean =>
    options.openPractice && (!thisMachineOnly || isLoopback(request.hostname));
  const findTake = async (id: string): Promise<TakeRow | undefined> => {
    const take = await takes.find(id);
    return take?.owner === OWNER ? take : undefined;
  };
  const find = async (id: string): Promise<TakeRow> => (await findTake(id)) ?? Promise.reject(notFound('recording'));
  // A speaking time is an assignment's, and would make a visitor's recording wait as homework does.
  const reading = ({ text, reference }: Pick<Described, 'text' | 'reference'>): Described => ({
    owner: OWNER, item: 0, text: questionIn(text) ? JUST_TALK : text, model: service.models.current.id, keepMs: HOUR_MS,
    reference,
  });

  /** With no account, the learner's device keeps the state, and lends it for each action. */
  async function answerAction(body: unknown): Promise<object> {
    const { action, state: lent } = checked(z.object({ action: actionSchema, state: z.unknown().optional() }), body);
    const state = lent && action.do !== 'forget' ? loopStateSchema.safeParse(lent).data : newLoopState();
    if (!state) throw new HttpError(400, 'state', coded('pages.error.state'));
    const reply = await act(state, action, { findTake, hasVoice: await service.voice.isAvailable() });
    // A take cannot change once it is gone.
    state.profile.readings &&= state.profile.readings.filter(({ at }) => at > Date.now() - HOUR_MS);
    return { ...reply, state: { ...state, noted: state.noted.slice(-MOST_NOTED) } };
  }

  service.routes.get('/', (request, response) => {
    const start = { sampleText: SAMPLE.text, maxUploadBytes: options.maxUploadBytes, hasFreeSpeech };
    if (isOpenTo(request)) return sendApp(response, 'practice', start);
    const say = sayFor(request);
    sendMessage(response, say('pages.closed.title'), html`<p>${say('pages.closed.text')}</p>`, say);
  });

  service.routes.use('/api/practice', Router()
    .use((request, _response, next) => next(isOpenTo(request) ? undefined : notFound('page')))
    .get('/sample', (_request, response) => response.sendFile(SAMPLE.file, { dotfiles: 'allow' }))
    .get('/speech', (request, response) => sendSpeech(service, request, response, request.ip!))
    .get('/voice', async (_request, response) => void response.json(await service.voice.isAvailable()))
    .get('/melody', (request, response) => sendMelody({ ...service, takes }, request, response, request.ip!))
    .post('/loop', express.json({ limit: '500kb' }), async ({ body }, response) =>
      void response.json(await answerAction(body)))
    .put('/takes/:id/transcript', async (request) =>
      uploads.correct(request, request.ip!, await find(request.params.id), service.db))
    .put(['/takes/:uploadId', '/loop/takes/:uploadId'], (request) =>
      uploads.accept(request, request.ip!, () => reading(checked(readingQuery, request.query))))
    .get('/takes/:id/words/:word', async ({ params }, response) =>
      void response.json(promptToHear(await find(params.id), params.word)))
    .put('/takes/:id/words/:word/:uploadId', (request) => uploads.accept(request, request.ip!, async () => {
      const take = await find(request.params.id);
      return reading({ text: promptToRepeat(take, request.params.word), reference: take.reference });
    }))
    .get('/takes/:id', async (request, response) =>
      void response.json(wordedView(takeView(await find(request.params.id)), sayFor(request))))
    .get('/takes/:id/audio', async ({ params, ip }, response) => uploads.play(response, ip!, await find(params.id))));
}
