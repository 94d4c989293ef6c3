import { ButtonStyle, ComponentType, MessageFlags, type RESTPostAPIChannelMessageJSONBody } from 'discord.js';
import { range } from '../../../core/math/statistics.js';
import { shown, type Paragraph, type Span } from '../../delivery/message.js';
import type { Outgoing } from '../transport.js';

const BUTTONS_A_ROW = 5;
const MARKS: Record<NonNullable<Span['style']>, [open: string, close: string]> = {
  strong: ['**', '**'], weak: ['__**', '**__'], omitted: ['~~', '~~'], command: ['`', '`'],
};

/**
 * discord.js's own escaper passes quotes, subtext and mentions. A dot is escaped where it could number a list or make
 * a link.
 */
const escapeText = (text: string): string =>
  shown(text).replace(/[\\*_~|`<>#[\]@+-]|:(?! )|(?<=\d)\.|\.(?=\w)/g, '\\$&');

function formatSpan({ text, style }: Span): string {
  // A command is our own wording, and a backslash would show inside code.
  const escaped = style === 'command' ? text : escapeText(text);
  return style ? `${MARKS[style][0]}${escaped}${MARKS[style][1]}` : escaped;
}

const formatParagraph = ({ spans, quoted }: Paragraph): string =>
  `${quoted ? '> ' : ''}${spans.map(formatSpan).join('')}`;

/** `askedBy` names the user on whose behalf the bot speaks, without notifying them. */
export function messageBody(message: Omit<Outgoing, 'learner'>, askedBy?: string): RESTPostAPIChannelMessageJSONBody {
  const { paragraphs, buttons = [], file, say } = message;
  const components = buttons.map(({ label, action, isNext }) => ({
    type: ComponentType.Button, style: isNext ? ButtonStyle.Primary : ButtonStyle.Secondary, label, custom_id: action,
  }) as const);
  const footer = askedBy ? [`-# ${say('chat.askedBy')} <@${askedBy}>`] : [];
  return {
    content: [...paragraphs.map(formatParagraph), ...footer].join('\n'),
    allowed_mentions: { parse: [] },
    flags: MessageFlags.SuppressEmbeds,
    components: range(Math.ceil(components.length / BUTTONS_A_ROW)).map((row) =>
      ({ type: ComponentType.ActionRow, components: components.slice(row * BUTTONS_A_ROW).slice(0, BUTTONS_A_ROW) })),
    attachments: file ? [{ id: 0, filename: file.name, description: file.alt }] : [],
  };
}

/** What a person wrote, less mentions, custom emoji and timestamps, which nobody reads aloud. */
export const spokenText = (content: string): string =>
  content.replace(/<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>/g, ' ').trim();
