// What was done to a student's grade, as it is stored and in words.

export type Deed =
  | { code: 'grade-set'; from: number; to: number }
  | { code: 'grade-withdrawn'; from: number }
  | { code: 'grade-kept'; percent: number }
  | { code: 'voice-recorded' | 'voice-removed' | 'comment-removed' }
  | { code: 'commented'; text: string }
  | { code: 'replaced'; from: number; to: number }
  | { code: 'sent-unseen'; percent: number };

function sentenceFor(deed: Deed, isQuoted: boolean): string {
  switch (deed.code) {
    case 'grade-set': return `Changed the grade from ${deed.from}% to ${deed.to}%.`;
    case 'grade-withdrawn': return `Went back from ${deed.from}% to the automatic grade.`;
    case 'grade-kept': return `Kept the grade of ${deed.percent}% after a new attempt.`;
    case 'voice-recorded': return 'Recorded a spoken comment.';
    case 'voice-removed': return 'Removed the spoken comment.';
    case 'comment-removed': return 'Removed the comment.';
    case 'commented': return isQuoted ? `Commented: “${deed.text}”` : 'Commented.';
    case 'replaced': return `Sent ${deed.to}% to replace the gradebook’s ${deed.from}%.`;
    case 'sent-unseen': return `Sent ${deed.percent}% although the gradebook could not be read.`;
  }
}

export const describeDeeds = (deeds: Deed[], isQuoted: boolean): string =>
  deeds.map((deed) => sentenceFor(deed, isQuoted)).join(' ');
