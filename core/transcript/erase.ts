import { isFlagged, type PhoneResult, type Scored, type WordResult } from '../result.js';

const blankSound = ({ start, end, score, cost }: PhoneResult): PhoneResult =>
  ({ expected: null, heard: null, expectedIpa: null, heardIpa: null, start, end, score, verdict: 'unjudged', cost });

/** Its cost stays in the account's `unread` line, which names no sound. */
const UNREAD = { verdict: 'missing' } as const;

const blankWord = ({ start, end, score, pwfst, wfst, gop, phones, stress, ...word }: WordResult): WordResult => ({
  text: '', start, end, score, pwfst, wfst, gop, omitted: word.omitted, guessed: false, excused: 'unsure', decoded: [],
  otherWord: word.otherWord,
  phones: phones.map((phone) => ({ ...blankSound(phone), ...(word.otherWord && isFlagged(phone) && UNREAD) })),
  stress: stress?.cost && { expected: 0, heard: null, verdict: 'unsure', cost: stress.cost },
});

/**
 * Free speech's result with no trace of what was said: its sounds in order would spell the words. Each flag keeps its
 * place and its cost, so that one which was dismissed still gives its points back.
 */
export const withoutTranscript = (
  { firstTranscript, firstUnsure, whyUncorrected, ...result }: Scored,
): Scored => ({
  ...result,
  transcript: '',
  words: result.words.map(blankWord),
  losses: result.losses.map(({ words, ...line }) => (line.kind === 'unread' ? { ...line, words } : line)),
  practice: result.practice.map((sound) => ({ ...sound, words: [] })),
});
