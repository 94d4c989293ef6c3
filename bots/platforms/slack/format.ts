import type { types } from '@slack/bolt';
import { printable } from '../../../adapters/render/terminal.js';
import { plainText, type Paragraph, type Span } from '../../delivery/message.js';
import type { Outgoing } from '../transport.js';

const STYLES: Record<NonNullable<Span['style']>, types.RichTextText['style']> = {
  strong: { bold: true }, weak: { bold: true }, omitted: { strike: true }, command: { code: true },
};
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const CHARACTERS = Object.fromEntries(Object.entries(ENTITIES).map(([character, entity]) => [entity, character]));
const NOTIFICATION_LENGTH = 300;

/** Neighbours of one style are joined, so that a passage is a few elements and not hundreds. */
function elementsOf({ spans }: Paragraph): types.RichTextText[] {
  const elements: types.RichTextText[] = [];
  for (const span of spans) {
    const [text, style, last] = [printable(span.text), span.style && STYLES[span.style], elements.at(-1)];
    if (last && last.style === style) last.text += text;
    else if (text) elements.push({ type: 'text', text, style });
  }
  return elements;
}

/** Rich text, since mrkdwn has no escape for asterisks, underscores, tildes or backticks. */
export function blocksOf({ id, paragraphs, buttons = [] }: Outgoing): types.KnownBlock[] {
  const text: types.RichTextBlock = {
    type: 'rich_text',
    // By this the bot knows its own message again, after a crash.
    block_id: id,
    elements: paragraphs.map((paragraph) =>
      ({ type: paragraph.quoted ? 'rich_text_quote' : 'rich_text_section', elements: elementsOf(paragraph) })),
  };
  const elements = buttons.map(({ label, action }): types.Button =>
    ({ type: 'button', text: { type: 'plain_text', text: label }, action_id: action }));
  return elements.length > 0 ? [text, { type: 'actions', elements }] : [text];
}

/** The blocks, and the plain line that a notification shows. */
export function messageBody(message: Outgoing): { text: string; blocks: types.KnownBlock[]; mrkdwn: false } {
  const start = [...plainText(message)].slice(0, NOTIFICATION_LENGTH).join('');
  return { text: start.replace(/[&<>]/g, (mark) => ENTITIES[mark]), blocks: blocksOf(message), mrkdwn: false };
}

/** What a person typed, less mentions and emoji, which nobody reads aloud. A link gives its label. */
export const spokenText = (text: string): string => text
  .replace(/<[@!][^<>]*>|(?<![\w:]):[a-z+-][\w+-]*:(?::skin-tone-\d:)?/g, ' ')
  .replace(/<(?:[^<>|]*\|)?([^<>]*)>/g, '$1')
  .replace(/&(?:amp|lt|gt);/g, (entity) => CHARACTERS[entity])
  .trim();
