import type { types } from '@slack/bolt';
import { plainText, shown, type Paragraph, type Span, type Wording } from '../../delivery/message.js';

type Labelled = Wording & { id: string };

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
    const [text, style, last] = [shown(span.text), span.style && STYLES[span.style], elements.at(-1)];
    if (last && last.style === style) last.text += text;
    else if (text) elements.push({ type: 'text', text, style });
  }
  return elements;
}

/** Rich text, since mrkdwn has no escape for asterisks, underscores, tildes or backticks. */
export function blocksOf({ id, paragraphs, buttons = [] }: Labelled): types.KnownBlock[] {
  const text: types.RichTextBlock = {
    type: 'rich_text',
    // By this the bot knows its own message again, after a crash.
    block_id: id,
    elements: paragraphs.map((paragraph) =>
      ({ type: paragraph.quoted ? 'rich_text_quote' : 'rich_text_section', elements: elementsOf(paragraph) })),
  };
  const elements = buttons.map(({ label, action, isNext }): types.Button =>
    ({ type: 'button', text: { type: 'plain_text', text: label }, action_id: action, style: isNext && 'primary' }));
  return elements.length > 0 ? [text, { type: 'actions', elements }] : [text];
}

/** The blocks, and the plain line that a notification shows. */
export function messageBody(message: Labelled): { text: string; blocks: types.KnownBlock[]; mrkdwn: false } {
  const start = [...plainText(message)].slice(0, NOTIFICATION_LENGTH).join('');
  return { text: start.replace(/[&<>]/g, (mark) => ENTITIES[mark]), blocks: blocksOf(message), mrkdwn: false };
}

/** What a person typed, less mentions and emoji, which nobody reads aloud. A link gives its label. */
export const spokenText = (text: string): string => text
  .replace(/<[@!][^<>]*>|(?<![\w:]):[a-z+-][\w+-]*:(?::skin-tone-\d:)?/g, ' ')
  .replace(/<(?:[^<>|]*\|)?([^<>]*)>/g, '$1')
  .replace(/&(?:amp|lt|gt);/g, (entity) => CHARACTERS[entity])
  .trim();
