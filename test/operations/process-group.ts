// A service process with its scoring processes and their ffmpeg, as Linux shows them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

function statOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    // It has just ended.
    return '';
  }
}

export const processesIn = (group: number): { pid: string; name: string }[] =>
  readdirSync('/proc').filter((entry) => /^\d+$/.test(entry)).flatMap((pid) => {
    const [, name, itsGroup] = /\((.*)\) \S \d+ (\d+)/.exec(statOf(pid)) ?? [];
    return Number(itsGroup) === group ? [{ pid, name }] : [];
  });

/** Every file that they write is cut off there, as on a disk that is nearly full. No real disk is filled. */
export function limitFileSize(group: number, bytes: number | 'unlimited'): void {
  const limit = (pid: string) => spawnSync('prlimit', ['--pid', pid, `--fsize=${bytes}:`]);
  // The leader first, so that what it starts from now on inherits the limit.
  const { status, stderr, error } = limit(String(group));
  if (status !== 0) throw new Error(`prlimit failed: ${error?.message ?? stderr}`);
  for (const { pid } of processesIn(group)) limit(pid);
}
