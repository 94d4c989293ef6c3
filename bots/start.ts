import type { Service } from '../adapters/service/service.js';
import { migrate } from '../adapters/service/storage/migrate.js';
import type { DiscordHosts } from './platforms/discord/start.js';
import { openNetwork } from './platforms/network.js';
import type { BotSettings } from './settings.js';
import type { SlackHosts } from './platforms/slack/start.js';
import { BOT_MIGRATIONS } from './store/migrations/index.js';
import type { BotTables } from './store/schema.js';

/** Where the platforms are, when not at their real addresses. No setting reaches this: tokens are sent there. */
export interface Hosts {
  discord?: DiscordHosts;
  slack?: SlackHosts;
}

/** Starts each bot whose tokens are set. Their libraries are large, so each is loaded only then. */
export async function startBots(service: Service, settings: BotSettings, hosts: Hosts = {}): Promise<void> {
  const { rules, discordToken, slack } = settings;
  if (!discordToken && !slack) return;
  const db = await migrate<BotTables>(service.db, 'bots', BOT_MIGRATIONS);
  const base = { ...service, rules, db, network: await openNetwork(service) };
  if (discordToken) {
    (await import('./platforms/discord/gateway-proxy.js')).routeGateway(base.network.dispatcher);
    (await import('./platforms/discord/start.js')).startDiscord(base, discordToken, hosts.discord);
  }
  if (slack) (await import('./platforms/slack/start.js')).startSlack(base, slack, hosts.slack);
}
