import { megabytes } from '../../core/files.js';
import { coded, type Coded } from '../../core/language/types.js';

export interface DownloadRules {
  fetch: typeof fetch;
  /** Whether the URL is one of the platform's own. Asked again after each redirect. */
  trusts: (url: URL) => boolean;
  /** Sent to trusted URLs only. */
  headers?: Record<string, string>;
  maxBytes: number;
  timeoutMs: number;
}

export interface Download {
  bytes: Buffer;
  contentType: string;
}

const MAX_REDIRECTS = 3;

/** Trying again would not help, and the learner is told `why`. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';

  constructor(readonly why: Coded) {
    super(why.code);
  }
}

export const fileGone = (): Unavailable => new Unavailable(coded('chat.file.gone'));
export const foreignFile = (): Unavailable => new Unavailable(coded('chat.file.foreign'));

const tooLarge = (maxBytes: number): Unavailable =>
  new Unavailable(coded('chat.file.tooLarge', { limit: megabytes(maxBytes) }));

async function readCapped(response: Response, maxBytes: number): Promise<Buffer> {
  if (Number(response.headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Throws `Unavailable` when the file cannot be had at all, and any other error when a later try may work. */
export async function download(address: string, rules: DownloadRules): Promise<Download> {
  const finished = new AbortController();
  const deadline = setTimeout(() => finished.abort(new Error('The download took too long.')), rules.timeoutMs);
  try {
    let url = URL.parse(address);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (!url || url.username || url.password || !rules.trusts(url)) throw foreignFile();
      const response = await rules.fetch(url, { headers: rules.headers, redirect: 'manual', signal: finished.signal });
      const { status, headers } = response;
      if (status === 200) {
        return { bytes: await readCapped(response, rules.maxBytes), contentType: headers.get('content-type') ?? '' };
      }
      if (status === 429 || status >= 500) throw new Error(`The file host answered ${status}.`);
      if (status < 300 || status >= 400 || !headers.has('location')) break;
      url = URL.parse(headers.get('location')!, url);
    }
    throw fileGone();
  } finally {
    clearTimeout(deadline);
    // Hangs up on any body that was left unread.
    finished.abort();
  }
}
