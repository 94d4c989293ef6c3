import { createHash } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { AwsV4Signer } from 'aws4fetch';
import { interceptors, request } from 'undici';
import { MINUTE_MS } from '../../../core/durations.js';
import { wayOut } from '../../engine/hub/proxy.js';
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

type Method = 'PUT' | 'GET' | 'HEAD' | 'DELETE';

export async function openRecordingBucket({ name, prefix, endpoint, ...access }: Bucket, scratch: Scratch):
Promise<RecordingStore> {
  const dispatcher = (await wayOut()).compose(interceptors.retry({ maxRetries: 3, minTimeout: 50 }));
  const folderUrl = [endpoint.replace(/\/+$/, ''), name, ...prefix.split('/').filter(Boolean).map(encodeURIComponent)];
  const cache = new Map<string, ArrayBuffer>();

  async function exchange(method: Method, address: string, body?: Uint8Array): Promise<[status: number, Buffer]> {
    const { url, headers } = await new AwsV4Signer({
      ...access, service: 's3', cache, method, url: address,
      // With the content in the signature, the server refuses a recording that was damaged on the way.
      headers: { 'X-Amz-Content-Sha256': createHash('sha256').update(body ?? '').digest('hex') },
    }).sign();
    const response = await request(url, {
      method, body, dispatcher, headers: Object.fromEntries(headers), signal: AbortSignal.timeout(MINUTE_MS),
    });
    return [response.statusCode, Buffer.from(await response.body.arrayBuffer())];
  }

  /** Returns undefined for a 404 that `method` allows. */
  async function ask(method: Method, id: string, bytes?: Uint8Array): Promise<Buffer | undefined> {
    const [status, content] = await exchange(method, [...folderUrl, checkedId(id)].join('/'), bytes)
      .catch((cause: NodeJS.ErrnoException & { statusCode?: number }) => {
        const fault = cause.statusCode ?? cause.code ?? cause.message;
        throw new StorageUnavailable(`The bucket ${name} cannot be reached (${fault})`, { cause });
      });
    if (status < 300) return content;
    if (status === 404 && (method === 'HEAD' || method === 'DELETE')) return undefined;
    const reason = /<Code>(\w+)</.exec(content.toString())?.[1] ?? STATUS_CODES[status];
    throw new StorageUnavailable(`The bucket ${name} answered ${status} (${reason})`);
  }

  return {
    save: async (id, bytes) => void await ask('PUT', id, bytes),
    withFile: async (id, use) => scratch.lend((await ask('GET', id))!, use),
    has: async (id) => await ask('HEAD', id) !== undefined,
    remove: async (id) => void await ask('DELETE', id),
    tidy: () => scratch.tidy(),
  };
}
