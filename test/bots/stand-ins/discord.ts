// Discord's gateway, REST API and file host, for one server. Deadlines are not timed: tests make them pass.
import {
  PermissionFlagsBits, SnowflakeUtil,
  type RESTPostAPIApplicationCommandsJSONBody, type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Express, Request, Response } from 'express';
import type { WebSocket } from 'ws';
import { Gateway, MESSAGE_CONTENT } from './discord-gateway.js';
import {
  BOT, commandRules, isShownWithoutIntent, messageRules, readMarkdown, type MessageBody, type StoredMessage,
} from './discord-rules.js';
import { actionOf, attached, formOf, StandIn, type Chat, type Reply, type Upload } from './stand-in.js';
import { DISCORD_TOKEN } from './tokens.js';

export const MENTION = `<@${BOT}>`;
const [GUILD, MODERATORS] = ['900000000000000002', '900000000000000003'];
const [TEXT, DM, THREAD, PRIVATE_THREAD] = [0, 1, 11, 12];
const EPHEMERAL = 64;
const VOICE_FLAG = 1 << 13;
const DAY_SECONDS = 86_400;
const { ViewChannel, SendMessages, ManageMessages } = PermissionFlagsBits;

interface Channel {
  id: string;
  type: number;
  parent_id?: string;
  recipients?: object[];
}

export interface Post {
  text?: string;
  note?: Upload;
  file?: Upload;
  repliesTo?: string;
  ping?: boolean;
  forwards?: string;
}

const newId = (): string => SnowflakeUtil.generate().toString();
const userOf = (id: string): object =>
  ({ id, username: `user${id}`, discriminator: '0', avatar: null, bot: id === BOT });
const refuse = (response: Response, status: number, code: number): void =>
  void response.status(status).json({ code, message: `Error ${code}` });

export class DiscordStandIn extends StandIn implements Chat {
  readonly token = DISCORD_TOKEN;
  /** The switch in the developer portal. */
  allowsContent = false;
  logInsLeft = 1000;
  commands: RESTPostAPIApplicationCommandsJSONBody[] = [];
  readonly gateway = new Gateway(this);
  readonly moderators = new Set<string>();
  /** As "CHANNEL AttachFiles". */
  readonly denied = new Set<string>();
  readonly messages = new Map<string, StoredMessage>();
  /** By token. Delete one to make it expire. */
  readonly interactions = new Map<string, { id: string; channel: string; deferredWith?: number; response?: string }>();
  private readonly channels = new Map<string, Channel>();
  private readonly directChannels = new Map<string, string>();
  private readonly files = new Map<string, Buffer>();
  private readonly byNonce = new Map<string, StoredMessage>();

  newUser = newId;

  newChannel(): string {
    return this.addChannel({ id: newId(), type: TEXT }, 'CHANNEL_CREATE');
  }

  newThread(message: string): string {
    const parent_id = this.messages.get(message)!.channel;
    return this.addChannel({ id: message, type: THREAD, parent_id }, 'THREAD_CREATE');
  }

  newPrivateThread(parent_id: string): string {
    return this.addChannel({ id: newId(), type: PRIVATE_THREAD, parent_id }, 'THREAD_CREATE');
  }

  directChannel(user: string): string {
    if (!this.directChannels.has(user)) {
      const id = newId();
      this.directChannels.set(user, id);
      this.channels.set(id, { id, type: DM, recipients: [userOf(user)] });
    }
    return this.directChannels.get(user)!;
  }

  /** `change` may alter the payload before it is sent. Returns the message's id. */
  post(author: string, channel: string, post: Post, change = (payload: MessagePayload) => payload): string {
    const { text = '', note, file, repliesTo, ping = true, forwards } = post;
    if (note && text) throw new Error('A voice note carries no text.');
    const upload = note ? { name: 'voice-message.ogg', type: 'audio/ogg', ...note } : file;
    const message = {
      id: newId(), channel, author, content: text, flags: note ? VOICE_FLAG : 0, repliesTo, ping, forwards,
      attachments: upload ? [this.attach(upload)] : [],
    };
    this.messages.set(message.id, message);
    this.gateway.dispatch('MESSAGE_CREATE', change(this.payloadOf(message)));
    return message.id;
  }

  repeat(message: string): void {
    this.gateway.dispatch('MESSAGE_CREATE', this.payloadOf(this.messages.get(message)!));
  }

