// parsePrompt is synchronous, and much of what it may need is needed by few texts. This is the one place where core
// reads anything: the package's own word lists and a library, each at the moment that a text first asks for it.
/* eslint-disable accentor/import-directions */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const requireLibrary = (name: string): unknown => require(name);

/** Gives the text of a file in `data/`, which is read once. */
export function wordList(name: string): () => string {
  let text: string | undefined;
  return () => (text ??= readFileSync(require.resolve(`#package/core/text/data/${name}.txt`), 'utf8'));
}
