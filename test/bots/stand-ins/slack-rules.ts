// Slack's documented limits, and the scope that each method and event needs.
import type { types } from '@slack/bolt';

export const METHOD_SCOPES: Record<string, string> = {
  'chat.postMessage': 'chat:write',
  'conversations.history': 'im:history',
  'conversations.replies': 'channels:history',
  'conversations.open': 'im:write',
  'files.completeUploadExternal': 'files:write',
  'files.getUploadURLExternal': 'files:write',
  'files.info': 'files:read',
  'users.info': 'users:read',
};

/** By the first letter of the channel's id. */
export const CHANNEL_KINDS: Record<string, { type: string; event: string; scope: string }> = {
  C: { type: 'channel', event: 'message.channels', scope: 'channels:history' },
  D: { type: 'im', event: 'message.im', scope: 'im:history' },
};

export const buttonsOf = (blocks: types.KnownBlock[]): types.Button[] =>
  blocks.flatMap((block) => (block.type === 'actions' ? block.elements as types.Button[] : []));

export const paragraphsOf = (blocks: types.KnownBlock[]): types.RichTextText[][] => blocks.flatMap((block) =>
  (block.type === 'rich_text' ? block.elements.map(({ elements }) => elements as types.RichTextText[]) : []));

export function messageRules(blocks: types.KnownBlock[], text = ''): Record<string, unknown> {
  const [buttons, paragraphs] = [buttonsOf(blocks), paragraphsOf(blocks)];
  return {
    'a message has 1 to 50 blocks': blocks.length > 0 && blocks.length <= 50,
    'no block is parsed as mrkdwn': blocks.every(({ type }) => type === 'rich_text' || type === 'actions'),
    'rich text is plain and not empty':
      paragraphs.every((elements) => elements.length > 0 &&
        elements.every(({ type, text }) => type === 'text' && text)),
    'a paragraph has at most 3000 characters':
      paragraphs.every((elements) => elements.map(({ text }) => text).join('').length <= 3000),
    'buttons are few and short': buttons.length <= 25 &&
      buttons.every(({ text, action_id }) => text.text.length <= 75 && action_id!.length <= 255),
    'action ids differ': new Set(buttons.map(({ action_id }) => action_id)).size === buttons.length,
    'text has under 4000 characters': text.length < 4000,
    'text notifies nobody': !/[<>]/.test(text),
  };
}
