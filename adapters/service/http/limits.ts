import type { Response } from 'express';
import { coded } from '../../../core/language/types.js';
import type { RateLimits } from '../storage/rate-limits.js';
import { HttpError } from './errors.js';

export interface Allowance {
  key: string;
  most: number;
  windowSeconds?: number;
}

/** Counts one use, and refuses the request if it is one too many. */
export async function countUse(rates: RateLimits, response: Response, allowance: Allowance): Promise<void> {
  const { key, most, windowSeconds } = allowance;
  const seconds = await rates.use(key, most, windowSeconds);
  if (seconds === 0) return;
  response.set('Retry-After', String(seconds));
  const wait = seconds > 3600 ? coded('pages.error.wait-hours', { hours: Math.ceil(seconds / 3600) })
    : coded('pages.error.wait-seconds', { seconds });
  throw new HttpError(429, 'too-many', wait);
}