  tell(user: string, text: string): string {
    return this.post(user, this.directChannel(user), { text });
  }

  sendNote(user: string, note: Upload): string {
    return this.post(user, this.directChannel(user), { note });
  }

  sendFile(user: string, file: Upload, text?: string): string {
    return this.post(user, this.directChannel(user), { file, text });
  }

  /** Returns the interaction's token. */
  command(user: string, channel: string, name: string, given: Record<string, string | boolean | Upload> = {}): string {
    const command = this.registered(name, channel) as RESTPostAPIChatInputApplicationCommandsJSONBody;
    const attachments: Record<string, object> = {};
    const options = Object.entries(given).map(([option, value]) => {
      const { type } = command.options!.find((one) => one.name === option)!;
      if (typeof value !== 'object') return { name: option, type, value };
      const attachment = this.attach(value);
      attachments[attachment.id] = { ...attachment, url: this.signedUrl(attachment.id, 'ephemeral-attachments') };
      return { name: option, type, value: attachment.id };
    });
    const data = { id: newId(), type: 1, name, options, resolved: { attachments } };
    return this.interact(user, channel, 2, data);
  }

  /** Chooses the bot's item in a message's Apps menu, which shows it the whole message. */
  useMenu(user: string, id: string): string {
    const message = this.messages.get(id)!;
    const { name } = this.registered('Score pronunciation', message.channel);
    const resolved = { messages: { [id]: this.payloadOf(message, true) } };
    return this.interact(user, message.channel, 2, { id: newId(), type: 3, name, target_id: id, resolved });
  }

  press(user: string, reply: Reply, label: string | RegExp): string {
    const data = { component_type: 2, custom_id: actionOf(reply, label) };
    return this.interact(user, reply.channel, 3, data, { message: this.payloadOf(this.messages.get(reply.id)!) });
  }

  signedUrl(id: string, folder = 'attachments', lifeSeconds = DAY_SECONDS): string {
    const expiry = Math.floor(Date.now() / 1000 + lifeSeconds).toString(16);
    return `${this.url}/${folder}/${id}?ex=${expiry}&is=0&hm=signature`;
  }

  opening(): [string, object][] {
    const ready = {
      v: 10, user: userOf(BOT), application: { id: BOT, flags: 0 }, guilds: [{ id: GUILD, unavailable: true }],
      session_id: newId(), resume_gateway_url: this.url.replace('http', 'ws'),
    };
    const ofType = (wanted: number): object[] =>
      [...this.channels.values()].filter(({ type }) => type === wanted).map(({ id }) => this.channelOf(id));
    const roles = [
      { id: GUILD, name: '@everyone', permissions: String(ViewChannel | SendMessages) },
      { id: MODERATORS, name: 'Moderators', permissions: String(ManageMessages) },
    ];
    const guild = { id: GUILD, name: 'School', owner_id: '1', roles, channels: ofType(TEXT), threads: ofType(THREAD) };
    return [['READY', ready], ['GUILD_CREATE', guild]];
  }

  protected welcome(socket: WebSocket): void {
    this.gateway.welcome(socket);
  }

