import { z } from 'zod';
import type { GmmParameters } from '../../../core/acoustic/gmm.js';
import { STATES, type Senses } from '../../../core/acoustic/model.js';
import { TRAITS } from '../../../core/acoustic/neural.js';
import { MEASURES } from '../../../core/grade/model.js';
import { SCORER_NAMES, type Judges } from '../../../core/model.js';
import { paperModelSchema } from '../../../core/paper/scores.js';

/** Raise this, and add a migration, whenever a stored model would be read differently. */
export const MODEL_FORMAT = 3;

export const modelNameSchema = z.string().regex(/^[a-z0-9][a-z0-9._-]{0,39}$/i);

export const manifestSchema = z.object({
  format: z.int().min(1).max(MODEL_FORMAT),
  name: modelNameSchema,
  /** The SHA-256 of each other file. */
  files: z.partialRecord(z.enum(['acoustic.json', 'judges.json', 'head.safetensors']), z.hash('sha256')),
});

/** JSON holds a Float32Array as the base64 of its little-endian bytes. */
export const encodeFloats = (_key: string, value: unknown): unknown =>
  value instanceof Float32Array
    ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
    : value;

const floats = z.string().transform((text) => Buffer.from(text, 'base64'))
  .refine((bytes) => bytes.length % 4 === 0)
  .transform((bytes): Float32Array => new Float32Array(new Uint8Array(bytes).buffer))
  .refine((values) => values.every(Number.isFinite));

const matrix = z.object({ rows: z.int(), columns: z.int(), data: floats })
  .refine(({ rows, columns, data }) => data.length === rows * columns);

const mixtures = z.object({ size: z.int().positive(), weights: floats, means: matrix, variances: matrix });
const stay = floats.refine(({ length }) => length === STATES);

export interface NeuralParameters {
  /** The encoder layers that the head reads. */
  taps: number[];
  stay: Float32Array;
}

export type AcousticParameters = ({ kind: 'gmm' } & GmmParameters) | ({ kind: 'neural' } & NeuralParameters);

export const acousticSchema: z.ZodType<AcousticParameters> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('gmm'),
    frontEnd: z.object({
      step: z.number().positive(), warps: z.array(z.number()).min(1), usualMean: floats, voices: mixtures,
    }),
    states: mixtures.refine(({ size, weights }) => weights.length === size * STATES),
    stay,
  }),
  z.object({ kind: z.literal('neural'), taps: z.array(z.int().min(1).max(12)).min(1), stay }),
]);

export const sensesOf = (acoustic: AcousticParameters): Senses => (acoustic.kind === 'gmm'
  ? { traits: 0, ratings: false, ear: false }
  : { traits: TRAITS, ratings: true, ear: true });

const ensembleSchema = z.array(z.object({
  centres: floats, scales: floats, layers: z.array(z.object({ weights: matrix, biases: floats })).min(1),
})).min(1);

export const tableSchema = z.enum(['paper', 'extended']);

const scorerSchema = z.object({
  inputs: z.array(z.object({ name: z.string(), width: z.int().nonnegative() })),
  networks: ensembleSchema,
});

export const judgesSchema: z.ZodType<Judges> = z.object({
  table: tableSchema,
  paper: paperModelSchema,
  scorers: z.record(z.enum(SCORER_NAMES), scorerSchema),
  mostOtherText: z.number().min(0).max(1),
  grade: z.object({ weights: z.record(z.enum(MEASURES), z.number().nonnegative()), shape: z.number().positive() }),
  scale: z.object({
    name: z.enum(['raters', 'teacher']), accent: z.record(z.enum(['base', 'wfst', 'voice']), z.number()),
  }),
});
