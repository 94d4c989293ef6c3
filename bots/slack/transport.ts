import { webApi } from '@slack/bolt';
import { RetryLater } from '../../adapters/service/jobs/types.js';
import type { Logger } from '../../adapters/service/log.js';
import { download, FILE_GONE, FOREIGN_FILE, refusal } from '../download.js';
import { notice, type Wording } from '../message.js';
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
const SIGN_IN_PAGE = 'Slack sent me its sign-in page instead of your file. ' +
  'Ask an admin to give Accentor the files:read scope and to reinstall it, then send the file again.';
const SENT_DIRECTLY = notice('I sent you the answer by direct message.');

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

const isWebPage = (bytes: Buffer, contentType: string): boolean =>
  contentType.startsWith('text/html') || /^\s*<(!doctype html|html)/i.test(bytes.toString('utf8', 0, 256));

export class SlackTransport implements Transport<SlackRoute, SlackSource> {
  readonly platform = 'slack';
  readonly hints = HINTS;
  readonly invitesInChannel = false;

  constructor(
    private readonly web: webApi.WebClient,
    private readonly trusts: (url: URL) => boolean,
    private readonly log: Logger,
  ) {}

  async download({ url, external, isText }: SlackSource, limits: DownloadLimits): Promise<Buffer> {
    if (external) throw refusal(FOREIGN_FILE);
    if (!url) throw refusal(FILE_GONE);
    const headers = { authorization: `Bearer ${this.web.token}` };
    const { bytes, contentType } = await download(url, { ...limits, trusts: this.trusts, headers });
    if (isText || !isWebPage(bytes, contentType)) return bytes;
    this.log.error('Slack sent a web page in place of a file. Add the scope files:read and reinstall the app');
    throw refusal(SIGN_IN_PAGE);
  }

  async send(route: SlackRoute, message: Outgoing): Promise<string | undefined> {
    try {
      return await this.sendBy(route, message);
    } catch (error) {
      const isFinal = error instanceof webApi.WebAPIPlatformError && !PASSING_FAULTS.includes(error.data.error);
      throw isFinal ? new Undeliverable(`Slack refused: ${error.data.error}`) : error;
    }
  }

  directRoute({ kind, user }: SlackRoute): SlackRoute | undefined {
    return kind === 'direct' ? undefined : { kind: 'direct', user };
  }

  private async sendBy(route: SlackRoute, message: Outgoing): Promise<string | undefined> {
    if (route.kind === 'post') return this.post(route.channel, route.thread, message);
    if (route.kind === 'ephemeral' && !message.picture) return this.respond(route, message);
    const { channel } = await this.web.conversations.open({ users: route.user });
    const sent = await this.post(channel!.id!, undefined, message);
    // An ephemeral message cannot hold a file. The answer has arrived, so this pointer to it may fail.
    if (route.kind === 'ephemeral') await this.respond(route, SENT_DIRECTLY).catch(() => {});
    return sent;
  }

  private async post(channel: string, thread: string | undefined, message: Outgoing): Promise<string | undefined> {
    const { picture } = message;
    if (!picture) {
      const { ts } = await this.web.chat.postMessage({
        channel, thread_ts: thread, ...messageBody(message), unfurl_links: false, unfurl_media: false,
      });
      return messageKey(channel, ts!);
    }
    // Shared by the upload itself: an image block that cites a new file fails until Slack has processed it.
    const file = { file: picture.png, filename: picture.name, alt_txt: picture.alt, blocks: blocksOf(message) };
    const shared = { ...file, channel_id: channel };
    await this.web.filesUploadV2(thread ? { ...shared, thread_ts: thread } : shared);
    return undefined;
  }

  private async respond({ responseUrl, thread }: Ephemeral, message: Wording): Promise<undefined> {
    if (!this.trusts(new URL(responseUrl))) throw new Undeliverable("The response URL is not one of Slack's.");
    const body = { ...messageBody(message), response_type: 'ephemeral', replace_original: false, thread_ts: thread };
    const response = await fetch(responseUrl, {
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
