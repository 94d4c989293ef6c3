import { coded, type Coded } from './language/types.js';

export type ErrorCode = 'text' | 'audio' | 'limit' | 'manifest' | 'corpus' | 'model' | 'download' | 'setup' | 'usage';

/** A fault in what the user supplied or installed. The message names the cause and is fit to show them. */
export class AccentorError extends Error {
  override readonly name = 'AccentorError';
  /** The message, for wording in any language. */
  readonly why: Coded;

  constructor(readonly code: ErrorCode, message: string, options?: ErrorOptions & { why?: Coded }) {
    super(message, options);
    this.why = options?.why ?? inEnglish(message, code);
  }
}

/** A fault that is known only as an English sentence. Other languages name its cause before it. */
export const inEnglish = (english: string, cause = 'other'): Coded => coded('error.inEnglish', { english, cause });
