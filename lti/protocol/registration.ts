import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { jsonOf, send, Unreachable, type Outgoing } from '../../adapters/service/http/outbound.js';
import { AccentorError } from '../../core/errors.js';
import type { Tool } from '../tool.js';
import { registrationRequest } from './configuration.js';
import { foreignId } from './launch.js';
import { TOOL_CONFIGURATION } from './names.js';
import { checkEndpoints, reachOf, savePlatform } from './platforms.js';

const PLATFORM_CONFIGURATION = 'https://purl.imsglobal.org/spec/lti-platform-configuration';

const optional = z.string().min(1).optional().catch(undefined);

const configurationSchema = z.object({
  issuer: z.url(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  jwks_uri: z.url(),
  registration_endpoint: z.url(),
  authorization_server: optional,
  [PLATFORM_CONFIGURATION]: z.object({ product_family_code: optional }).optional(),
});

// Canvas puts the deployment at the top, or leaves it out; Moodle puts it in the tool's configuration.
const deployment = foreignId.optional().catch(undefined);
const registeredSchema = z.object({
  client_id: z.string().min(1),
  deployment_id: deployment,
  [TOOL_CONFIGURATION]: z.object({ deployment_id: deployment }).optional(),
});

const failed = (fault: string): HttpError => new HttpError(400, 'registration', `The registration failed. ${fault}`);

/** Issuers that stand for many schools, and the hosts from which their configurations come. */
const SHARED_ISSUERS: [issuer: RegExp, host: RegExp][] = [
  [/^https:\/\/canvas\.(beta\.|test\.)?instructure\.com$/, /\.(instructure|canvaslms)\.com$/],
  [/^https:\/\/blackboard\.com$/, /^developer\.(blackboard|anthology)\.com$/],
];

/** Otherwise any server could register under another's name. */
export function belongsToIssuer(configurationUrl: string, issuer: string): boolean {
  const { href, hostname } = new URL(configurationUrl);
  if (SHARED_ISSUERS.some(([name, host]) => name.test(issuer) && host.test(hostname))) return true;
  return href.startsWith(new URL(issuer).href.replace(/\/?$/, '/'));
}

export interface Registered {
  /** Such as "moodle". */
  family: string;
  /** The platform had the tool already, and has taken its present settings. */
  isUpdate: boolean;
}

async function negotiate({ db, url, options }: Tool, configurationUrl: string, token?: string): Promise<Registered> {
  const reach = reachOf({ by_hand: 0 }, options.development);
  async function ask<T>(what: string, schema: z.ZodType<T>, address: string, outgoing: Outgoing = {}): Promise<T> {
    const headers = {
      ...outgoing.headers,
      Accept: 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const reply = await send(address, { ...outgoing, headers }, reach);
    const { data } = schema.safeParse(jsonOf(reply));
    if (reply.ok && data) return data;
    throw failed(`The platform answered ${reply.status} ${reply.statusText}, with no usable ${what}.`);
  }

  const configuration = await ask('configuration', configurationSchema, configurationUrl);
  const {
    issuer,
    authorization_endpoint: authorize_url,
    token_endpoint: token_url,
    jwks_uri: keys_url,
  } = configuration;
  if (!belongsToIssuer(configurationUrl, issuer)) {
    throw failed(`The configuration does not come from its issuer, ${issuer}. Register this platform by hand.`);
  }
  const endpoints = { issuer, authorize_url, token_url, keys_url };
  checkEndpoints(endpoints, reach);
  const registered = await ask('client id', registeredSchema, configuration.registration_endpoint, {
    method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(registrationRequest(url)),
  });
  const family = configuration[PLATFORM_CONFIGURATION]?.product_family_code ?? '';
  // Brightspace's audience is not its token URL. Canvas and Moodle are known to take theirs, whatever else they name.
  const token_audience = ['canvas', 'moodle'].includes(family) ? null : configuration.authorization_server ?? null;
  const deploymentId = registered[TOOL_CONFIGURATION]?.deployment_id ?? registered.deployment_id;
  const saved = await savePlatform(db, {
    ...endpoints, name: new URL(token_url).host, client_id: registered.client_id, token_audience,
    by_hand: 0, any_deployment: 0,
  }, deploymentId ? [deploymentId] : []);
  const isKnown = (): Promise<unknown> => db.selectFrom('lti_platforms').select('id')
    .where((eb) => eb.and({ ...endpoints, client_id: registered.client_id })).executeTakeFirst();
  if (!saved && !await isKnown()) {
    throw failed('The LMS has taken the settings, but Accentor knows this client id by other addresses, and has kept '
      + 'those. Change them with "accentor platform add".');
  }
  return { family, isUpdate: !saved };
}

/** Dynamic registration. */
export const register = (tool: Tool, configurationUrl: string, token?: string): Promise<Registered> =>
  negotiate(tool, configurationUrl, token).catch((error: unknown) => {
    throw error instanceof Unreachable || error instanceof AccentorError ? failed(error.message) : error;
  });
