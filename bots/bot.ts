import type { Service } from '../adapters/service/service.js';
import type { Network } from './platforms/network.js';
import type { Rules } from './settings.js';
import type { BotDatabase } from './store/schema.js';
import type { Transport } from './platforms/transport.js';

/** What each bot is built on. */
export interface BotService extends Omit<Service, 'db'> {
  db: BotDatabase;
  rules: Rules;
  network: Network;
}

/** One platform's bot. */
export interface Bot extends BotService {
  transport: Transport;
}