  protected route(app: Express): void {
    app.get(['/attachments/:id', '/ephemeral-attachments/:id'], ({ params, query, headers }, response) => {
      this.obeys({ 'the file host gets no token': !headers.authorization });
      const isValid = query.hm === 'signature' && parseInt(String(query.ex), 16) * 1000 > Date.now();
      return isValid ? response.send(this.files.get(String(params.id))) : response.sendStatus(404);
    });
    app.post('/api/v10/interactions/:id/:token/callback', ({ params, body }, response) => {
      const interaction = this.interactions.get(params.token);
      if (!interaction) return refuse(response, 404, 10062);
      if (interaction.deferredWith !== undefined) return refuse(response, 400, 40060);
      interaction.deferredWith = JSON.parse(body).data?.flags ?? 0;
      response.sendStatus(204);
    });
    app.patch('/api/v10/webhooks/:application/:token/messages/:original', (request, response) =>
      this.editResponse(request, response));
    app.post('/api/v10/webhooks/:application/:token', (request, response) => this.followUp(request, response));
    app.use('/api', ({ headers }, response, next) =>
      (headers.authorization === `Bot ${this.token}` ? next() : refuse(response, 401, 0)));
    app.get('/api/v10/applications/:me', (_, response) =>
      response.json({ id: BOT, flags: this.allowsContent ? 1 << 19 : 0 }));
    app.get('/api/v10/gateway/bot', (_, response) => response.json({
      url: this.url.replace('http', 'ws'), shards: 1,
      session_start_limit: { total: 1000, remaining: this.logInsLeft, reset_after: 1000, max_concurrency: 1 },
    }));
    app.put(`/api/v10/applications/${BOT}/commands`, ({ body }, response) => {
      this.commands = JSON.parse(body);
      return this.obeys(commandRules(this.commands)) ? response.json(this.commands) : refuse(response, 400, 50035);
    });
    app.post('/api/v10/users/:me/channels', ({ body }, response) =>
      response.json(this.channelOf(this.directChannel(JSON.parse(body).recipient_id))));
    app.get('/api/v10/channels/:channel', ({ params }, response) => response.json(this.channelOf(params.channel)));
    app.post('/api/v10/channels/:channel/typing', (_, response) => response.sendStatus(204));
    app.get('/api/v10/channels/:channel/messages', ({ params }, response) => response.json([...this.messages.values()]
      .filter(({ channel }) => channel === params.channel).reverse().map((message) => this.payloadOf(message))));
    app.get('/api/v10/channels/:channel/messages/:id', ({ params }, response) => {
      const message = this.messages.get(params.id);
      return message ? response.json(this.payloadOf(message)) : refuse(response, 404, 10008);
    });
    app.post('/api/v10/channels/:channel/messages', (request, response) => this.createMessage(request, response));
  }

  private async createMessage(request: Request, response: Response): Promise<unknown> {
    const channel = String(request.params.channel);
    const { body, files } = await this.readBody(request);
    const lacks = (permission: string): boolean => this.denied.has(`${channel} ${permission}`);
    const reference = body.message_reference;
    if (lacks('SendMessages') || (files.length > 0 && lacks('AttachFiles'))) return refuse(response, 403, 50013);
    if (reference && lacks('ReadMessageHistory')) return refuse(response, 403, 160002);
    const isDangling = reference && !this.messages.has(reference.message_id!) && reference.fail_if_not_exists !== false;
    if (!this.obeys(messageRules(body, files)) || isDangling) return refuse(response, 400, 50035);
    const earlier = body.enforce_nonce ? this.byNonce.get(String(body.nonce)) : undefined;
    const message = earlier ?? this.record(channel, body, files, false);
    this.byNonce.set(String(body.nonce), message);
    if (!earlier) this.gateway.dispatch('MESSAGE_CREATE', this.payloadOf(message));
    return response.json(this.payloadOf(message));
  }

  private async editResponse(request: Request, response: Response): Promise<unknown> {
    const interaction = this.interactions.get(String(request.params.token));
    if (interaction?.deferredWith === undefined) return refuse(response, 401, 50027);
    const { body, files } = await this.readBody(request);
    const rules = { ...messageRules(body, files), 'an answer is not overwritten': !interaction.response };
    if (!this.obeys(rules)) return refuse(response, 400, 50035);
    const message = this.record(interaction.channel, body, files, (interaction.deferredWith & EPHEMERAL) !== 0);
    [message.isResponse, interaction.response] = [true, message.id];
    return response.json(this.payloadOf(message));
  }

  private async followUp(request: Request, response: Response): Promise<unknown> {
    const interaction = this.interactions.get(String(request.params.token));
    if (!interaction) return refuse(response, 401, 50027);
    const { body: { flags = 0, ...body }, files } = await this.readBody(request);
    const rules = { ...messageRules(body, files), 'a follow-up follows the answer': interaction.response };
    if (!this.obeys(rules)) return refuse(response, 400, 50035);
    const message = this.record(interaction.channel, body, files, (flags & EPHEMERAL) !== 0);
    message.isResponse = true;
    return response.json(this.payloadOf(message));
  }

  private async readBody(request: Request): Promise<{ body: MessageBody; files: Buffer[] }> {
    if (request.is('json')) return { body: JSON.parse(request.body), files: [] };
    const form = await formOf(request);
    const file = Buffer.from(await (form.get('files[0]') as File).arrayBuffer());
    return { body: JSON.parse(form.get('payload_json') as string), files: [file] };
  }

