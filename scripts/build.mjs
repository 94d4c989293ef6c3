// Compiles to dist/, unless it is up to date: npx runs this before every `npx accentor` in a checkout.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const STAMP = 'dist/.sources';

/** @type {string[]} */
const folders = [...JSON.parse(readFileSync('tsconfig.json', 'utf8')).include, 'locales'];
const sources = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const hash = createHash('sha256');
for (const file of ['tsconfig.json', ...sources.sort()]) hash.update(file).update(readFileSync(file));
const digest = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) {
  rmSync('dist', { recursive: true, force: true });
  // Checking the types is `npm run typecheck`'s job, and would make every installation's build three times as long.
  const tsc = [createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--noCheck'];
  execFileSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] });
  await (await import('./bundle-pages.mjs')).bundlePages();
  chmodSync('dist/cli/main.js', 0o755);
  writeFileSync(STAMP, digest);
}
