import type { Response } from 'express';
import type { RateLimits } from '../storage/rate-limits.js';
import { HttpError } from './errors.js';

export interface Allowance {
  /** What is counted, in the plural, for the refusal. */
  of: string;
  key: string;
  most: number;
  windowSeconds?: number;
}

/** Counts one use, and refuses the request if it is one too many. */
export async function countUse(rates: RateLimits, response: Response, allowance: Allowance): Promise<void> {
  const { of, key, most, windowSeconds } = allowance;
  const seconds = await rates.use(key, most, windowSeconds);
  if (seconds === 0) return;
  response.set('Retry-After', String(seconds));
  const wait = seconds > 3600 ? `${Math.ceil(seconds / 3600)} hours` : `${seconds} seconds`;
  throw new HttpError(429, 'too-many', `That is too many ${of} in a short time. Try again in ${wait}.`);
}
