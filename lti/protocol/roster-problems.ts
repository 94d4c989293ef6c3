// Why a class list could not be had, as stored codes and in words for an instructor. Browsers import this file too.
export const ROSTER_PROBLEMS = {
  withheld: 'The LMS does not share its class list with Accentor. Its administrator can allow that.',
  empty: 'The LMS sent an empty class list.',
  'no-answer': 'The LMS did not answer when asked for its class list.',
  refused: 'The LMS would not give its class list.',
  unreadable: 'The LMS sent a class list that Accentor cannot read.',
  endless: 'The class list from the LMS does not end.',
  elsewhere: 'The class list goes on at another address.',
};

export type RosterProblem = keyof typeof ROSTER_PROBLEMS;
