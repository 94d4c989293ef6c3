import { expect, it } from 'vitest';
import { write } from '../../../core/feedback/plain.js';
import { judgeStep } from '../../../core/practice/judge.js';
import type { Target } from '../../../core/practice/profile.js';
import { scored, word } from '../../helpers/results.js';

const TH: Target = { kind: 'sound', sound: 'TH' };

it.each<[Target, string[], string, RegExp]>([
  [TH, ['TH IH N', 'TH? IH N'], 'passed', /in “thin” was right\.$/],
  [TH, ['TH~ IH N'], 'failed', /was unclear/],
  [TH, ['TH IH N', 'TH IH N', 'TH~ IH N'], 'passed', /right 2 times out of 3/],
  [TH, ['TH IH N', 'TH IH N', 'TH>S IH N'], 'failed', /sounded like/],
  [TH, ['TH? IH N>'], 'unjudged', /could not be made out/],
  [{ kind: 'ending', ending: 's' }, ['TH IH N Z?'], 'unjudged', /^The -s ending could not be made out/],
  [{ kind: 'word', text: 'thin', sounds: [] }, ['TH? IH? N?'], 'unjudged', /could not be made out/],
])('a drill on %j follows the verdicts %j', (target, sayings, verdict, message) => {
  const outcome = judgeStep({ target, form: 'sentence' }, scored(sayings.map((sounds) => word('thin', sounds))));
  expect([outcome.verdict, write(outcome.message)]).toEqual([verdict, expect.stringMatching(message)]);
});
