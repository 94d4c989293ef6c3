import type { z } from 'zod';
import { en } from '../../../core/language/catalogues.js';
import { english } from '../../../core/language/languages.js';
import { coded, type Coded, type Key } from '../../../core/language/types.js';

/** A refusal whose message is fit to show to whoever sent the request. One that a learner can meet is `Coded`. */
export class HttpError extends Error {
  override readonly name: string = 'HttpError';
  /** The heading, when it is shown as a page. */
  readonly title: Key = 'pages.error.title';
  /** What pages show in place of the English `message`, in their own language. */
  wording?: Coded;

  constructor(readonly status: number, readonly code: string, message: string | Coded, options?: ErrorOptions) {
    super(typeof message === 'string' ? message : english(message), options);
    if (typeof message !== 'string') this.wording = message;
  }
}

/** Also for what exists but is someone else's, so that the answer does not tell the two apart. */
export const notFound = (what: string): HttpError =>
  Object.assign(new HttpError(404, 'not-found', `There is no such ${what}.`), {
    wording: coded('pages.error.not-found', { what }),
  });

/** A schema's own messages are whole sentences or a catalogue's keys; Zod's get the field's name. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const { path, message } = issue;
  const most = 'maximum' in issue ? Number(issue.maximum) : undefined;
  if (Object.hasOwn(en, message)) throw new HttpError(400, 'invalid', coded(message as Key, { most }));
  throw new HttpError(400, 'invalid', message.endsWith('.') ? message : `${path.join('.') || 'Request'}: ${message}.`);
}
