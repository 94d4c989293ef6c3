// Discord's documented limits, and who may see a message's content.
import {
  Locale, type APIActionRowComponent, type APIApplicationCommand, type APIButtonComponentWithCustomId,
  type RESTPostAPIApplicationCommandsJSONBody, type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { fitsName } from './stand-in.js';

export const BOT = '900000000000000001';

export type MessageBody = Omit<RESTPostAPIChannelMessageJSONBody, 'components'> &
  { components?: APIActionRowComponent<APIButtonComponentWithCustomId>[] };

export interface StoredMessage {
  id: string;
  channel: string;
  author: string;
  content: string;
  flags: number;
  attachments: { id: string; filename: string; content_type?: string; size: number }[];
  repliesTo?: string;
  /** The reply notifies the author of the message that it answers. */
  ping?: boolean;
  forwards?: string;
  /** It is the response to an interaction. */
  isResponse?: boolean;
}

/** Whether a bot without the Message Content intent is shown a server message's content and attachments. */
export const isShownWithoutIntent = ({ author, content, ping }: StoredMessage, replied?: StoredMessage): boolean =>
  author === BOT || content.includes(`<@${BOT}>`) || Boolean(ping && replied?.author === BOT && !replied.isResponse);

export function messageRules(body: MessageBody, files: Buffer[]): Record<string, unknown> {
  const { content = '', components = [], attachments = [], nonce = '', allowed_mentions: mentions, flags = 0 } = body;
  const buttons = components.flatMap((row) => row.components);
  return {
    'content has 1 to 2000 characters': content.length > 0 && content.length <= 2000,
    'nobody is notified': mentions?.parse?.length === 0 && !mentions.users && !mentions.roles && !mentions.replied_user,
    'only a deferral may be ephemeral': (flags & 64) === 0,
    'a nonce has at most 25 characters': String(nonce).length <= 25,
    'rows have 1 to 5 buttons': components.every(({ components: row }) => row.length > 0 && row.length <= 5),
    'there are at most 5 rows': components.length <= 5,
    'buttons are short': buttons.every(({ label, custom_id }) => label!.length <= 80 && custom_id.length <= 100),
    'button ids differ': new Set(buttons.map(({ custom_id }) => custom_id)).size === buttons.length,
    'each attachment has its file': attachments.length === files.length,
    'alt text has 1 to 1024 characters':
      attachments.every(({ description }) => description && description.length <= 1024),
    'files fit their names, and 10 MiB':
      files.every((file, index) => fitsName(attachments[index].filename!, file) && file.length <= 10 * 2 ** 20),
  };
}

interface Described extends Pick<APIApplicationCommand, 'name' | 'name_localizations' | 'description_localizations'> {
  description: string;
  options?: Described[];
}

export function commandRules(commands: RESTPostAPIApplicationCommandsJSONBody[]): Record<string, unknown> {
  const slash = commands.filter(({ type = 1 }) => type === 1) as Described[];
  const all = slash.flatMap((command) => [command, ...command.options ?? []]);
  const areNamed = (siblings: Described[]): boolean => Object.values(Locale).every((locale) => {
    const names = siblings.map(({ name, name_localizations }) => name_localizations?.[locale] ?? name);
    return new Set(names).size === names.length && names.every((name) => /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name));
  });
  return {
    'command names have at most 32 characters': commands.every(({ name }) => name.length <= 32),
    'slash commands are lower case and described':
      slash.every(({ name, description }) => /^[a-z-]+$/.test(name) && description && description.length <= 100),
    'translated names are lower case, and differ': [slash, ...slash.map(({ options = [] }) => options)].every(areNamed),
    'translations are for known locales, and short': all.every(({ description, description_localizations: more }) =>
      Object.entries({ 'en-US': description, ...more })
        .every(([locale, text]) => Object.values<string>(Locale).includes(locale) && text && text.length <= 100)),
    'menu commands have no description': commands.every((command) => command.type !== 3 || !('description' in command)),
  };
}

/** An escaped character, code, one of the bot's marks, or anything else that Discord would act on. */
const MARKUP = /\\([^\w\s]|_)|`([^`]+)`|\*\*|__|~~|([\\*_~|`<>#[\]@]|:\/\/|:\w+:)/g;

/** What a reader sees of Discord's Markdown. Throws at any markup but the bot's own. */
export function readMarkdown(content: string): string {
  return content.split('\n').map((line) => {
    if (/^-# [^<>]+ <@\d+>$/.test(line)) return line.slice(3);
    const inner = line.replace(/^> /, '');
    if (/^\s*(\d+\.|[-+*]) /.test(inner)) throw new Error(`A list: ${line}`);
    return inner.replace(MARKUP, (_, literal, code, stray) => {
      if (stray) throw new Error(`Stray "${stray}": ${line}`);
      return literal ?? code ?? '';
    });
  }).join('\n');
}
