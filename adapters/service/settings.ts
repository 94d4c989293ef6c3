import { z } from 'zod';
import { AccentorError } from '../../core/errors.js';

export type Environment = Record<string, string | undefined>;

export function wholeNumberSetting(low: number, high: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${low} to ${high}`;
  return z.string().regex(/^\d+$/, error).transform(Number).refine((value) => value >= low && value <= high, error);
}

export const switchSetting = z.stringbool({ error: 'must be true or false' });

/** Reads the variables that `schema` names; an empty one counts as unset. Errors show no value: it may be secret. */
export function readSettings<T>(schema: z.ZodType<T>, environment: Environment): T {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`.trim());
  throw new AccentorError('setup', faults.join('\n'));
}
