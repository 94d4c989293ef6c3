import { USUAL_ADDITIONS, replacementsOf } from '../contrasts.js';
import { COMMON_PHONES, type CommonPhone, type Phone } from '../phones.js';

/** The mismatches that the decoder may propose. Any phone may also be deleted. */
export interface MismatchTable {
  /** For a canonical phone, the phones it may be decoded as, itself included. */
  substitutions: Record<CommonPhone, Phone[]>;
  insertions: Phone[];
}

/** Table I of the paper, in its order. It lists no insertions. */
export const PAPER_TABLE: MismatchTable = {
  substitutions: {
    // Stops
    D: ['D', 'T', 'DH', 'TH'],
    T: ['D', 'T', 'K', 'G'],
    B: ['B', 'P', 'M'],
    P: ['P', 'B', 'M'],
    G: ['D', 'K', 'G', 'T'],
    K: ['D', 'T', 'K', 'G'],
    // Diphthongs
    EY: ['EY', 'AE', 'AY', 'OY', 'EH', 'AH'],
    OW: ['OW', 'AO'],
    OY: ['OY', 'OW', 'AH'],
    AO: ['AO', 'OW', 'AA', 'AH'],
    AY: ['AY', 'AE', 'EY', 'OY', 'AH'],
    // Affricates
    JH: ['JH', 'CH', 'ZH', 'Z', 'DH'],
    CH: ['CH', 'JH', 'ZH', 'SH', 'Z', 'S'],
    // Vowels
    IY: ['IY', 'IH'],
    UW: ['UW', 'UH'],
    EH: ['EH', 'AH', 'AE'],
    AH: ['AH', 'AA'],
    AA: ['AA', 'AH', 'AW'],
    ER: ['ER', 'R', 'AE', 'AH'],
    IH: ['IY', 'IH', 'AH'],
    UH: ['UH', 'UW', 'AH'],
    AE: ['AE', 'AH', 'EH'],
    AW: ['AW', 'AO', 'AA', 'AH'],
    // Nasals
    M: ['M', 'N', 'NG'],
    N: ['M', 'N', 'NG'],
    NG: ['M', 'N', 'NG'],
    // Semivowels
    L: ['L', 'EH'],
    W: ['W', 'V'],
    R: ['R', 'ER'],
    Y: ['Y', 'IH', 'IY'],
    // Fricatives
    S: ['S', 'SH', 'Z', 'ZH'],
    Z: ['S', 'SH', 'Z', 'ZH', 'CH'],
    ZH: ['ZH', 'Z', 'S', 'SH', 'JH'],
    F: ['F', 'V'],
    V: ['V', 'F', 'W'],
    TH: ['TH', 'DH'],
    DH: ['DH', 'TH', 'T', 'D'],
    HH: ['HH'],
    SH: ['S', 'SH', 'Z', 'ZH'],
  },
  insertions: [],
};

/** The errors that learners are known to make, whatever their first language. */
export const EXTENDED_TABLE: MismatchTable = {
  substitutions: Object.fromEntries(
    COMMON_PHONES.map((phone) => [phone, [phone, ...replacementsOf(phone, 'either')]]),
  ) as Record<CommonPhone, Phone[]>,
  insertions: USUAL_ADDITIONS,
};

export const MISMATCH_TABLES = { paper: PAPER_TABLE, extended: EXTENDED_TABLE };
