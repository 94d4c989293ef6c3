import type { BotDatabase, BotTables } from './schema.js';

export type ReminderRow = BotTables['bot_reminders'];

export const reminderOf = (db: BotDatabase, learner: string): Promise<ReminderRow | undefined> =>
  db.selectFrom('bot_reminders').selectAll().where('learner', '=', learner).executeTakeFirst();

/** Returns whether there was one. Its job then finds nothing to do. */
export const deleteReminder = async (db: BotDatabase, learner: string): Promise<boolean> =>
  Boolean(await db.deleteFrom('bot_reminders').where('learner', '=', learner).returning('id').executeTakeFirst());
