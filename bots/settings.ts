import { z } from 'zod';
import { MINUTE_MS } from '../core/durations.js';
import { readSettings, switchSetting, wholeNumberSetting, type Environment } from '../adapters/service/settings.js';
import { MAX_SECONDS } from '../core/limits.js';
import type { DownloadLimits } from './platforms/transport.js';

const DOWNLOAD_TIMEOUT_MS = MINUTE_MS;

const schema = z.object({
  ACCENTOR_DISCORD_TOKEN: z.string().optional(),
  ACCENTOR_SLACK_BOT_TOKEN: z.string().startsWith('xoxb-', 'must be a bot token, which begins with xoxb-').optional(),
  ACCENTOR_SLACK_APP_TOKEN: z.string().startsWith('xapp-', 'must be an app-level token, which begins with xapp-')
    .optional(),
  ACCENTOR_SLACK_SIGNING_SECRET: z.string().optional(),
  ACCENTOR_SLACK_TEACHERS: z.string()
    .regex(/^[UW][A-Z\d]+([\s,]+[UW][A-Z\d]+)*$/, 'must be member IDs such as U024BE7LH, separated by commas')
    .optional(),
  ACCENTOR_BOT_KEEP_AUDIO: switchSetting.default(false),
  ACCENTOR_BOT_MAX_SECONDS: wholeNumberSetting(1, MAX_SECONDS).default(300),
  ACCENTOR_BOT_NOTES_PER_MINUTE: wholeNumberSetting(1, 10_000).default(8),
}).superRefine((given, context) => {
  const [hasToken, hasChannel] =
    [given.ACCENTOR_SLACK_BOT_TOKEN, given.ACCENTOR_SLACK_APP_TOKEN ?? given.ACCENTOR_SLACK_SIGNING_SECRET];
  const lacks = (name: string, message: string): void => context.addIssue({ code: 'custom', path: [name], message });
  if (hasChannel && !hasToken) lacks('ACCENTOR_SLACK_BOT_TOKEN', 'must be set too, for the Slack bot');
  if (hasToken && !hasChannel) {
    lacks('ACCENTOR_SLACK_APP_TOKEN', 'must be set for Socket Mode, or ACCENTOR_SLACK_SIGNING_SECRET for HTTP events');
  }
});

export interface Rules {
  keepAudio: boolean;
  maxSeconds: number;
  notesPerMinute: number;
  download: DownloadLimits;
}

export interface SlackSettings {
  botToken: string;
  appToken?: string;
  signingSecret?: string;
  teachers: string[];
}

export interface BotSettings {
  rules: Rules;
  discordToken?: string;
  slack?: SlackSettings;
}

export function readBotSettings(environment: Environment, maxBytes: number): BotSettings {
  const given = readSettings(schema, environment);
  const botToken = given.ACCENTOR_SLACK_BOT_TOKEN;
  return {
    rules: {
      keepAudio: given.ACCENTOR_BOT_KEEP_AUDIO,
      maxSeconds: given.ACCENTOR_BOT_MAX_SECONDS,
      notesPerMinute: given.ACCENTOR_BOT_NOTES_PER_MINUTE,
      download: { maxBytes, timeoutMs: DOWNLOAD_TIMEOUT_MS },
    },
    discordToken: given.ACCENTOR_DISCORD_TOKEN,
    slack: botToken === undefined ? undefined : {
      botToken,
      appToken: given.ACCENTOR_SLACK_APP_TOKEN,
      signingSecret: given.ACCENTOR_SLACK_SIGNING_SECRET,
      teachers: given.ACCENTOR_SLACK_TEACHERS?.split(/[\s,]+/) ?? [],
    },
  };
}
