import type { Client } from 'discord.js';
import { HOUR_MS } from '../../../core/durations.js';
import type { BotService } from '../../bot.js';
import type { Conversation } from '../../conversation/conversation.js';
import { channelIdOf, watchedChannels } from '../../store/channels.js';
import { receiveMessage } from './intake.js';

const LOOK_BACK_MS = 6 * HOUR_MS;
const PAGE = 100;

/** A new session is not sent what it missed, so this reads it. What was already answered is a repeated event. */
export async function catchUp({ db, log }: BotService, client: Client, conversation: Conversation): Promise<void> {
  for (const { id, since } of await watchedChannels(db, 'discord')) {
    try {
      const channel = await client.channels.fetch(channelIdOf(id));
      if (!channel?.isTextBased()) continue;
      const from = Math.max(since, Date.now() - LOOK_BACK_MS);
      const latest = await channel.messages.fetch({ limit: PAGE, cache: false });
      // A channel's old remarks are left alone: one could now pass for the text of a waiting note.
      const missed = [...latest.values()].filter(({ createdTimestamp, attachments }) =>
        createdTimestamp >= from && (channel.isDMBased() || attachments.size > 0));
      for (const message of missed.reverse()) await receiveMessage(conversation, message);
    } catch (err) {
      log.warn({ err }, 'A Discord channel could not be checked for missed notes');
    }
  }
}
