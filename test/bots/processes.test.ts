// The bots with two web processes and a worker on one PostgreSQL.
import { expect, it, onTestFinished } from 'vitest';
import type { Role } from '../../adapters/service/service.js';
import { useDatabases } from '../helpers/storage.js';
import { eventually } from '../helpers/wait.js';
import { scoreOf, think, THINK, useSchool } from './school.js';
import { serveBots, TOKENS } from './stand-ins/service.js';

const databases = useDatabases();
const school = useSchool();
const { discord, slack } = school;

it('one web process holds each socket, a worker scores, and the other takes over when the first stops', async () => {
  const shared = {
    ...databases.on('PostgreSQL'), ...TOKENS.discord, ...TOKENS.slack, ACCENTOR_PUBLIC_URL: 'https://speak.example.edu',
  };
  async function start(role: Role) {
    const connected: string[] = [];
    const settings = { ...shared, ACCENTOR_WORKERS: role === 'web' ? '0' : '1' };
    const service = await serveBots(school.urls, settings, (line) =>
      void connected.push(.../The (\w+) bot is connected/.exec(line)?.slice(1) ?? []), role);
    onTestFinished(service.stop);
    return { service, connected };
  }
  async function bothAnswer(): Promise<void> {
    const [onDiscord, onSlack] = [discord.newUser(), slack.newUser()];
    expect(await school.replies(2, async () => {
      discord.post(onDiscord, discord.directChannel(onDiscord), { text: THINK.text, file: think });
      const files = [slack.clip(onSlack, think)];
      await slack.post(onSlack, slack.directChannel(onSlack), { text: THINK.text, files });
    })).toMatchObject([{ text: scoreOf(THINK) }, { text: scoreOf(THINK) }]);
  }

  const [worker, first] = [await start('worker'), await start('web')];
  school.service = worker.service;
  await eventually(() => expect(first.connected.sort()).toEqual(['Discord', 'Slack']));
  const second = await start('web');
  await bothAnswer();
  expect(second.connected).toEqual([]);
  await first.service.stop();
  await eventually(() => expect(second.connected.sort()).toEqual(['Discord', 'Slack']));
  await bothAnswer();
  expect(worker.connected).toEqual([]);
});
