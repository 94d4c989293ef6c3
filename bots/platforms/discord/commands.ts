// The application commands: what Discord is told of them, and what each one means.
import {
  ApplicationCommandType, ContextMenuCommandBuilder, InteractionContextType, PermissionFlagsBits, SlashCommandBuilder,
  type ChatInputCommandInteraction, type SlashCommandOptionsOnlyBuilder, type SlashCommandStringOption,
} from 'discord.js';
import { LEVELS, type Level } from '../../../core/bank/phrases.js';
import { soundNamed } from '../../../core/bank/sounds.js';
import type { Command } from '../../conversation/commands.js';
import type { Hints } from '../hints.js';
import { parseReminder } from '../../conversation/language/reminders.js';
import { drillNamed } from '../../conversation/language/sounds.js';
import { strong } from '../../delivery/message.js';

export const MODERATOR_PERMISSION = PermissionFlagsBits.ManageMessages;
const SCORE_MENU_ITEM = 'Score pronunciation';
const BY_MENU = `Or post the note, hold it, and choose Apps → ${SCORE_MENU_ITEM}.`;
const { Guild, BotDM } = InteractionContextType;

const forLearners = (name: string, description: string): SlashCommandBuilder =>
  new SlashCommandBuilder().setName(name).setDescription(description).setContexts(Guild, BotDM);
const forModerators = (name: string, description: string): SlashCommandBuilder =>
  forLearners(name, description).setContexts(Guild).setDefaultMemberPermissions(MODERATOR_PERMISSION);

const soundOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option.setName('sound').setDescription('A sound to work on, such as th, r, ee or θ');
const withPhraseOptions = (builder: SlashCommandBuilder): SlashCommandOptionsOnlyBuilder => builder
  .addStringOption((option) => option.setName('text').setDescription('Your own text'))
  .addStringOption((option) => option.setName('level').setDescription('How hard the phrase is')
    .addChoices(LEVELS.map((level) => ({ name: level, value: level }))))
  .addStringOption(soundOption);

export const APPLICATION_COMMANDS = [
  withPhraseOptions(forLearners('practice', 'Get a phrase to read aloud, or give your own')),
  forLearners('say', 'Hear a word or a sentence')
    .addStringOption((option) => option.setName('text').setDescription('What to say, if not your current phrase'))
    .addBooleanOption((option) => option.setName('slow').setDescription('Say it slowly')),
  forLearners('drill', 'A short round on one contrast').addStringOption((option) =>
    option.setName('sound').setDescription('One sound or two, such as th or r l. Or stress, -ed or -s')),
  forLearners('placement', 'Read a short text, to find your weak sounds'),
  forLearners('today', 'Five minutes of practice on what is due'),
  forLearners('remind', 'Get a daily reminder').addStringOption((option) =>
    option.setName('when').setDescription('A time and your time zone, such as 18:00 Madrid')),
  forLearners('stop', 'End your reminders, and the round that is under way'),
  forLearners('score', 'Score an audio file, in private')
    .addAttachmentOption((option) => option.setName('audio').setDescription('Your recording').setRequired(true))
    .addStringOption((option) => option.setName('text').setDescription('What you read, if not your current phrase')),
  forLearners('topic', 'Get a question to answer in your own words'),
  forLearners('meant', 'Correct what I heard in your free speech')
    .addStringOption((option) => option.setName('text').setDescription('All that you said').setRequired(true)),
  forLearners('progress', 'See your scores and your weakest sounds'),
  forLearners('export', 'Get a copy of what Accentor has stored about you'),
  forLearners('forget', 'Delete everything that Accentor knows about you, at once'),
  forLearners('help', 'How Accentor works'),
  forModerators('practice-channel', 'Choose whether voice notes in this channel are scored')
    .addBooleanOption((option) => option.setName('on').setDescription('Score voice notes here').setRequired(true)),
  withPhraseOptions(forModerators('post', 'Post a phrase for everyone in this practice channel')),
  new ContextMenuCommandBuilder().setName(SCORE_MENU_ITEM).setType(ApplicationCommandType.Message)
    .setContexts(Guild, BotDM),
].map((builder) => builder.toJSON());

const PLAIN_COMMANDS = ['placement', 'today', 'topic', 'stop', 'progress', 'export', 'forget'] as const;

export function commandOf({ commandName, options }: ChatInputCommandInteraction): Command {
  const plain = PLAIN_COMMANDS.find((kind) => kind === commandName);
  if (plain) return { kind: plain };
  if (commandName === 'practice-channel') return { kind: 'channel', on: options.getBoolean('on', true) };
  if (commandName === 'remind') {
    const when = options.getString('when') ?? '';
    return { kind: 'remind', ...parseReminder(when) ?? { unknownPlace: when } };
  }
  const [text, level, name] = ['text', 'level', 'sound'].map((option) => options.getString(option) ?? undefined);
  if (commandName === 'meant') return { kind: 'meant', text: text! };
  if (commandName === 'say') return { kind: 'hear', text, slow: options.getBoolean('slow') ?? false };
  if (commandName === 'drill') {
    const target = name === undefined ? undefined : drillNamed(name);
    return name === undefined || target ? { kind: 'drill', target } : { kind: 'unknown-sound', name };
  }
  if (commandName !== 'practice' && commandName !== 'post') return { kind: 'help' };
  const wish = { level: level as Level | undefined, sound: name === undefined ? undefined : soundNamed(name.trim(), 'us') };
  if (name !== undefined && !wish.sound) return { kind: 'unknown-sound', name };
  if (commandName === 'post') return { kind: 'post', text, ...wish };
  return text === undefined ? { kind: 'phrase', ...wish } : { kind: 'text', text };
}

export const HINTS: Hints = {
  typed: {
    help: '/help', phrase: '/practice', ownText: '/practice text:…', say: '/say', drill: '/drill sound:th',
    today: '/today', topic: '/topic', correct: '/meant', remind: '/remind', progress: '/progress', export: '/export',
    forget: '/forget', nameChannel: '/practice-channel on:True', post: '/post',
  },
  moderators: 'people with the Manage Messages permission',
  record: {
    direct: 'send me a voice note or an audio file.',
    public: `reply to this message with a voice note. ${BY_MENU}`,
    private: `send me a voice note by direct message. ${BY_MENU}`,
  },
  recorder: 'In Discord’s phone app, hold the microphone beside the message box while you speak.',
  giveText: 'Reply to this message with the text',
  hiddenNote: [
    'Discord does not show me this voice note. Hold or right-click it and choose ',
    strong(`Apps → ${SCORE_MENU_ITEM}`),
    '. Next time, reply to my phrase with the ping left on.',
  ],
  directRefused: 'Discord did not let me write to you. Allow direct messages from this server, then ask again.',
};
