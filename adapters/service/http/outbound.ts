import { lookup } from 'node:dns/promises';
import type { IncomingHttpHeaders } from 'node:http';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { request } from 'undici';
import { wayOut } from '../../engine/hub/proxy.js';
import { USER_AGENT } from '../../engine/product.js';

const TIMEOUT_MS = 20_000;
const MAX_REPLY_BYTES = 2 ** 20;

/** Where a request may go. `public` and `private` both need HTTPS; `anywhere` is for development. */
export type Reach = 'public' | 'private' | 'anywhere';

export interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  maxReplyBytes?: number;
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

/**
 * Holds a direct connection to the addresses that were checked, whatever the name resolves to next. Behind a proxy
 * there may be no name server, and it is then the proxy that decides what can be reached.
 */
async function publicLookup({ hostname }: URL): Promise<LookupFunction> {
  const found = await lookup(hostname.replace(/^\[|\]$/g, ''), { all: true }).catch((error: Error) => error);
  if (found instanceof Error) return (_host, _options, done) => done(found, []);
  if (!found.every(({ address }) => isPublicAddress(address))) throw new Error('it is not at a public address');
  return (_host, { all }, done) => (all ? done(null, found) : done(null, found[0].address, found[0].family));
}

async function exchange(url: URL, outgoing: Outgoing, reach: Reach): Promise<Reply> {
  const { method = 'GET', headers, body, maxReplyBytes = MAX_REPLY_BYTES } = outgoing;
  if (!isAllowedScheme(url.href, reach)) throw new Error('its address does not use HTTPS');
  const dispatcher = await wayOut(reach === 'public' ? await publicLookup(url) : undefined);
  try {
    const response = await request(url, {
      method, body, dispatcher, headers: { ...headers, 'User-Agent': USER_AGENT },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of response.body as AsyncIterable<Buffer>) {
      if ((bytes += chunk.length) > maxReplyBytes) throw new Error('its reply is too large');
      chunks.push(chunk);
    }
    const [{ statusCode: status, statusText }, text] = [response, Buffer.concat(chunks).toString()];
    return { ok: status >= 200 && status < 300, status, statusText, headers: response.headers, text };
  } finally {
    await dispatcher.destroy();
  }
}

/** One request to another server. Redirects are not followed, since they would carry a token elsewhere. */
export async function send(url: string, outgoing: Outgoing, reach: Reach): Promise<Reply> {
  if (!URL.canParse(url)) throw new Unreachable('The address is not a URL.');
  const address = new URL(url);
  return exchange(address, outgoing, reach).catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.name === 'TimeoutError' ? 'it did not answer in time'
      : /^[A-Z_]+$/.test(cause.code ?? '') && !cause.code!.startsWith('UND_') ? cause.code : cause.message;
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
