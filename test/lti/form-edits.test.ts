import { expect, it } from 'vitest';
import { devaluations } from '../../lti/assignments/devaluation.js';
import { BLANK_CONTENT, type Assignment } from '../../lti/assignments/views.js';
import { valuesOf, withTyped } from '../../lti/web/form-edits.js';

it('a box that was typed in and emptied holds no edit, so it saves a colleague’s grade as it is', () => {
  const [blank, graded] = [{ percent: '', comment: '' }, { percent: '40', comment: '' }];
  const typed = withTyped(blank, undefined, { percent: '5', comment: 'Good' });
  expect(valuesOf(graded, typed)).toEqual({ percent: '5', comment: 'Good' });
  const emptied = withTyped(blank, typed, { percent: '' });
  expect(valuesOf(graded, emptied)).toEqual({ percent: '40', comment: 'Good' });
  expect(valuesOf(graded, withTyped(graded, emptied, { percent: '' })).percent).toBe('');
  expect(withTyped(graded, emptied, { comment: '' })).toBeUndefined();
});

const assignment = (text: string, maxTries: number | null = 5): Assignment =>
  ({ ...BLANK_CONTENT, version: 1, maxTries, items: [{ id: 7, text, readingId: null }] });
const QUESTION = '{question 10-60} Why?';

it.each<[Assignment, RegExp]>([
  [assignment('{question 30-60} Why?'), /^2 students have recorded item 1\. An answer .* less than 30/],
  [assignment(QUESTION, 2), /Only the first 2 tries/],
  [assignment('{question 10-60} When?'), /must record it again/],
  [{ ...assignment(QUESTION), items: [] }, /is removed/],
  [assignment('{question 5-90} Why.', 3), /^$/],
])('an edit warns of the recordings that it devalues (%#)', (after, warning) => {
  expect(devaluations(assignment(QUESTION), after, [{ item: 7, students: 2, mostTries: 3 }]).join()).toMatch(warning);
  expect(devaluations(assignment(QUESTION), after, [])).toEqual([]);
});
