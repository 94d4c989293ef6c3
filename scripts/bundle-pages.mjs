import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const BUNDLED = ['preact', 'wavesurfer.js', '@fontsource-variable/inter', 'intl-messageformat'];

/** A page fetches the one language that it shows. This reads what tsc has just compiled. */
async function writeLanguages() {
  /** @type {typeof import('../core/language/languages.js')} */
  const { pagePacks } = await import(new URL('../dist/core/language/languages.js', import.meta.url).href);
  mkdirSync('dist/web/locales', { recursive: true });
  for (const pack of pagePacks()) writeFileSync(`dist/web/locales/${pack.language}.json`, JSON.stringify(pack));
}

/** @param {string} name */
function licenceOf(name) {
  const file = readdirSync(`node_modules/${name}`).find((entry) => entry.startsWith('LICENSE'));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
}

/** Bundles what browsers load into dist/web, with the licences of what is bundled. Run from the package's root. */
export async function bundlePages() {
  await build({
    entryPoints: [
      'adapters/web/practice.tsx', 'adapters/web/style.css', 'adapters/web/logo.svg',
      'lti/web/lti.tsx', 'lti/web/login.tsx', 'lti/web/registered.ts', 'lti/web/submit.ts',
    ],
    entryNames: '[name]',
    outdir: 'dist/web',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.svg': 'copy', '.woff2': 'file' },
    logLevel: 'warning',
  });
  writeFileSync('dist/web/licences.txt', BUNDLED.map(licenceOf).join('\n\n'));
  await writeLanguages();
}
