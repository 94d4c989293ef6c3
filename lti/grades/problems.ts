// What can stand between a grade and the gradebook, as stored codes and in words. Browsers import this file too.

/** Students read these too, so none gives the gradebook's figure, which they may not be meant to see yet. */
export const GRADE_PROBLEMS = {
  'not-answering': 'The LMS is not taking grades at the moment. Accentor will keep trying.',

  'no-column': 'This activity has no column in the gradebook. Give it a grade in its settings, then open it.',
  'no-permission': 'Accentor is not permitted to write grades in this course. '
    + 'The LMS administrator must allow its grade service.',
  'not-installed': 'The LMS no longer accepts Accentor in this course: its key is off, or it is not installed here.',
  'column-deleted': 'The gradebook column, or its course, has been deleted from the LMS.',
  'other-tool': 'The gradebook column belongs to another tool.',
  'not-student': 'The LMS takes no grade for this person. They may not be enrolled as a student.',
  unpublished: 'The assignment is not published in the LMS.',
  concluded: 'The course has ended in the LMS.',
  attempts: "The LMS's own limit on attempts has been reached. An instructor can give an extra one there.",
  clocks: "The LMS keeps saying that it has a newer grade. A server's clock is probably wrong.",
  locked: 'The LMS answers, but keeps failing on this grade. It is probably locked in the gradebook.',
  'gave-up': 'The LMS did not take the grade for a week.',
  refused: "The LMS refused the grade. Its answer is in the server's log.",
  unreadable: 'The gradebook could not be read, so this was not sent: it might replace a grade that is there.',
  restored: 'This grade comes from a backup, and was not sent: the gradebook may have a newer one.',

  changed: 'The grade has been changed in the gradebook, and that one counts.',
  kept: 'Accentor did not give that grade, and has left it alone. It counts unless an instructor replaces it.',
  overridden: 'The LMS took Accentor’s grade, but an override in the gradebook counts until it is lifted there.',

  'read-failed': 'The LMS took this grade, but the gradebook could not be read to see what it holds.',
  'read-forbidden': 'The LMS took this grade, but does not let Accentor see what the gradebook holds.',
  late: 'This was late. Canvas does not tell Accentor of a late deduction, so the gradebook may hold less.',
  'test-student': 'Canvas does not report the Test Student’s grade.',
};

export type GradeProblem = keyof typeof GRADE_PROBLEMS;

/** Whether the grade was kept back only because nobody knows what it would replace. */
export const isUnseen = (problem: GradeProblem | null): boolean => problem === 'unreadable' || problem === 'restored';

const ACCENT_PROBLEMS = {
  'column-deleted': 'The column has been deleted from the gradebook, so no more scores are sent.',
  'gave-up': 'The LMS did not take some scores for a day. Stop and start again to send them all.',
  kept: 'Some scores were changed in the gradebook, and are left alone. Stop and start again to replace them.',
};

export const accentProblemText = (problem: GradeProblem): string =>
  (ACCENT_PROBLEMS as Partial<typeof GRADE_PROBLEMS>)[problem] ?? `A score was refused. ${GRADE_PROBLEMS[problem]}`;
