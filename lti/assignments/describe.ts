// An assignment's settings in words. Browsers import this file too.
import { toIpa, type Phone } from '../../core/phones.js';
import type { Reference } from '../../core/reference.js';
import { changedSettings, type Setting } from './edits.js';
import type { Assignment, Content, Exception, FeedbackTime } from './views.js';

export const soundList = (phones: Phone[]): string =>
  new Intl.ListFormat('en-GB').format(phones.map((phone) => `/${toIpa(phone)}/`));

export const basisOf = ({ gradedOn, targets }: Content): string =>
  ({ reading: 'the whole reading', sounds: soundList(targets), completion: 'completion' })[gradedOn];

export const REFERENCE_NAMES: Record<Reference, string> = {
  either: 'American or British English', us: 'American English', gb: 'British English',
};

export const FEEDBACK_TIMES: Record<FeedbackTime, string> = {
  'at-once': 'after each try', 'hand-in': 'after handing in', close: 'after the close',
};

const utcTime = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** One line for each difference. */
export function describeChanges(before: Assignment, after: Assignment, writeTime = utcTime): string[] {
  const date = (time: number | null): string => (time === null ? 'no date' : writeTime(time));
  const shift = (label: string, value: (content: Content) => string | number): string =>
    `${label}: from ${value(before)} to ${value(after)}`;
  const lines: Record<Setting, string> = {
    title: `The title becomes “${after.title}”`,
    instructions: 'The instructions change',
    points: shift('Points', ({ points }) => points),
    maxAttempts: shift('Attempts', ({ maxAttempts }) => maxAttempts ?? 'no limit'),
    counts: `The ${after.counts} attempt counts`,
    strictness: shift('Strictness', ({ strictness }) => strictness),
    reference: shift('Reference accent', ({ reference }) => REFERENCE_NAMES[reference]),
    gradedOn: `Graded on ${basisOf(after)}`,
    targets: `Graded on ${basisOf(after)}`,
    opensAt: shift('Opens', ({ opensAt }) => date(opensAt)),
    dueAt: shift('Due', ({ dueAt }) => date(dueAt)),
    closesAt: shift('Closes', ({ closesAt }) => date(closesAt)),
    maxTries: shift('Tries for each item', ({ maxTries }) => maxTries ?? 'no limit'),
    feedback: `Feedback comes ${FEEDBACK_TIMES[after.feedback]}`,
    allowsUploads: after.allowsUploads ? 'Files can be uploaded' : 'Files cannot be uploaded',
    hidesText: after.hidesText ? 'Texts are hidden until recording starts' : 'Texts are shown',
  };
  const kept = (some: Assignment, others: Assignment): number[] =>
    some.items.map(({ id }) => id).filter((id) => others.items.some((item) => item.id === id));
  return [
    ...after.items.flatMap(({ id, text, readingId }, place) => {
      const earlier = before.items.find((item) => item.id === id);
      if (!earlier) return `Item ${place + 1} is added`;
      return [
        ...(text === earlier.text ? [] : [`Item ${place + 1} becomes “${text}”`]),
        ...(readingId === earlier.readingId ? [] : [`The model reading of item ${place + 1} changes`]),
      ];
    }),
    ...before.items.flatMap(({ id }, place) =>
      (after.items.some((item) => item.id === id) ? [] : `The former item ${place + 1} is removed`)),
    ...(String(kept(before, after)) === String(kept(after, before)) ? [] : ['The order of the items changes']),
    ...new Set(changedSettings(before, after).map((key) => lines[key])),
  ];
}

/** Empty if it changes nothing. */
export const describeException = ({ dueAt, closesAt, extraAttempts }: Exception, writeTime = utcTime): string => [
  dueAt !== null && `due ${writeTime(dueAt)}`,
  closesAt !== null && `closes ${writeTime(closesAt)}`,
  extraAttempts > 0 && `${extraAttempts} more ${extraAttempts === 1 ? 'attempt' : 'attempts'}`,
].filter(Boolean).join(', ');
