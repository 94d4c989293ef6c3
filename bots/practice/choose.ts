import { timesHeld } from '../../core/bank/holding.js';
import { BANK } from './bridge.js';
import type { Level } from '../../core/bank/phrases.js';
import type { Phone } from '../../core/phones.js';

/** The draw is among this many of the best fits, so that asking twice seldom gives the same. */
const SHORTLIST = 5;

/** A phrase to read. A text in `recent` (newest first) comes up again only when nothing else suits. */
export function choosePhrase(level: Level, sound: Phone | undefined, recent: string[], random = Math.random): string {
  const avoiding = (texts: string[]): typeof BANK => {
    const atLevel = BANK.filter((entry) => entry.level === level && !texts.includes(entry.text));
    return sound ? atLevel.filter(({ text }) => timesHeld(text, sound, 'us') > 1).slice(0, SHORTLIST) : atLevel;
  };
  const group = [recent, recent.slice(0, 1), []].map(avoiding).find(({ length }) => length > 0)!;
  return group[Math.floor(random() * group.length)].text;
}
