import type { Platform } from './transport.js';

/** What to type on a platform for the few things that have no button. */
export interface Hints {
  /** Selects the platform's words in a message. */
  platform: Platform;
  typed: Record<'ownText' | 'drill' | 'nameChannel' | 'post', string>;
}
