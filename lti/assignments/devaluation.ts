// What an edit would do to recordings that students have already made. Browsers import this file too.
import { questionIn } from '../../core/transcript/question.js';
import { haveSameWords } from './edits.js';
import type { Assignment, Recorded } from './views.js';

const studentsWho = (count: number): string => (count === 1 ? '1 student has' : `${count} students have`);

function ofText(earlier: string, text: string | undefined): string | undefined {
  if (text === undefined) return 'It is removed, so their recordings will not count.';
  if (!haveSameWords(earlier, text)) return 'Its words change, so they must record it again.';
  const [was, is] = [earlier, text].map((each) => questionIn(each)?.time);
  if (!was || !is || (is.least <= was.least && is.most >= was.most)) return undefined;
  return `An answer that is not yet handed in, and lasts less than ${is.least} or more than ${is.most} seconds, `
    + 'must be recorded again.';
}

const ofItems = (before: Assignment, after: Assignment, recorded: Recorded[]): string[] =>
  before.items.flatMap(({ id, text }, place) => {
    const { students = 0, mostTries = 0 } = recorded.find(({ item }) => item === id) ?? {};
    const { maxTries } = after;
    const isTighter = maxTries !== null && maxTries < Math.min(mostTries, before.maxTries ?? Infinity);
    const harm = ofText(text, after.items.find((item) => item.id === id)?.text)
      ?? (isTighter && `Only the first ${maxTries === 1 ? 'try' : `${maxTries} tries`} can then be handed in.`);
    return students > 0 && harm ? `${studentsWho(students)} recorded item ${place + 1}. ${harm}` : [];
  });

const OF_REFERENCE = 'Students have recorded already. With another reference accent their recordings are scored again, '
  + 'and may get less.';

/** One warning for each item whose recordings may stop counting, and one if they may all be worth less. */
export const devaluations = (before: Assignment, after: Assignment, recorded: Recorded[]): string[] => [
  ...(before.reference !== after.reference && recorded.length > 0 ? [OF_REFERENCE] : []),
  ...ofItems(before, after, recorded),
];
