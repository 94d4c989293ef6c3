// Turns Discord's messages and interactions into the conversation's requests.
import {
  ChannelType, MessageFlags, MessageReferenceType, MessageType,
  type Attachment, type Channel, type Interaction, type Message, type RepliableInteraction,
} from 'discord.js';
import { parseAction } from '../../conversation/buttons.js';
import type { Conversation } from '../../conversation/conversation.js';
import type { ChatFile, ChatMessage, Request } from '../transport.js';
import { commandOf, MODERATOR_PERMISSION } from './commands.js';
import { spokenText } from './format.js';
import { messageKey, type DiscordRoute, type DiscordSource } from './transport.js';

const AUDIO_NAME = /\.(ogg|oga|opus|m4a|mp3|wav|flac|aac|amr|aiff?|caf|weba)$/i;

type Place = Pick<Request, 'learner' | 'channel' | 'room' | 'thread'>;

/** A thread has the id of the message that it grew from. */
function placeOf(user: string, id: string, channel: Channel | null): Place {
  const parent = channel?.isThread() ? channel.parentId : null;
  return {
    learner: `discord:user:${user}`,
    channel: `discord:channel:${parent ?? id}`,
    room: `discord:channel:${channel?.type === ChannelType.PrivateThread ? id : parent ?? id}`,
    thread: parent ? messageKey(id) : undefined,
  };
}

function toChatFile(attachment: Attachment, foreign: boolean, message?: Message): ChatFile<DiscordSource> {
  const { id, url, contentType, name } = attachment;
  const isVoiceNote = message?.flags.has(MessageFlags.IsVoiceMessage) ?? false;
  return {
    id,
    foreign,
    seemsAudio: isVoiceNote || Boolean(contentType?.startsWith('audio/')) || AUDIO_NAME.test(name),
    source: { url, attachment: id, message: message && { channel: message.channelId, id: message.id } },
  };
}

/** A forwarded message does not say whose it was. */
const filesOf = (message: Message, user: string): ChatFile<DiscordSource>[] => [
  ...message.attachments.map((attachment) => toChatFile(attachment, message.author.id !== user, message)),
  ...[...message.messageSnapshots.values()]
    .flatMap(({ attachments }) => attachments.map((attachment) => toChatFile(attachment, true))),
];

const repliedId = ({ reference }: Message): string | undefined =>
  (reference?.type === MessageReferenceType.Forward ? undefined : reference?.messageId);

function contentOf(message: Message, user: string): ChatMessage<DiscordSource> {
  const bot = message.client.user.id;
  const replied = message.channel?.messages.cache.get(repliedId(message) ?? '');
  const isNamed = message.content.includes(`<@${bot}>`) || message.content.includes(`<@!${bot}>`);
  return {
    text: spokenText(message.content),
    addressed: isNamed ? 'named' : message.mentions.repliedUser?.id === bot ? 'replied' : 'no',
    quoted: replied && !replied.author.bot ? spokenText(replied.content) : undefined,
    hidden: message.flags.has(MessageFlags.IsVoiceMessage) && message.attachments.size === 0,
    files: async () => filesOf(message, user),
  };
}

export async function receiveMessage(conversation: Conversation, message: Message): Promise<void> {
  const { id, author, channel, channelId } = message;
  if (author.bot || message.webhookId || ![MessageType.Default, MessageType.Reply].includes(message.type)) return;
  const [user, replied] = [author.id, repliedId(message)];
  const request: Request<DiscordRoute> = {
    ...placeOf(user, channelId, channel),
    id: messageKey(id),
    direct: channel.isDMBased(),
    interactive: false,
    message: messageKey(id),
    repliesTo: replied && messageKey(replied),
    route: { kind: 'reply', user, channel: channelId, message: id },
    channelRoute: { kind: 'channel', user, channel: channelId },
    mayModerate: async () => message.member?.permissionsIn(channelId).has(MODERATOR_PERMISSION) ?? false,
    // Only an interaction tells the user's own.
    account: async () => ({}),
  };
  const accepted = await conversation.message(request, contentOf(message, user));
  // Only a courtesy, so its failure is of no interest.
  if (accepted && channel.isSendable()) void channel.sendTyping().catch(() => {});
}

function requestOf(interaction: RepliableInteraction): Request<DiscordRoute> {
  const { id, user: { id: user }, channel, applicationId: application, token } = interaction;
  return {
    ...placeOf(user, interaction.channelId!, channel),
    id: `discord:interaction:${id}`,
    direct: !interaction.inGuild(),
    interactive: true,
    route: { kind: 'interaction', user, application, token },
    channelRoute: { kind: 'channel', user, channel: interaction.channelId! },
    mayModerate: async () => interaction.memberPermissions?.has(MODERATOR_PERMISSION) ?? false,
    account: async () => ({ locale: interaction.locale }),
  };
}

async function dispatch(conversation: Conversation, interaction: RepliableInteraction): Promise<unknown> {
  const request = requestOf(interaction);
  if (interaction.isButton()) return conversation.command(request, parseAction(interaction.customId));
  if (interaction.isMessageContextMenuCommand()) {
    const note = interaction.targetMessage;
    const repliesTo = messageKey(repliedId(note) ?? note.id);
    const content = contentOf(note, interaction.user.id);
    return conversation.message({ ...request, repliesTo }, { ...content, addressed: 'named' });
  }
  if (!interaction.isChatInputCommand()) return;
  if (interaction.commandName !== 'score') return conversation.command(request, commandOf(interaction));
  const [audio, text] = [interaction.options.getAttachment('audio', true), interaction.options.getString('text')];
  const files = async (): Promise<ChatFile[]> => [toChatFile(audio, false)];
  return conversation.message(request, { text: text ? `text: ${text}` : '', addressed: 'named', files });
}

export async function receiveInteraction(conversation: Conversation, interaction: Interaction): Promise<void> {
  if (!interaction.isRepliable()) return;
  // Discord waits three seconds. If the deferral comes too late, the answer goes by direct message.
  const deferral = await interaction.deferReply({ flags: interaction.inGuild() ? MessageFlags.Ephemeral : undefined })
    .catch((error: unknown) => error);
  await dispatch(conversation, interaction);
  if (deferral instanceof Error) throw deferral;
}
