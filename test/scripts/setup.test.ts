import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempDir, tempFile } from '../helpers/temp.js';

const LOCK = { '': {}, 'node_modules/a': { version: '2.0.0' }, 'node_modules/b': { version: '1.0.0', optional: true } };
const INSTALLS_ALL = 'for name in ffmpeg espeak-ng fstcompose chromium; do : > "$PATH/$name"; done';

interface Machine {
  /** The only programs on the PATH, each with what it does after logging its call. */
  programs: Record<string, string>;
  /** The version of package `a` in node_modules. */
  installed?: string | null;
  uid?: number;
  node?: string;
}

/** Runs the script in a copy of the repository that holds nothing else. */
function setUp({ programs, installed = '2.0.0', uid = 0, node = '>=20.19' }: Machine, ...args: string[]) {
  const root = tempDir();
  for (const file of ['scripts/setup.mjs', 'scripts/test-servers.mjs', 'adapters/engine/system-packages.mjs']) {
    tempFile(file, readFileSync(new URL(`../../${file}`, import.meta.url)), root);
  }
  tempFile('package.json', JSON.stringify({ engines: { node } }), root);
  tempFile('package-lock.json', JSON.stringify({ packages: LOCK }), root);
  if (installed) tempFile('node_modules/a/package.json', JSON.stringify({ version: installed }), root);
  const log = tempFile('log', '', root);
  for (const [name, body] of Object.entries(programs)) {
    chmodSync(tempFile(`bin/${name}`, `#!/bin/sh\necho "${name} $*" >> '${log}'\n${body}\n`, root), 0o755);
  }
  const asUser = ['--import', `data:text/javascript,process.getuid=()=>${uid}`];
  const options = { env: { PATH: join(root, 'bin') }, encoding: 'utf8' } as const;
  const run = spawnSync(process.execPath, [...asUser, join(root, 'scripts/setup.mjs'), ...args], options);
  const calls = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return { status: run.status, stdout: run.stdout, stderr: run.stderr, calls };
}

describe('the set-up script', () => {
  it('does and says nothing when nothing is missing', () => {
    const run = setUp({ programs: { ffmpeg: '', npm: '', 'apt-get': '' } });
    expect(run).toEqual({ status: 0, stdout: '', stderr: '', calls: [] });
  });

  it.each([null, '1.0.0'])('runs npm ci when the installed version is %s', (installed) => {
    const run = setUp({ programs: { ffmpeg: '', npm: 'echo added' }, installed });
    expect(run).toMatchObject({ status: 0, stdout: '', calls: [expect.stringMatching(/^npm ci/)] });
  });

  it('stops when npm fails', () => {
    const run = setUp({ programs: { npm: 'exit 1', brew: '' }, installed: null });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('npm ci failed'), calls: { length: 1 } });
  });

  it('says what it will install, then installs only what is missing', () => {
    const run = setUp({ programs: { ffmpeg: '', 'apt-get': `echo working; ${INSTALLS_ALL}` } }, '--tests');
    const install = 'apt-get install -y --no-install-recommends espeak-ng libfst-tools chromium';
    expect(run.calls).toEqual(['apt-get update', install]);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Installing espeak-ng.*\nworking/) });
  });

  it('uses Homebrew without sudo', () => {
    const run = setUp({ programs: { brew: INSTALLS_ALL, sudo: '' }, uid: 1000 }, '--tests');
    expect(run).toMatchObject({ status: 0, calls: ['brew install ffmpeg espeak-ng openfst chromium'] });
  });

  it('uses sudo when that needs no password', () => {
    const run = setUp({ programs: { dnf: INSTALLS_ALL, sudo: 'shift; "$@"' }, uid: 1000 });
    expect(run.calls).toContain('sudo -n dnf install -y ffmpeg-free');
    expect(run.status).toBe(0);
  });

  it.each<[string, Machine, string]>([
    ['sudo wants a password', { programs: { apk: INSTALLS_ALL, sudo: 'exit 1' }, uid: 1000 }, 'sudo apk add ffmpeg'],
    ['there is no sudo', { programs: { apk: INSTALLS_ALL }, uid: 1000 }, 'sudo apk add ffmpeg'],
    ['the installation fails', { programs: { apk: 'exit 1' } }, 'apk add ffmpeg'],
    ['no package manager is known', { programs: {} }, 'brew install ffmpeg'],
  ])('fails with the line to run when %s', (_, machine, line) => {
    const { status, stderr } = setUp(machine);
    expect([status, stderr.trim().split('\n').at(-1)]).toEqual([1, line]);
  });

  it('refuses a Node that is too old', () => {
    const run = setUp({ programs: { ffmpeg: '' }, node: '>=100.1' });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node 100.1') });
  });
});
