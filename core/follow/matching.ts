// Whether a recording is a reading of the text, and where.
import { withAddedSpeech } from './added.js';
import { withAttempts } from './attempts.js';
import { followNearMisses } from './near-misses.js';
import { asInvited, followReading, type Reading } from './reading.js';
import type { Judges } from '../model.js';
import { expectedWords } from '../text/optional.js';
import type { PromptWord } from '../text/types.js';
import { scoreRows } from '../math/scorer.js';
import type { Heard } from '../evidence/measures.js';
import { BRIEF_WORDS, describeMatch, shareRead } from './text-match.js';

/** Where another text is likelier than this, stray speech is not taken for attempts at the words. */
const DOUBTFUL_TEXT = 0.5;
/** Talk around the text is passed over only where another text is less likely than this. */
const SURE_TEXT = 0.05;
/** Many a sentence holds a near miss of some short word. One lifts a refusal only if it is all that was said. */
const LEAST_SHARE_READ = 0.9;

/** Every word of a sentence is not found by chance, as a word or two may be. */
const isWhole = ({ words }: Reading, expected: PromptWord[]): boolean =>
  words.length === expected.length && words.length > BRIEF_WORDS;

/** As if blanks before and after the text had invited the talk there, which then says nothing against it. */
const amidTalk = ({ words, asides }: Reading): Reading => ({
  words,
  asides: asides.map((aside) =>
    (aside.end <= words[0].start || aside.start >= words.at(-1)!.end ? asInvited(aside) : aside)),
});

/** Null for a recording of something else. */
export function matchText(prompt: PromptWord[], heard: Heard, { scorers, mostOtherText }: Judges): Reading | null {
  const expected = expectedWords(prompt);
  const otherTextIn = (reading: Reading): number => (reading.words.length === 0 ? 1
    : scoreRows(scorers.otherText, [describeMatch(reading, expected.length, heard)])[0][0]);
  const followed = followReading(prompt, heard.hearing);
  const [asFollowed, foundAll] = [otherTextIn(followed), isWhole(followed, expected)];
  // The second search finds the same words, so it cannot save a doubtful text that lacks some.
  const placed = foundAll || asFollowed < DOUBTFUL_TEXT ? withAddedSpeech(followed, prompt, heard.hearing) : followed;
  const otherText = foundAll && otherTextIn(amidTalk(placed)) < SURE_TEXT ? 0 : asFollowed;
  const reading = otherText > mostOtherText ? null
    : otherText < DOUBTFUL_TEXT ? withAttempts(placed, expected, heard.hearing) : followed;

  const found = reading?.words.length ?? 0;
  const near = found < expected.length && followNearMisses(prompt, heard.hearing);
  if (!near || near.said.words.length <= found || otherTextIn(near.said) >= DOUBTFUL_TEXT) return reading;
  return reading || shareRead(near.said, heard) >= LEAST_SHARE_READ ? near.meant : null;
}
