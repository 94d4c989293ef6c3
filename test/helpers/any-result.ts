import fc from 'fast-check';
import { fitted, partsOfFlags, pointsOf } from '../../core/feedback/account.js';
import { choosePractice } from '../../core/feedback/practice.js';
import { round } from '../../core/math/statistics.js';
import type { Loss, Scored, WordResult } from '../../core/result.js';
import { scored, word } from './results.js';

const anySound = fc.constantFrom('TH', 'TH', 'IH', 'IH', 'S', 'TH>S', 'TH~', 'TH?', 'IH>IY', 'IH?', 'S>', '>AH');
const STRESS = { expected: 0, heard: 1, verdict: 'wrong', cost: { score: 1.27, word: 9 } } as const;

const anyWord: fc.Arbitrary<WordResult> = fc.oneof(
  { weight: 4, arbitrary: fc.constant(word('this', 'DH IH S')) },
  { weight: 4, arbitrary: fc.array(anySound, { maxLength: 3 }).map((some) => word('thin', [...some, 'N'].join(' '))) },
  fc.constant(word('thing', 'TH> IH> NG>', 0, { omitted: true })),
  fc.constant(word('thick', 'TH> IH K>', 10, { otherWord: true })),
  fc.constant(word('Thibb', 'TH? IH? B?', 90, { guessed: true, excused: 'guessed' })),
  fc.constant(word('thistle', 'TH IH S AH L', 70, { stress: STRESS })),
);

const anyLines = fc.uniqueArray(
  fc.record({
    kind: fc.constantFrom<Loss['kind']>('added', 'pace', 'pauses', 'rhythm', 'tune', 'overall'),
    points: fc.integer({ min: 1, max: 150 }).map((tenths) => tenths / 10),
  }),
  { selector: ({ kind }) => kind, maxLength: 3 },
);

/** A result that keeps the engine's promises: see `Scored`. */
export const anyResult: fc.Arbitrary<Scored> = fc.tuple(fc.array(anyWord, { minLength: 1, maxLength: 6 }), anyLines)
  .map(([words, lines]) => {
    const unread = words.flatMap(({ omitted }, index): Loss[] =>
      (omitted ? [{ kind: 'unread', points: 7.33, words: [index] }] : []));
    const parts = [...partsOfFlags(words), ...unread, ...lines];
    const score = round(100 - pointsOf(parts), 1);
    const added = lines.some(({ kind }) => kind === 'added') ? [{ after: 0, start: 0.3, end: 0.9 }] : [];
    const losses = fitted(parts, 100 - score);
    return scored(words, { score, losses, added, scale: 'teacher', practice: choosePractice(words) });
  }).filter(({ score }) => score >= 0);
