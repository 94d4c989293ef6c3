// What the code expects of the Slack app. A test holds docs/slack-manifest.json to it.
import type { Hints } from '../transport.js';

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

export const HINTS: Hints = {
  commands: [
    [`${SLASH_COMMAND} phrase`, 'gives you a phrase. Add a level (beginner, intermediate, advanced) or a sound'],
    [`${SLASH_COMMAND} text …`, 'takes your own text'],
    [`${SLASH_COMMAND} topic`, 'gives you a question to answer in your own words'],
    [`${SLASH_COMMAND} say thorough`, 'plays a word or a sentence'],
    [`${SLASH_COMMAND} drill r l`, 'is a short round on two sounds, or on stress, -ed or -s'],
    [`${SLASH_COMMAND} placement`, 'finds your weak sounds'],
    [`${SLASH_COMMAND} today`, 'is five minutes on what is due'],
    [`${SLASH_COMMAND} remind 18:00`, `reminds you each day, until ${SLASH_COMMAND} stop`],
    [`${SLASH_COMMAND} progress`, 'shows your scores, and each sound over time'],
    [`${SLASH_COMMAND} forget`, `deletes everything about you, and ${SLASH_COMMAND} export gives you a copy`],
    [`${SLASH_COMMAND} channel on`, `and ${SLASH_COMMAND} post are for teachers`],
    ['next', 'and the other words also work in a direct message, or after mentioning me in a thread'],
  ],
  help: `${SLASH_COMMAND} help`,
  ownText: `${SLASH_COMMAND} text …`,
  correct: `${SLASH_COMMAND} meant …`,
  nameChannel: `${SLASH_COMMAND} channel on`,
  drill: `${SLASH_COMMAND} drill th`,
  moderators: 'workspace admins and the teachers named in my settings',
  record: {
    direct: 'send me an audio clip or file.',
    public: 'send an audio clip or file in this thread.',
    private: 'send me an audio clip by direct message, in a practice channel, or with a mention.',
  },
  giveText: 'Answer here with the text',
};
