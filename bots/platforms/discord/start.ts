import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApplicationFlags, Client, DiscordAPIError, Events, GatewayIntentBits, Partials, PermissionFlagsBits,
  PermissionsBitField, REST, Routes, type APIApplication, type APIGatewayBotInfo, type RESTOptions,
} from 'discord.js';
import { AccentorError } from '../../../core/errors.js';
import type { BotService } from '../../bot.js';
import { holdSocket } from '../connect.js';
import { Conversation } from '../../conversation/conversation.js';
import { catchUp } from './catch-up.js';
import { APPLICATION_COMMANDS } from './commands.js';
import { receiveInteraction, receiveMessage } from './intake.js';
import { DiscordTransport, FILE_ORIGINS } from './transport.js';

export interface DiscordHosts {
  api: string;
  files: string[];
}

const REAL_HOSTS: DiscordHosts = { api: 'https://discord.com/api', files: FILE_ORIGINS };
const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, ReadMessageHistory } = PermissionFlagsBits;
const PERMISSIONS = new PermissionsBitField([
  ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, ReadMessageHistory,
]);
const INTENTS = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages];
const CONTENT_ALLOWED = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
/** At this pace a day has fewer log-ins than half of the 1,000 allowed. */
const CRASH_LOOP_PAUSE_MS = 180_000;

const inviteLink = (application: string): string => `https://discord.com/oauth2/authorize?client_id=${application}` +
  `&scope=bot+applications.commands&permissions=${PERMISSIONS.bitfield}`;

async function readApplication(rest: REST): Promise<APIApplication> {
  try {
    return await rest.get(Routes.currentApplication()) as APIApplication;
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.status === 401)) throw error;
    throw new AccentorError('setup', "Discord refused ACCENTOR_DISCORD_TOKEN. Reset the token on the app's Bot page.");
  }
}

/** Discord resets the token of a bot that uses up its day's log-ins, as one in a crash loop would. */
async function paceLogIns({ log }: BotService, rest: REST, signal: AbortSignal): Promise<void> {
  const { remaining, total } = (await rest.get(Routes.gatewayBot()) as APIGatewayBotInfo).session_start_limit;
  if (remaining >= total / 2) return;
  log.warn(`Discord allows only ${remaining} more log-ins today, so the bot waits three minutes before this one`);
  await sleep(CRASH_LOOP_PAUSE_MS, undefined, { signal });
}

function listen(base: BotService, client: Client, conversation: Conversation): void {
  const { log } = base;
  // A listener's rejection arrives here too.
  client.on(Events.Error, (err) => log.error({ err }, 'A Discord event failed'));
  client.on(Events.ShardDisconnect, ({ code }) =>
    log.error(`Discord closed the connection for good (code ${code}). Check the token and the intents, and restart`));
  client.on(Events.MessageCreate, (message) => receiveMessage(conversation, message));
  client.on(Events.InteractionCreate, (interaction) => receiveInteraction(conversation, interaction));
  client.on(Events.ShardReady, () => catchUp(base, client, conversation));
}

export function startDiscord(base: BotService, token: string, { api, files }: DiscordHosts = REAL_HOSTS): void {
  // Replies need no gateway connection, so stored notes are answered even while that is down.
  const options = { api, makeRequest: base.network.fetch as RESTOptions['makeRequest'] };
  const rest = new REST(options).setToken(token);
  const conversation = new Conversation({ ...base, transport: new DiscordTransport(base, rest, files) });
  holdSocket(base, 'Discord', async (stopping) => {
    const { id, flags } = await readApplication(rest);
    await rest.put(Routes.applicationCommands(id), { body: APPLICATION_COMMANDS });
    await paceLogIns(base, rest, stopping);
    stopping.throwIfAborted();
    // Asking for the intent when it is off in the portal would close the connection.
    const seesContent = (flags & CONTENT_ALLOWED) !== 0;
    const intents = seesContent ? [...INTENTS, GatewayIntentBits.MessageContent] : INTENTS;
    const client = new Client({ intents, partials: [Partials.Channel], rest: options });
    listen(base, client, conversation);
    stopping.addEventListener('abort', () => void client.destroy());
    await client.login(token);
    base.log.info(`The Discord bot is connected. Invite it to a server: ${inviteLink(id)}`);
    if (!seesContent) base.log.info('Message Content is off: in a server, notes must reply to the bot or use its menu');
  });
}
