import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE, MISMATCH_TABLES, PAPER_TABLE } from '../../../core/paper/substitutions.js';
import { COMMON_PHONES } from '../../../core/phones.js';

describe('mismatch tables', () => {
  it.each(Object.entries(MISMATCH_TABLES))('%s maps each phone to itself and a few others, once each', (_, table) => {
    for (const phone of COMMON_PHONES) {
      const allowed = table.substitutions[phone];
      expect(allowed).toContain(phone);
      expect(allowed).toEqual([...new Set(allowed)]);
      expect(allowed.length).toBeLessThanOrEqual(9);
    }
  });

  it('keeps Table I as printed, gaps and all', () => {
    expect(PAPER_TABLE.substitutions).toMatchObject({ TH: ['TH', 'DH'], L: ['L', 'EH'], HH: ['HH'] });
    expect(PAPER_TABLE.insertions).toEqual([]);
  });

  it.each([['TH', 'S'], ['TH', 'F'], ['DH', 'Z'], ['L', 'R'], ['R', 'L'], ['N', 'L'], ['V', 'B'], ['F', 'P']] as const)(
    'lets %s be heard as %s in the extended table',
    (canonical, decoded) => expect(EXTENDED_TABLE.substitutions[canonical]).toContain(decoded),
  );
});
