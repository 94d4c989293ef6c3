import { nameTarget } from '../../core/practice/targets.js';
import type { Profile } from '../../core/practice/profile.js';
import { dueCards } from '../../core/practice/schedule.js';
import { button, TODAY } from '../buttons.js';
import { command, line, notice, strong, type Message } from '../message.js';
import type { ReminderRow } from '../store/reminders.js';
import { clockTime } from '../times.js';
import { spansOf } from './wording.js';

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
    buttons: [TODAY, button('Stop reminders', 'stop')],
  };
}

export const reminderSet = ({ due_at, zone }: ReminderRow, now: number): Message => ({
  paragraphs: [
    line(
      'I will remind you at ', strong(clockTime(due_at!, zone!)), ' on days when you have not yet practised. ',
      `Your time zone is ${zone!.replaceAll('_', ' ')}, where it is now ${clockTime(now, zone!)}.`,
    ),
    line('For another time or place, send ', command('remind me at 7:30 Lisbon'), '. ', ...HOW_TO_STOP),
  ],
});

export const WHICH_ZONE = notice(
  strong('Which time zone are you in?'), ' Send its main city, such as ', command('Madrid'), ' or ',
  command('New York'), ', or an offset such as ', command('UTC+2'), '.',
);

export const REMINDERS_ENDED = line('I will send no more reminders.');

export const REMINDERS_PAUSED: Message = {
  ...notice('I have not heard from you for two weeks, so this is my last reminder. Come back whenever you like.'),
  buttons: [TODAY, button('Keep reminding me', 'remind')],
};
