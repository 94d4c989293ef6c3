import type { DrillSkill } from '../../core/practice/profile.js';
import { inDictionary } from '../../core/text/dictionary.js';

/** A learner may spell a word as they say it: "espain" has a vowel before its s, and "bigi" one after its end. */
export function asSpelt(typed: string): { word: string; skill: DrillSkill } | undefined {
  const word = typed.toLowerCase();
  if (inDictionary(word)) return undefined;
  if (/^[ei]s[^aeiou]/.test(word) && inDictionary(word.slice(1))) return { word: word.slice(1), skill: 'clusters' };
  return /[^aeiou][eiu]$/.test(word) && inDictionary(word.slice(0, -1)) ? { word: word.slice(0, -1), skill: 'finals' }
    : undefined;
}
