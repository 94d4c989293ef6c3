import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deliveryOf } from '../../../../adapters/engine/voice/delivery.js';
import { scriptOf } from '../../../../adapters/engine/voice/script.js';
import { toSymbols } from '../../../../adapters/engine/voice/symbols.js';
import { PHONES } from '../../../../core/phones.js';

const spelt = (text: string, word?: number): string[] => scriptOf(text, word).map((words) => toSymbols(words));

it('has a token for every phone, at every stress', () => {
  const words = PHONES.flatMap((phone) => ['', '0', '1', '2'].map((stress) => `${phone}${stress}?`));
  expect(deliveryOf(words, 1).slice(1, -1).filter(({ id, speed }) => !(id > 0 && speed > 0))).toEqual([]);
});

it('keeps the punctuation that sets the melody, and stresses only the words that carry a phrase', () => {
  expect(spelt('Is it "water", Sam? Go')).toEqual(['ɪz ɪt wˈɔTəɹ, sˈæm?', 'ɡˈO.']);
  expect(spelt('big cat\nbig dog')[0]).toMatch(/^bˈɪɡ kˈæt, /);
});

it('says the words of a pair or a list one by one, as it says each alone', () => {
  expect(spelt('Ship, sheep.')).toEqual([...spelt('ship'), ...spelt('sheep')]);
  expect(spelt('cat\nand\npig')).toEqual(['kˈæt.', ...spelt('and'), 'pˈɪɡ.']);
});

it('rises on a question that asks for yes or no, and on no other', () => {
  const rises = (text: string) => deliveryOf(scriptOf(text).at(-1)!, 1).some(({ semitones }) => semitones! > 0);
  const rising =
    ['Is it mine?', 'Really?', 'Sam, do you know where it is?', 'Go. Can you?', 'Was it, though, who knows?'];
  const falling = ['Where is it?', 'Good morning, how are you?', 'Tea or coffee?', 'And why not?', 'Is it? Go.'];
  expect([rising.filter((text) => !rises(text)), falling.filter(rises)]).toEqual([[], []]);
});

it('slows the sounds and not the pauses, which would fill with a vowel', () => {
  expect(deliveryOf(['S IY1,', 'S AA1 K.'], 0.5).map(({ speed }) => speed))
    .toEqual([1, 0.5, 0.5, 1, 1, 1, 0.5, 0.5, 0.5, 1, 2, 1]);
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
    expect(Math.max(...script.map((breath) => toSymbols(breath).length))).toBeLessThan(160);
  }), { seed: 1, numRuns: 20 });
});

it('speaks British sounds, and links a written /r/ to a vowel but not across a pause', () => {
  const said = (text: string, word?: number) =>
    scriptOf(text, word, 'gb').map((words) => toSymbols(words, 'gb')).join(' ');
  expect(said('Go far away, Mark')).toBe('ɡˈQ fˈɑːɹ əwˈA, mˈɑːk.');
  expect([said('Go far, Anna'), said('Go far away', 1)]).toEqual(['ɡˈQ fˈɑː, ˈanə.', 'fˈɑː.']);
});
