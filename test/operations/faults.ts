// What goes wrong in a fault run.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../core/math/statistics.js';
import type { Fault, Platform } from '../platform/platform.js';
import type { Cluster, Member } from './cluster.js';
import { limitFileSize, processesIn } from './process-group.js';

export interface FaultPlan {
  kills: number;
  /** SIGTERM to a whole process group, as systemd sends it. */
  restarts: number;
  fullDisks: number;
  databaseCrashes: number;
  /** How long the LMS says nothing before it hangs up. Accentor itself stops waiting after 20 seconds. */
  silenceMs: number;
}

const SUBMISSIONS_A_BAD_ANSWER = 10;
const DATABASE_DOWN_MS = 2_000;
const KILL_WITHIN_MS = 500;
const FFMPEG_WITHIN_MS = 3_000;
const DISKS_FULL_MS = 3_000;
/** Room for a recording and half of its samples, and then not even for the recording. */
const ROOM_BYTES = [50_000, 4_000];

export class Faults {
  readonly counts: Record<string, number> = {};
  private readonly disruptions: (() => Promise<void>)[];
  private readonly spacing: number;
  private readonly badAnswers: Fault[];
  private disrupting = Promise.resolve();

  constructor(private readonly cluster: Cluster, plan: FaultPlan, private readonly submissions: number) {
    this.disruptions = [
      ...range(plan.kills).map((index) => () => this.kill(index % 2 ? 'serve' : 'worker')),
      ...range(plan.restarts).map((index) => () => this.restart(index % 3 === 2 ? 'serve' : 'worker')),
      ...range(plan.databaseCrashes).map(() => () => this.crashDatabase()),
      ...range(plan.fullDisks).map(() => () => this.fillDisks()),
    ].map((act) => ({ act, order: Math.random() })).sort((a, b) => a.order - b.order).map(({ act }) => act);
    this.spacing = Math.floor(submissions / (this.disruptions.length + 1));
    const answers: Record<string, Fault> = {
      'LMS answered 429': (response) => response.set('Retry-After', '1').sendStatus(429),
      'LMS answered 500': (response) => response.sendStatus(500),
      'LMS answered nothing': (response) => void setTimeout(() => response.destroy(), plan.silenceMs).unref(),
      'LMS took the grade and hung up': (response, carryOut) => Promise.resolve().then(carryOut)
        // Moodle may find it stale, which the tool never hears either.
        .catch(() => {}).finally(() => response.destroy()),
    };
    const counted = Object.entries(answers).map(([name, fault]): Fault => (...args) => {
      this.count(name);
      return fault(...args);
    });
    // Each comes up at least once. A silence holds up a platform's grades, so there are few of them.
    const brief = counted.filter((_, index) => index !== 2);
    const length = Math.max(counted.length, submissions / SUBMISSIONS_A_BAD_ANSWER);
    this.badAnswers = Array.from({ length }, (_, index) => counted[index % 25] ?? brief[index % brief.length]);
  }

  /** Faults follow the work, not the clock, so a slow machine meets the same ones. Submissions go on through each. */
  async before(submission: number, platform: Platform): Promise<void> {
    const left = this.badAnswers.length;
    const isDue = submission < 4 || left * SUBMISSIONS_A_BAD_ANSWER > this.submissions - submission;
    if (isDue) platform.faults.score.push(...this.badAnswers.splice(0, 1));
    const disrupt = (submission + 1) % this.spacing === 0 ? this.disruptions.shift() : undefined;
    if (!disrupt) return;
    const earlier = this.disrupting;
    this.disrupting = earlier.then(disrupt);
    await earlier;
  }

  over(): Promise<void> {
    return this.disrupting;
  }

  private count(name: string): void {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  private victim(command: Member['command']): Member {
    const candidates = this.cluster.members.filter((member) => member.command === command);
    const victim = candidates[Math.floor(Math.random() * candidates.length)];
    if (victim.process.hasEnded()) throw new Error(`A ${command} process ended by itself.`);
    return victim;
  }

  private async kill(command: Member['command']): Promise<void> {
    await sleep(Math.random() * KILL_WITHIN_MS);
    await this.cluster.remove(this.victim(command), 'SIGKILL');
    this.count(command === 'serve' ? 'Web processes killed' : 'Workers killed');
    await this.cluster.add(command);
  }

  /** A worker's comes, if it can, while ffmpeg is running. */
  private async restart(command: Member['command']): Promise<void> {
    const victim = this.victim(command);
    const isDecoding = () => processesIn(victim.process.pid).some(({ name }) => name === 'ffmpeg');
    for (const end = Date.now() + FFMPEG_WITHIN_MS; command === 'worker' && Date.now() < end; await sleep(20)) {
      if (!isDecoding()) continue;
      this.count('Of those, while ffmpeg ran');
      break;
    }
    await this.cluster.remove(victim, 'SIGTERM');
    this.count('Process groups sent SIGTERM');
    await this.cluster.add(command);
  }

  /** The temporary and data folders of every machine. */
  private async fillDisks(): Promise<void> {
    for (const bytes of [...ROOM_BYTES, 'unlimited'] as const) {
      for (const { process } of this.cluster.members) limitFileSize(process.pid, bytes);
      if (bytes !== 'unlimited') await sleep(DISKS_FULL_MS / ROOM_BYTES.length);
    }
    this.count('Times that the disks were full');
  }

  private async crashDatabase(): Promise<void> {
    await sleep(Math.random() * KILL_WITHIN_MS);
    await this.cluster.postgres.crash();
    this.count('Database crashes');
    await sleep(DATABASE_DOWN_MS);
    await this.cluster.postgres.resume();
  }
}
