// Real web and worker processes on one PostgreSQL, behind a load balancer, all on loopback.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Platform, type Mode } from '../platform/platform.js';
import { registrationUrl } from '../platform/registration.js';
import { runCommand, spawnService, type ServiceProcess } from '../platform/service-process.js';
import { freePort } from '../servers/daemon.js';
import { Postgres } from '../servers/postgres.js';

export interface Member {
  command: 'serve' | 'worker';
  port: number;
  process: ServiceProcess;
}

export class Cluster {
  readonly members: Member[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), 'accentor-cluster-'));
  settings: Record<string, string> = {};
  private readonly platforms: Platform[] = [];
  private readonly balancer = this.createBalancer();
  private readonly stopOnExit = () => this.members.forEach(({ process }) => void process.end('SIGKILL'));

  private constructor(readonly postgres: Postgres) {}

  /** With no members yet. Recordings go to a shared folder, unless `more` says otherwise. */
  static async start(more: Record<string, string>): Promise<Cluster> {
    const cluster = new Cluster(await Postgres.start());
    await once(cluster.balancer.listen(0, '127.0.0.1'), 'listening');
    cluster.settings = {
      ACCENTOR_DATA: cluster.folder, ACCENTOR_DATABASE_URL: cluster.postgres.newDatabase(),
      TMPDIR: mkdtempSync(join(cluster.folder, 'tmp-')),
      ACCENTOR_PUBLIC_URL: `http://127.0.0.1:${(cluster.balancer.address() as AddressInfo).port}`,
      ACCENTOR_RECORDINGS: join(cluster.folder, 'recordings'), ACCENTOR_DEVELOPMENT: 'true', ...more,
    };
    process.on('exit', cluster.stopOnExit);
    return cluster;
  }

  /** Each process has a data folder of its own, as on a machine of its own. Web processes score nothing. */
  async add(command: Member['command']): Promise<Member> {
    const port = await freePort();
    const own = {
      ACCENTOR_DATA: mkdtempSync(join(this.folder, 'machine-')), ACCENTOR_PORT: String(port),
      ACCENTOR_WORKERS: command === 'serve' ? '0' : '1',
    };
    const member = { command, port, process: await spawnService({ ...this.settings, ...own }, [command]) };
    this.members.push(member);
    return member;
  }

  async remove(member: Member, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    await member.process.end(signal, true);
    this.members.splice(this.members.indexOf(member), 1);
  }

  async register(mode: Mode): Promise<Platform> {
    const platform = await Platform.start(mode);
    this.platforms.push(platform);
    await fetch(registrationUrl(platform, (await runCommand(this.settings, 'platform', 'invite')).stdout.trim()));
    return platform;
  }

  async stop(): Promise<void> {
    process.off('exit', this.stopOnExit);
    await Promise.all(this.members.map(({ process }) => process.end('SIGKILL')));
    this.balancer.close().closeAllConnections();
    await Promise.all([this.postgres, ...this.platforms].map((server) => server.stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Takes turns, so that the steps of one launch reach different processes. */
  private createBalancer(): Server {
    let turn = 0;
    return createServer((incoming, outgoing) => {
      const webs = this.members.filter(({ command }) => command === 'serve');
      const { method, url: path, headers } = incoming;
      const { port } = webs[turn++ % webs.length];
      incoming.pipe(request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
        answer.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
      }).on('error', () => outgoing.destroy()));
    });
  }
}
