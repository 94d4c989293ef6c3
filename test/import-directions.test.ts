import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

const eslint = new ESLint({ cwd: fileURLToPath(new URL('..', import.meta.url)) });
const RULE = 'accentor/import-directions';

async function brokenRules(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

describe('the linter', () => {
  it.each([
    ['core', 'core'],
    ['adapters', 'core adapters'],
    ['lti', 'core adapters lti'],
    ['bots', 'core adapters bots'],
    ['cli', 'core adapters lti bots cli'],
    ['test', 'core adapters lti bots cli test'],
  ])('lets %s/ import only: %s', async (from, expected) => {
    const allowed = [];
    for (const to of ['core', 'adapters', 'lti', 'bots', 'cli', 'test']) {
      if ((await brokenRules(`${from}/engine/a.ts`, `import '../../${to}/engine/x.js';`)).length === 0)
        allowed.push(to);
    }
    expect(allowed.join(' ')).toBe(expected);
  });

  it.each([
    ['engine', 'engine'],
    ['formats', 'formats'],
    ['render', 'render'],
    ['service', 'engine formats render service'],
    ['web', 'web'],
  ])('lets adapters/%s/ import only the rooms: %s', async (from, expected) => {
    const allowed = [];
    for (const to of ['engine', 'formats', 'render', 'service', 'web']) {
      const broken = await brokenRules(`adapters/${from}/deep/file.ts`, `import '../../${to}/x.js';`);
      if (broken.length === 0) allowed.push(to);
    }
    expect(allowed.join(' ')).toBe(expected);
  });

  it.each(['adapters/loose.ts', 'adapters/misc/file.ts'])('refuses %s, which is in no room', async (path) => {
    expect(await brokenRules(path, 'export {};')).toEqual([RULE]);
  });

  it("keeps the service's libraries in its room", async () => {
    expect(await brokenRules('adapters/formats/file.ts', "import 'express';")).toEqual([RULE]);
    expect(await brokenRules('adapters/service/file.ts', "import 'express';")).toEqual([]);
  });

  it.each(['adapters', 'lti'])("gives %s/web/ core's types and wording, but not its scoring", async (folder) => {
    const broken = (code: string) => brokenRules(`${folder}/web/file.ts`, code);
    expect(await broken("export type { X } from '../../core/verdict/x.js';")).toEqual([]);
    expect(await broken("export { x } from '../../core/feedback/x.js';")).toEqual([]);
    expect(await broken("export { x } from '../../core/verdict/x.js';")).toEqual([RULE]);
  });

  it.each([
    "export * from '../adapters/x.js';",
    "export type { X } from '../adapters/x.js';",
    "export type X = import('../adapters/x.js').X;",
    "await import('../adapters/x.js');",
    "import 'accentor';",
    "import 'node:fs/promises';",
    "import 'fs';",
    "import 'node:https';",
    "import 'node:child_process';",
    "import 'node:sqlite';",
    "import 'pg';",
  ])('refuses in core/: %s', async (code) => {
    expect(await brokenRules('core/file.ts', code)).toEqual([RULE]);
  });

  it('refuses fetch in core/', async () => {
    expect(await brokenRules('core/file.ts', 'export const get = fetch;')).toEqual(['no-restricted-globals']);
  });

  it('lets core/ use libraries that only compute', async () => {
    expect(await brokenRules('core/file.ts', "import 'meyda';\nimport 'node:assert/strict';")).toEqual([]);
  });

  it('wants return types in source, but not in tests', async () => {
    const code = 'export function one() { return 1; }';
    expect(await brokenRules('core/file.ts', code)).toContain('@typescript-eslint/explicit-function-return-type');
    expect(await brokenRules('test/file.ts', code)).toEqual([]);
  });
});
