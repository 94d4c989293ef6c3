// What the bot can do, and its answers to what is no command.
import { coded } from '../../core/language/types.js';
import type { Button, Message } from '../delivery/message.js';
import type { Reader } from '../delivery/reader.js';
import { line, lines, notice } from '../delivery/wording.js';
import { button, practiseButton, suggested } from './buttons.js';
import type { Subject } from './commands.js';

type Name = Parameters<typeof button>[1];

const buttonsOf = ({ say }: Reader, names: Name[]): Button[] => names.map((name) => button(say, name));

export function help(reader: Reader): Message {
  const { say, platform, typed, direct, hasFreeSpeech } = reader;
  return {
    paragraphs: lines(say, [
      coded('chat.help.intro'), coded('chat.help.steps'), coded('chat.help.typing'),
      !direct && coded('chat.help.channel', { platform, ...typed }),
    ]),
    buttons: buttonsOf(reader, ['phrase', 'today', ...hasFreeSpeech ? ['topic' as const] : [], 'progress', 'settings']),
  };
}

/** For "I don't understand", where no tip has just been given. */
export const simpleHelp = (reader: Reader): Message =>
  ({ paragraphs: [line(reader.say, 'chat.help.steps')], buttons: buttonsOf(reader, ['howToRecord', 'language']) });

/** `text` is what was typed, if it may as well be meant for reading aloud. */
export const notUnderstood = (reader: Reader, text?: string): Message => ({
  ...notice(reader.say, 'chat.notUnderstood'),
  buttons: [...text ? [practiseButton(reader.say, text)] : [], ...buttonsOf(reader, ['progress', 'language', 'help'])],
});

const OFFERS: Partial<Record<Subject, Name[]>> = {
  greeting: ['progress', 'help'], discouraged: ['easierPhrase', 'progress'], privacy: ['export', 'delete'],
  dispute: ['why'], parts: ['why'], beyond: ['help'],
};

export function answerOn(subject: Subject, reader: Reader, text?: string): Message {
  const { say, platform, keepAudio, hasFreeSpeech, typed: { ownText }, direct } = reader;
  const params = { platform, keepAudio, hasFreeSpeech, ownText, direct };
  const buttons = [
    ...buttonsOf(reader, subject === 'deletion' ? ['forget'] : OFFERS[subject] ?? []),
    ...text ? [practiseButton(say, text)] : [],
  ];
  // Whoever has lost heart is not sent back to what they failed at.
  if (subject === 'discouraged') buttons[0] = suggested(buttons[0]);
  return { ...notice(say, `chat.answer.${subject}`, params), buttons };
}
