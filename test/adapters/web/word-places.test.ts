import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gapsIn, sentencesIn, withWords } from '../../../adapters/web/word-places.js';

const written = fc.array(fc.record({
  text: fc.constantFrom('a', 'an', 'and', 'ban', "can't"), after: fc.constantFrom(' ', ' ', ' ', ', ', '. ', '?” '),
}), { minLength: 1, maxLength: 80 });
const textOf = (words: { text: string; after: string }[]): string =>
  words.map(({ text, after }) => text + after).join('');

it('corrects the chosen word and no other, though others are spelt the same or hold it', () => {
  fc.assert(fc.property(written, fc.nat(), (words, any) => {
    const place = any % words.length;
    expect(withWords(textOf(words), words, { [place]: ' $& ' }))
      .toBe(textOf(words.with(place, { ...words[place], text: '$&' })));
  }), { seed: 1 });
});

it('puts each word in one sentence, which is short enough to draw and holds no full stop', () => {
  fc.assert(fc.property(written, (words) => {
    const sentences = sentencesIn(gapsIn(textOf(words), words)).map(([first, last]) => words.slice(first, last + 1));
    expect(sentences.flat()).toEqual(words);
    for (const sentence of sentences) {
      expect(sentence.length).toBeLessThanOrEqual(32);
      expect(textOf(sentence.slice(0, -1))).not.toMatch(/[.?]/);
    }
  }), { seed: 1 });
});
