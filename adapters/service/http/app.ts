import express, {
  type ErrorRequestHandler, type Express, type Request, type RequestHandler, type Router,
} from 'express';
import helmet from 'helmet';
import { AccentorError } from '../../../core/errors.js';
import { english } from '../../../core/language/languages.js';
import { coded } from '../../../core/language/types.js';
import type { Logger } from '../log.js';
import type { Metrics } from '../metrics.js';
import { packageFile } from '../../engine/package-files.js';
import { isStorageFault, isUnstorableText } from '../storage/faults.js';
import { HttpError, notFound } from './errors.js';
import { html } from './html.js';
import { sayFor, sendMessage } from './pages.js';

// Any LMS may frame the pages: a school's own domain is not in its registration, and no page acts on a cookie.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      objectSrc: ["'none'"],
      imgSrc: ["'self'", 'data:'],
      mediaSrc: ["'self'", 'blob:'],
      // The waveform styles its own shadow tree.
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  xFrameOptions: false,
  // Registration and platform storage talk to the window that opened the page.
  crossOriginOpenerPolicy: false,
  referrerPolicy: { policy: 'same-origin' },
  strictTransportSecurity: { includeSubDomains: false },
});

/** The route's pattern, never the address: paths, query strings and headers carry tokens. */
const routeOf = (request: Request): string | undefined => (request.route as { path: string } | undefined)?.path;

const logRequests = (log: Logger, metrics?: Metrics): RequestHandler => (request, response, next) => {
  const start = performance.now();
  response.on('finish', () => {
    metrics?.responded(response.statusCode);
    const ms = Math.round(performance.now() - start);
    log.debug({ method: request.method, route: routeOf(request), status: response.statusCode, ms }, 'Request');
  });
  next();
};

const neverCached: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

function asRefusal(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof AccentorError && ['text', 'audio', 'limit'].includes(error.code)) {
    return new HttpError(400, error.code, error.why);
  }
  if (isUnstorableText(error)) return new HttpError(400, 'invalid', coded('pages.error.nul'));
  // Express's own parsers mark the sender's faults with a status. Their messages may quote the body.
  const { status = 500 } = error as { status?: number };
  if (status === 413) return new HttpError(status, 'too-large', coded('pages.error.too-much'));
  return status < 500 ? new HttpError(status, 'unreadable', coded('pages.error.unreadable')) : undefined;
}

const ownFault = (error: unknown): HttpError => (isStorageFault(error)
  ? new HttpError(503, 'storage', coded('pages.error.storage'))
  : new HttpError(500, 'internal', coded('pages.error.internal')));

const answerErrors = (log: Logger): ErrorRequestHandler => (error: unknown, request, response, _next) => {
  const refusal = asRefusal(error);
  if (!refusal) log.error({ err: error, route: routeOf(request) }, 'A request failed');
  const { status, code, message, wording, title } = refusal ?? ownFault(error);
  response.status(status);
  if (request.originalUrl.startsWith('/api/')) return void response.json({ code, message, wording });
  const say = wording ? sayFor(request) : english;
  sendMessage(response, say(title), html`<p>${wording ? say(wording) : message}</p>
<p class="hint">${say('pages.error.cause')} <code>${code}</code></p>`, say);
};

/** Leads a page to the catalogue for its `?locale=…`, so that the matching of languages stays on the server. */
const findCatalogue: RequestHandler = (request, response) => {
  const locales = [request.query.locale ?? []].flat().map(String);
  response.redirect(`/assets/locales/${sayFor(request, ...locales).language}.json`);
};

/** Security headers, logging, assets and error answers around `routes`, which parse their own bodies. */
export function createApp(routes: Router, log: Logger, proxies = 0, metrics?: Metrics): Express {
  return express().set('trust proxy', proxies).set('etag', false)
    .use(securityHeaders, logRequests(log, metrics))
    .get('/assets/language', neverCached, findCatalogue)
    // An LMS shows the logo on its own pages.
    .use('/assets', helmet.crossOriginResourcePolicy({ policy: 'cross-origin' }),
      express.static(packageFile('dist/web')))
    .use(neverCached, routes, (_request, _response, next) => next(notFound('page')))
    .use(answerErrors(log));
}
