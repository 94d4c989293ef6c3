import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** None of the developer's own settings. Commands run in the data folder, away from any `.env`. */
const options = (settings: Record<string, string>) =>
  ({ cwd: settings.ACCENTOR_DATA, env: { PATH: process.env.PATH, NO_COLOR: '1', ...settings } });

export interface ServiceProcess {
  url: string;
  /** Also its process group's, which its scoring processes are in. */
  pid: number;
  hasEnded(): boolean;
  /** SIGKILL takes its workers too, as a power cut would, and so does systemd's SIGTERM. Gives the exit code. */
  end(signal: 'SIGKILL' | 'SIGTERM', toGroup?: boolean): Promise<number | null>;
}

/** Starts the built `accentor serve`, or another command that prints its address. */
export async function spawnService(settings: Record<string, string>, args = ['serve']): Promise<ServiceProcess> {
  const child = spawn(process.execPath, [MAIN, ...args], {
    ...options(settings),
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let said = '';
  const url = await new Promise<string>((resolve, reject) => {
    void exited.then(() => reject(new Error(`The service stopped: ${said}`)));
    child.stderr.on('data', (chunk) => {
      const found = / at (http\S+)\n/.exec(said += chunk);
      if (found) resolve(found[1]);
    });
  });
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  return {
    url,
    pid: child.pid!,
    hasEnded,
    async end(signal, toGroup = signal === 'SIGKILL') {
      if (!hasEnded()) process.kill(toGroup ? -child.pid! : child.pid!, signal);
      return (await exited)[0];
    },
  };
}

export const runCommand = (settings: Record<string, string>, ...args: string[]):
Promise<{ code: number; stdout: string; stderr: string }> => new Promise((resolve) => {
  execFile(process.execPath, [MAIN, ...args], { ...options(settings), maxBuffer: Infinity }, (error, stdout, stderr) =>
    resolve({ code: Number(error?.code ?? 0), stdout, stderr }));
});
