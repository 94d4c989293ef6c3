// What the staff have done, as it is stored and in words.
import { english } from '../../core/language/languages.js';
import type { Coded } from '../../core/language/types.js';
import { describeDifference, describeException, describeNewModel } from '../assignments/describe.js';
import type { Difference } from '../assignments/differences.js';
import type { Exception } from '../assignments/views.js';

/** A word of a text, or the number from 1 of a word of a student's own answer, which the record must not outlive. */
export type WordName = string | number;

export type RulingDeed =
  | { code: 'flag-dismissed' | 'flag-restored' | 'error-added' | 'error-taken-back'; word: WordName; label: string }
  | { code: 'line-dismissed' | 'line-restored'; name: Coded }
  | { code: 'correction-accepted' | 'correction-taken-back' | 'correction-declined' | 'mark-withdrawn' }
  | { code: 'mark-set'; mark: number };

export type Deed =
  | { code: 'grade-set' | 'grade-rescored' | 'replaced'; from: number; to: number }
  | { code: 'grade-withdrawn'; from: number }
  | { code: 'grade-kept' | 'sent-unseen'; percent: number }
  | { code: 'voice-recorded' | 'voice-removed' | 'comment-removed' }
  | { code: 'commented'; text: string }
  /** `item` is its number at the time. */
  | (RulingDeed & { item: number })
  | { code: 'listened'; word: WordName }
  | { code: 'edited' | 'rescored'; differences: Difference[]; newModel?: string }
  | ({ code: 'exception' } & Omit<Exception, 'version'>)
  | { code: 'accent-column' | 'kept-in-english' | 'sends-unseen'; isOn: boolean }
  | { code: 'sees-all'; name: string; isOn: boolean }
  | { code: 'retention'; days: number }
  | { code: 'refit-adopted'; recordings: number; gapBefore: number; gapAfter: number }
  | { code: 'refit-dropped' | 'student-deleted' }
  /** In the words of an earlier release. */
  | { code: 'noted'; text: string };

const named = (word: WordName): string => (typeof word === 'string' ? `“${word}”` : `word ${word} of the answer`);

function describeRuling(deed: RulingDeed, item: string): string {
  switch (deed.code) {
    case 'flag-dismissed': return `Dismissed a flag on ${named(deed.word)} in ${item}: ${deed.label}.`;
    case 'flag-restored': return `Restored a flag on ${named(deed.word)} in ${item}: ${deed.label}.`;
    case 'error-added': return `Added an error on ${named(deed.word)} in ${item}: ${deed.label}.`;
    case 'error-taken-back': return `Took back an error on ${named(deed.word)} in ${item}: ${deed.label}.`;
    case 'line-dismissed': return `Dismissed the line “${english(deed.name)}” in ${item}.`;
    case 'line-restored': return `Restored the line “${english(deed.name)}” in ${item}.`;
    case 'correction-accepted': return `Accepted the corrected transcript in ${item}.`;
    case 'correction-taken-back': return `No longer accepted the corrected transcript in ${item}.`;
    case 'correction-declined': return `Declined the corrected transcript in ${item}.`;
    case 'mark-set': return `Set the mark of ${item} to ${deed.mark}.`;
    case 'mark-withdrawn': return `Went back to the automatic mark of ${item}.`;
  }
}

function describeEdit({ code, differences, newModel }: Extract<Deed, { code: 'edited' | 'rescored' }>): string {
  const lines = differences.map((difference) => describeDifference(difference));
  return [code === 'edited' ? 'Edited' : 'Rescored', ...(newModel ? [describeNewModel(newModel)] : []), ...lines]
    .map((line) => `${line}.`).join(' ');
}

function sentenceFor(deed: Deed, isQuoted: boolean): string {
  switch (deed.code) {
    case 'grade-set': return `Changed the grade from ${deed.from}% to ${deed.to}%.`;
    case 'grade-rescored': return `Rescoring took the automatic grade from ${deed.from}% to ${deed.to}%.`;
    case 'grade-withdrawn': return `Went back from ${deed.from}% to the automatic grade.`;
    case 'grade-kept': return `Kept the grade of ${deed.percent}% after a new attempt.`;
    case 'voice-recorded': return 'Recorded a spoken comment.';
    case 'voice-removed': return 'Removed the spoken comment.';
    case 'comment-removed': return 'Removed the comment.';
    case 'commented': return isQuoted ? `Commented: “${deed.text}”` : 'Commented.';
    case 'replaced': return `Sent ${deed.to}% to replace the gradebook’s ${deed.from}%.`;
    case 'sent-unseen': return `Sent ${deed.percent}% although the gradebook could not be read.`;
    case 'listened': return `Listened to ${named(deed.word)} at the student’s request, and changed nothing more.`;
    case 'edited': case 'rescored': return describeEdit(deed);
    case 'exception':
      return describeException(deed) ? `Made an exception: ${describeException(deed)}.` : 'Withdrew the exception.';
    case 'accent-column': return `${deed.isOn ? 'Began' : 'Stopped'} sending accent scores to the gradebook.`;
    case 'kept-in-english': return deed.isOn ? 'Kept the course in English.' : 'Let students use their own language.';
    case 'sends-unseen': return `${deed.isOn ? 'Began' : 'Stopped'} sending grades to a gradebook that cannot be read.`;
    case 'sees-all': return `Let ${deed.name} see ${deed.isOn ? 'every group' : 'only their own groups'}.`;
    case 'retention': return `Set handed-in audio to be kept for ${deed.days} ${deed.days === 1 ? 'day' : 'days'}.`;
    case 'refit-adopted':
      return `Adopted a scorer refitted to ${deed.recordings} rated recordings, for new assignments. Its mean gap on `
        + `held-out students was ${deed.gapAfter.toFixed(1)} points, against ${deed.gapBefore.toFixed(1)}.`;
    case 'refit-dropped': return 'Went back to the shipped scorer for new assignments.';
    case 'student-deleted': return 'Deleted one student’s data.';
    case 'noted': return deed.text;
    default: return describeRuling(deed, `item ${deed.item}`);
  }
}

export const describeDeeds = (deeds: Deed[], isQuoted: boolean): string =>
  deeds.map((deed) => sentenceFor(deed, isQuoted)).join(' ');
