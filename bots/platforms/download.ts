import { megabytes } from '../../core/files.js';
import { AccentorError } from '../../core/errors.js';

export interface DownloadRules {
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

/** Trying again would not help, and the message is for the learner. */
export const refusal = (message: string): AccentorError => new AccentorError('download', message);

export const FILE_GONE = 'I can no longer open that file. It may have been deleted. Please send it again.';
export const FOREIGN_FILE = 'That file is kept on another site, and I only open files uploaded to this chat. ' +
  'Please upload the recording itself.';

export const tooLarge = (maxBytes: number): AccentorError =>
  refusal(`That file is larger than my limit of ${megabytes(maxBytes)}. Send a shorter one, or save it as mp3.`);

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

/** Throws an `AccentorError` when the file cannot be had at all, and any other error when a later try may work. */
export async function download(address: string, rules: DownloadRules): Promise<Download> {
  const finished = new AbortController();
  const deadline = setTimeout(() => finished.abort(new Error('The download took too long.')), rules.timeoutMs);
  try {
    let url = URL.parse(address);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (!url || url.username || url.password || !rules.trusts(url)) throw refusal(FOREIGN_FILE);
      const response = await fetch(url, { headers: rules.headers, redirect: 'manual', signal: finished.signal });
      const { status, headers } = response;
      if (status === 200) {
        return { bytes: await readCapped(response, rules.maxBytes), contentType: headers.get('content-type') ?? '' };
      }
      if (status === 429 || status >= 500) throw new Error(`The file host answered ${status}.`);
      if (status < 300 || status >= 400 || !headers.has('location')) break;
      url = URL.parse(headers.get('location')!, url);
    }
    throw refusal(FILE_GONE);
  } finally {
    clearTimeout(deadline);
    // Hangs up on any body that was left unread.
    finished.abort();
  }
}
