import { createHash } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { MINUTE_MS } from '../../../core/durations.js';
import { StorageUnavailable } from './faults.js';
import { checkedId, type RecordingStore } from './recordings.js';
import type { Scratch } from './scratch.js';

export interface Bucket {
  name: string;
  prefix: string;
  endpoint: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export function openRecordingBucket({ name, prefix, endpoint, ...access }: Bucket, scratch: Scratch): RecordingStore {
  const s3 = new AwsClient({ ...access, service: 's3', retries: 3 });
  const folderUrl = [endpoint.replace(/\/+$/, ''), name, ...prefix.split('/').filter(Boolean).map(encodeURIComponent)];

  /** Returns undefined for a 404 that `method` allows. */
  async function ask(method: 'PUT' | 'GET' | 'HEAD' | 'DELETE', id: string, bytes?: Uint8Array):
  Promise<Buffer | undefined> {
    // With the content in the signature, the server refuses a recording that was damaged on the way.
    const headers = { 'X-Amz-Content-Sha256': createHash('sha256').update(bytes ?? '').digest('hex') };
    const [response, content] = await s3.fetch([...folderUrl, checkedId(id)].join('/'), {
      method, headers, body: bytes as BodyInit | undefined, redirect: 'manual', signal: AbortSignal.timeout(MINUTE_MS),
    }).then(async (answer) => [answer, Buffer.from(await answer.arrayBuffer())] as const).catch((cause: Error) => {
      const fault = (cause.cause as NodeJS.ErrnoException | undefined)?.code ?? cause.message;
      throw new StorageUnavailable(`The bucket ${name} cannot be reached (${fault})`, { cause });
    });
    if (response.ok) return content;
    if (response.status === 404 && (method === 'HEAD' || method === 'DELETE')) return undefined;
    const reason = /<Code>(\w+)</.exec(content.toString())?.[1] ?? response.statusText;
    throw new StorageUnavailable(`The bucket ${name} answered ${response.status} (${reason})`);
  }

  return {
    save: async (id, bytes) => void await ask('PUT', id, bytes),
    withFile: async (id, use) => scratch.lend((await ask('GET', id))!, use),
    has: async (id) => await ask('HEAD', id) !== undefined,
    remove: async (id) => void await ask('DELETE', id),
    tidy: () => scratch.tidy(),
  };
}
