import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ROOT = dirname(fileURLToPath(import.meta.url));

/** Each source folder, and the other folders of ours that it may import. */
const MAY_IMPORT = {
  core: ['locales'],
  adapters: ['core'],
  lti: ['adapters', 'core'],
  bots: ['adapters', 'core'],
  cli: ['adapters', 'bots', 'core', 'lti'],
};

/** Each room of adapters/, and the other rooms that it may import. */
const ROOMS = {
  engine: [],
  formats: [],
  render: [],
  service: ['engine', 'formats', 'render'],
  web: [],
};

/** Pages take core's types and wording. These would put the scoring itself into every browser's download. */
const NOT_FOR_BROWSERS =
  /^core\/(acoustic|assess|delivery|evaluation|evidence|features|follow|grade|paper|training|verdict)\b/;

/** What serves, stores or logs belongs to the service, whichever room would find it handy. */
const SERVICE_PACKAGES = [
  '@photostructure/sqlite', 'express', 'graphile-worker', 'helmet', 'kysely', 'pg', 'pino', 'prom-client',
];

/** The engine only computes. Listing what it may use keeps out the built-ins that Node has yet to add. */
const CORE_BUILTINS = ['assert', 'buffer', 'crypto', 'events', 'perf_hooks', 'timers', 'util', 'zlib'];
const WORLDLY_PACKAGES = [
  ...SERVICE_PACKAGES, '@slack/bolt', 'discord.js', 'undici', 'ws',
];

const placeOf = (path) => relative(ROOT, path).split(sep);
const isAmong = (packages, specifier) => packages.some((name) => `${specifier}/`.startsWith(`${name}/`));

function directionFault([from, room], target, typesOnly) {
  const [to, toRoom] = target;
  const allowed = to === from || MAY_IMPORT[from].includes(to) || (from === 'cli' && to === 'package.json');
  if (!allowed) return `${from}/ may not import ${to}/.`;
  if (from === 'adapters' && to === 'adapters' && toRoom !== room && !ROOMS[room]?.includes(toRoom)) {
    return `adapters/${room}/ may not import adapters/${toRoom}/.`;
  }
  const scoresInBrowser = room === 'web' && !typesOnly && NOT_FOR_BROWSERS.test(target.join('/'));
  return scoresInBrowser ? `${from}/web/ may import only types from core/${toRoom}.` : undefined;
}

function packageFault([from, room], specifier) {
  if (from === 'adapters' && room !== 'service' && isAmong(SERVICE_PACKAGES, specifier)) {
    return `adapters/${room}/ may not import ${specifier}: put that in adapters/service/.`;
  }
  const worldly = specifier.startsWith('node:') || isBuiltin(specifier)
    ? !CORE_BUILTINS.includes(specifier.replace('node:', '').split('/')[0])
    : isAmong(WORLDLY_PACKAGES, specifier);
  return from === 'core' && worldly ? `core/ may not import ${specifier}: put that in adapters/.` : undefined;
}

function importFault(file, specifier, typesOnly) {
  if (specifier === 'accentor') return directionFault(placeOf(file), ['cli'], typesOnly);
  if (!specifier.startsWith('.')) return packageFault(placeOf(file), specifier);
  return directionFault(placeOf(file), placeOf(resolve(dirname(file), specifier)), typesOnly);
}

// Patterns on the written path cannot tell core/x/cli/ from cli/, and miss import(). This resolves the path.
const importDirections = {
  create(context) {
    const check = (node) => {
      const specifier = node.source?.value ?? node.argument?.literal?.value;
      const typesOnly = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      const message = typeof specifier === 'string' && importFault(context.filename, specifier, typesOnly);
      if (message) context.report({ node, message });
    };
    return {
      Program(node) {
        const [folder, room] = placeOf(context.filename);
        const message = `A file in adapters/ belongs in one of its rooms: ${Object.keys(ROOMS).join(', ')}.`;
        if (folder === 'adapters' && !Object.hasOwn(ROOMS, room)) context.report({ node, message });
      },
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check,
    };
  },
};

/** These also find what the browser test in the pseudo-language never brings onto the page. */
const WORDS_IN_CODE = [
  'JSXText[value=/[a-z]{2}/i]:not([value=/^\\s*Accentor\\s*$/])',
  'JSXAttribute[name.name=/^(aria-label|alt|title|placeholder|label|name)$/] > Literal[value=/^[A-Z]/]',
].map((selector) => ({ selector, message: 'What a learner reads comes from the catalogue: use say().' }));

const inSource = (extensions) => Object.keys(MAY_IMPORT).map((folder) => `${folder}/**/*.${extensions}`);

export default tseslint.config(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.nodeBuiltin },
    rules: {
      eqeqeq: ['error', 'smart'],
      'max-len': ['error', 120],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: inSource('{ts,tsx,js,mjs}'),
    plugins: { accentor: { rules: { 'import-directions': importDirections } } },
    rules: { 'accentor/import-directions': 'error' },
  },
  {
    files: inSource('{ts,tsx}'),
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['adapters/web/**/*.tsx', 'lti/web/{student,practice}/*.tsx'],
    rules: { 'no-restricted-syntax': ['error', ...WORDS_IN_CODE] },
  },
  {
    files: ['core/**'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'XMLHttpRequest'] },
  },
);
