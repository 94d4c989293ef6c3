import { expect, it } from 'vitest';
import { renderTextGrid } from '../../../adapters/formats/textgrid.js';
import { scored, variedWords, word } from '../../helpers/results.js';

const result = { ...scored([...variedWords(), word('"no"', 'N OW')]), duration: 4 };
const tiers = new Map(renderTextGrid(result).split(/ item \[\d\]:/).slice(1).map((tier) => [
  /name = "(.*)"/.exec(tier)![1],
  {
    size: Number(/size = (\d+)/.exec(tier)![1]),
    intervals: [...tier.matchAll(/xmin = (.*)\n *xmax = (.*)\n *text = "(.*)"/g)]
      .map(([, start, end, text]) => ({ start: Number(start), end: Number(end), text })),
    marks: [...tier.matchAll(/mark = "(.*)"/g)].map(([, mark]) => mark),
  },
]));

it('covers the recording with intervals that touch and have a length, as Praat demands', () => {
  for (const name of ['words', 'expected', 'heard', 'verdict']) {
    const { size, intervals } = tiers.get(name)!;
    expect(intervals).toHaveLength(size);
    expect([...intervals.map(({ start }) => start), 4]).toEqual([0, ...intervals.map(({ end }) => end)]);
    expect(intervals.filter(({ start, end }) => end <= start)).toEqual([]);
  }
});

it('labels words and sounds, doubles quotes, and puts what has no length in points', () => {
  const labels = (name: string) => tiers.get(name)!.intervals.map(({ text }) => text);
  expect(labels('words').join(' ')).toBe('Think of three things about hotel in Zorbuk ""no"" ');
  expect(['expected', 'heard', 'verdict'].map((name) => labels(name)[0])).toEqual(['θ', 's', 'wrong']);
  expect(tiers.get('flags')!.marks).toEqual(
    expect.arrayContaining(['/z/ was missing', 'extra /ʌ/', 'the was not heard', 'stress misplaced']));
});
