import { expect, test } from 'vitest';
import { createAnalogy } from '../../../core/text/analogy.js';
import { withoutStress } from '../../../core/text/arpabet.js';
import { plainHeadwords } from '../../../core/text/cmudict.js';
import { lookUp } from '../../../core/text/dictionary.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { sounds } from './helpers.js';

test.each([
  ['gymmed', 'JH IH M D'],
  ['peaced', 'P IY S T'],
  ['catted', 'K AE T IH D'],
  ['hairily', 'HH EH R AH L IY'],
  ['unbookish', 'AH N B UH K IH SH'],
  ['colourish', 'K AH L ER IH SH'],
  ['snowpeas', 'S N OW P IY Z'],
  ['thrick', 'TH R IH K'],
  ["zorp's", 'Z AO R P S'],
  ['zorps', 'Z AO R P S'],
])('%s is guessed as %s', (word, phones) => {
  expect(sounds(word)[0]).toBe(phones);
  expect(parsePrompt(word)[0].source).toBe('guessed');
});

test('the possessive of a dictionary word is no guess', () => {
  expect(parsePrompt("duchess's")[0].source).toBe('dictionary');
  expect(sounds("duchess's")[0]).toBe('D AH CH AH S IH Z');
});

test('analogy gets most held-out dictionary words exactly right', ({ annotate }) => {
  const step = process.env.FULL_MEASURE ? 100 : 1_000;
  const isHeldOut = (_: string, index: number) => index % step === 50;
  const words = plainHeadwords();
  const guess = createAnalogy(words.filter((word, index) => !isHeldOut(word, index)));
  const heldOut = words.filter(isHeldOut);
  const right = heldOut.filter((word) => lookUp(word).map(withoutStress).includes(withoutStress(guess(word))));
  expect(right.length / heldOut.length).toBeGreaterThan(0.6);
  return annotate(`${right.length} of ${heldOut.length} words right`);
}, 120_000);
