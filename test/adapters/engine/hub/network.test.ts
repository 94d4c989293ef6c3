// A school's network. The names end in .test, and only the stand-in proxy is ever asked for them.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { ensureCached } from '../../../../adapters/engine/hub/cache.js';
import { send } from '../../../../adapters/service/http/outbound.js';
import { openRecordingBucket } from '../../../../adapters/service/storage/recording-bucket.js';
import { tempDir } from '../../../helpers/temp.js';

const FILE = Buffer.from(Array.from({ length: 3_000 }, (_, at) => at % 251));
const RANGES = [{ start: 0, end: 1_000 }, { start: 2_000, end: 3_000 }];
const partsOf = (file: Buffer) => Buffer.concat(RANGES.map(({ start, end }) => file.subarray(start, end)));
const sha256 = createHash('sha256').update(partsOf(FILE)).digest('hex');
const WANTED =
  { what: 'model', name: 'model.bin', source: { repository: 'a/b', revision: 'c', path: 'd', ranges: RANGES, sha256 } };

afterEach(() => void vi.unstubAllEnvs());

async function serve(answer: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Sends up to `most()` bytes of what is asked for, and notes where each request starts. */
const hubSending = (most: () => number, starts: number[] = []): RequestListener => (request, response) => {
  const [start, last] = request.headers.range!.match(/\d+/g)!.map(Number);
  const part = FILE.subarray(start, Math.min(last + 1, start + most()));
  starts.push(start);
  response.writeHead(part.length > 0 ? 206 : 503).end(part);
};

it('goes on with a download whose connection breaks, in the same run and in the next', async () => {
  const [starts, script] = [[] as number[], [600, 0, 600, 300, 0, 0, 0]];
  const { host } = await serve(hubSending(() => script.shift() ?? Infinity, starts));
  const options = { hub: `http://${host}`, cacheDir: tempDir(), retryAfterMs: [0, 0, 0] };
  await expect(ensureCached(WANTED, options)).rejects.toThrow('could not be downloaded');
  expect(partsOf(readFileSync(await ensureCached(WANTED, options)))).toEqual(partsOf(FILE));
  expect(starts).toEqual([0, 600, 600, 2_000, 2_300, 2_300, 2_300, 2_300]);
  expect(readdirSync(options.cacheDir)).toEqual([expect.stringMatching(/^model-/)]);
});

it('gives two processes that download at once a sound file each', async () => {
  const { host } = await serve(hubSending(() => 100));
  const options = { hub: `http://${host}`, cacheDir: tempDir() };
  for (const path of await Promise.all([ensureCached(WANTED, options), ensureCached(WANTED, options)])) {
    expect(partsOf(readFileSync(path))).toEqual(partsOf(FILE));
  }
});

it('reaches the hub and the LMS through the proxy, with its password, and this machine without it', async () => {
  const asked: string[] = [];
  const proxy = await serve((request, response) => {
    asked.push(`${request.url} ${atob(request.headers['proxy-authorization']!.slice(6))}`);
    return request.headers.range ? hubSending(() => Infinity)(request, response) : response.end('by proxy');
  });
  proxy.server.on('connect', ({ url }, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n', () => asked.push(url!)));
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, `ana:secret@${proxy.host}`);
  vi.stubEnv('no_proxy', 'other.test');

  await ensureCached(WANTED, { hub: 'http://hub.test', cacheDir: tempDir() });
  expect((await send('http://lms.test/keys', {}, 'anywhere')).text).toBe('by proxy');
  await expect(send('https://lms.test/token', {}, 'private')).rejects.toThrow(/lms.test could not be .*Proxy.*403/);
  const direct = await serve((_, response) => response.end('direct'));
  expect((await send(`http://${direct.host}/`, {}, 'anywhere')).text).toBe('direct');
  await expect(send(`https://${direct.host}/`, {}, 'public')).rejects.toThrow('not at a public address');
  expect([...new Set(asked)])
    .toEqual(['http://hub.test/a/b/resolve/c/d ana:secret', 'http://lms.test/keys ana:secret', 'lms.test:443']);
});

it('reaches the recordings’ bucket through the proxy, and asks again when that fails', async () => {
  const asked: string[] = [];
  const proxy = await serve(({ method, url }, response) =>
    response.writeHead(asked.push(`${method} ${url}`) === 1 ? 503 : 200).end());
  vi.stubEnv('http_proxy', proxy.host);
  const bucket = await openRecordingBucket({
    name: 'voices', prefix: '', endpoint: 'http://s3.test', region: 'here', accessKeyId: 'id', secretAccessKey: 'key',
  }, undefined as never);
  await bucket.save('a', FILE);
  expect(asked).toEqual(['PUT http://s3.test/voices/a', 'PUT http://s3.test/voices/a']);
});

it('names a proxy setting that is no address, and not its value', async () => {
  vi.stubEnv('https_proxy', 'http://ana:secret@:');
  const { host } = await serve((_, response) => response.end());
  await expect(send(`http://${host}/`, {}, 'anywhere')).rejects.toThrow(/HTTPS_PROXY is not an address[^@]*$/);
});
