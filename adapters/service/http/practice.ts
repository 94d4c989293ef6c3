import { Router, type Request } from 'express';
import { HOUR_MS } from '../../../core/durations.js';
import { SAMPLE } from '../../engine/sample.js';
import type { Service } from '../service.js';
import type { TakeRow } from '../takes/schema.js';
import { takeView, type Takes } from '../takes/takes.js';
import { checked, notFound } from './errors.js';
import { html } from './html.js';
import { sendApp, sendMessage } from './pages.js';
import { isLoopback } from './server.js';
import { sendSpeech } from './speech.js';
import { promptText, Uploads, type UploadLimits } from './uploads.js';

const OWNER = 'practice';

export interface PracticeOptions extends UploadLimits {
  openPractice: boolean;
  publicUrl?: string;
  host: string;
}

/** The page for anyone. A take's id cannot be guessed, and is all that guards it for its one hour. */
export function startPractice(service: Service, takes: Takes, options: PracticeOptions): void {
  const uploads = new Uploads(takes, service.limits, options);
  const thisMachineOnly = !options.publicUrl && isLoopback(options.host);
  // Another name for loopback is a proxy that nobody declared, or a web page that rebound its own name.
  const isOpenTo = (request: Request): boolean =>
    options.openPractice && (!thisMachineOnly || isLoopback(request.hostname));
  const find = async (id: string): Promise<TakeRow> => {
    const take = await takes.find(id);
    if (take?.owner !== OWNER) throw notFound('recording');
    return take;
  };

  service.routes.get('/', (request, response) => {
    const start = { sampleText: SAMPLE.text, maxUploadBytes: options.maxUploadBytes };
    if (isOpenTo(request)) sendApp(response, 'Practice', 'practice', start);
    else sendMessage(response, 'Open Accentor from your course', html`<p>Your assignments are in your LMS.</p>`);
  });

  service.routes.use('/api/practice', Router()
    .use((request, _response, next) => next(isOpenTo(request) ? undefined : notFound('page')))
    .get('/sample', (_request, response) => response.sendFile(SAMPLE.file, { dotfiles: 'allow' }))
    .get('/speech', (request, response) => sendSpeech(service, request, response, request.ip!))
    .put('/takes/:uploadId', (request) => uploads.accept(request, request.ip!, () => ({
      owner: OWNER, item: 0, text: checked(promptText, request.query.text), model: service.models.current.id,
      keepMs: HOUR_MS,
    })))
    .get('/takes/:id', async ({ params }, response) => void response.json(takeView(await find(params.id))))
    .get('/takes/:id/audio', async ({ params, ip }, response) => uploads.play(response, ip!, await find(params.id))));
}
