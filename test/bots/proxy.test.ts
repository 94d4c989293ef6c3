// Both bots behind a proxy, in a process of their own, since discord.js is pointed at it as it loads.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { dataSettings } from '../helpers/database.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { scoreOf, think, THINK } from './school.js';
import { DiscordStandIn } from './stand-ins/discord.js';
import { TOKENS } from './stand-ins/service.js';
import { SlackStandIn } from './stand-ins/slack.js';

/** 127.0.0.1 is never proxied. The stand-ins listen only there, so this is reached by the proxy or not at all. */
const BEHIND_PROXY = '127.0.0.2';

it('sends every call, socket and download of both clients through the proxy', async () => {
  const chats = [await new DiscordStandIn().start(), await new SlackStandIn().start()];
  const ports = chats.map(({ url }) => Number(new URL(url).port));
  for (const chat of chats) chat.url = chat.url.replace('127.0.0.1', BEHIND_PROXY);
  const proxy = createServer((client) => client.on('error', () => {}).once('data', (first) => {
    const [, method, port] = /^(\w+) (?:\w+:\/\/)?[\d.]+:(\d+)/.exec(String(first))!;
    if (!ports.includes(Number(port))) return void client.destroy();
    const platform = connect(Number(port), '127.0.0.1').on('error', () => client.destroy());
    if (method === 'CONNECT') client.write('HTTP/1.1 200 OK\r\n\r\n');
    else platform.write(first);
    client.pipe(platform).pipe(client);
  })).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const [discord, slack] = chats as [DiscordStandIn, SlackStandIn];
  const settings = { ...TOKENS.discord, ...TOKENS.slack, ...dataSettings(tempDir()) };
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const urls = { discord: discord.url, slack: slack.url };
  const child = fork('test/bots/stand-ins/process.ts', [JSON.stringify([urls, settings])], {
    execArgv: ['--import', 'tsx'], env: { ...process.env, http_proxy: address, no_proxy: 'localhost' },
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
    for (const chat of chats) chat.stop();
    proxy.close();
  });
  let log = '';
  child.on('message', (line) => (log += line));
  await eventually(() => expect(log.match(/bot is connected/g), log).toHaveLength(2));

  for (const chat of chats) {
    const user = chat.newUser();
    await chat.tell(user, 'advanced');
    await chat.sendFile(user, { ...think, type: 'audio/ogg' }, THINK.text);
    await eventually(() => expect(chat.replies[1], log).toMatchObject({ text: scoreOf(THINK), picture: {} }));
  }
  await slack.command(slack.newUser(), slack.newChannel(), 'help');
  await eventually(() => expect(slack.replies[2]).toMatchObject({ ephemeral: true }));
  expect(chats.flatMap(({ violations }) => violations)).toEqual([]);
});
