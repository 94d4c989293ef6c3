// What an edit changed, as data, which the record of changes stores. Browsers import this file too.
import { changedSettings, type Setting } from './edits.js';
import type { Assignment, Basis, Content } from './views.js';

/** What is graded is one difference, however many of its settings changed. */
type Lone = Exclude<Setting, 'gradedOn' | 'targets'>;
export type SettingDifference = { [Name in Lone]: { of: Name; from: Content[Name]; to: Content[Name] } }[Lone];

/** Items are numbered from 1: a removed one as it was before, and any other as it is after. */
export type Difference =
  | { of: 'added' | 'removed' | 'reading'; number: number }
  | { of: 'text'; number: number; text: string }
  | { of: 'order' }
  | ({ of: 'basis' } & Basis)
  | SettingDifference;

function ofItems({ items: before }: Assignment, { items: after }: Assignment): (Difference | false)[] {
  const shared = (some: typeof before, others: typeof before): string =>
    String(some.map(({ id }) => id).filter((id) => others.some((item) => item.id === id)));
  return [
    ...after.flatMap(({ id, text, readingId }, place): (Difference | false)[] => {
      const [earlier, number] = [before.find((item) => item.id === id), place + 1];
      if (!earlier) return [{ of: 'added', number }];
      return [
        text !== earlier.text && { of: 'text', number, text },
        readingId !== earlier.readingId && { of: 'reading', number },
      ];
    }),
    ...before.map(({ id }, place) =>
      after.every((item) => item.id !== id) && { of: 'removed', number: place + 1 } as const),
    shared(before, after) !== shared(after, before) && { of: 'order' },
  ];
}

export function differences(before: Assignment, after: Assignment): Difference[] {
  const { reference, gradedOn, targets } = after;
  const changed = changedSettings(before, after);
  const lone = changed.filter((name) => name !== 'gradedOn' && name !== 'targets');
  const found: (Difference | false)[] = [
    ...ofItems(before, after),
    lone.length < changed.length && { of: 'basis', reference, gradedOn, targets },
    ...lone.map((name) => ({ of: name, from: before[name], to: after[name] }) as SettingDifference),
  ];
  return found.filter((difference) => difference !== false);
}
