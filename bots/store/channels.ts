import { DAY_MS } from '../../core/durations.js';
import type { Platform } from '../platforms/transport.js';
import type { BotDatabase, BotTables } from './schema.js';

const RECENT_LEARNER_MS = 7 * DAY_MS;
const MOST_DIRECT_CHANNELS = 500;

/** A channel's key is "platform:channel:id". */
export const channelIdOf = (key: string): string => key.split(':')[2];

export const practiceChannel = (db: BotDatabase, id: string): Promise<BotTables['bot_channels'] | undefined> =>
  db.selectFrom('bot_channels').selectAll().where('id', '=', id).executeTakeFirst();

export async function nameChannel(db: BotDatabase, id: string, on: boolean): Promise<void> {
  const query = on
    ? db.insertInto('bot_channels').values({ id, since: Date.now() }).onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('bot_channels').where('id', '=', id);
  await query.execute();
}

export async function setChannelPhrase(db: BotDatabase, id: string, phrase: string): Promise<void> {
  await db.updateTable('bot_channels').set({ phrase, phrase_at: Date.now() }).where('id', '=', id).execute();
}

/** Where a note may have been sent while the bot was away, and from when the bot may read there. */
export async function watchedChannels(db: BotDatabase, platform: Platform): Promise<{ id: string; since: number }[]> {
  const practice = await db.selectFrom('bot_channels').select(['id', 'since'])
    .where('id', 'like', `${platform}:%`).execute();
  const direct = await db.selectFrom('bot_learners').select('direct_channel')
    .where('direct_channel', 'like', `${platform}:%`).where('seen_at', '>', Date.now() - RECENT_LEARNER_MS)
    .orderBy('seen_at', 'desc').limit(MOST_DIRECT_CHANNELS).execute();
  return [...practice, ...direct.map(({ direct_channel }) => ({ id: direct_channel!, since: 0 }))];
}

/** The id of the learner's direct message with the bot. A platform is asked to `open` it only once. */
export async function directChannel(db: BotDatabase, learner: string, open: () => Promise<string>): Promise<string> {
  const row = await db.selectFrom('bot_learners').select('direct_channel').where('learner', '=', learner)
    .executeTakeFirst();
  if (row?.direct_channel) return channelIdOf(row.direct_channel);
  const id = await open();
  await db.updateTable('bot_learners').set({ direct_channel: `${learner.split(':')[0]}:channel:${id}` })
    .where('learner', '=', learner).execute();
  return id;
}
