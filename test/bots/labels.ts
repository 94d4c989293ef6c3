import type { Command } from '../../bots/conversation/commands.js';

/** The command as a few words, such as "drill R L" or "goal work". */
export function labelOf(command: Command, typed: string): string {
  if (command.kind === 'remark') return command.subject;
  if (command.kind === 'set') return Object.entries(command.settings).flat().join(' ');
  if (command.kind === 'unclear' || (command.kind === 'text' && command.text === typed)) return command.kind;
  const wordsOf = (fields: object): unknown[] => Object.entries(fields).flatMap(([name, value]) =>
    (typeof value === 'object' ? wordsOf(value) : [value === true ? name : value]));
  return wordsOf(command).filter((word) => word && word !== 'sound' && word !== 'skill').join(' ');
}

/** Each message of a table whose values hold several between bars, with the labels that it may get. */
export const rowsOf = (table: Record<string, string>): { typed: string; right: string[] }[] => Object.entries(table)
  .flatMap(([labels, messages]) => messages.split(/\s\|\s+/).map((typed) => ({ typed, right: labels.split(' or ') })));
