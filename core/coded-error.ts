// Apart from errors.ts, since its English message would bring every catalogue into a page's bundle.
import { AccentorError, type ErrorCode } from './errors.js';
import { english } from './language/languages.js';
import { coded, type Key, type Params } from './language/types.js';

/** A fault that a learner can meet, and so must be able to read in their own language. */
export function codedError(code: ErrorCode, key: Key, params?: Params): AccentorError {
  const why = coded(key, params);
  return new AccentorError(code, english(why), { why });
}
