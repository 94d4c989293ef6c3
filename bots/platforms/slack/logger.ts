import { LogLevel, type Logger as SlackLogger } from '@slack/bolt';
import type { Logger } from '../../../adapters/service/log.js';

/** Slack's debug lines and extra arguments hold whole payloads, so only the first words of a warning pass. */
export const slackLogger = (log: Logger): SlackLogger => ({
  debug: () => {},
  info: (message: unknown) => log.debug(`Slack: ${String(message)}`),
  warn: (message: unknown) => log.warn(`Slack: ${String(message)}`),
  error: (message: unknown) => log.error(`Slack: ${String(message)}`),
  getLevel: () => LogLevel.INFO,
  setLevel: () => {},
  setName: () => {},
});
