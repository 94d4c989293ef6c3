import { shorten } from '../../../core/feedback/findings.js';
import { nameTarget } from '../bridge.js';
import type { Profile } from '../../../core/practice/profile.js';
import { dueCards } from '../../../core/practice/schedule.js';
import { remindButton, stopButton, TODAY } from '../../conversation/buttons.js';
import { command, line, notice, strong, type Button, type Message, type Paragraph } from '../../delivery/message.js';
import type { ReminderRow } from '../../store/reminders.js';
import { clockTime } from '../times.js';
import { spansOf } from '../../delivery/wording.js';

const MOST_NAMED = 3;
const HOW_TO_STOP = ['Send ', command('stop'), ' to end these reminders.'];

export function reminder(profile: Profile, now: number): Message {
  const due = dueCards(profile, now).slice(0, MOST_NAMED);
  const named = due.flatMap(({ target }, index) => [index === 0 ? ' Coming back: ' : ', ', ...nameTarget(target)]);
  return {
    paragraphs: [
      line(strong('Five minutes of practice?'), ...spansOf(due.length > 0 ? [...named, '.'] : [])),
      line(...HOW_TO_STOP),
    ],
    buttons: [TODAY, stopButton('Stop reminders', 'reminders')],
  };
}

const WHICH_ZONE = line(
  strong('Which time zone are you in?'), ' Send your city or country, such as ', command('Madrid'), ' or ',
  command('Japan'), ', or an offset such as ', command('UTC+2'), '.',
);

const confirmation = ({ due_at, zone }: ReminderRow, now: number): Paragraph[] => [
  line(
    'I will remind you at ', strong(clockTime(due_at!, zone!)), ' each day, unless that day’s practice is done. ',
    `Your time zone is ${zone!.replaceAll('_', ' ')}, where it is now ${clockTime(now, zone!)}.`,
  ),
  line('For another time or place, send ', command('remind me at 7:30 Lisbon'), '. ', ...HOW_TO_STOP),
];

export const reminderAnswer = (row: ReminderRow, now: number, unknownPlace?: string): Message => ({
  paragraphs: [
    ...unknownPlace ? [line(`I cannot tell a time zone from “${shorten(unknownPlace)}”.`)] : [],
    ...row.zone ? confirmation(row, now) : [WHICH_ZONE],
  ],
});

const keepButton = ({ minute, zone }: ReminderRow): Button =>
  remindButton('Keep reminding me', { minute, zone: zone ?? undefined });

/** `undoable` is the reminder, if the learner may not have meant to end it. */
export const remindersEnded = (undoable?: ReminderRow): Message =>
  ({ ...notice('I will send no more reminders.'), buttons: undoable ? [keepButton(undoable)] : [] });

export const remindersPaused = (row: ReminderRow): Message => ({
  ...notice('I have not heard from you for two weeks, so this is my last reminder. Come back whenever you like.'),
  buttons: [TODAY, keepButton(row)],
});
