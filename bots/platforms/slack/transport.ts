import { webApi } from '@slack/bolt';
import { RetryLater } from '../../../adapters/service/jobs/types.js';
import { MINUTE_MS } from '../../../core/durations.js';
import { coded } from '../../../core/language/types.js';
import type { BotService } from '../../bot.js';
import { notice } from '../../delivery/wording.js';
import { directChannel } from '../../store/channels.js';
import { download, fileGone, foreignFile, Unavailable } from '../download.js';
import { Undeliverable, type DownloadLimits, type Outgoing, type Transport } from '../transport.js';
import { HINTS } from './app-settings.js';
import type { SlackSource } from './files.js';
import { blocksOf, messageBody } from './format.js';

export const REQUEST_TIMEOUT_MS = 30_000;
export const TOKEN_FAULTS = [
  'invalid_auth', 'not_authed', 'account_inactive', 'token_revoked', 'token_expired', 'not_allowed_token_type',
];
/** A reply waits for these to pass, and for a refused token to be replaced. */
const PASSING_FAULTS = [
  'ratelimited', 'internal_error', 'fatal_error', 'service_unavailable', 'request_timeout', ...TOKEN_FAULTS,
];
/** How far this machine's clock may be ahead of Slack's. */
const CLOCK_SLACK_MS = 5 * MINUTE_MS;
const MESSAGES_SEARCHED = 200;

export type SlackRoute = { user: string } & (
  | { kind: 'post'; channel: string; thread?: string }
  | { kind: 'ephemeral'; responseUrl: string; thread?: string }
  | { kind: 'direct' }
);

type Ephemeral = SlackRoute & { kind: 'ephemeral' };

export const messageKey = (channel: string, ts: string): string => `slack:message:${channel}:${ts}`;

/** Slack's own domains over HTTPS. The token goes to no other host. */
export const isSlackUrl = ({ protocol, hostname, port }: URL): boolean =>
  protocol === 'https:' && port === '' && /(^|\.)slack(-gov)?\.com$/.test(hostname);

const isFinal = (error: unknown): error is webApi.WebAPIPlatformError =>
  error instanceof webApi.WebAPIPlatformError && !PASSING_FAULTS.includes(error.data.error);

const isWebPage = (bytes: Buffer, contentType: string): boolean =>
  contentType.startsWith('text/html') || /^\s*<(!doctype html|html)/i.test(bytes.toString('utf8', 0, 256));

export class SlackTransport implements Transport<SlackRoute, SlackSource> {
  readonly platform = 'slack';
  readonly hints = HINTS;
  readonly invitesInChannel = false;

  constructor(
    private readonly bot: BotService,
    private readonly web: webApi.WebClient,
    private readonly trusts: (url: URL) => boolean,
  ) {}

  async download({ url, external, isText }: SlackSource, limits: DownloadLimits): Promise<Buffer> {
    if (external) throw foreignFile();
    if (!url) throw fileGone();
    const headers = { authorization: `Bearer ${this.web.token}` };
    const { fetch } = this.bot.network;
    const { bytes, contentType } = await download(url, { ...limits, trusts: this.trusts, headers, fetch });
    if (isText || !isWebPage(bytes, contentType)) return bytes;
    this.bot.log.error('Slack sent a web page in place of a file. Add the scope files:read and reinstall the app');
    throw new Unavailable(coded('chat.file.signIn'));
  }

  async send(route: SlackRoute, message: Outgoing): Promise<string | undefined> {
    try {
      return await this.sendBy(route, message);
    } catch (error) {
      if (error instanceof webApi.WebAPIRateLimitedError) throw new RetryLater(error.message, 1000 * error.retryAfter);
      throw isFinal(error) ? new Undeliverable(`Slack refused: ${error.data.error}`) : error;
    }
  }

  directRoute({ kind, user }: SlackRoute): SlackRoute | undefined {
    return kind === 'direct' ? undefined : { kind: 'direct', user };
  }

  followUpRoute(route: SlackRoute): SlackRoute {
    return route.kind === 'ephemeral' ? { kind: 'direct', user: route.user } : route;
  }

  private async sendBy(route: SlackRoute, message: Outgoing): Promise<string | undefined> {
    if (route.kind === 'post') return this.post(route.channel, route.thread, message);
    if (route.kind === 'ephemeral' && !message.file) return this.respond(route, message);
    const open = async (): Promise<string> => (await this.web.conversations.open({ users: route.user })).channel!.id!;
    const sent = await this.post(await directChannel(this.bot.db, message.learner, open), undefined, message);
    // An ephemeral message cannot hold a file. The answer has arrived, so this pointer to it may fail.
    const pointer = { ...message, buttons: [], ...notice(message.say, 'chat.sentDirectly') };
    if (route.kind === 'ephemeral') await this.respond(route, pointer).catch(() => {});
    return sent;
  }

  private async post(channel: string, thread: string | undefined, message: Outgoing): Promise<string | undefined> {
    const arrived = await this.findSent(channel, thread, message);
    if (arrived) return messageKey(channel, arrived);
    const { file } = message;
    if (!file) {
      const { ts } = await this.web.chat.postMessage({
        channel, thread_ts: thread, ...messageBody(message), unfurl_links: false, unfurl_media: false,
      });
      return messageKey(channel, ts!);
    }
    // Shared by the upload itself: an image block that cites a new file fails until Slack has processed it.
    const described = file.type === 'image/png' ? { alt_txt: file.alt } : { title: file.alt };
    const blocks = blocksOf(message);
    const shared = { file: file.data, filename: file.name, ...described, blocks, channel_id: channel };
    await this.web.filesUploadV2(thread ? { ...shared, thread_ts: thread } : shared);
    return undefined;
  }

  /** Slack has no key that makes posting twice harmless, so a message that may have arrived is looked for. */
  private async findSent(channel: string, thread: string | undefined, { id, triedAt }: Outgoing):
  Promise<string | undefined> {
    if (triedAt === undefined) return undefined;
    const { conversations } = this.web;
    const since = { channel, oldest: ((triedAt - CLOCK_SLACK_MS) / 1000).toFixed(6), limit: MESSAGES_SEARCHED };
    try {
      const page = thread ? conversations.replies({ ...since, ts: thread }) : conversations.history(since);
      const { messages } = await page;
      return messages?.find(({ blocks }) => blocks?.some(({ block_id }) => block_id === id))?.ts;
    } catch (error) {
      // Where the bot may not look, twice is better than never.
      if (isFinal(error)) return undefined;
      throw error;
    }
  }

  private async respond({ responseUrl, thread }: Ephemeral, message: Outgoing): Promise<undefined> {
    if (!this.trusts(new URL(responseUrl))) throw new Undeliverable("The response URL is not one of Slack's.");
    const body = { ...messageBody(message), response_type: 'ephemeral', replace_original: false, thread_ts: thread };
    const response = await this.bot.network.fetch(responseUrl, {
      method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body),
      redirect: 'manual', signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.ok) return undefined;
    const fault = `The response URL answered ${response.status}.`;
    if (response.status === 429) throw new RetryLater(fault, 1000 * (Number(response.headers.get('retry-after')) || 1));
    throw response.status >= 500 ? new Error(fault) : new Undeliverable(fault);
  }
}
