// The application commands: what Discord is told of them, in each of its languages, and what each one means.
import {
  ApplicationCommandOptionType, ApplicationCommandType, InteractionContextType, Locale, PermissionFlagsBits,
  type ChatInputCommandInteraction, type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord.js';
import { LEVELS, type Level } from '../../../core/bank/phrases.js';
import { english, matchLanguage, sayIn } from '../../../core/language/languages.js';
import type { Key } from '../../../core/language/types.js';
import { PLAIN_COMMANDS, type Command } from '../../conversation/commands.js';
import { correction } from '../../conversation/understanding/requests.js';
import { drillIn } from '../../conversation/understanding/slots.js';
import { soundCalled } from '../../conversation/understanding/tokens.js';
import { reminderIn } from '../../conversation/understanding/when.js';
import type { Hints } from '../hints.js';

export const MODERATOR_PERMISSION = PermissionFlagsBits.ManageMessages;
const { Guild, BotDM } = InteractionContextType;
const { String: TEXT, Boolean: SWITCH, Attachment: FILE } = ApplicationCommandOptionType;

const TRANSLATED = Object.values(Locale).filter((locale) => matchLanguage(locale) !== 'en');

const translations = (key: Key): Record<string, string> =>
  Object.fromEntries(TRANSLATED.map((locale) => [locale, sayIn(matchLanguage(locale))(key)]));

type Under<Prefix extends string, Suffix extends string, Of = Key> =
  Of extends `${Prefix}${infer Name}${Suffix}` ? Name : never;

/** The English name is the one that an interaction brings back. */
const named = (name: Key, about: Key): object => ({
  name: english(name), name_localizations: translations(name),
  description: english(about), description_localizations: translations(about),
});

const option = (name: Under<'chat.option.', '.name'>, type: ApplicationCommandOptionType, more = {}): object =>
  ({ ...named(`chat.option.${name}.name`, `chat.option.${name}.about`), type, ...more });

const forLearners = (name: Under<'chat.command.', '.name'>, ...options: object[]): object =>
  ({ ...named(`chat.command.${name}.name`, `chat.command.${name}.about`), options, contexts: [Guild, BotDM] });

const forModerators: typeof forLearners = (...given) =>
  ({ ...forLearners(...given), contexts: [Guild], default_member_permissions: String(MODERATOR_PERMISSION) });

const REQUIRED = { required: true };
const LEVEL_CHOICES = LEVELS.map((value) =>
  ({ value, name: english(`practice.level.${value}`), name_localizations: translations(`practice.level.${value}`) }));
const PHRASE_OPTIONS = [option('text', TEXT), option('level', TEXT, { choices: LEVEL_CHOICES }), option('sound', TEXT)];

export const APPLICATION_COMMANDS = [
  forLearners('practice', ...PHRASE_OPTIONS),
  forLearners('say', option('text', TEXT), option('slow', SWITCH)),
  forLearners('drill', option('sound', TEXT)),
  forLearners('placement'),
  forLearners('today'),
  forLearners('remind', option('when', TEXT)),
  forLearners('stop'),
  forLearners('score', option('audio', FILE, REQUIRED), option('text', TEXT)),
  forLearners('topic'),
  forLearners('meant', option('text', TEXT, REQUIRED)),
  forLearners('progress'),
  forLearners('settings'),
  forLearners('export'),
  forLearners('forget'),
  forLearners('help'),
  forModerators('practice-channel', option('on', SWITCH, REQUIRED)),
  forModerators('post', ...PHRASE_OPTIONS),
  {
    type: ApplicationCommandType.Message, contexts: [Guild, BotDM],
    name: english('chat.menuItem'), name_localizations: translations('chat.menuItem'),
  },
] as RESTPostAPIApplicationCommandsJSONBody[];

export function commandOf({ commandName, options }: ChatInputCommandInteraction): Command {
  const plain = [...PLAIN_COMMANDS, 'stop' as const].find((kind) => kind === commandName);
  if (plain) return { kind: plain };
  if (commandName === 'practice-channel') return { kind: 'channel', on: options.getBoolean('on', true) };
  const [text, level, name, when = ''] =
    ['text', 'level', 'sound', 'when'].map((option) => options.getString(option) ?? undefined);
  if (commandName === 'remind') return { kind: 'remind', ...reminderIn(when) };
  if (commandName === 'meant') return correction(text!);
  if (commandName === 'say') return { kind: 'hear', text, slow: options.getBoolean('slow') ?? false };
  if (commandName === 'drill') {
    const target = name === undefined ? undefined : drillIn(name);
    return name === undefined || target ? { kind: 'drill', target } : { kind: 'unknown-sound', name };
  }
  const wish = { level: level as Level | undefined, sound: name === undefined ? undefined : soundCalled(name.trim()) };
  if (name !== undefined && !wish.sound) return { kind: 'unknown-sound', name };
  if (commandName === 'post') return { kind: 'post', text, ...wish };
  return text === undefined ? { kind: 'phrase', ...wish } : { kind: 'text', text };
}

export const HINTS: Hints = {
  platform: 'discord',
  typed: {
    ownText: '/practice text:…', drill: '/drill sound:th', nameChannel: '/practice-channel on:True', post: '/post',
  },
};
