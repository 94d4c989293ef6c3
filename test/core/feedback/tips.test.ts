import { expect, test } from 'vitest';
import { tipFor } from '../../../core/feedback/tips.js';
import { PHONES } from '../../../core/phones.js';

test('every pairing of sounds has one short tip', () => {
  for (const expected of [...PHONES, null]) {
    for (const heard of [...PHONES, null]) expect(tipFor(expected, heard)).toMatch(/^[A-Z].{20,118}\.$/);
  }
});

test('each phone has its own tip, which also serves for an unusual substitution', () => {
  expect(new Set(PHONES.map((phone) => tipFor(phone, phone))).size).toBe(39);
  expect(tipFor('TH', 'M')).toBe(tipFor('TH', 'TH'));
});

test.each([
  ['IY', 'IH', '“sheep”, not “ship”'],
  ['IH', 'IY', '“ship”, not “sheep”'],
  ['TH', 'S', '“think”, not “sink”'],
  ['R', 'L', '“right”, not “light”'],
  ['V', 'W', '“vest”, not “west”'],
] as const)('%s heard as %s is contrasted in the right direction', (expected, heard, example) => {
  expect(tipFor(expected, heard)).toContain(example);
});

test('dropped and added sounds have tips of their own', () => {
  expect(tipFor('T', null)).toMatch(/^Stop the air with your tongue tip/);
  expect(tipFor(null, 'AH')).toContain('from one sound to the next');
  expect(tipFor(null, 'S')).toContain('only its own sounds');
});
