// What is drilled inside a word, beside single sounds. All of it holds in both accents.

/** Split into syllables, the strong one in capitals. */
export const STRESS_WORDS = `
  a-GAIN TA-ble be-GIN WIN-dow po-LICE DOC-tor gui-TAR MOR-ning ma-CHINE SIS-ter ar-RIVE PEN-cil to-DAY
  ba-NA-na AN-i-mal com-PU-ter EL-e-phant to-GETH-er BEAU-ti-ful re-MEM-ber POS-si-ble de-VEL-op
`.trim().split(/\s+/);

export const ENDING_SOUNDS = ['voiceless', 'voiced', 'syllable'] as const;
export type EndingSound = (typeof ENDING_SOUNDS)[number];

/** A word without its ending and with it, by how the ending sounds. */
export const ENDING_WORDS: Record<'ed' | 's', Record<EndingSound, string>> = {
  ed: {
    voiceless: 'walk/walked stop/stopped wash/washed laugh/laughed miss/missed watch/watched',
    voiced: 'play/played call/called show/showed love/loved move/moved try/tried',
    syllable: 'want/wanted need/needed wait/waited start/started add/added visit/visited',
  },
  s: {
    voiceless: 'cat/cats book/books cup/cups stop/stops laugh/laughs week/weeks',
    voiced: 'dog/dogs key/keys play/plays job/jobs call/calls name/names',
    syllable: 'bus/buses watch/watches page/pages wish/wishes box/boxes rose/roses',
  },
};

/** The word that is heard when a vowel is added or a consonant dropped, and then the word to say. */
export const EDGE_WORDS = {
  clusters: 'estate/state esteem/steam asleep/sleep support/sport especial/special estrange/strange astray/stray',
  finals: 'lie/like why/white foggy/fog tea/team bee/beat rocky/rock tie/tight sleepy/sleep lucky/luck',
};

/** A vowel or a pause follows each ending and final consonant, since native speakers too drop one between two more. */
export const PATTERN_SENTENCES = {
  stress: [
    'The hotel is near the station.',
    'My sister plays the guitar.',
    'Please remember your computer.',
    'The police arrive today.',
    'We begin in the morning.',
    'The machine is very expensive.',
  ],
  ed: [
    'She walked in and waited outside.',
    'We played a game and watched a film.',
    'He wanted a taxi and called again.',
    'They stopped and needed a rest.',
    'I finished early and cooked a meal.',
    'We arrived at six and started eating.',
  ],
  s: [
    'The cats and dogs are in boxes.',
    'She watches a film and eats an apple.',
    'My keys and books are on the bed.',
    'He plays and laughs all day.',
    'She works in town and teaches English.',
    'The shop opens at nine and closes at six.',
  ],
  clusters: [
    'I speak Spanish at school.',
    'Please stop at that street.',
    'The students start in spring.',
    'This small spoon is special.',
    'It snowed, but we stayed.',
    'We still need some space.',
  ],
  finals: [
    'I need a big umbrella.',
    'Take a look at it.',
    'We like a hot egg.',
    'Put a cup on a plate.',
    'I made a cake at home.',
    'Pick up a bag.',
  ],
};
