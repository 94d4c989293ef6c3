// Turns Slack's events, commands, buttons and shortcuts into the conversation's requests.
import type { App, BlockButtonAction, MessageShortcut, webApi } from '@slack/bolt';
import { z } from 'zod';
import { parseAction } from '../../conversation/buttons.js';
import type { Conversation } from '../../conversation/conversation.js';
import { understandSlash } from '../../conversation/understanding/understand.js';
import type { Request } from '../transport.js';
import { SHORTCUT_ID, SLASH_COMMAND } from './app-settings.js';
import { filesOf, withFilesSchema } from './files.js';
import { spokenText } from './format.js';
import { messageKey, type SlackRoute } from './transport.js';

export interface Workspace {
  web: webApi.WebClient;
  team: string;
  botUser: string;
  teachers: string[];
}

const messageSchema = withFilesSchema.extend({
  ts: z.string(),
  thread_ts: z.string().optional(),
  user: z.string().optional(),
  text: z.string().default(''),
});

/** What a person sent. Edits, unfurls, joins and bots' messages do not fit. */
const eventSchema = messageSchema.extend({
  subtype: z.enum(['file_share', 'thread_broadcast']).optional(),
  bot_id: z.null().optional(),
  user: z.string(),
  channel: z.string(),
  channel_type: z.string(),
  parent_user_id: z.string().optional(),
});

/** An admin of another workspace, met through Slack Connect, is no admin here. */
async function isModerator({ web, team, teachers }: Workspace, id: string): Promise<boolean> {
  if (teachers.includes(id)) return true;
  const { user } = await web.users.info({ user: id });
  return user?.team_id === team && Boolean(user.is_admin || user.is_owner);
}

type Shared = Omit<Request<SlackRoute>, 'id' | 'direct' | 'interactive' | 'route'>;

const placeOf = (workspace: Workspace, user: string, channel: string, thread?: string): Shared => ({
  learner: `slack:user:${workspace.team}:${user}`,
  channel: `slack:channel:${channel}`,
  room: `slack:channel:${channel}`,
  thread: thread && messageKey(channel, thread),
  channelRoute: { kind: 'post', user, channel },
  mayModerate: () => isModerator(workspace, user),
  // Without it the learner is asked.
  account: () => workspace.web.users.info({ user, include_locale: true })
    .then((found) => ({ locale: found.user?.locale, zone: found.user?.tz }), () => ({})),
});

interface Interaction {
  trigger_id: string;
  response_url: string;
  user: { id: string };
  channel?: { id: string };
  thread?: string;
  isOnOurMessage?: boolean;
}

/** A `D` channel may also be a conversation between two people, where the bot cannot post. */
async function isWithBot({ web }: Workspace, user: string, channel: string): Promise<boolean> {
  if (!channel.startsWith('D')) return false;
  // If Slack does not say, the answer is still for the asker's eyes alone.
  return web.conversations.open({ users: user }).then((own) => own.channel?.id === channel, () => false);
}

async function interactionRequest(workspace: Workspace, interaction: Interaction): Promise<Request<SlackRoute>> {
  const { trigger_id, response_url: responseUrl, user: { id: user }, thread, isOnOurMessage } = interaction;
  const channel = interaction.channel!.id;
  // The bot's ordinary messages are only where it can post. An ephemeral one is not sent back, and may be anywhere.
  const direct = (isOnOurMessage && channel.startsWith('D')) || await isWithBot(workspace, user, channel);
  return {
    ...placeOf(workspace, user, channel, thread),
    id: `slack:interaction:${trigger_id}`,
    direct,
    interactive: true,
    route: direct ? { kind: 'post', user, channel, thread } : { kind: 'ephemeral', user, responseUrl, thread },
  };
}

async function receiveMessage(workspace: Workspace, conversation: Conversation, event: unknown): Promise<void> {
  const { data: message } = eventSchema.safeParse(event);
  if (!message) return;
  const { user, channel, ts, thread_ts: thread, text } = message;
  const direct = message.channel_type === 'im';
  const isNamed = text.includes(`<@${workspace.botUser}>`) || text.includes(`<@${workspace.botUser}|`);
  await conversation.message({
    ...placeOf(workspace, user, channel, thread),
    id: `${workspace.team}:${messageKey(channel, ts)}`,
    direct,
    interactive: false,
    message: messageKey(channel, ts),
    route: { kind: 'post', user, channel, thread: thread ?? (direct ? undefined : ts) } satisfies SlackRoute,
  }, {
    text: spokenText(text),
    addressed: isNamed ? 'named' : message.parent_user_id === workspace.botUser ? 'replied' : 'no',
    files: () => filesOf(message, user, workspace.web),
  });
}

async function receiveShortcut(workspace: Workspace, conversation: Conversation, body: MessageShortcut): Promise<void> {
  const note = messageSchema.parse(body.message);
  const request = await interactionRequest(workspace, { ...body, thread: note.thread_ts });
  const isOwn = note.user === body.user.id;
  await conversation.message({ ...request, repliesTo: messageKey(body.channel.id, note.ts) }, {
    text: spokenText(note.text),
    addressed: 'named',
    files: async () => (await filesOf(note, body.user.id, workspace.web))
      .map((file) => ({ ...file, foreign: file.foreign || !isOwn })),
  });
}

/** Only `message` brings clips: `app_mention` may repeat it, lack the files, or not come at all. */
export function listen(app: App, workspace: Workspace, conversation: Conversation): void {
  app.event('message', ({ event }) => receiveMessage(workspace, conversation, event));
  app.command(SLASH_COMMAND, async ({ ack, command }) => {
    await ack();
    const interaction = { ...command, user: { id: command.user_id }, channel: { id: command.channel_id } };
    const request = await interactionRequest(workspace, interaction);
    await conversation.command(request, understandSlash(spokenText(command.text)));
  });
  app.action<BlockButtonAction>(/./, async ({ ack, body, action }) => {
    await ack();
    const thread = (body.message?.thread_ts ?? body.container.thread_ts) as string | undefined;
    const request = await interactionRequest(workspace, { ...body, thread, isOnOurMessage: Boolean(body.message) });
    await conversation.command(request, parseAction(action.action_id));
  });
  app.shortcut<MessageShortcut>(SHORTCUT_ID, async ({ ack, body }) => {
    await ack();
    await receiveShortcut(workspace, conversation, body);
  });
}
