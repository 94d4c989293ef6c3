import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BANK } from '../../core/bank/entries.js';
import { drillButton, parseAction } from '../../bots/buttons.js';
import { parseCommand, parseMessage, parseSlashText } from '../../bots/commands.js';
import { readBotSettings } from '../../bots/settings.js';
import { PHONES } from '../../core/phones.js';

it.each([
  [' Next! ', { kind: 'next' }],
  ['phrase TH advanced', { kind: 'phrase', level: 'advanced', sound: 'TH' }],
  ['drill /iː/', { kind: 'drill', target: { kind: 'sound', sound: 'IY' } }],
  ...['drill r l', 'Drill R vs L', 'drill r/l', 'practise r and l', 'drill right light'].map((typed) =>
    [typed, { kind: 'drill', target: { kind: 'sound', sound: 'R', other: 'L' } }]),
  ['drill stress', { kind: 'drill', target: { kind: 'stress' } }],
  ['drill -s', { kind: 'drill', target: { kind: 'ending', ending: 's' } }],
  ['How does this work?', { kind: 'help' }],
  ['Can you show me my progress, please?', { kind: 'progress' }],
  ['my progress', { kind: 'progress' }],
  ['stop', { kind: 'stop' }],
  ['Why?', { kind: 'why' }],
  ['Today’s practice', { kind: 'today' }],
  ['How do I pronounce thorough?', { kind: 'hear', text: 'thorough' }],
  ['how do you say “rural road”', { kind: 'hear', text: 'rural road' }],
  ['remind me every day at 7pm in New York', { kind: 'remind', minute: 19 * 60, zone: 'America/New_York' }],
  ['drill qq', { kind: 'unknown-sound', name: 'qq' }],
  ['Text: next', { kind: 'text', text: 'next' }],
  ['post: One\nTwo', { kind: 'post', text: 'One\nTwo' }],
  ['post beginner', { kind: 'post', level: 'beginner' }],
  ['forget me', { kind: 'forget' }],
])('reads the message %j', (typed, command) => expect(parseCommand(typed)).toEqual(command));

it('takes no sentence for a command', () => {
  const sentences =
    ['forget', 'Forget me not.', 'Next week we go', 'Practice makes perfect', 'Post the letter', 'constructor',
      'Remind me to call my mother', 'Say hello to Anna', 'Stop the bus', 'Drill a hole'];
  expect([...sentences, ...BANK.map(({ text }) => text)].filter(parseCommand)).toEqual([]);
});

it.each([
  ['greeting', ['Hi there!', 'hello, how are you?', 'Good morning 👋', '¡Hola!', 'Buenos días',
    '你好', 'Привет', '안녕하세요']],
  ['thanks', ['thank you so much!', 'ok thanks', 'Thx 🙏', 'merci beaucoup']],
  ['aside', ['is this better?', 'That was hard', '👍', 'how about now?', 'second try']],
  ['unclear', ['Where is my hat?', 'I think the score is unfair', 'can you speak Spanish']],
  ['text', ['Good morning, how are you?', 'Hello is a greeting.', 'No one came.', 'thorough',
    'Thank you both for the bath.']],
])('takes these for %s', (meaning, texts) => {
  const meanings = texts.map(parseMessage)
    .map((command) => (command.kind === 'remark' ? command.remark : command.kind));
  expect(meanings).toEqual(texts.map(() => meaning));
});

it('needs no colon after a slash command', () => {
  expect(['', 'forget', 'text next', 'post Go home', 'Go home'].map(parseSlashText)).toEqual([
    { kind: 'help' }, { kind: 'forget' }, { kind: 'text', text: 'next' }, { kind: 'post', text: 'Go home' },
    { kind: 'text', text: 'Go home' },
  ]);
});

it('gives back any labelled text, and reads any button', () => {
  const phone = fc.constantFrom(...PHONES);
  fc.assert(fc.property(fc.string({ unit: 'binary' }), phone, phone, (text, sound, heard) => {
    expect(parseCommand(`text: ${text}`)).toEqual({ kind: 'text', text: text.trim() });
    const target = { kind: 'sound', sound, other: heard } as const;
    expect(parseAction(drillButton(target).action)).toEqual({ kind: 'drill', target });
    expect(parseMessage(text).kind).toBeTypeOf('string');
    expect(parseAction(`old${text}`)).toEqual({ kind: 'help' });
  }), { seed: 1 });
});

it.each([
  [{ ACCENTOR_SLACK_BOT_TOKEN: 'xoxb-1' }, 'ACCENTOR_SLACK_APP_TOKEN must be set for Socket Mode'],
  [{ ACCENTOR_SLACK_APP_TOKEN: 'xapp-1' }, 'ACCENTOR_SLACK_BOT_TOKEN must be set too'],
  [{ ACCENTOR_SLACK_BOT_TOKEN: 'xapp-1', ACCENTOR_SLACK_APP_TOKEN: 'xoxb-1' }, 'begins with xoxb-'],
  [{ ACCENTOR_SLACK_TEACHERS: '@maria' }, 'must be member IDs'],
])('refuses the settings %j', (environment, fault) => expect(() => readBotSettings(environment, 1)).toThrow(fault));
