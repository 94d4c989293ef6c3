import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { Environment } from '../../adapters/service/settings.js';
import type { BotDatabase } from '../../bots/store/schema.js';
import type { RunningService } from '../../cli/service.js';
import { dataSettings } from '../helpers/database.js';
import { jobsIn } from '../helpers/jobs.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { DiscordStandIn } from './stand-ins/discord.js';
import { serveBots } from './stand-ins/service.js';
import { SlackStandIn } from './stand-ins/slack.js';
import type { Reply, Upload } from './stand-ins/stand-in.js';

export const THINK = { text: 'Think of three things.', path: 'test/fixtures/speech/synthetic-think.ogg' };
export const SHEEP =
  { text: 'I saw a big sheep near the old house.', path: 'test/fixtures/speech/synthetic-sheep.ogg' };
export const upload = (path: string, more: Partial<Upload> = {}): Upload => ({ bytes: readFileSync(path), ...more });
export const think = upload(THINK.path);
export const sheep = upload(SHEEP.path);

/** Matches the reply that scores a reading of `text`, whatever it marks of pauses and prominence. */
export function scoreOf({ text }: { text: string }): unknown {
  const marked = text.replaceAll('.', '\\.').replaceAll(' ', '(?: [|↗↘✗+]+)* ');
  return expect.stringMatching(new RegExp(`^Score: \\d+/100.*\\n${marked}[ \\n]`, 'i'));
}

/** The two stand-in platforms, and the service that talks to them. */
export class School {
  readonly discord = new DiscordStandIn();
  readonly slack = new SlackStandIn();
  readonly data = tempDir();
  log = '';
  service?: RunningService;

  get db(): BotDatabase {
    return this.service!.db as unknown as BotDatabase;
  }

  get urls(): { discord: string; slack: string } {
    return { discord: this.discord.url, slack: this.slack.url };
  }

  get recordings(): string[] {
    return readdirSync(join(this.data, 'recordings')).filter((name) => !name.startsWith('.'));
  }

  /** Stops the service if it runs, and starts it. */
  async launch(environment: Environment): Promise<void> {
    await this.service?.stop();
    this.log = '';
    const settings = { ...dataSettings(this.data), ...environment };
    this.service = await serveBots(this.urls, settings, (line) => (this.log += line));
  }

  /** Also waits until the bots are connected. */
  async open(environment: Environment): Promise<void> {
    await this.launch(environment);
    if (environment.ACCENTOR_DISCORD_TOKEN) await this.logged('The Discord bot is connected');
    if (environment.ACCENTOR_SLACK_APP_TOKEN) await this.logged('The Slack bot is connected');
  }

  logged(text: string): Promise<void> {
    return eventually(() => expect(this.log).toContain(text));
  }

  /** Waits until nothing is left to do but to remind, and to let waiting notes expire. */
  settled(): Promise<void> {
    return eventually(async () =>
      expect((await jobsIn(this.db)).filter(({ kind }) => !/\.(expire|remind)$/.test(kind))).toEqual([]));
  }

  /** Everything that the bots say after `act`, which is at least `least` messages. */
  async answers(act: () => unknown, least = 1): Promise<Reply[]> {
    const [discord, slack] = [this.discord.replies.length, this.slack.replies.length];
    const fresh = (): Reply[] => [...this.discord.replies.slice(discord), ...this.slack.replies.slice(slack)];
    await act();
    await eventually(() => expect(fresh().length, this.log.slice(-2000)).toBeGreaterThanOrEqual(least));
    await this.settled();
    return fresh();
  }

  /** Likewise, where they must be `count` messages. */
  async replies(count: number, act: () => unknown): Promise<Reply[]> {
    const replies = await this.answers(act, count);
    expect(replies.map(({ text }) => text)).toHaveLength(count);
    return replies;
  }

  async reply(act: () => unknown): Promise<Reply> {
    return (await this.replies(1, act))[0];
  }
}

/** A school for the whole test file, or for the `describe` that calls this. */
export function useSchool(environment?: Environment): School {
  const school = new School();
  beforeAll(async () => {
    await Promise.all([school.discord.start(), school.slack.start()]);
    if (environment) await school.open(environment);
  });
  afterEach(() => expect([...school.discord.violations.splice(0), ...school.slack.violations.splice(0)]).toEqual([]));
  afterAll(async () => {
    await school.service?.stop();
    school.discord.stop();
    school.slack.stop();
  });
  return school;
}
