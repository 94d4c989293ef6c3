import {
  DiscordAPIError, MessageFlags, RESTJSONErrorCodes, Routes, type APIChannel, type APIMessage, type REST,
} from 'discord.js';
import { RetryLater } from '../../../adapters/service/jobs/types.js';
import type { BotService } from '../../bot.js';
import { directChannel } from '../../store/channels.js';
import { download, fileGone } from '../download.js';
import { Undeliverable, type DownloadLimits, type Outgoing, type Transport } from '../transport.js';
import { HINTS } from './commands.js';
import { messageBody } from './format.js';

export const FILE_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const ATTACHMENT_PATH = /^\/(ephemeral-)?attachments\//;
/** Discord names no time. It is drawn from this to twice this, so that a class's reminders do not return together. */
const TOO_FAST_PAUSE_MS = 15_000;

export type DiscordRoute = { user: string } & (
  | { kind: 'reply'; channel: string; message: string }
  | { kind: 'channel'; channel: string }
  | { kind: 'interaction'; application: string; token: string; isFollowUp?: boolean }
  | { kind: 'direct' }
);

export interface DiscordSource {
  /** Tried first: a file given to a command cannot be looked up again. It is kept only until the download. */
  url: string;
  attachment: string;
  message?: { channel: string; id: string };
}

export const messageKey = (id: string): string => `discord:message:${id}`;

/** The signed link carries its expiry, in hexadecimal seconds. */
const hasExpired = (url: string): boolean =>
  parseInt(URL.parse(url)?.searchParams.get('ex') ?? '', 16) * 1000 < Date.now();

export class DiscordTransport implements Transport<DiscordRoute, DiscordSource> {
  readonly platform = 'discord';
  readonly hints = HINTS;
  readonly invitesInChannel = true;

  constructor(private readonly bot: BotService, private readonly rest: REST, private readonly fileOrigins: string[]) {}

  async download(source: DiscordSource, limits: DownloadLimits): Promise<Buffer> {
    const trusts = (url: URL): boolean => this.fileOrigins.includes(url.origin) && ATTACHMENT_PATH.test(url.pathname);
    const url = hasExpired(source.url) ? await this.freshUrl(source) : source.url;
    return (await download(url, { ...limits, trusts, fetch: this.bot.network.fetch })).bytes;
  }

  async send(route: DiscordRoute, message: Outgoing): Promise<string> {
    try {
      return messageKey((await this.sendBy(route, message)).id);
    } catch (cause) {
      if (cause instanceof DiscordAPIError && cause.code === RESTJSONErrorCodes.OpeningDirectMessagesTooFast) {
        throw new RetryLater(cause.message, TOO_FAST_PAUSE_MS * (1 + Math.random()));
      }
      // The library waits out a 429 and retries a 5xx. A reply waits for a refused bot token to be replaced.
      const isFinal = cause instanceof DiscordAPIError && (cause.status !== 401 || route.kind === 'interaction');
      throw isFinal ? new Undeliverable(`Discord refused: ${cause.message}`) : cause;
    }
  }

  directRoute({ kind, user }: DiscordRoute): DiscordRoute | undefined {
    return kind === 'direct' ? undefined : { kind: 'direct', user };
  }

  followUpRoute(route: DiscordRoute): DiscordRoute {
    return route.kind === 'interaction' ? { ...route, isFollowUp: true } : route;
  }

  private async freshUrl({ message, attachment }: DiscordSource): Promise<string> {
    if (!message) throw fileGone();
    const fetched = await this.rest.get(Routes.channelMessage(message.channel, message.id)).catch((error) => {
      if (!(error instanceof DiscordAPIError)) throw error;
    }) as APIMessage | undefined;
    const url = fetched?.attachments.find(({ id }) => id === attachment)?.url;
    if (!url) throw fileGone();
    return url;
  }

  private async sendBy(route: DiscordRoute, message: Outgoing): Promise<APIMessage> {
    const { file } = message;
    const files = file && [{ name: file.name, data: file.data, contentType: file.type }];
    const body = messageBody(message, route.kind === 'channel' ? route.user : undefined);
    if (route.kind === 'interaction' && route.isFollowUp) {
      const forAsker = { ...body, flags: body.flags! | MessageFlags.Ephemeral };
      const webhook = Routes.webhook(route.application, route.token);
      return await this.rest.post(webhook, { body: forAsker, files, auth: false }) as APIMessage;
    }
    if (route.kind === 'interaction') {
      const original = Routes.webhookMessage(route.application, route.token);
      return await this.rest.patch(original, { body, files, auth: false }) as APIMessage;
    }
    const channel = route.kind !== 'direct' ? route.channel
      : await directChannel(this.bot.db, message.learner, () => this.openDirect(route.user));
    // With the nonce enforced, sending again after a crash gives back the first message.
    const post = (more = {}): Promise<APIMessage> => this.rest.post(Routes.channelMessages(channel), {
      body: { ...body, nonce: message.id, enforce_nonce: true, ...more }, files,
    }) as Promise<APIMessage>;
    if (route.kind !== 'reply') return post();
    return post({ message_reference: { message_id: route.message, fail_if_not_exists: false } }).catch((error) => {
      if ((error as DiscordAPIError).code !== RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory) {
        throw error;
      }
      return post(messageBody(message, route.user));
    });
  }

  private async openDirect(user: string): Promise<string> {
    return (await this.rest.post(Routes.userChannels(), { body: { recipient_id: user } }) as APIChannel).id;
  }
}
