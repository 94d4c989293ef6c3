import type { z } from 'zod';

/** A refusal whose message is fit to show to whoever sent the request. */
export class HttpError extends Error {
  override readonly name: string = 'HttpError';
  /** The heading, when it is shown as a page. */
  readonly title: string = 'That did not work';

  constructor(readonly status: number, readonly code: string, message: string, options?: ErrorOptions) {
    super(message, options);
  }
}

/** Also for what exists but is someone else's, so that the answer does not tell the two apart. */
export const notFound = (what: string): HttpError => new HttpError(404, 'not-found', `There is no such ${what}.`);

/** A schema's own messages are whole sentences; Zod's get the field's name. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new HttpError(400, 'invalid', message.endsWith('.') ? message : `${path.join('.') || 'Request'}: ${message}.`);
}
