// All that the loop remembers of one learner, as plain JSON. Times are in milliseconds since 1970.
import { z } from 'zod';
import { PHONES } from '../phones.js';

export const MOST_CARDS = 80;
export const MOST_DAYS = 60;
export const MOST_READINGS = 100;
const MOST_STEPS = 40;

const phone = z.enum(PHONES);
const text = z.string().max(1_000);
const count = z.number().int().min(0).max(1e9);
const time = z.number().min(0).max(8e15);

/** What a drill may be about. `other` is what the sound is confused with. */
export const drillTargetSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sound'), sound: phone, other: phone.optional() }),
  z.object({ kind: z.literal('stress') }),
  z.object({ kind: z.literal('ending'), ending: z.enum(['ed', 's']) }),
]);

/** `text` is a prompt of one word, and `sounds` are those that failed in it. With none, the whole word is judged. */
const wordTargetSchema = z.object({ kind: z.literal('word'), text, sounds: z.array(phone).max(PHONES.length) });
const targetSchema = z.union([drillTargetSchema, wordTargetSchema]);

const listenStepSchema = z.object({
  kind: z.literal('listen'),
  target: drillTargetSchema,
  instruction: text,
  /** The prompt to play, and not to show. */
  text,
  choices: z.array(text).max(8),
  answer: count,
});

const sayStepSchema = z.object({
  kind: z.literal('say'),
  /** Null for a reading that is only measured. */
  target: targetSchema.nullable(),
  form: z.enum(['word', 'pair', 'sentence', 'passage']),
  instruction: text,
  /** The prompt to read. */
  text,
  /** The places of the words whose stress or ending is judged, where not all are. */
  judged: z.array(count).max(20).optional(),
});

const roundSchema = z.object({
  kind: z.enum(['drill', 'today', 'placement', 'word']),
  title: text,
  startedAt: time.optional(),
  steps: z.array(z.discriminatedUnion('kind', [listenStepSchema, sayStepSchema])).min(1).max(MOST_STEPS),
  /** How each finished step went. The current step is the next one. */
  marks: z.array(z.enum(['passed', 'mended', 'failed', 'skipped'])).max(MOST_STEPS),
  /** Failed tries at the current step. */
  misses: count,
});

const cardSchema = z.object({
  target: targetSchema,
  due: time,
  reviewedAt: time,
  /** The memory state of FSRS. */
  stability: z.number().min(0.001).max(36_500),
  difficulty: z.number().min(1).max(10),
});

const tallySchema = z.object({
  count: count.min(1),
  score: z.number().min(0).max(100),
  /** How many of them were flagged. Absent for none. */
  flagged: count.optional(),
  heardAs: phone.optional(),
});
const daySchema = z.object({ at: time, model: z.string().max(200), sounds: z.partialRecord(phone, tallySchema) });

/** What one reading added, so that it can be taken back. `listed` has the keys of its cards. */
const readingSchema = daySchema.extend({ id: text, edition: text, listed: z.array(text).max(MOST_CARDS) });

export const profileSchema = z.object({
  version: z.literal(1),
  placedAt: time.optional(),
  /** When today's practice was last done, or half of it. */
  practisedAt: time.optional(),
  /** What will come back. */
  cards: z.array(cardSchema).max(MOST_CARDS),
  /** What has stopped coming back, the newest last. */
  mended: z.array(z.object({ target: targetSchema, at: time })).max(MOST_CARDS),
  /** The evidence on each sound, for each day and model, the oldest first. */
  days: z.array(daySchema).max(MOST_DAYS),
  readings: z.array(readingSchema).max(MOST_READINGS).optional(),
  round: roundSchema.optional(),
  /** What was drilled last, and how many rounds were dealt: each new one takes the next material. */
  lastDrill: drillTargetSchema.optional(),
  dealt: count,
});

export type DrillTarget = z.infer<typeof drillTargetSchema>;
export type WordTarget = z.infer<typeof wordTargetSchema>;
export type Target = DrillTarget | WordTarget;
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

export const newProfile = (): Profile => ({ version: 1, cards: [], mended: [], days: [], dealt: 0 });
