import { someOf } from '../../../core/feedback/messages/joining.js';
import type { Say } from '../../../core/language/say.js';
import { coded } from '../../../core/language/types.js';
import type { Profile } from '../../../core/practice/profile.js';
import { dueCards } from '../../../core/practice/schedule.js';
import { settingsOf } from '../../../core/practice/settings.js';
import { nameOf } from '../../../core/practice/wording.js';
import { button, inLabel, labelled, suggested } from '../../conversation/buttons.js';
import type { Button, Message } from '../../delivery/message.js';
import { lines, notice } from '../../delivery/wording.js';
import type { ReminderRow } from '../../store/reminders.js';
import { clockTime } from '../times.js';

const MOST_NAMED = 3;

export function reminder(say: Say, profile: Profile, now: number): Message {
  const due = dueCards(profile, now).map(({ target }) => nameOf(target));
  return {
    paragraphs: lines(say, [
      coded('chat.reminder.time', { minutes: settingsOf(profile).minutes }),
      due.length > 0 && coded('chat.reminder.due', { names: someOf(due, MOST_NAMED) }),
    ]),
    buttons: [suggested(button(say, 'today')), button(say, 'stopReminders')],
  };
}

export const whichZone = (say: Say, hasTime: boolean, unknownPlace?: string): Message => ({
  paragraphs: lines(say, [
    !!unknownPlace && coded('chat.reminder.unknownPlace', { place: inLabel(unknownPlace) }),
    coded(hasTime ? 'chat.reminder.whichZone' : 'chat.reminder.when'),
  ]),
  buttons: [suggested(button(say, 'remindNow'))],
});

export const reminderSet = (say: Say, { due_at, zone }: ReminderRow, now: number, unknownPlace?: string): Message => ({
  paragraphs: lines(say, [
    !!unknownPlace && coded('chat.reminder.unknownPlace', { place: inLabel(unknownPlace) }),
    zone === null ? coded('chat.reminder.setNow') : coded('chat.reminder.set', {
      time: clockTime(due_at, zone), zone: zone.replaceAll('_', ' '), now: clockTime(now, zone),
    }),
    coded('chat.reminder.change'),
  ]),
  buttons: [button(say, 'stopReminders')],
});

const keepButton = (say: Say, { minute, zone }: ReminderRow): Button =>
  labelled(say('chat.button.keepReminders'), zone ? `remind:${minute}:${zone}` : 'remind:now');

/** `undoable` is the reminder, if the learner may not have meant to end it. */
export const remindersEnded = (say: Say, undoable?: ReminderRow): Message =>
  ({ ...notice(say, 'chat.reminder.ended'), buttons: undoable ? [keepButton(say, undoable)] : [] });

export const remindersPaused = (say: Say, row: ReminderRow): Message =>
  ({ ...notice(say, 'chat.reminder.last'), buttons: [suggested(button(say, 'today')), keepButton(say, row)] });
