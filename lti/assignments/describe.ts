// An assignment's settings in words. Browsers import this file too.
import { toIpa } from '../../core/phones.js';
import type { Reference } from '../../core/reference.js';
import { isSkill, type Skill, type Target } from '../../core/skills.js';
import { differences, type Difference, type SettingDifference } from './differences.js';
import type { Assignment, Basis, Exception, FeedbackTime } from './views.js';

/** In a teacher's terms. The catalogue has a learner's. */
export const SKILL_NAMES: Record<Skill, string> = {
  ed: '-ed endings', s: '-s endings', stress: 'word stress', 'weak-forms': 'weak forms', pauses: 'pauses', tune: 'tune',
};

export const shortName = (target: Target, reference: Reference): string =>
  (isSkill(target) ? SKILL_NAMES[target] : `/${toIpa(target, null, reference)}/`);

export const targetList = (targets: Target[], reference: Reference): string =>
  new Intl.ListFormat('en-GB').format(targets.map((target) => shortName(target, reference)));

export const basisOf = ({ reference, gradedOn, targets }: Basis): string =>
  ({ reading: 'the whole reading', sounds: targetList(targets, reference), completion: 'completion' })[gradedOn];

export const REFERENCE_NAMES: Record<Reference, string> = {
  either: 'American or British English', us: 'American English', gb: 'British English',
};

export const FEEDBACK_TIMES: Record<FeedbackTime, string> = {
  'at-once': 'after each try', 'hand-in': 'after handing in', close: 'after the close',
};

export const utcTime = (time: number): string =>
  `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

type WriteTime = (time: number) => string;

function describeSetting(difference: SettingDifference, writeTime: WriteTime): string {
  const shift = <T>(label: string, { from, to }: { from: T; to: T }, write: (value: T) => unknown = String): string =>
    `${label}: from ${write(from)} to ${write(to)}`;
  const date = (time: number | null): string => (time === null ? 'no date' : writeTime(time));
  const limit = (most: number | null): unknown => most ?? 'no limit';
  switch (difference.of) {
    case 'title': return `The title becomes “${difference.to}”`;
    case 'instructions': return 'The instructions change';
    case 'unit': return `The ready course’s explanation ${difference.to === null ? 'is removed' : 'changes'}`;
    case 'points': return shift('Points', difference);
    case 'maxAttempts': return shift('Attempts', difference, limit);
    case 'counts': return `The ${difference.to} attempt counts`;
    case 'strictness': return shift('Strictness', difference);
    case 'reference': return shift('Reference accent', difference, (reference) => REFERENCE_NAMES[reference]);
    case 'opensAt': return shift('Opens', difference, date);
    case 'dueAt': return shift('Due', difference, date);
    case 'closesAt': return shift('Closes', difference, date);
    case 'maxTries': return shift('Tries for each item', difference, limit);
    case 'feedback': return `Feedback comes ${FEEDBACK_TIMES[difference.to]}`;
    case 'allowsUploads': return difference.to ? 'Files can be uploaded' : 'Files cannot be uploaded';
    case 'hidesText': return difference.to ? 'Texts are hidden until recording starts' : 'Texts are shown';
  }
}

export function describeDifference(difference: Difference, writeTime = utcTime): string {
  switch (difference.of) {
    case 'added': return `Item ${difference.number} is added`;
    case 'removed': return `The former item ${difference.number} is removed`;
    case 'text': return `Item ${difference.number} becomes “${difference.text}”`;
    case 'reading': return `The model reading of item ${difference.number} changes`;
    case 'order': return 'The order of the items changes';
    case 'basis': return `Graded on ${basisOf(difference)}`;
    default: return describeSetting(difference, writeTime);
  }
}

export const describeChanges = (before: Assignment, after: Assignment, writeTime?: WriteTime): string[] =>
  differences(before, after).map((difference) => describeDifference(difference, writeTime));

export const describeNewModel = (model: string): string => `The model ${model} scores it`;

/** Empty if it changes nothing. */
export const describeException = (
  { dueAt, closesAt, extraAttempts }: Omit<Exception, 'version'>, writeTime = utcTime,
): string => [
  dueAt !== null && `due ${writeTime(dueAt)}`,
  closesAt !== null && `closes ${writeTime(closesAt)}`,
  extraAttempts > 0 && `${extraAttempts} more ${extraAttempts === 1 ? 'attempt' : 'attempts'}`,
].filter(Boolean).join(', ');
