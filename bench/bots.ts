// How much longer a chat reply takes than scoring the same note, with the platforms on loopback.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../adapters/engine/package-files.js';
import { DiscordStandIn } from '../test/bots/stand-ins/discord.js';
import { serveBots, TOKENS } from '../test/bots/stand-ins/service.js';
import { SlackStandIn } from '../test/bots/stand-ins/slack.js';
import type { Chat, Reply } from '../test/bots/stand-ins/stand-in.js';

const AUDIO = packageFile('test/fixtures/speech/synthetic-numbers.ogg');
const TEXT = 'Dr. Smith paid $4.50 in 1999.';
const ROUNDS = 15;
const TARGET_SECONDS = 0.5;
const PATIENCE_MS = 120_000;

async function until(condition: () => boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`The bots did not answer:\n${log}`);
    await sleep(2);
  }
}

async function exchange(chat: Chat, act: () => unknown): Promise<Reply> {
  const before = chat.replies.length;
  await act();
  await until(() => chat.replies.length > before);
  return chat.replies[before];
}

async function timed<T>(work: () => Promise<T>): Promise<[seconds: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const [discord, slack] = await Promise.all([new DiscordStandIn().start(), new SlackStandIn().start()]);
const data = mkdtempSync(join(tmpdir(), 'accentor-bench-'));
let log = '';
const service = await serveBots({ discord: discord.url, slack: slack.url }, {
  ...TOKENS.discord, ...TOKENS.slack, ACCENTOR_DATA: data, ACCENTOR_BOT_NOTES_PER_MINUTE: '1000',
  ACCENTOR_MODEL: process.env.ACCENTOR_MODEL, ACCENTOR_ENCODER: process.env.ACCENTOR_ENCODER,
}, (line) => (log += line));

async function measure(name: string, chat: Chat): Promise<void> {
  const [user, note] = [chat.newUser(), { bytes: readFileSync(AUDIO) }];
  // A beginner's reply has no picture to draw.
  for (const typed of ['advanced', `text: ${TEXT}`]) await exchange(chat, () => chat.tell(user, typed));
  const rounds: { scoring: number; reply: number }[] = [];
  let duration = 0;
  // The first round loads the model, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    const [scoring, result] = await timed(() => service.pool.run('assess', { audio: AUDIO, text: TEXT, model }));
    const [reply, { text, picture }] = await timed(() => exchange(chat, () => chat.sendNote(user, note)));
    if (result.status !== 'scored' || !picture) throw new Error(`The note was not scored: ${text}`);
    duration = result.duration;
    if (round > 0) rounds.push({ scoring, reply });
  }
  const [scoring, reply] = [median(rounds.map((one) => one.scoring)), median(rounds.map((one) => one.reply))];
  const added = median(rounds.map((one) => one.reply - one.scoring));
  console.log(`${name}: a ${duration.toFixed(1)} s note is scored in ${scoring.toFixed(2)} s and answered in ` +
    `${reply.toFixed(2)} s. The bot adds ${added.toFixed(2)} s (target: under ${TARGET_SECONDS} s).`);
  if (added >= TARGET_SECONDS) process.exitCode = 1;
}

const model = await service.models.byId(service.models.current.id);
try {
  await until(() => log.includes('Discord bot is connected') && log.includes('Slack bot is connected'));
  console.log(`Medians of ${ROUNDS} notes, model ${model.id}, ${cpus().length} × ${cpus()[0].model}`);
  await measure('Discord', discord);
  await measure('Slack', slack);
} finally {
  await service.stop();
  discord.stop();
  slack.stop();
  rmSync(data, { recursive: true });
}
