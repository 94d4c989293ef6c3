// The voice files for tests and benchmarks. They come from Kokoro's own npm package, which is too large to depend on.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const PARENT = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'accentor-tests');
export const VOICES_FOLDER = join(PARENT, 'voices');

/** @type {() => void} */
export default function installVoices() {
  if (existsSync(VOICES_FOLDER)) return;
  console.error(`Taking Kokoro's voices from the npm package kokoro-js, into ${VOICES_FOLDER}`);
  mkdirSync(PARENT, { recursive: true });
  const cwd = mkdtempSync(join(PARENT, 'draft-'));
  try {
    const archive = execSync('npm pack --silent --ignore-scripts kokoro-js@1.2.1', { cwd }).toString().trim();
    execFileSync('tar', ['-xzf', archive, 'package/voices'], { cwd });
    renameSync(join(cwd, 'package', 'voices'), VOICES_FOLDER);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
