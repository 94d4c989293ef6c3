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
  typed: {
    help: slash('help'), phrase: slash('phrase'), ownText: slash('text …'), say: slash('say thorough'),
    drill: slash('drill r l'), today: slash('today'), topic: slash('topic'), correct: slash('meant …'),
    remind: slash('remind 18:00'), progress: slash('progress'), export: slash('export'), forget: slash('forget'),
    nameChannel: slash('channel on'), post: slash('post'),
  },
  moderators: 'workspace admins and the teachers named in my settings',
  record: {
    direct: 'send me an audio clip or file.',
    public: 'send an audio clip or file in this thread.',
    private: 'send me an audio clip by direct message, in a practice channel, or with a mention.',
  },
  recorder: 'Press the microphone in Slack’s message box, speak, and send the clip.',
  giveText: 'Answer here with the text',
};
