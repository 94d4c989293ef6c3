import { HttpError } from '../../adapters/service/http/errors.js';
import { coded, type Coded } from '../../core/language/types.js';

/** A launch that is turned away. The code names the check that failed. */
export class LaunchRefused extends HttpError {
  override readonly name = 'LaunchRefused';
  override readonly title = 'pages.open.failed';

  constructor(code: string, message: string | Coded, status = 401) {
    super(status, code, message);
  }
}

/** For a fault that only an administrator can mend. `detail` is for them, and stays in English. */
export const launchFault = (code: string, detail: string, status?: number): LaunchRefused =>
  new LaunchRefused(code, coded('course.launch.fault', { detail }), status);
