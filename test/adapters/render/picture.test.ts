import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderSvg } from '../../../adapters/render/picture.js';
import { longPassage, scored, variedWords, word } from '../../helpers/results.js';

const texts = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
const tags = (svg: string) => [...svg.matchAll(/<(\w+)/g)].map(([, tag]) => tag);
/** Throws unless the SVG is well formed. */
const parse = (svg: string) => new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });

describe('the picture', () => {
  it('shows the score, the words, their sounds and the tips', () => {
    const shown = texts(renderSvg(scored(variedWords()))).join(' ');
    for (const part of ['72 of 100', 'Think 48 θ s ɪ ɪ', 'the ð ʌ not read', 'Zorbuk*', 'Move your tongue forward']) {
      expect(shown).toContain(part);
    }
  });

  it('marks each verdict with a shape of its own', () => {
    const shapes = ['S', 'S~', 'S>Z', 'S>', '>S'].map((sound) => {
      const svg = renderSvg({ ...scored([word('a', `AH ${sound}`)]), practice: [], pitch: { step: 1, hertz: [] } });
      return svg.replace(/<text.*?<\/text>|#\w+|[\d.]+/g, '');
    });
    expect(new Set(shapes).size).toBe(5);
  });

  it('draws a rising pitch as a rising line, broken where the voice stops', () => {
    const result = scored([word('Really', 'R IH L IY')]);
    const svg = renderSvg({ ...result, pitch: { step: 0.04, hertz: [100, 104, 108, 112, null, 120, 124, 128, 132] } });
    const strokes = [...svg.matchAll(/points="([^"]*)"/g)].map(([, points]) => points.split(' '));
    const depths = strokes.flat().map((point) => Number(point.split(',')[1]));
    expect(strokes).toHaveLength(2);
    expect(depths.toSorted((a, b) => b - a)).toEqual(depths);
    expect(depths[0] - depths.at(-1)!).toBeGreaterThan(5);
  });

  it('has no prose for a chat, where any language may be read', () => {
    const result = scored(variedWords().slice(4, 7), { notices: [{ cause: 'clipped' }] });
    const words = texts(renderSvg(result, { brief: true })).join(' ').match(/[a-z]{3,}/gi);
    expect(words).toEqual(['about', 'the', 'hotel']);
  });

  it('needs no pitch', () => {
    const svg = renderSvg({ ...scored(variedWords()), pitch: { step: 0.015, hertz: [null, null] } });
    expect(svg).not.toMatch(/NaN|undefined|polyline/);
  });

  it('shows only the weakest words of a long passage, and says so', () => {
    const svg = renderSvg(scored(longPassage()));
    expect(svg).toMatch(/The weakest \d+ of 1500 words, in reading order\. Not read: 167\./);
    expect(texts(svg)).not.toContain('of1');
    expect(parse(svg).height).toBeLessThan(2600);
  });

  it('stays bounded for enormous words', () => {
    const sounds = 'OW>AW CH '.repeat(300).trim();
    const words = Array.from({ length: 10 }, (_, index) => word(`${index}${'W'.repeat(5000)}`, sounds, 20));
    const svg = renderSvg(scored(words));
    expect(parse(svg).height).toBeLessThan(2600);
    expect(texts(svg).every((text) => text.length < 100)).toBe(true);
  });

  it("keeps a user's text as text", () => {
    const unit = fc.constantFrom('<', '>', '&', '"', '\0', '\ud800', '\uffff', '</text><script>', ']]>', 'é', '😀');
    const known = new Set(tags(renderSvg(scored(variedWords()))));
    const property = fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      const svg = renderSvg({ ...scored([word(text, 'TH>S IH', 20)]), model: text });
      expect(tags(svg).filter((tag) => !known.has(tag))).toEqual([]);
      expect(parse(svg).width).toBe(500);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
