import { PHONES, type Phone } from '../phones.js';

/** The mismatches that the decoder may propose. Any phone may also be deleted. */
export interface MismatchTable {
  /** For a canonical phone, the phones it may be decoded as, itself included. */
  substitutions: Record<Phone, Phone[]>;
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

/** Well-known errors that Table I, drawn up for Mandarin speakers, lacks. Typical first languages are beside them. */
const LEARNER_SUBSTITUTIONS: Partial<Record<Phone, Phone[]>> = {
  TH: ['S', 'F', 'T', 'D', 'SH'], // Most languages have no dental fricatives
  DH: ['Z', 'V', 'L', 'S'],
  L: ['R', 'N', 'W', 'OW', 'UH', 'AO'], // Japanese, Korean, southern Chinese; a final l becomes a back vowel
  R: ['L', 'W', 'AH', 'D', 'ZH', 'HH'], // Japanese; a Spanish tap; Mandarin; Portuguese and French
  N: ['L'],
  B: ['V'], // Spanish, Japanese, Korean
  V: ['B'],
  P: ['F'], // Korean, Tagalog
  F: ['P', 'HH', 'TH'],
  HH: ['F', 'K', 'SH'], // Japanese; the velar fricative of Spanish, Russian and Mandarin
  SH: ['CH'], // Spanish, Thai
  CH: ['T'],
  Y: ['JH', 'ZH'], // Spanish
  JH: ['Y', 'SH', 'G'], // Spanish, German, Egyptian Arabic
  ZH: ['R', 'Y'], // Mandarin
  S: ['TH'],
  Z: ['JH', 'DH'], // Korean, Hindi
  T: ['CH', 'TH', 'S'], // Before a high vowel in Japanese and Brazilian Portuguese
  D: ['JH', 'G'],
  W: ['R', 'L'],
  // Vowels move to their neighbours, lose their glide or follow the spelling.
  IY: ['EY', 'EH'],
  IH: ['EH', 'EY', 'AY'],
  EH: ['IH', 'EY', 'IY', 'AY'],
  EY: ['IY', 'IH'],
  AE: ['AA', 'EY', 'AY'],
  AH: ['AE', 'AO', 'EH', 'IH', 'UH', 'OW', 'ER'],
  AA: ['AO', 'OW', 'AE'],
  AO: ['AW', 'UH'],
  OW: ['AA', 'AH', 'AW', 'UW'],
  UH: ['OW', 'AO'],
  UW: ['OW', 'AH'],
  ER: ['AA', 'AO', 'EH'],
  AY: ['AA', 'EH', 'IH'],
  AW: ['OW', 'AE'],
  OY: ['AO', 'AY'],
};

export const EXTENDED_TABLE: MismatchTable = {
  substitutions: Object.fromEntries(
    PHONES.map((phone) => [phone, [...PAPER_TABLE.substitutions[phone], ...(LEARNER_SUBSTITUTIONS[phone] ?? [])]]),
  ) as Record<Phone, Phone[]>,
  // Vowels that break up a cluster or open a final consonant; stray endings; a stop after NG; intrusive r, n and h.
  insertions: ['AH', 'IH', 'IY', 'EH', 'UW', 'OW', 'S', 'Z', 'T', 'D', 'G', 'K', 'R', 'N', 'HH'],
};

export const MISMATCH_TABLES = { paper: PAPER_TABLE, extended: EXTENDED_TABLE };
