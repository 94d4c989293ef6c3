import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, statSync, utimesSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Uploads } from '../../../adapters/service/http/uploads.js';
import { createLogger } from '../../../adapters/service/log.js';
import { Takes } from '../../../adapters/service/takes/takes.js';
import { startService, type RunningService } from '../../../cli/service.js';
import { range } from '../../../core/math/statistics.js';
import { tempDir, tempFile } from '../../helpers/temp.js';
import { eventually } from '../../helpers/wait.js';

const data = tempDir();
const MOST_BYTES = 2 ** 20;
let service: RunningService;

beforeAll(async () => {
  const settings = { ACCENTOR_DATA: data, ACCENTOR_PORT: '0', ACCENTOR_MODEL: 'classic' };
  service = await startService(settings, [async (parts) => {
    const takes = await Takes.start(parts);
    for (const [pace, uploadIdleMs] of [['patient', undefined], ['hasty', 300]] as const) {
      const limits = { maxUploadBytes: MOST_BYTES, uploadsPerMinute: 1000, uploadIdleMs };
      const uploads = new Uploads(takes, parts.limits, limits);
      parts.routes.put(`/api/${pace}/:owner/:uploadId`, (incoming) => {
        const { owner } = incoming.params;
        const take = { owner, item: 0, text: '', model: '', keepMs: 1e9, isScored: false };
        return uploads.accept(incoming, owner, () => take);
      });
    }
  }], createLogger('silent'));
});
afterAll(() => service.stop());

/** Sends a first piece, and leaves the upload open. */
function begin(path: string, piece = Buffer.alloc(1000, 1)) {
  const upload = request(`${service.url}/api/${path}`, { method: 'PUT' });
  upload.write(piece);
  const answer = once(upload, 'response').then(async ([response]: IncomingMessage[]) =>
    ({ http: response.statusCode, ...await json(response) as object }), () => undefined);
  return { upload, answer };
}

const whole = (path: string) => {
  const { upload, answer } = begin(path);
  upload.end();
  return answer;
};

/** The sizes of the files that this process has open in the scratch folder. */
const spooled = (): number[] => readdirSync('/proc/self/fd').flatMap((descriptor) => {
  try {
    const path = `/proc/self/fd/${descriptor}`;
    return readlinkSync(path).startsWith(join(data, 'scratch')) ? [statSync(path).size] : [];
  } catch {
    return [];
  }
});

it('writes an upload to disk as it arrives, in a file that no kill can leave behind', async () => {
  const piece = Buffer.alloc(300_000, 'ab');
  const { upload, answer } = begin('patient/ann/1', piece);
  await eventually(() => expect(spooled()).toEqual([piece.length]));
  expect(readdirSync(join(data, 'scratch'))).toEqual([]);
  upload.end('end');
  const { id } = await answer;
  expect(readFileSync(join(data, 'recordings', id)).equals(Buffer.concat([piece, Buffer.from('end')]))).toBe(true);
  expect(spooled()).toEqual([]);
});

it("limits one person's open uploads, and nobody else's, until they end", async () => {
  const stalled = range(8).map((n) => begin(`patient/bo/${n}`));
  await eventually(() => expect(spooled()).toHaveLength(8));
  expect(await whole('patient/bo/more')).toMatchObject({ http: 429 });
  expect(await whole('patient/cy/more')).toMatchObject({ http: 202 });
  for (const { upload } of stalled) upload.destroy();
  await eventually(() => expect(spooled()).toEqual([]));
  await eventually(async () => expect(await whole('patient/bo/more')).toMatchObject({ http: 202 }));
});

it('ends an upload that has stalled, and says so', async () => {
  const { upload, answer } = begin('hasty/di/1');
  expect(await answer).toMatchObject({ http: 408, code: 'stalled' });
  await eventually(() => expect([upload.socket!.destroyed, spooled()]).toEqual([true, []]));
});

it('refuses too large a body that declared no length, once it has all been sent', async () => {
  const { upload, answer } = begin('patient/ed/1', Buffer.alloc(20 * MOST_BYTES));
  await once(upload.end(), 'finish');
  expect(await answer).toMatchObject({ http: 413, message: expect.stringContaining('limit of 1 MB') });
});

it('deletes the copies that a killed process left, and not those in use', async () => {
  const lent = await service.scratch.lend(Buffer.from('voice'), async (inUse) => {
    for (const folder of ['scratch', 'recordings/.drafts']) {
      utimesSync(tempFile('left', 'voice', join(data, folder)), 1, 1);
    }
    await Promise.all([service.scratch.tidy(), service.recordings.tidy()]);
    return readFileSync(inUse, 'utf8');
  });
  expect([lent, readdirSync(join(data, 'scratch')), readdirSync(join(data, 'recordings/.drafts'))])
    .toEqual(['voice', [], []]);
});
