import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** A file that ships in the package, whether this code runs from its source or from `dist`. */
export const packageFile = (...parts: string[]): string =>
  join(dirname(require.resolve('#package/package.json')), ...parts);
