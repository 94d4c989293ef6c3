// The way out of a school's network, as `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` give it.
import type { LookupFunction } from 'node:net';
import type { Dispatcher } from 'undici';

/** A proxy's "localhost" is not ours. */
const NEVER_PROXIED = 'localhost,127.0.0.1,[::1]';

const setting = (name: string): string => (process.env[name.toLowerCase()] || process.env[name] || '').trim();

/** As curl does, this takes "proxy:3128" for an HTTP address. The error omits the value: it may hold a password. */
function proxyIn(name: string): string {
  const address = setting(name).replace(/^(?!$|\w+:\/\/)/, 'http://');
  if (address && !URL.canParse(address)) throw new Error(`${name} is not an address such as http://proxy:3128`);
  return address;
}

/** Destroy it after use. `lookup` serves only the connections that are made directly. */
export async function wayOut(lookup?: LookupFunction): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici');
  const noProxy = setting('NO_PROXY');
  return new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'), httpsProxy: proxyIn('HTTPS_PROXY'),
    noProxy: noProxy === '*' ? noProxy : `${noProxy},${NEVER_PROXIED}`,
    // Most proxies refuse a tunnel to any port but HTTPS's.
    proxyTunnel: false,
    ...(lookup && { connect: { lookup } }),
  });
}
