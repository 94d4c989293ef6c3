import { wordSet } from './tables.js';

/** English hurries over these. They are known by spelling, since a corpus's stress digits cannot be trusted. */
const WEAK_WORDS = wordSet(`a an the and or but as at for from in into of on to with than am is are was were be been
  can could had has have will would he her him his it its me my she them us we you your`);

export const isWeakWord = (text: string): boolean => WEAK_WORDS.has(text.toLowerCase());
