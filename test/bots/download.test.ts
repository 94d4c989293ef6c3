import type { RequestListener } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from '../../adapters/service/http/server.js';
import { download, type Download } from '../../bots/platforms/download.js';

async function downloadFrom(host: RequestListener, timeoutMs = 60_000): Promise<Download> {
  const { server, port } = await listen('127.0.0.1', 0);
  onTestFinished(() => server.close().closeAllConnections());
  server.on('request', host);
  const url = `http://127.0.0.1:${port}`;
  return download(url, {
    fetch, trusts: ({ origin }) => origin === url, headers: { authorization: 'secret' },
    maxBytes: 2 ** 20, timeoutMs,
  });
}

it('follows a redirect within the platform, with its headers', async () => {
  const { bytes } = await downloadFrom(({ url, headers }, response) =>
    (url === '/' ? response.writeHead(302, { location: '/file' }).end() : response.end(headers.authorization)));
  expect(String(bytes)).toBe('secret');
});

it('gives up on a loop of redirects', async () => {
  await expect(downloadFrom((_, response) => response.writeHead(302, { location: '/' }).end()))
    .rejects.toMatchObject({ name: 'Unavailable', why: { code: 'chat.file.gone' } });
});

it('stops at the cap when no length was declared and the body never ends', async () => {
  await expect(downloadFrom((_, response) => response.write(Buffer.alloc(2 ** 20 + 1))))
    .rejects.toMatchObject({ name: 'Unavailable', why: { params: { limit: '1 MB' } } });
});

it('stops a stalled body at the deadline, as a fault worth another try', async () => {
  await expect(downloadFrom((_, response) => response.write('Ogg'), 100))
    .rejects.toMatchObject({ name: 'Error', message: 'The download took too long.' });
});
