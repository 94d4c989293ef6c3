import type { Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { phrasesHolding } from './holding.js';
import { contrastsOf, listed, pairsOf } from './pairs.js';
import { ownPhrases } from './phrases.js';

const PAIRS_PER_SOUND = 2;
const PHRASES_PER_SOUND = 2;
const PHRASES = [...ownPhrases('beginner', 'everyday'), ...ownPhrases('intermediate', 'everyday')];

/** An assignment: for each sound, minimal pairs against what it was heard as, and then phrases that hold it. */
export function drillFor(weaknesses: { sound: Phone; heardAs?: Phone }[], reference: Reference): string[] {
  const texts: string[] = [];
  const add = (more: string[], count: number): void =>
    void texts.push(...more.filter((text) => !texts.includes(text)).slice(0, count));
  for (const { sound, heardAs } of weaknesses) {
    const others = [...heardAs ? [heardAs] : [], ...contrastsOf(sound, reference)];
    add([...new Set(others)].flatMap((other) => pairsOf(sound, other, reference)).map(listed), PAIRS_PER_SOUND);
    add(phrasesHolding(sound, PHRASES, reference), PHRASES_PER_SOUND);
  }
  return texts;
}
