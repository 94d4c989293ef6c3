import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scriptOf } from '../../../../adapters/engine/voice/script.js';
import { toSymbols, toTokens } from '../../../../adapters/engine/voice/symbols.js';
import { PHONES } from '../../../../core/phones.js';

const spelt = (text: string, word?: number): string[] => scriptOf(text, word).map(toSymbols);

it('has a token for every phone, at every stress', () => {
  const tokens = toTokens(PHONES.flatMap((phone) => ['', '0', '1', '2'].map((stress) => `${phone}${stress}?`)));
  expect(tokens.filter((token) => !(token > 0))).toEqual([]);
});

it('keeps the punctuation that sets the melody, and stresses only the words that carry a phrase', () => {
  expect(spelt('Is it "water", or tea? Go')).toEqual(['ɪz ɪt wˈɔTəɹ, ɔɹ tˈi?', 'ɡˈO.']);
  expect(spelt('cat\ndog')[0]).toMatch(/^kˈæt, /);
});

it('obeys a fixed pronunciation, in a text and alone', () => {
  expect(spelt('I {read|R EH1 D} it')).toEqual(['ˈI ɹˈɛd ˈɪt.']);
  expect([spelt('I {read|R IY1 D} it', 1), spelt('In 20 days', 1)]).toEqual([['ɹˈid.'], ['twˈɛnti.']]);
  expect(() => scriptOf('Two words', 2)).toThrow('only 2 words');
});

it('cuts any text into breaths that the model can take, and loses no word', () => {
  const word = fc.constantFrom('a', 'ship,', 'internationalization', 'go.', 'why?', '"so"');
  fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 120, size: 'max' }), (words) => {
    const script = scriptOf(`the ${words.join(' ')}`);
    expect(script.flat()).toHaveLength(words.length + 1);
    expect(Math.max(...script.map((breath) => toTokens(breath).length))).toBeLessThan(160);
  }), { seed: 1, numRuns: 20 });
});
