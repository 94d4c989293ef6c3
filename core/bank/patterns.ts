// What is drilled beside single sounds. In a sentence, stars mark the words that are judged.

/** Split into syllables, the strong one in capitals. */
export const STRESS_WORDS = `
  a-GAIN TA-ble be-GIN WIN-dow po-LICE DOC-tor gui-TAR MOR-ning ma-CHINE SIS-ter ar-RIVE PEN-cil to-DAY
  ba-NA-na AN-i-mal com-PU-ter EL-e-phant to-GETH-er BEAU-ti-ful re-MEM-ber POS-si-ble de-VEL-op
`.trim().split(/\s+/);

export const STRESS_SENTENCES = [
  'The *hotel* is near the *station*.',
  'My *sister* plays the *guitar*.',
  'Please *remember* your *computer*.',
  'The *police* *arrive* today.',
  'We *begin* in the *morning*.',
];

export type Ending = 'ed' | 's';

/** A word without its ending and with it, in groups by how the ending sounds. */
export const ENDING_WORDS: Record<Ending, string[]> = {
  ed: [
    'walk/walked stop/stopped wash/washed laugh/laughed miss/missed watch/watched',
    'play/played call/called show/showed love/loved move/moved try/tried',
    'want/wanted need/needed wait/waited start/started add/added visit/visited',
  ],
  s: [
    'cat/cats book/books cup/cups stop/stops laugh/laughs week/weeks',
    'dog/dogs key/keys play/plays job/jobs call/calls name/names',
    'bus/buses watch/watches page/pages wish/wishes box/boxes rose/roses',
  ],
};

/** A vowel follows each ending, since native speakers too drop one between consonants. */
export const ENDING_SENTENCES: Record<Ending, string[]> = {
  ed: [
    'She *walked* in and *waited* outside.',
    'We *played* a game and *watched* a film.',
    'He *wanted* a taxi and *called* again.',
    'They *stopped* and *needed* a rest.',
  ],
  s: [
    'The *cats* and *dogs* are in *boxes*.',
    'She *watches* a film and *eats* an apple.',
    'My *keys* and *books* are on the bed.',
    'He *plays* and *laughs* all day.',
  ],
};

/** Holds every sound at least twice. */
export const PLACEMENT_TEXT = 'Three young boys usually go to the beach on Thursday. '
  + 'They think it is a good place to catch fish. '
  + 'Their father should bring five large chairs, some orange juice and very hot soup. '
  + 'Now watch how Joy measures both of my black shoes. We never walk home early.';
