import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BANK } from '../../core/bank/entries.js';
import { drillButton, parseAction } from '../../bots/conversation/buttons.js';
import type { Command } from '../../bots/conversation/commands.js';
import { choiceIn } from '../../bots/conversation/language/choices.js';
import { parseCommand, parseMessage, parseSlashText } from '../../bots/conversation/language/parse.js';
import { readBotSettings } from '../../bots/settings.js';
import { PHONES } from '../../core/phones.js';
import { MESSAGES } from './messages.js';

/** The command as a few words, like the keys of `MESSAGES`. */
function labelOf(command: Command, typed: string): string {
  if (command.kind === 'remark') return command.remark;
  if (command.kind === 'unclear') return command.subject ?? 'unclear';
  if (command.kind === 'unknown-sound' || (command.kind === 'text' && command.text === typed)) return command.kind;
  const wordsOf = (fields: object): unknown[] => Object.entries(fields).flatMap(([name, value]) =>
    (typeof value === 'object' ? wordsOf(value) : [value === true ? name : value]));
  return wordsOf(command).filter((word) => word && word !== 'sound' && word !== 'ending').join(' ');
}

it.each(Object.entries(MESSAGES))('takes messages for: %s', (label, messages) => {
  const taken = messages.split(/\s\|\s+/).map((typed) => [typed, labelOf(parseMessage(typed), typed)]);
  expect(taken.filter(([, meaning]) => meaning !== label)).toEqual([]);
});

it.each([
  ['phrase TH advanced', { kind: 'phrase', level: 'advanced', sound: 'TH' }],
  ['drill /iː/', { kind: 'drill', target: { kind: 'sound', sound: 'IY' } }],
  ['how do you say “rural road”', { kind: 'hear', text: 'rural road' }],
  ['remind me every day at 7pm in New York', { kind: 'remind', minute: 19 * 60, zone: 'America/New_York' }],
  ['Text: next', { kind: 'text', text: 'next' }],
  ['post: One\nTwo', { kind: 'post', text: 'One\nTwo' }],
  ['post beginner', { kind: 'post', level: 'beginner' }],
])('reads the message %j', (typed, command) => expect(parseCommand(typed)).toEqual(command));

it('takes every entry of the bank for a text', () => {
  expect(BANK.map(({ text }) => text).filter((text) => parseMessage(text).kind !== 'text')).toEqual([]);
});

it('reads a choice by its word, its number or its place', () => {
  const typed = ['Sheep!', '2', 'the second one', 'I heard sheep', 'b', 'last', 'first', '3', 'shape', 'ship or sheep'];
  expect(typed.map((one) => choiceIn(['ship', 'sheep'], one)))
    .toEqual([1, 1, 1, 1, 1, 1, 0, undefined, undefined, undefined]);
  expect(['ho-TEL', 'hotel', 'second syllable'].map((one) => choiceIn(['HO-tel', 'ho-TEL'], one)))
    .toEqual([1, undefined, 1]);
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
