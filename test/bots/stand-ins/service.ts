import { createLogger } from '../../../adapters/service/log.js';
import type { Role } from '../../../adapters/service/service.js';
import type { Environment } from '../../../adapters/service/settings.js';
import { botsPart } from '../../../cli/bots.js';
import { startService, type RunningService } from '../../../cli/service.js';
import { DISCORD_TOKEN, SLACK_TOKENS } from './tokens.js';

export const TOKENS = {
  discord: { ACCENTOR_DISCORD_TOKEN: DISCORD_TOKEN },
  slack: { ACCENTOR_SLACK_BOT_TOKEN: SLACK_TOKENS.bot, ACCENTOR_SLACK_APP_TOKEN: SLACK_TOKENS.app },
};

/** Runs the real service with its bots pointed at the stand-ins, whose addresses are `urls`. */
export function serveBots(
  urls: { discord: string; slack: string }, environment: Environment, write: (line: string) => void, role?: Role,
): Promise<RunningService> {
  const hosts = {
    discord: { api: `${urls.discord}/api`, files: [urls.discord] },
    slack: { api: `${urls.slack}/api/`, trusts: ({ origin }: URL) => origin === urls.slack },
  };
  const defaults = {
    ACCENTOR_PORT: '0', ACCENTOR_MODEL: 'classic', ACCENTOR_WORKERS: '1', ACCENTOR_VOICES: 'off',
    ACCENTOR_FREE_SPEECH: 'false',
  };
  return startService({ ...defaults, ...environment }, [botsPart(hosts)], createLogger('debug', { write }), role);
}
