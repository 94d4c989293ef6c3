import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { USER_AGENT } from '../../engine/product.js';

const TIMEOUT_MS = 20_000;
const MAX_REPLY_BYTES = 2 ** 20;

/** Where a request may go. `public` and `private` both need HTTPS; `anywhere` is for development. */
export type Reach = 'public' | 'private' | 'anywhere';

export interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface Reply {
  ok: boolean;
  status: number;
  statusText: string;
  headers: IncomingHttpHeaders;
  text: string;
}

/** No reply was had. The message names the host and the cause, and never the rest of the address. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable';
}

export const isPublicAddress = (address: string): boolean => ipaddr.process(address).range() === 'unicast';

export const isAllowedScheme = (url: string, reach: Reach): boolean =>
  URL.canParse(url) && ['https:', ...(reach === 'anywhere' ? ['http:'] : [])].includes(new URL(url).protocol);

async function exchange(url: URL, { method, headers, body }: Outgoing, reach: Reach): Promise<Reply> {
  if (!isAllowedScheme(url.href, reach)) throw new Error('its address does not use HTTPS');
  const addresses = await lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true });
  if (reach === 'public' && !addresses.every(({ address }) => isPublicAddress(address))) {
    throw new Error('it is not at a public address');
  }
  // The connection goes to the addresses that were checked, whatever the name resolves to next.
  const checkedAddresses: LookupFunction = (_host, { all }, done) =>
    (all ? done(null, addresses) : done(null, addresses[0].address, addresses[0].family));
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method, headers: { ...headers, 'User-Agent': USER_AGENT },
    agent: false, lookup: checkedAddresses, signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const [response] = await once(request.end(body), 'response') as [IncomingMessage];
  request.on('error', (error) => response.destroy(error));
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_REPLY_BYTES) throw new Error('its reply is too large');
  }
  const { statusCode: status = 0, statusMessage: statusText = '' } = response;
  return { ok: status >= 200 && status < 300, status, statusText, headers: response.headers, text };
}

/** One request to another server. Redirects are not followed, since they would carry a token elsewhere. */
export async function send(url: string, outgoing: Outgoing, reach: Reach): Promise<Reply> {
  if (!URL.canParse(url)) throw new Unreachable('The address is not a URL.');
  const address = new URL(url);
  return exchange(address, outgoing, reach).catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.name === 'AbortError' ? 'it did not answer in time' : cause.code ?? cause.message;
    throw new Unreachable(`${address.host} could not be reached: ${fault}.`, { cause });
  });
}

/** Whatever the reply's media type: Moodle labels its JSON as HTML. Undefined if it is not JSON. */
export function jsonOf({ text }: Reply): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
