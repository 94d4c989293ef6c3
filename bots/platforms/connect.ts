import { setTimeout as sleep } from 'node:timers/promises';
import { backOffMs } from '../../adapters/service/jobs/runner.js';
import { AccentorError } from '../../core/errors.js';
import type { BotService } from '../bot.js';

/** Resolves once connected. `stopping` aborts when the connection must be closed. */
export type Connect = (stopping: AbortSignal) => Promise<void>;

/**
 * Keeps trying in the background, so that a chat platform's outage does not keep the rest of the service down.
 * Gives up on an `AccentorError`, which only the operator can mend.
 */
async function keepTrying({ log }: BotService, name: string, connect: Connect, signal: AbortSignal): Promise<void> {
  for (let attempt = 1; !signal.aborted; attempt++) {
    try {
      return await connect(signal);
    } catch (err) {
      if (signal.aborted) return;
      if (err instanceof AccentorError) return log.error(`The ${name} bot is off. ${err.message}`);
      log.warn({ err }, `The ${name} bot could not connect, and will try again`);
      await sleep(backOffMs(attempt), undefined, { signal }).catch(() => {});
    }
  }
}

/** One web process at a time holds a bot's socket. When it stops or dies, another connects. */
export function holdSocket(bot: BotService, name: string, connect: Connect): void {
  if (bot.role === 'web') bot.elect(`bot/${name}`, (over) => void keepTrying(bot, name, connect, over));
}

/** For a bot that takes requests, which any web process may get. */
export function connectEverywhere(bot: BotService, name: string, connect: Connect): void {
  const stopping = new AbortController();
  bot.onStop(() => stopping.abort());
  if (bot.role === 'web') void keepTrying(bot, name, connect, stopping.signal);
}
