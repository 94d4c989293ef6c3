import { HttpError } from '../../adapters/service/http/errors.js';
import type { Coded } from '../../core/language/types.js';

export const OPEN_AGAIN = 'Go back to your course and open the assignment again.';
export const TELL_ADMINISTRATOR = 'If this goes on, show this page to your LMS administrator.';

/** A launch that is turned away. The code names the check that failed. */
export class LaunchRefused extends HttpError {
  override readonly name = 'LaunchRefused';
  override readonly title = 'pages.open.failed';

  constructor(code: string, message: string | Coded, status = 401) {
    super(status, code, message);
  }
}
