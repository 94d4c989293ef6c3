// A daily reminder, for those who ask. Each is one job, which queues the next.
import { randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/durations.js';
import { viewOf } from '../../core/practice/view.js';
import type { Bot } from '../bot.js';
import type { ReminderWish } from '../conversation/commands.js';
import type { Outbox } from '../delivery/outbox.js';
import type { Replier } from '../delivery/replier.js';
import { readLearner, sayFor } from '../store/learners.js';
import { deleteReminder, reminderOf, type ReminderRow } from '../store/reminders.js';
import type { BotDatabase } from '../store/schema.js';
import { reminder, reminderSet, remindersPaused, whichZone } from './replies/reminders.js';
import { nextTimeOfDay, startOfDay } from './times.js';

/** After an outage, a reminder is dropped rather than sent in the night. */
const LATEST_MS = 2 * HOUR_MS;
const PATIENCE_MS = 14 * DAY_MS;
const USUAL_MINUTE = 18 * 60;
const ATTEMPTS = 100;

export class Reminders {
  private readonly kind: string;

  constructor(private readonly bot: Bot, private readonly outbox: Outbox) {
    this.kind = `${bot.transport.platform}.remind`;
    bot.jobs.handle<string>(this.kind, { capacity: { size: 1 }, maxAttempts: ATTEMPTS, run: (id) => this.remind(id) });
  }

  /** What the learner leaves out stays as it was. */
  async ask(replier: Replier, wish: ReminderWish): Promise<void> {
    const { db, say, place: { learner }, learner: { state } } = replier;
    const [before, now] = [await reminderOf(db, learner), Date.now()];
    const asked = state.question?.about === 'zone' ? state.question : undefined;
    const minute = wish.minute ?? asked?.minute ?? (before?.zone ? before.minute : undefined);
    const zone = wish.zone ?? before?.zone ?? wish.accountZone;
    if (!zone && !wish.isNow) {
      state.question = { about: 'zone', minute };
      return replier.postDirectly(whichZone(say, minute !== undefined, wish.unknownPlace));
    }
    if (asked) delete state.question;
    const when = wish.isNow ? { minute: Math.floor((now % DAY_MS) / MINUTE_MS), zone: null }
      : { minute: minute ?? USUAL_MINUTE, zone: zone! };
    const row = await this.set(db, { learner, route: JSON.stringify(replier.directRoute), ...when }, now);
    await replier.postDirectly(reminderSet(say, row, now, wish.unknownPlace));
  }

  /** Replaces the learner's reminder. */
  private async set(db: BotDatabase, wish: Omit<ReminderRow, 'id' | 'due_at'>, after: number): Promise<ReminderRow> {
    const row = { ...wish, id: randomUUID(), due_at: nextTimeOfDay(wish.minute, wish.zone ?? 'UTC', after) };
    await deleteReminder(db, wish.learner);
    await db.insertInto('bot_reminders').values(row).execute();
    await this.bot.jobs.add(db, this.kind, row.id, { delayMs: row.due_at - Date.now() });
    return row;
  }

  private remind(id: string): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const row = await db.deleteFrom('bot_reminders').where('id', '=', id).returningAll().executeTakeFirst();
      if (!row) return;
      const [now, learner] = [Date.now(), await readLearner(db, row.learner)];
      const [{ profile, seenAt }, say] = [learner, sayFor(learner)];
      const address = { learner: row.learner, route: JSON.parse(row.route), language: say.language };
      // One that is far too early was set while the clock was ahead.
      const isOnTime = Math.abs(now - row.due_at) < LATEST_MS;
      if (isOnTime && now - seenAt > PATIENCE_MS) {
        return this.outbox.add(db, { ...address, message: remindersPaused(say, row) });
      }
      const hasPractised = row.zone ? (profile.practisedAt ?? 0) >= startOfDay(now, row.zone)
        : viewOf(profile, now).hasPractisedToday;
      if (isOnTime && !hasPractised) await this.outbox.add(db, { ...address, message: reminder(say, profile, now) });
      // When the clocks go back, they show the same time again within the hour.
      await this.set(db, row, isOnTime ? row.due_at + LATEST_MS : now);
    });
  }
}
