import { parseCookie } from 'cookie';
import type { CookieOptions, ErrorRequestHandler, Request, Response } from 'express';
import { z } from 'zod';
import { checked, HttpError } from '../../adapters/service/http/errors.js';
import { sendApp } from '../../adapters/service/http/pages.js';
import { coded } from '../../core/language/types.js';
import { admissionFor, admit } from '../admission.js';
import { idTokenVerifier } from '../protocol/id-token.js';
import { readLaunch, RoleRefused } from '../protocol/launch.js';
import {
  beginLogin, consumeNonce, findLogin, holdLaunch, isSameBrowser, LOGIN_MS, otherBrowser, releaseLaunch, secretName,
  storageOf,
} from '../protocol/logins.js';
import { PATH } from '../protocol/names.js';
import { admitDeployment, platformById, platformForLogin } from '../protocol/platforms.js';
import { launchFault, LaunchRefused } from '../protocol/refusal.js';
import { endSessionsOfRefused, findSession } from '../sessions.js';
import type { Tool } from '../tool.js';
import type { LaunchStart, LoginStart } from '../views.js';
import { publicRoute, type Route } from './route.js';

// The target and the deployment are left out: here they are unsigned, and platforms name the second differently.
const loginSchema = z.object({
  iss: z.string(),
  login_hint: z.string(),
  client_id: z.string().optional(),
  lti_message_hint: z.string().optional(),
  lti_storage_target: z.string().max(100).optional(),
});
const launchSchema = z.object({
  state: z.string().catch(''),
  id_token: z.string().catch(''),
  error: z.string().catch(''),
});

const PLATFORM_ERRORS = new Map([
  ['launch_no_longer_valid', 'The link that opened this page has been used already (launch_no_longer_valid).'],
  ['login_required', 'The LMS does not see you as signed in (login_required).'],
  ['unauthorized_client', "The LMS does not accept Accentor's client id (unauthorized_client)."],
]);

const FROM_COURSE = coded('course.launch.from-course');

const PARTITIONED = { httpOnly: true, secure: true, sameSite: 'none', partitioned: true, path: '/' } as const;

/** The prefix stops a neighbouring subdomain from planting the cookie. Plain HTTP may refuse a secure one. */
const loginCookies = ({ url }: Tool, state: string): [string, CookieOptions][] => [
  [`__Host-${secretName(state)}`, PARTITIONED],
  ...(url.startsWith('http:') ? [[secretName(state), { httpOnly: true }] as [string, CookieOptions]] : []),
];

const secretFromCookie = (tool: Tool, request: Request, state: string): string | undefined =>
  loginCookies(tool, state).map(([name]) => parseCookie(request.get('Cookie') ?? '')[name]).find(Boolean);

const sendLaunch = (response: Response, start: LaunchStart): void => sendApp(response, 'lti', start);

export function launchRoutes(tool: Tool): Route[] {
  const { db } = tool;
  const verifyIdToken = idTokenVerifier(tool.options.development);

  async function login(request: Request, response: Response, parameters: z.infer<typeof loginSchema>): Promise<void> {
    const platform = await platformForLogin(db, parameters.iss, parameters.client_id);
    const { login, secret, authorizeUrl } = await beginLogin(db, tool.url, platform, parameters);
    for (const [name, options] of loginCookies(tool, login.state)) {
      response.cookie(name, secret, { ...options, maxAge: LOGIN_MS });
    }
    const storage = storageOf(login, platform);
    if (!storage && !request.get('Sec-Fetch-Dest')?.endsWith('frame')) return response.redirect(authorizeUrl);
    // The message hint works once, so a frame finds out first whether it will be able to finish.
    sendApp(response, 'login', {
      authorizeUrl,
      state: login.state,
      secret,
      storage,
      parameters,
    } satisfies LoginStart);
  }

  async function launch(request: Request, response: Response, form: z.infer<typeof launchSchema>): Promise<void> {
    const { state, id_token, error } = form;
    if (!id_token) {
      const fault = PLATFORM_ERRORS.get(error) ?? `The LMS sent no launch (${/^\w{1,50}$/.exec(error) ?? 'no token'}).`;
      throw launchFault('platform', fault, 400);
    }
    const login = await findLogin(db, state);
    const platform = await platformById(db, login.platform_id);
    const claims = await verifyIdToken(id_token, platform);
    await consumeNonce(db, login, claims.nonce);
    const hasCookie = isSameBrowser(login, secretFromCookie(tool, request, state));
    for (const [name, options] of loginCookies(tool, state)) response.clearCookie(name, options);
    const storage = storageOf(login, platform);
    if (!hasCookie && !storage) throw otherBrowser();
    const verified = readLaunch(claims, platform.id);
    await admitDeployment(db, platform, verified);
    if (hasCookie) sendLaunch(response, { admission: await admit(tool, verified) });
    else sendLaunch(response, { ticket: await holdLaunch(db, login, verified), storage: storage! });
  }

  return [
    publicRoute('GET', PATH.login, {
      query: loginSchema,
      handle: ({ request, response, query }) => login(request, response, query),
    }),
    publicRoute('POST', PATH.login, {
      form: z.looseObject({}).default({}),
      handle: ({ request, response, body }) =>
        login(request, response, checked(loginSchema, { ...request.query, ...body })),
    }),
    publicRoute('GET', '/api/login/cookie', {
      query: z.object({ state: z.string() }),
      handle: ({ request, query }) => ({ kept: secretFromCookie(tool, request, query.state) !== undefined }),
    }),
    publicRoute('POST', PATH.launch, {
      form: launchSchema.catch({ state: '', id_token: '', error: '' }),
      handle: ({ request, response, body }) => launch(request, response, body),
    }),
    publicRoute('GET', PATH.launch, {
      handle: () => Promise.reject(new LaunchRefused('no-launch', FROM_COURSE, 400)),
    }),
    publicRoute('GET', PATH.reload, { handle: ({ response }) => sendLaunch(response, { isReload: true }) }),
    publicRoute('POST', '/api/login/confirm', {
      // JSON, which another site's page cannot post here.
      body: z.object({ ticket: z.string(), secret: z.string() }),
      handle: async ({ body }) => admit(tool, await releaseLaunch(db, body.ticket, body.secret)),
    }),
    publicRoute('POST', '/lti/window', {
      form: z.object({ token: z.string() }),
      async handle({ request, response, body: { token } }) {
        // Otherwise another site could open someone's browser on its own session, and collect what they record.
        if (request.get('Origin') !== tool.url) throw new HttpError(403, 'origin', FROM_COURSE);
        sendLaunch(response, { admission: admissionFor(tool, token, await findSession(db, token)) });
      },
    }),
  ];
}

export const noteRefusals = ({ db, log }: Tool): ErrorRequestHandler => async (error, _request, _response, next) => {
  if (error instanceof RoleRefused) await endSessionsOfRefused(db, error);
  if (error instanceof LaunchRefused) log.warn({ cause: error.code }, 'A launch was refused');
  next(error);
};
