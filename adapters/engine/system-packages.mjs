// Plain JavaScript, because scripts/setup.mjs imports it before anything is installed or compiled.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @typedef {'ffmpeg' | 'espeak-ng' | 'fstcompose' | 'chromium' | 'postgres'} Program
 * @typedef {object} Manager
 * @property {string[]} install The command, up to the package names.
 * @property {string[]} [refresh] Must run first on a machine that has no package lists yet.
 * @property {boolean} needsRoot
 * @property {Partial<Record<Program, string>>} packages
 * @typedef {object} InstallPlan
 * @property {string[][]} commands To run in order, without `sudo`.
 * @property {boolean} needsSudo
 * @property {string} line The same, as one line for a person to run.
 */

const COMMON = { ffmpeg: 'ffmpeg', 'espeak-ng': 'espeak-ng', chromium: 'chromium', postgres: 'postgresql' };

/** @type {Manager} */
const HOMEBREW = { install: ['brew', 'install'], needsRoot: false, packages: { ...COMMON, fstcompose: 'openfst' } };
/** @type {Manager} */
const WINGET = { install: ['winget', 'install'], needsRoot: false, packages: { ffmpeg: 'Gyan.FFmpeg' } };

/** @type {Manager[]} */
const MANAGERS = [
  {
    install: ['apt-get', 'install', '-y', '--no-install-recommends'],
    refresh: ['apt-get', 'update'],
    needsRoot: true,
    packages: { ...COMMON, fstcompose: 'libfst-tools' },
  },
  {
    install: ['dnf', 'install', '-y'],
    needsRoot: true,
    packages: { ...COMMON, ffmpeg: 'ffmpeg-free', fstcompose: 'openfst-tools', postgres: 'postgresql-server' },
  },
  { install: ['pacman', '-S', '--needed', '--noconfirm'], needsRoot: true, packages: COMMON },
  { install: ['zypper', '--non-interactive', 'install'], needsRoot: true, packages: COMMON },
  { install: ['apk', 'add'], needsRoot: true, packages: COMMON },
  HOMEBREW,
  WINGET,
];

/** @type {(program: string) => boolean} */
export const isOnPath = (program) => {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => folder !== '' && existsSync(join(folder, file)));
};

/**
 * Undefined when no package manager on this system is known to have them all.
 * @type {(programs: Program[]) => InstallPlan | undefined}
 */
export const planInstall = (programs) => {
  const manager = MANAGERS.find(({ install, packages }) => isOnPath(install[0]) && programs.every((p) => packages[p]));
  if (!manager) return undefined;
  const install = [...manager.install, ...programs.flatMap((program) => manager.packages[program] ?? [])];
  const commands = manager.refresh ? [manager.refresh, install] : [install];
  const needsSudo = manager.needsRoot && process.getuid?.() !== 0;
  const line = commands.map((command) => `${needsSudo ? 'sudo ' : ''}${command.join(' ')}`).join(' && ');
  return { commands, needsSudo, line };
};

/**
 * The one line that installs the programs here. Without a manager that has them, it is for the likeliest one.
 * @type {(programs: Program[]) => string}
 */
export const installLine = (programs) => {
  const { install, packages } = process.platform === 'win32' ? WINGET : HOMEBREW;
  const lastResort = [...install, ...programs.map((program) => packages[program] ?? program)].join(' ');
  return planInstall(programs)?.line ?? lastResort;
};
