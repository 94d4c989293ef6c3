import type { BotDatabase, BotTables } from './schema.js';

export type ReminderRow = BotTables['bot_reminders'];

export const reminderOf = (db: BotDatabase, learner: string): Promise<ReminderRow | undefined> =>
  db.selectFrom('bot_reminders').selectAll().where('learner', '=', learner).executeTakeFirst();

/** Returns the one that there was. Its job then finds nothing to do. */
export const deleteReminder = (db: BotDatabase, learner: string): Promise<ReminderRow | undefined> =>
  db.deleteFrom('bot_reminders').where('learner', '=', learner).returningAll().executeTakeFirst();
