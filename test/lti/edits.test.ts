import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corrected, isLikelyName } from '../../lti/assignments/corrections.js';
import { describeChanges } from '../../lti/assignments/describe.js';
import { haveSameWords, merged } from '../../lti/assignments/edits.js';
import { checkPrompt } from '../../lti/assignments/prompts.js';
import { NO_TERMS, termsFor } from '../../lti/assignments/terms.js';
import { BLANK_CONTENT, type Assignment } from '../../lti/assignments/views.js';

const item = (id: number, text = `text ${id}`, readingId: string | null = null) => ({ id, text, readingId });
const base: Assignment = { ...BLANK_CONTENT, title: 'Week 1', version: 1, items: [item(0), item(1), item(2)] };

describe('two edits of one assignment', () => {
  it("keep a colleague's date and model reading when an older page adds a full stop and an item", () => {
    const mine = { ...base, title: 'Mine', items: [item(-1), item(0, 'Text 0.'), item(1), item(2)] };
    const theirs = { ...base, version: 2, dueAt: 5, items: [item(0, 'text 0', 'reading'), item(2), item(3)] };
    expect(merged(base, mine, theirs))
      .toEqual({ ...theirs, title: 'Mine', items: [item(-1), item(0, 'Text 0.', 'reading'), item(2), item(3)] });
    expect(describeChanges(base, theirs)).toEqual([
      'The model reading of item 1 changes', 'Item 3 is added', 'The former item 2 is removed',
      'Due: from no date to 1970-01-01 00:00 UTC',
    ]);
  });

  it('lose no item that either added or changed, and are each whole when the other changed nothing', () => {
    const edits = (added: number) => fc.tuple(fc.shuffledSubarray([0, 1, 2, added]), fc.subarray([0, 1, 2]))
      .map(([ids, changed]) =>
        ({ ...base, items: ids.map((id) => (changed.includes(id) ? item(id, `by ${added}`) : item(id))) }));
    fc.assert(fc.property(edits(-1), edits(3), (mine, theirs) => {
      expect([merged(base, mine, base), merged(base, base, theirs)]).toEqual([mine, theirs]);
      const ids = merged(base, mine, theirs).items.map(({ id }) => id);
      const touched = [...mine.items, ...theirs.items].filter(({ id, text }) => text !== base.items[id]?.text);
      const inBoth = mine.items.filter(({ id }) => theirs.items.some((each) => each.id === id));
      expect(ids.toSorted()).toEqual([...new Set([...touched, ...inBoth].map(({ id }) => id))].sort());
    }), { seed: 12, numRuns: 300 });
  });
});

it.each([
  ['Read it', '“{read|R EH1 D} it.”', true], ["We're here", 'We’re here!', true],
  ['ship sheep', 'ship, sheep', true],
  ["we're", 'were', false], ['$4.50', '$450', false], ['5', '5%', false], ['a ship', 'a sheep', false],
])('%s and %s have the same words: %s', (a, b, expected) => expect(haveSameWords(a, b)).toBe(expected));

describe('a corrected pronunciation', () => {
  const prompts = ["Zorblatt read Zorblatt's book.", 'Read it, ZORBLATT, in Nice.']
    .map((text) => checkPrompt(text, 'us'));
  const apply = (word: string, occurrence: number, isEverywhere: boolean) => prompts.map((prompt, id) =>
    corrected(id, prompt, { itemId: 0, word, occurrence, phones: 'AA1', isEverywhere }));

  it('goes to every place of a name, or to the one that was chosen', () => {
    expect(apply('Zorblatt', 0, true))
      .toEqual(["{Zorblatt|AA1} read {Zorblatt|AA1}'s book.", 'Read it, {ZORBLATT|AA1}, in Nice.']);
    expect(apply('read', 0, false)).toEqual(["Zorblatt {read|AA1} Zorblatt's book.", prompts[1].text]);
  });

  it('is offered for every place only when the word looks like a name', () => {
    expect(prompts[1].words.filter((word) => isLikelyName(prompts, word)).map(({ text }) => text))
      .toEqual(['ZORBLATT', 'Nice']);
  });
});

describe("a student's terms", () => {
  const ofClass = { opensAt: 1, dueAt: 10, closesAt: 20, maxAttempts: 2 };

  it.each([
    [{ due_at: 15 }, { dueAt: 15 }],
    [{ due_at: 30, extra_attempts: 1 }, { dueAt: 30, closesAt: 30, maxAttempts: 3 }],
    [{ closes_at: 30 }, { closesAt: 30 }],
    [{ due_at: 5, closes_at: 5 }, {}],
    [{ platform: '{"dueAt":25}' }, { dueAt: 25, closesAt: 25 }],
    [
      { due_at: 30, extra_attempts: 5, platform: '{"unlockAt":2,"dueAt":3,"lockAt":4,"allowedAttempts":1}' },
      { opensAt: 2, dueAt: 3, closesAt: 4, maxAttempts: 6 },
    ],
  ])("are the platform's, then their exception's, then the class's (%#)", (own, expected) => {
    expect(termsFor(ofClass, { ...NO_TERMS, ...own })).toEqual({ ...ofClass, ...expected });
  });
});
