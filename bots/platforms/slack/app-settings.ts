// What the code expects of the Slack app. A test holds docs/slack-manifest.json to it.
import type { Hints } from '../hints.js';

export const SLASH_COMMAND = '/accentor';
export const SHORTCUT_ID = 'score_pronunciation';

/** Each scope, and what fails without it. */
export const SCOPES: Record<string, string> = {
  'channels:history': 'hear public channels',
  'chat:write': 'reply',
  commands: 'take the slash command and the shortcut',
  'files:read': 'download recordings',
  'files:write': 'send pictures and audio',
  'groups:history': 'hear private channels',
  'im:history': 'hear direct messages',
  'im:write': 'answer in private',
  'mpim:history': 'hear group messages',
  'users:read': 'recognise admins, or learn a time zone',
};

const slash = (words: string): string => `${SLASH_COMMAND} ${words}`;

export const HINTS: Hints = {
  platform: 'slack',
  typed: { ownText: slash('text …'), drill: slash('drill r l'), nameChannel: slash('channel on'), post: slash('post') },
};
