// Slack's socket, Web API and file host, for one workspace whose app was made from the shipped manifest.
import { createHmac, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { types } from '@slack/bolt';
import type { Express } from 'express';
import type { WebSocket } from 'ws';
import { buttonsOf, CHANNEL_KINDS, messageRules, METHOD_SCOPES, paragraphsOf } from './slack-rules.js';
import { actionOf, attached, fitsName, formOf, StandIn, type Chat, type Reply, type Upload } from './stand-in.js';
import { SLACK_TOKENS } from './tokens.js';

export const MANIFEST = JSON.parse(readFileSync(new URL('../../../docs/slack-manifest.json', import.meta.url), 'utf8'));
const [TEAM, BOT] = ['T1', 'UBOT'];
export const SLACK_MENTION = `<@${BOT}>`;

type Fields = Record<string, string>;
type Payload = Record<string, unknown>;

export interface SlackMessage extends Payload {
  ts: string;
  channel: string;
  user: string;
}

export interface SlackPost {
  text?: string;
  files?: Payload[];
  thread?: string;
}

export class SlackStandIn extends StandIn implements Chat {
  scopes: string[] = [...MANIFEST.oauth_config.scopes.bot];
  appToken = SLACK_TOKENS.app;
  connections = 0;
  /** Each admin, and the workspace that they are an admin of. */
  readonly admins = new Map<string, string>();
  readonly timeZones = new Map<string, string>();
  /** Channels that the bot was removed from. */
  readonly left = new Set<string>();
  /** Delete one to make it expire. */
  readonly responseUrls = new Map<string, { channel: string; uses: number }>();
  private socket?: WebSocket;
  private readonly unacknowledged = new Map<string, { envelope: Payload; done(): void }>();
  private readonly files = new Map<string, { info: Payload; bytes: Buffer }>();
  private readonly uploads = new Map<string, { name: string; alt?: string; length: number; bytes?: Buffer }>();
  private readonly authors = new Map<string, string>();
  private serial = 0;

  newUser = (): string => `U${++this.serial}`;
  newChannel = (): string => `C${++this.serial}`;
  directChannel = (user: string): string => `D${user}`;

  /** A clip as Slack has labelled them: the name, type and size need not describe the download. */
  clip(user: string, upload: Upload): Payload {
    const labelled = { name: 'audio_message.webm', type: 'video/mp4', ...upload };
    return this.file(user, labelled, { subtype: 'slack_audio', size: 1 });
  }

  file(user: string, { bytes, name, type }: Upload, more: Payload = {}): Payload {
    const id = `F${++this.serial}`;
    const url = `${this.url}/files-pri/${id}`;
    const info =
      { id, user, name, mimetype: type, mode: 'hosted', url_private: url, url_private_download: url, ...more };
    this.files.set(id, { info, bytes });
    return info;
  }

  /** What a Slack Connect channel shows of a file. */
  stub = ({ id }: Payload): Payload => ({ id, file_access: 'check_file_info' });

  compose(user: string, channel: string, { text = '', files, thread }: SlackPost): SlackMessage {
    const ts = this.newTs(user);
    return {
      type: 'message', user, channel, channel_type: CHANNEL_KINDS[channel[0]].type, ts, text,
      ...(files && { subtype: 'file_share', files }),
      ...(thread && { thread_ts: thread, parent_user_id: this.authors.get(thread) }),
    };
  }

  callback = (event: Payload): Payload => ({ type: 'event_callback', team_id: TEAM, event_id: randomUUID(), event });

  /** Resolves when the bot acknowledges the event. */
  async deliver(event: SlackMessage): Promise<SlackMessage> {
    const { scope, event: name } = CHANNEL_KINDS[event.channel[0]];
    if (!this.scopes.includes(scope) || !MANIFEST.settings.event_subscriptions.bot_events.includes(name)) {
      throw new Error(`The app is not sent ${name}.`);
    }
    await this.push('events_api', this.callback(event));
    return event;
  }

  post = (user: string, channel: string, post: SlackPost): Promise<SlackMessage> =>
    this.deliver(this.compose(user, channel, post));
  tell = (user: string, text: string): Promise<SlackMessage> => this.post(user, this.directChannel(user), { text });
  sendNote = (user: string, note: Upload): Promise<SlackMessage> =>
    this.post(user, this.directChannel(user), { files: [this.clip(user, note)] });
  sendFile = (user: string, file: Upload, text?: string): Promise<SlackMessage> =>
    this.post(user, this.directChannel(user), { text, files: [this.file(user, file)] });

  slashPayload(user: string, channel: string, text: string): Fields {
    const { command } = MANIFEST.features.slash_commands[0];
    return { command, text, team_id: TEAM, user_id: user, channel_id: channel, ...this.trigger(channel) };
  }

  command(user: string, channel: string, text: string): Promise<void> {
    return this.push('slash_commands', this.slashPayload(user, channel, text));
  }

  useShortcut(user: string, message: SlackMessage): Promise<void> {
    const { callback_id } = MANIFEST.features.shortcuts[0];
    return this.interact(user, message.channel, { type: 'message_action', callback_id, message });
  }

  press(user: string, reply: Reply, label: string | RegExp): Promise<void> {
    return this.interact(user, reply.channel, {
      type: 'block_actions', actions: [{ type: 'button', action_id: actionOf(reply, label) }],
      container: { type: 'message', is_ephemeral: reply.ephemeral, thread_ts: reply.under },
      ...(!reply.ephemeral && { message: { ts: reply.id, thread_ts: reply.under } }),
    });
  }

  /** Sends a request as Slack does without Socket Mode. */
  sendSigned(url: string, body: string, secret: string, ageSeconds = 0): Promise<Response> {
    const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
    const signature = `v0=${createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex')}`;
    const type = body.startsWith('{') ? 'application/json' : 'application/x-www-form-urlencoded';
    const headers = { 'content-type': type, 'x-slack-request-timestamp': timestamp, 'x-slack-signature': signature };
    return fetch(url, { method: 'POST', headers, body });
  }

  askToReconnect(): void {
    this.socket!.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
    this.socket = undefined;
  }

  protected welcome(socket: WebSocket): void {
    this.socket = socket;
    this.connections++;
    socket.send(JSON.stringify({ type: 'hello' }));
    socket.on('message', (data) => {
      const id = JSON.parse(String(data)).envelope_id;
      this.unacknowledged.get(id)?.done();
      this.unacknowledged.delete(id);
    });
    for (const { envelope } of this.unacknowledged.values()) {
      socket.send(JSON.stringify({ ...envelope, retry_attempt: 1 }));
    }
  }

  protected route(app: Express): void {
    app.get('/files-pri/:id', ({ params, headers }, response) => {
      const mayRead = headers.authorization === `Bearer ${SLACK_TOKENS.bot}` && this.scopes.includes('files:read');
      return mayRead ? response.send(this.files.get(params.id)!.bytes) : response.redirect('/sign-in');
    });
    app.get('/sign-in', (_, response) => response.type('html').send('<!DOCTYPE html><title>Sign in | Slack</title>'));
    app.post('/upload/:id', async (request, response) => {
      const part = (await formOf(request)).get('body') as File;
      this.uploads.get(request.params.id)!.bytes = Buffer.from(await part.arrayBuffer());
      response.send('OK');
    });
    app.post('/respond/:id', ({ params, headers, body }, response) => {
      const target = this.responseUrls.get(params.id);
      if (!target || ++target.uses > 5) return response.status(404).send('expired_url');
      const { blocks, text, thread_ts, response_type, replace_original } = JSON.parse(body);
      this.obeys({
        'a response URL gets no token': !headers.authorization, 'the original stays': replace_original === false,
      });
      this.record(target.channel, thread_ts, blocks, text, { ephemeral: response_type === 'ephemeral' });
      return response.send('ok');
    });
    app.post('/api/:method', ({ params: { method }, headers, body }, response) => {
      const fields = Object.fromEntries(new URLSearchParams(String(body ?? '')));
      const token = method === 'apps.connections.open' ? this.appToken : SLACK_TOKENS.bot;
      const scope = METHOD_SCOPES[method];
      const result = headers.authorization !== `Bearer ${token}` ? 'invalid_auth'
        : scope && !this.scopes.includes(scope) ? 'missing_scope' : this.call(method, fields);
      response.set('x-oauth-scopes', this.scopes.join())
        .json(typeof result === 'string' ? { ok: false, error: result } : { ok: true, ...result });
    });
  }

  /** A string is an error. */
  private call(method: string, fields: Fields): Payload | string {
    switch (method) {
      case 'auth.test': return { team: 'School', team_id: TEAM, user_id: BOT, bot_id: 'B1' };
      case 'apps.connections.open': return { url: this.url.replace('http', 'ws') };
      case 'conversations.open': return { channel: { id: this.directChannel(fields.users) } };
      case 'files.info':
        return this.files.has(fields.file) ? { file: this.files.get(fields.file)!.info } : 'file_not_found';
      case 'users.info': {
        const [team_id = TEAM, tz] = [this.admins.get(fields.user), this.timeZones.get(fields.user)];
        const locale = fields.include_locale ? this.locales.get(fields.user) ?? 'en-US' : undefined;
        return { user: { team_id, tz, locale, is_admin: this.admins.has(fields.user) } };
      }
      case 'conversations.history': case 'conversations.replies': {
        const shown = this.replies.filter(({ channel, under, ephemeral }) =>
          channel === fields.channel && under === fields.ts && !ephemeral);
        return { messages: shown.map(({ id, raw }) => ({ ts: id, blocks: JSON.parse(raw) })) };
      }
      case 'chat.postMessage':
        return this.record(fields.channel, fields.thread_ts, JSON.parse(fields.blocks), fields.text);
      case 'files.getUploadURLExternal': {
        const id = `F${++this.serial}`;
        this.uploads.set(id, { name: fields.filename, alt: fields.alt_txt, length: Number(fields.length) });
        return { file_id: id, upload_url: `${this.url}/upload/${id}` };
      }
      case 'files.completeUploadExternal': return this.share(fields);
      default:
        this.violations.push(`No such method: ${method}`);
        return 'unknown_method';
    }
  }

  private share({ files, channel_id, thread_ts, blocks, initial_comment }: Fields): Payload | string {
    const [{ id, title }] = JSON.parse(files);
    const { name, bytes, alt = title, length } = this.uploads.get(id)!;
    const isValid = this.obeys({
      'the upload is the file that was announced': bytes?.length === length && fitsName(name, bytes),
      'alt text has 1 to 1000 characters': alt && alt.length <= 1000,
      'the file is shared, and no comment displaces the blocks': channel_id && !initial_comment,
    });
    if (!isValid) return 'invalid_arguments';
    const sent = this.record(channel_id, thread_ts, JSON.parse(blocks), '', attached(name, bytes!, alt));
    // Slack does not say which message the file became.
    return typeof sent === 'string' ? sent : { files: JSON.parse(files) };
  }

  private record(
    channel: string, under: string | undefined, blocks: types.KnownBlock[], text: string, more: Partial<Reply> = {},
  ): Payload | string {
    if (this.left.has(channel) && !more.ephemeral) return 'not_in_channel';
    if (!this.obeys(messageRules(blocks, text))) return 'invalid_blocks';
    const id = this.newTs(BOT);
    const quote = (blocks[0] as types.RichTextBlock).elements.find(({ type }) => type === 'rich_text_quote');
    this.replies.push({
      quoted: (quote?.elements as types.RichTextText[] | undefined)?.map((element) => element.text).join(''),
      id, channel, under, ephemeral: false, raw: JSON.stringify(blocks), ...more,
      text: paragraphsOf(blocks).map((elements) => elements.map((element) => element.text).join('')).join('\n'),
      buttons: buttonsOf(blocks).map((button) => ({ label: button.text.text, action: button.action_id! })),
    });
    return { ts: id, channel };
  }

  private newTs(author: string): string {
    const ts = `1700000000.${String(++this.serial).padStart(6, '0')}`;
    this.authors.set(ts, author);
    return ts;
  }

  private trigger(channel: string): Fields {
    const id = randomUUID();
    this.responseUrls.set(id, { channel, uses: 0 });
    return { trigger_id: id, response_url: `${this.url}/respond/${id}` };
  }

  private interact(user: string, channel: string, payload: Payload): Promise<void> {
    const place = { team: { id: TEAM }, user: { id: user, team_id: TEAM }, channel: { id: channel } };
    return this.push('interactive', { ...payload, ...place, ...this.trigger(channel) });
  }

  private push(type: string, payload: Payload): Promise<void> {
    const envelope = { type, payload, envelope_id: randomUUID(), retry_attempt: 0 };
    return new Promise((done) => {
      this.unacknowledged.set(envelope.envelope_id, { envelope, done });
      this.socket?.send(JSON.stringify(envelope), () => {});
    });
  }
}
