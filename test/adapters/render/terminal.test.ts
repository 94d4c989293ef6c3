import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderTerminal } from '../../../adapters/render/terminal.js';
import { inEnglish } from '../../../core/errors.js';
import type { Assessment } from '../../../core/result.js';
import { finding, longPassage, scored, variedWords, word } from '../../helpers/results.js';

const plain = (result: Assessment, width = 100) => renderTerminal(result, { colour: false, width });
const varied = scored(variedWords());

describe('the terminal view', () => {
  it.each([
    ['the grade', 'Score 72 / 100'],
    ['the account', '    −6  /θ/ in 2 words\n    −5  1 word not read'],
    ['the sub-scores', 'Prosody       56'],
    ['weak words, without colour', '[Think] of [three] [things] [about] (the) [hotel] in Zorbuk'],
    ['both pronunciations', 'Think (48) expected /θɪŋk/ heard /sɪŋk/'],
    ['a wrong sound and its tip', '/θ/ sounded like /s/\n      Move your tongue forward'],
    ['an accented sound', '/i/ was unclear'],
    ['a missing sound', '/z/ was missing'],
    ['an extra sound', 'extra /ʌ/'],
    ['a stress error', 'In “hotel”, part 1 was the strong one.\n      Make part 2 longer'],
    ['omitted words', 'Not read\n  "the"'],
    ['guessed words', 'Zorbuk /zɔɹbʌk/'],
    ['what to practise', '1. /θ/ sounded like /s/ in “Think” and “three”'],
  ])('shows %s', (_, expected) => expect(plain(varied)).toContain(expected));

  it('says the same with colour as without', () => {
    const coloured = renderTerminal(varied, { colour: true, width: 40 });
    expect(coloured).not.toBe(plain(varied, 40));
    expect(stripVTControlCharacters(coloured)).toBe(plain(varied, 40));
  });

  it('has no empty sections for a perfect reading', () => {
    expect(plain(scored([word('Yes', 'Y EH S')], { score: 100 })))
      .toMatch(/\n\nYes\n\nNothing to fix.*\n\nScored by classic 1\n$/);
  });

  it('explains a repeated mistake once', () => {
    const output = plain(scored([word('Think', 'TH>S IH NG K', 50), word('think', 'TH>S IH NG K', 40)]));
    expect(output.match(/\(\d+\) expected/g)).toEqual(['(40) expected']);
  });

  it('gives the reason, and no score, for a retake or an error', () => {
    expect(plain({ status: 'retake', model: 'm', cause: 'too-long' }))
      .toBe('Please record again\nRecord a shorter answer.\n');
    expect(plain({ status: 'error', model: 'm', why: inEnglish('Run:\nthis') }))
      .toBe('Could not be scored\nRun:\nthis\n');
  });

  it('marks pauses, prominent words and findings in the text, and gives each finding its tip', () => {
    const words = [word('Go', 'G OW', 95, { pause: 0.4 }), word('to', 'T UW', 95, { pause: 0.6, prominent: true }),
      word('bed', 'B EH D')];
    const output = plain(scored(words, { delivery: [finding('break', 1), finding('tune', 2, { wanted: 'fall' })] }));
    expect(output).toContain('Go | TO |✗ bed ↘\n');
    expect(output).toContain('You stopped between “to” and “bed”.\n    “to” and “bed” go together.');
  });

  it.each([40, 80])('fits 1,500 words into %i columns, with details for the weakest only', (width) => {
    const output = plain(scored(longPassage()), width);
    expect(Math.max(...output.split('\n').map((line) => line.length))).toBeLessThanOrEqual(width);
    expect(output).toContain('The weakest 20 of 834 words');
    expect(output.match(/\(48\) expected/g)).toHaveLength(20);
  });

  it("prints none of a user's control codes", () => {
    const hostile = fc.string({ unit: fc.constantFrom(...'a [2J\x1b\x07\r\b\x9b\x7f\u202e'), minLength: 1 });
    const property = fc.property(hostile, (text) => {
      const words = [word(text, 'TH>S', 10, { guessed: true }), word(text, 'AH>', 0, { omitted: true })];
      const output = plain({ ...scored(words), model: text }) + plain({ status: 'error', why: inEnglish(text) });
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    });
    fc.assert(property, { seed: 1 });
  });
});
