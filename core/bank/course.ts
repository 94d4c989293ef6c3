// A ready course, from vowels to intonation. Browsers import this file too.
import { coded, type Coded } from '../language/types.js';
import type { Reference } from '../reference.js';
import type { Target } from '../skills.js';
import { DELIVERY_SENTENCES } from './delivery.js';
import { PATTERN_SENTENCES } from './patterns.js';

interface Lesson {
  targets: Target[];
  /** Prompts, with a teacher's marks where the unit is about them. */
  items: string[];
}

const ITEMS_FROM_A_DRILL = 6;
const fromDrills = (...drills: string[][]): string[] =>
  drills.flatMap((sentences) => sentences.slice(0, ITEMS_FROM_A_DRILL / drills.length));

/** In the order of teaching. Each holds in both accents. */
const LESSONS = {
  longAndShort: {
    targets: ['IY', 'IH', 'UW', 'UH'],
    items: [
      'Sheep, ship.', 'Seat, sit.', 'Pool, pull.', 'Fool, full.', 'Please sit in this seat.',
      'I feel a bit sleepy this evening.', 'This book about food looks good too.',
    ],
  },
  frontVowels: {
    targets: ['EH', 'AE', 'AH'],
    items: [
      'Bed, bad.', 'Men, man.', 'Cat, cut.', 'Cap, cup.', 'Ten men ran to catch the bus.',
      'My uncle left his black bag on the bed.', 'Send a map before lunch on Sunday.',
    ],
  },
  backVowels: {
    targets: ['AA', 'OW', 'AH'],
    items: [
      'Not, note.', 'Hop, hope.', 'Lock, luck.', 'Cut, coat.', 'I hope the shop is not closed.',
      'My son got a job close to home.', 'Come and show us the old clock.',
    ],
  },
  birdVowel: {
    targets: ['ER'],
    items: [
      'Work, walk.', 'Bird, bed.', 'Shirt, shut.', 'Hurt, hot.', 'The girl works early on Thursday.',
      'I heard the first word perfectly.',
    ],
  },
  th: {
    targets: ['TH', 'DH'],
    items: [
      'Think, sink.', 'Three, tree.', 'They, day.', 'Breathe, breeze.', 'I think her birthday is on Thursday.',
      'My mother and father are there together.', 'Thank you both for this.',
    ],
  },
  lips: {
    targets: ['P', 'B', 'V', 'W'],
    items: [
      'Pack, back.', 'Pea, bee.', 'Vote, boat.', 'Vest, west.', 'Vet, wet.', 'We visit a very big village every week.',
      'Please put both bags by the window.',
    ],
  },
  rAndL: {
    targets: ['R', 'L'],
    items: [
      'Right, light.', 'Road, load.', 'Pray, play.', 'Grass, glass.', 'Turn left at the red light.',
      'I really like long train rides.',
    ],
  },
  endings: {
    targets: ['ed', 's'],
    items: [
      'Walked, played, wanted.', 'Books, keys, buses.', ...fromDrills(PATTERN_SENTENCES.ed, PATTERN_SENTENCES.s),
    ],
  },
  wordStress: {
    targets: ['stress'],
    items: ['Table, window, doctor.', 'Begin, police, arrive.', ...fromDrills(PATTERN_SENTENCES.stress)],
  },
  rhythm: {
    targets: ['weak-forms'],
    items: fromDrills(DELIVERY_SENTENCES['weak-forms'], DELIVERY_SENTENCES['sentence-stress']),
  },
  pauses: { targets: ['pauses'], items: fromDrills(DELIVERY_SENTENCES.pauses) },
  tune: { targets: ['tune'], items: fromDrills(DELIVERY_SENTENCES.tune) },
} satisfies Record<string, Lesson>;

type UnitId = keyof typeof LESSONS;

/** These take the place of a lesson, to teach the vowels that only British English has. */
const BRITISH: Partial<Record<UnitId, Lesson>> = {
  backVowels: {
    targets: ['OH', 'AO', 'AA'],
    items: [
      'Cot, caught, cart.', 'Pot, port, part.', 'Shot, short.', 'Heart, hot.', 'My father bought a small car.',
      'The shop is not far from the park.', 'We all got up before four.',
    ],
  },
  birdVowel: {
    targets: ['ER', 'IA', 'EA'],
    items: [
      'Fur, fear, fair.', 'Stir, steer, stair.', 'Work, walk.', 'Here, hair.', 'The nurse works near here.',
      'Be careful on the first stair.', 'I heard that the chair is nearly a year old.',
    ],
  },
};

export interface Unit extends Lesson {
  id: UnitId;
  title: Coded;
  explanation: Coded;
}

export const readyCourse = (reference: Reference): Unit[] => (Object.keys(LESSONS) as UnitId[]).map((id) => ({
  id,
  title: coded(`practice.unit.${id}.title`, { reference }),
  explanation: coded(`practice.unit.${id}.explanation`, { reference }),
  ...(reference === 'gb' && BRITISH[id]) || LESSONS[id],
}));
