import { digest as fullDigest } from '../../adapters/service/secrets.js';

/** A name for `text` that reveals nothing of it, and fits a Discord nonce (25 characters). */
export const digest = (text: string): string => fullDigest(text).slice(0, 24);
