import { expect, it } from 'vitest';
import { renderTune } from '../../../adapters/render/tune.js';
import type { Scored } from '../../../core/result.js';
import { finding, scored, word } from '../../helpers/results.js';

const said = scored([word('Is', 'IH Z'), word('it', 'IH T'), word('red', 'R EH D', 95, { prominent: true })],
  { delivery: [finding('tune', 2, { wanted: 'rise' })] });
const sung = (hertzAt: (frame: number) => number): Scored =>
  ({ ...said, pitch: { step: 0.01, hertz: Array.from({ length: 63 }, (_, frame) => hertzAt(frame)) } });
const rising = (from: number): Scored => sung((frame) => from * 2 ** (frame / 126));

/** The depths of each line's points, less the short ones of the key. */
const lines = (svg: string, colour: string): number[][] => [...svg.matchAll(/<polyline points="([^"]*)"[^>]*>/g)]
  .filter(([tag]) => tag.includes(colour))
  .map(([, points]) => points.split(' ').map((point) => Number(point.split(',')[1])))
  .filter(({ length }) => length > 2);
const [OWN, MODEL] = ['#2b62c9', '#b8c0cc'];

it('draws a man and a woman who have the same tune on the same line', () => {
  const svg = renderTune(rising(100), { model: rising(220) });
  expect(lines(svg, OWN)).toHaveLength(3);
  expect(lines(svg, MODEL)).toEqual(lines(svg, OWN));
  expect(lines(svg, OWN)[2].at(-1)).toBeLessThan(lines(svg, OWN)[0][0] - 20);
});

it('keeps a monotone flat, however it wavers', () => {
  const depths = lines(renderTune(sung((frame) => 120 + Math.sin(frame / 3))), OWN).flat();
  expect(Math.max(...depths) - Math.min(...depths)).toBeLessThan(2);
});

it('shows a phrase alone, with its marks and no prose', () => {
  const texts = [...renderTune(said, { phrase: [1, 2] }).matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
  expect(texts).toEqual(['+6', '0', '−6', 'it', 'RED', '↗']);
});
