// Installs whatever is missing: node scripts/setup.mjs [--tests] [--servers] [--programs-only]
// Everything is reported on standard error, so that a command chained after this one keeps its output clean.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installLine, isOnPath, planInstall } from '../adapters/engine/system-packages.mjs';
import { findPostgres, findWeed, SEAWEEDFS_FOLDER } from './test-servers.mjs';

/** @typedef {import('../adapters/engine/system-packages.mjs').Program} Program */

const OPTIONS = ['--tests', '--servers', '--programs-only'];
const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @type {(...path: string[]) => any} */
const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(command: string[]) => boolean} */
function run([program, ...args]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  return spawnSync(program, args, { cwd: ROOT, env, shell, stdio: ['inherit', 2, 2] }).status === 0;
}

/** @type {() => void} */
function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  fail(`Accentor needs Node ${oldest} or later, and this is ${process.versions.node}.`);
}

/**
 * Compares versions, not file times, which a checkout or a copy changes.
 * @type {() => boolean}
 */
function modulesMatchLock() {
  return Object.entries(readJson('package-lock.json').packages).every(([path, { version, optional }]) => {
    if (path === '') return true;
    if (!existsSync(join(ROOT, path, 'package.json'))) return optional === true;
    return readJson(path, 'package.json').version === version;
  });
}

/** @type {() => void} */
function installModules() {
  if (modulesMatchLock()) return;
  console.error('Installing the npm packages: npm ci');
  if (!run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund'])) fail('npm ci failed: see above.');
}

/** @type {(program: Program) => boolean} */
const isMissing = (program) => (program === 'postgres' ? findPostgres() === undefined
  : !isOnPath(program) && !existsSync(process.env[`${program.toUpperCase()}_PATH`] ?? ''));

/** @type {(programs: Program[]) => void} */
function installPrograms(programs) {
  const missing = programs.filter(isMissing);
  if (missing.length === 0) return;
  const available = missing.filter((program) => planInstall([program]));
  const plan = available.length > 0 ? planInstall(available) : undefined;
  // Without a terminal nobody can type a password, so sudo must not wait for one.
  const prefix = !plan?.needsSudo ? [] : process.stdin.isTTY ? ['sudo'] : ['sudo', '-n'];
  if (plan && (!plan.needsSudo || (isOnPath('sudo') && (process.stdin.isTTY || run([...prefix, 'true']))))) {
    console.error(`Installing ${available.join(', ')} with the system's package manager: ${plan.line}`);
    // One unreachable source fails a refresh yet leaves the lists usable, so only the outcome counts.
    for (const command of plan.commands) run([...prefix, ...command]);
  }
  const stillMissing = missing.filter(isMissing);
  if (stillMissing.length === 0) return;
  fail(`Could not install ${stillMissing.join(', ')}. Run this, then try again:\n${installLine(stillMissing)}`);
}

/**
 * Debian has no S3 server. Without one, only the tests that need it fail, and they say why.
 * @type {() => void}
 */
function installSeaweedfs() {
  if (findWeed() || !isOnPath('micromamba')) return;
  console.error(`Installing SeaweedFS from conda-forge, in ${SEAWEEDFS_FOLDER}`);
  run(['micromamba', 'create', '-qy', '-p', SEAWEEDFS_FOLDER, '-c', 'conda-forge', 'seaweedfs']);
}

const options = process.argv.slice(2);
if (options.some((option) => !OPTIONS.includes(option))) fail(`Usage: node scripts/setup.mjs [${OPTIONS.join('] [')}]`);
checkNode();
if (!options.includes('--programs-only')) installModules();
installPrograms(options.includes('--tests') ? ['ffmpeg', 'espeak-ng', 'fstcompose', 'chromium'] : ['ffmpeg']);
if (options.includes('--servers')) {
  installPrograms(['postgres']);
  installSeaweedfs();
}
