import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AccentorError } from '../../../core/errors.js';

const CLOSING_GRACE_MS = 5_000;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** Port 0 takes any free port. The caller attaches the app, once it knows the address. */
export async function listen(host: string, port: number, setting = 'the port'):
Promise<{ server: Server; port: number }> {
  const server = createServer().listen(port, host);
  // Longer than the idle time of common proxies, which would otherwise reuse a connection as it closes.
  server.keepAliveTimeout = 75_000;
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === 'EADDRINUSE' ? 'another program is using it' : cause.message;
    const culprit = ['EADDRINUSE', 'EACCES'].includes(cause.code ?? '') ? setting : 'ACCENTOR_HOST';
    const message = `Cannot listen on port ${port} of ${host}: ${fault}. Change ${culprit}.`;
    throw new AccentorError('setup', message, { cause });
  });
  return { server, port: (server.address() as AddressInfo).port };
}

/** Lets requests in progress finish, for a while. */
export async function closeServer(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}
