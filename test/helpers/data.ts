import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';

/** Real speech, which is never in the repository: see docs/corpora.md. */
const DATA_DIR =
  resolve(process.env.ACCENTOR_TEST_CORPORA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url)));

export const dataPath = (...parts: string[]): string => join(DATA_DIR, ...parts);

/** Like `describe`. Without the data, `body` never runs and the suite is skipped; in CI it fails. */
export function describeWithData(title: string, body: () => void): void {
  if (existsSync(DATA_DIR)) {
    describe(title, body);
    return;
  }
  const reason = 'ACCENTOR_TEST_CORPORA names no folder (see docs/corpora.md)';
  describe(title, () => {
    it(`needs real speech, but ${reason}`, ({ skip }) => {
      if (process.env.CI) throw new Error(`CI must run the tests on real speech, but ${reason}.`);
      skip(reason);
    });
  });
}