  private record(channel: string, body: MessageBody, [bytes]: Buffer[], ephemeral: boolean): StoredMessage {
    const [id, raw, under] = [newId(), body.content!, body.message_reference?.message_id];
    const buttons = (body.components ?? []).flatMap((row) => row.components)
      .map(({ label, custom_id: action }) => ({ label: label!, action }));
    const [described] = body.attachments!;
    const file = bytes && attached(described.filename!, bytes, described.description!);
    const message = { id, channel, author: BOT, content: raw, flags: 0, attachments: [], repliesTo: under };
    this.messages.set(id, message);
    const text = readMarkdown(raw);
    const quoted = text.split('\n')[raw.split('\n').findIndex((line) => line.startsWith('> '))];
    this.replies.push({ id, channel, under, ephemeral, raw, text, quoted, buttons, picture: undefined, ...file });
    return message;
  }

  private addChannel(channel: Channel, event: string): string {
    this.channels.set(channel.id, channel);
    this.gateway.dispatch(event, this.channelOf(channel.id));
    return channel.id;
  }

  private channelOf(id: string): Channel & { guild_id?: string } {
    const channel = this.channels.get(id)!;
    return channel.type === DM ? channel : { ...channel, guild_id: GUILD };
  }

  private attach({ bytes, name = 'upload', type }: Upload): StoredMessage['attachments'][number] {
    const id = newId();
    this.files.set(id, bytes);
    return { id, filename: name, size: bytes.length, ...(type && { content_type: type }) };
  }

  private memberOf(user: string): object {
    return { roles: this.moderators.has(user) ? [MODERATORS] : [], joined_at: '2020-01-01T00:00:00Z', flags: 0 };
  }

  private registered(name: string, channel: string): RESTPostAPIApplicationCommandsJSONBody {
    const context = this.channels.get(channel)!.type === DM ? 1 : 0;
    const command = this.commands.find((one) => one.name === name && one.contexts?.includes(context));
    if (!command) throw new Error(`"${name}" is not offered here.`);
    return command;
  }

  private interact(user: string, channel: string, type: number, data: object, more = {}): string {
    const [id, token, { guild_id }] = [newId(), `token${newId()}`, this.channelOf(channel)];
    const permissions = String(ViewChannel | SendMessages | (this.moderators.has(user) ? ManageMessages : 0n));
    const member = { ...this.memberOf(user), user: userOf(user), permissions };
    const who = guild_id ? { guild_id, member } : { user: userOf(user) };
    this.interactions.set(token, { id, channel });
    this.gateway.dispatch('INTERACTION_CREATE', {
      id, token, type, data, application_id: BOT, version: 1, channel: this.channelOf(channel), channel_id: channel,
      locale: this.locales.get(user) ?? 'en-US',
      app_permissions: '0', entitlements: [], authorizing_integration_owners: {}, ...who, ...more,
    });
    return token;
  }

  private payloadOf(message: StoredMessage, inFull = false, isNested = false): MessagePayload {
    const { id, channel, author, flags, repliesTo, forwards } = message;
    const { type, guild_id } = this.channelOf(channel);
    const replied = this.messages.get(repliesTo ?? '');
    const shown = inFull || type === DM || (this.gateway.intents & MESSAGE_CONTENT) !== 0 ||
      isShownWithoutIntent(message, replied);
    const contentOf = ({ content, attachments }: StoredMessage): Pick<MessagePayload, 'content' | 'attachments'> => ({
      content: shown ? content : '',
      attachments: shown ? attachments.map((one) => ({ ...one, url: this.signedUrl(one.id) })) : [],
    });
    return {
      id, channel_id: channel, channel_type: type, author: userOf(author), flags, type: replied ? 19 : 0,
      ...contentOf(message), embeds: [], mention_roles: [],
      mentions: replied && message.ping ? [userOf(replied.author)] : [],
      ...(guild_id && { guild_id, member: this.memberOf(author) }),
      ...(replied && { message_reference: { type: 0, message_id: repliesTo, channel_id: channel } }),
      ...(replied && !isNested && { referenced_message: this.payloadOf(replied, false, true) }),
      ...(forwards && {
        message_reference: { type: 1, message_id: forwards, channel_id: this.messages.get(forwards)!.channel },
        message_snapshots: [{ message: { ...contentOf(this.messages.get(forwards)!), type: 0, flags: VOICE_FLAG } }],
      }),
    };
  }
}

export interface MessagePayload extends Record<string, unknown> {
  content: string;
  attachments: { id: string; url: string }[];
}
