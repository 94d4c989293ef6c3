import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeAccount } from '../../../../core/feedback/messages/account.js';
import { leadOf, mendsOf, wentWell } from '../../../../core/feedback/messages/advice.js';
import { describeUnjudged } from '../../../../core/feedback/messages/faults.js';
import { meaningOf } from '../../../../core/feedback/messages/meaning.js';
import { english, LANGUAGES, sayIn } from '../../../../core/language/languages.js';
import { PSEUDO_LANGUAGE, type Coded } from '../../../../core/language/types.js';
import type { Scored } from '../../../../core/result.js';
import { withoutTranscript } from '../../../../core/transcript/erase.js';
import { anyResult } from '../../../helpers/any-result.js';
import { finding, scored, word } from '../../../helpers/results.js';

const think = word('think', 'TH>S IH NG K', 40);
const plainOf = (result: Scored): string[] => mendsOf(result).map(({ plain }) => english(plain));

describe('what went well', () => {
  it('is a hard sound that was right every time, and never one that was also flagged', () => {
    const words = [word('three', 'TH R IY'), think, word('the', 'DH AH'), word('van', 'V AE N')];
    expect(english(wentWell(scored(words)))).toBe('Good: the “v” in “van” was right.');
  });

  it('is not one “th” beside a fault on the other', () => {
    expect(english(wentWell(scored([think, word('brother', 'B R AH DH ER')]), ['DH']))).not.toContain('“th”');
  });

  it('is a sound that is being learnt, before any other', () => {
    expect(english(wentWell(scored([think, word('van', 'V AE N')]), ['N']))).toContain('the “n” in “van”');
  });

  it('claims nothing when nothing was right', () => {
    expect(wentWell(scored([think]))).toEqual({ code: 'well.tried' });
  });

  it('is everything, with nothing to mend, after a clean reading', () => {
    expect(leadOf(scored([word('yes', 'Y EH S')], { score: 100 }))).toEqual({ well: { code: 'well.all' } });
  });
});

describe('what to mend', () => {
  it('is each kind of fault once, the costliest first', () => {
    const result = scored([think, word('of', 'AH V'), word('thin', 'TH>S IH N', 50)], {
      delivery: [finding('break', 1)],
      losses: [
        { kind: 'overall', points: 13 }, { kind: 'pauses', points: 9 }, { kind: 'sound', phone: 'TH', points: 6 },
      ],
    });
    expect(plainOf(result)).toEqual(['You stopped between “of” and “thin”.', '“think” sounded like “sink”.']);
  });

  it('begins, in free speech, with the words that were not understood, until its transcript is erased', () => {
    const beach = word('beach', 'B? IY? CH?', 70, { excused: 'unsure' });
    const result = scored([think, beach], { transcript: 'think beach' });
    expect(plainOf(result)[0]).toBe('One word was hard to understand. Maybe you said “beach”.');
    expect(plainOf(withoutTranscript(result)).join()).not.toMatch(/understand|beach/);
  });

  it('is never nothing under a good grade', () => {
    const poor = anyResult.filter(({ score }) => score < 79.5);
    fc.assert(fc.property(poor, (result) => leadOf(result).mend !== undefined), { seed: 1 });
  });
});

function allThatIsSaid(result: Scored): Coded[] {
  const mends = [{}, { easier: true }, { firstLanguage: 'zh' }].flatMap((learner) => mendsOf(result, learner));
  return [
    wentWell(result), meaningOf(result), describeAccount(result), describeAccount({ ...result, withoutIpa: true }),
    describeUnjudged(result.words), ...mends.flatMap(({ plain, tip, ipa }) => [plain, tip, ipa]),
  ].filter((message) => message !== undefined);
}

it.each(LANGUAGES.map(({ tag }) => tag))('words any result in %s, after a trip through JSON', (language) => {
  fc.assert(fc.property(anyResult, (result) => {
    const said = JSON.parse(JSON.stringify(allThatIsSaid(result))).map((message: Coded) => sayIn(language)(message));
    expect(said.filter((text: string) => /[{}]|undefined|object|\b[a-z]+\.[a-z]+/i.test(text))).toEqual([]);
  }), { seed: 1, numRuns: 40 });
});

it('has no English but its quoted examples and IPA outside the catalogue', () => {
  fc.assert(fc.property(anyResult, (result) => {
    const said = allThatIsSaid(result).map((message) => sayIn(PSEUDO_LANGUAGE)(message)).join('\n');
    expect(said.replace(/“[^”]*”|\/[^/\s]*\//g, '').match(/[a-z]+/gi)).toBeNull();
  }), { seed: 1, numRuns: 40 });
});
