import { createHash, randomBytes } from 'node:crypto';

export const newSecret = (): string => randomBytes(24).toString('base64url');

/** Secrets are stored and compared by digest, so neither a copy of the database nor timing gives one away. */
export const digest = (secret: string): string => createHash('sha256').update(secret).digest('hex');
