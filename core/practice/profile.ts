// All that the loop remembers of one learner, as plain JSON. Times are in milliseconds since 1970.
// It holds no wording, so that a learner can change language at any time.
import { z } from 'zod';
import { ENDING_SOUNDS } from '../bank/patterns.js';
import { GOALS, LEVELS } from '../bank/phrases.js';
import { PHONES } from '../phones.js';
import { REFERENCES } from '../reference.js';
import { DELIVERY_KINDS } from '../result.js';
import { SKILLS } from '../skills.js';

/** Every sound and skill, and the most words that are kept. */
export const MOST_CARDS = 90;
export const MOST_DAYS = 60;
export const MOST_READINGS = 100;
export const MOST_MINUTES = 30;
export const MOST_SCORES = 9;
/** More than the bank has. */
export const MOST_USED = 2_000;
const MOST_STEPS = 100;

/**
 * Three drills have no score of their own. `clusters` is "Spain" and not "espain", and `finals` is "big" and neither
 * "bigi" nor "bi". What is heard of `sentence-stress` counts for `weak-forms`.
 */
export const DRILL_SKILLS = [...SKILLS, 'sentence-stress', 'clusters', 'finals'] as const;
export type DrillSkill = (typeof DRILL_SKILLS)[number];

const phone = z.enum(PHONES);
const reference = z.enum(REFERENCES);
const text = z.string().max(1_000);
const count = z.number().int().min(0).max(1e9);
const time = z.number().min(0).max(8e15);
const score = z.number().min(0).max(100);
const languageTag = z.string().max(35).regex(/^[a-z]{2,3}(?:-[a-z\d]+)*$/i);

/** What the learner has chosen. `settingsOf` fills in the rest. */
export const settingsSchema = z.object({
  language: languageTag,
  firstLanguage: languageTag,
  reference,
  goal: z.enum(GOALS),
  level: z.enum(LEVELS),
  minutes: z.number().int().min(1).max(MOST_MINUTES),
}).partial();

/** What a drill may be about. `other` is what the sound is confused with. */
export const drillTargetSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sound'), sound: phone, other: phone.optional() }),
  z.object({ kind: z.literal('skill'), skill: z.enum(DRILL_SKILLS) }),
]);

/** `text` is a prompt of one word, and `sounds` are those that failed in it. With none, the whole word is judged. */
const wordTargetSchema = z.object({ kind: z.literal('word'), text, sounds: z.array(phone).max(PHONES.length) });
const cardTargetSchema = z.union([drillTargetSchema, wordTargetSchema]);

/** One fault of delivery. `text` is the prompt of its phrase, and `word` its place there. */
const pointTargetSchema = z.object({ kind: z.literal('point'), text, fault: z.enum(DELIVERY_KINDS), word: count });

const listenStepSchema = z.object({
  kind: z.literal('listen'),
  target: drillTargetSchema,
  /** The prompt to play, and not to show. */
  text,
  choices: z.array(text).max(8),
  answer: count,
});

const sayStepSchema = z.object({
  kind: z.literal('say'),
  /** Null for a reading that is only measured. */
  target: z.union([cardTargetSchema, pointTargetSchema]).nullable(),
  form: z.enum(['word', 'pair', 'sentence', 'passage']),
  /** The prompt to read. */
  text,
  /** What the instruction tells: a word's strong syllable ("ba-NA-na"), or how its ending sounds. */
  syllables: text.optional(),
  ending: z.enum(ENDING_SOUNDS).optional(),
});

const roundSchema = z.object({
  kind: z.enum(['drill', 'today', 'placement', 'retry']),
  /** What its steps are spoken and scored under. */
  reference,
  startedAt: time.optional(),
  steps: z.array(z.discriminatedUnion('kind', [listenStepSchema, sayStepSchema])).min(1).max(MOST_STEPS),
  /** How each finished step went. The current step is the next one. */
  marks: z.array(z.enum(['passed', 'mended', 'failed', 'skipped'])).max(MOST_STEPS),
  /** Failed tries at the current step. */
  misses: count,
  /** Of a placement: what was on the list before it, and whether that has been right each time so far. */
  watched: z.array(z.object({ target: cardTargetSchema, isRight: z.boolean().optional() })).max(MOST_CARDS).optional(),
});

const cardSchema = z.object({
  target: cardTargetSchema,
  /** Under which it failed, or was last practised. */
  reference,
  due: time,
  reviewedAt: time,
  /** The share of its steps that were right at the first try, in the last round on it. */
  lastShare: z.number().min(0).max(1).optional(),
  /** The memory state of FSRS. */
  stability: z.number().min(0.001).max(36_500),
  difficulty: z.number().min(1).max(10),
});

const tallySchema = z.object({
  count: count.min(1),
  score,
  /** How many of them were flagged. Absent for none. */
  flagged: count.optional(),
  heardAs: phone.optional(),
});

const daySchema = z.object({
  at: time,
  model: z.string().max(200),
  reference,
  tallies: z.partialRecord(z.enum([...PHONES, ...SKILLS]), tallySchema),
});

/** What one reading added, so that it can be taken back. `listed` has the keys of its cards. */
const readingSchema = daySchema.extend({ id: text, edition: text, listed: z.array(text).max(MOST_CARDS) });

export const profileSchema = z.object({
  version: z.literal(2),
  settings: settingsSchema,
  placedAt: time.optional(),
  /** When today's practice was last done, or half of it. */
  practisedAt: time.optional(),
  /** What will come back. */
  cards: z.array(cardSchema).max(MOST_CARDS),
  /** What has stopped coming back, the newest last. */
  mended: z.array(z.object({ target: cardTargetSchema, at: time })).max(MOST_CARDS),
  /** The evidence on each target, for each day, model and reference, the oldest first. */
  days: z.array(daySchema).max(MOST_DAYS),
  /** How many days of practice `days` has let go of. */
  olderDays: count,
  /** The grades of the latest readings, from which the level follows. */
  scores: z.array(score).max(MOST_SCORES),
  /** What has been taken from the bank, the longest ago first. */
  used: z.array(text).max(MOST_USED),
  readings: z.array(readingSchema).max(MOST_READINGS).optional(),
  round: roundSchema.optional(),
  lastDrill: drillTargetSchema.optional(),
  /** How many rounds were dealt. */
  dealt: count,
});

export type ChosenSettings = z.infer<typeof settingsSchema>;
export type DrillTarget = z.infer<typeof drillTargetSchema>;
export type WordTarget = z.infer<typeof wordTargetSchema>;
export type PointTarget = z.infer<typeof pointTargetSchema>;
export type CardTarget = DrillTarget | WordTarget;
export type StepTarget = CardTarget | PointTarget;
export type ListenStep = z.infer<typeof listenStepSchema>;
export type SayStep = z.infer<typeof sayStepSchema>;
export type Step = ListenStep | SayStep;
export type Round = z.infer<typeof roundSchema>;
export type Mark = Round['marks'][number];
export type Card = z.infer<typeof cardSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Day = z.infer<typeof daySchema>;
export type NotedReading = z.infer<typeof readingSchema>;
export type Profile = z.infer<typeof profileSchema>;

export const newProfile = (settings: ChosenSettings = {}): Profile =>
  ({ version: 2, settings, cards: [], mended: [], days: [], olderDays: 0, scores: [], used: [], dealt: 0 });
