import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isStorageFault } from '../../../../adapters/service/storage/faults.js';
import { storageFor } from '../../../helpers/storage.js';
import { tempDir } from '../../../helpers/temp.js';
import { S3Server } from '../../../servers/s3.js';

let s3: S3Server;
beforeAll(async () => void (s3 = await S3Server.start()));
afterAll(() => s3?.stop());

const open = async (settings = {}) => (await storageFor({ ACCENTOR_DATA: tempDir(), ...settings })).recordings;

it.each(['folder', 'bucket'])('a %s keeps bytes until they are removed, and takes no path for an id', async (kind) => {
  const store = await open(kind === 'bucket' ? s3.newStore() : {});
  const [bytes, read] = [randomBytes(3_000_000), () => store.withFile('a-1', (path) => readFile(path))];
  await store.save('a-1', bytes);
  expect([await store.has('a-1'), bytes.equals(await read())]).toEqual([true, true]);
  await store.remove('a-1');
  await store.remove('a-1');
  expect(await store.has('a-1')).toBe(false);
  await expect(read()).rejects.toThrow(/ENOENT|NoSuchKey/);
  await expect(store.save('../a', bytes)).rejects.toThrow(TypeError);
});

describe('a bucket', () => {
  it('is refused at the start if its secret is wrong, and the secret is not shown', async () => {
    const { message } = await open({ ...s3.newStore(), ACCENTOR_S3_SECRET_ACCESS_KEY: 'hunter2' }).catch((e) => e);
    expect(message).toMatch(/answered 403 .*ACCENTOR_S3_/);
    expect(message).not.toContain('hunter2');
  });

  it('that is out of reach refuses to save, and is not taken for empty', async () => {
    const store = await open(s3.newStore());
    await s3.stop();
    await expect(store.save('a', Buffer.from('sound'))).rejects.toSatisfy(isStorageFault);
    await expect(store.has('a')).rejects.toThrow('cannot be reached');
  });
});
