// The detector learnt from running speech, where a last consonant is often dropped and nobody minds. Before a pause
// an ending is said, and "help" for "helped" or "want" for "wanted" is a mistake.
import { DROPPED } from '../evidence/changes.js';
import { isVowel } from '../phones.js';
import { moved } from './priors.js';
import { follow, type Curve } from './rules.js';
import type { ObservedWord } from '../evidence/sounds.js';

const PAUSE_SECONDS = 0.15;

/** The places of a last /t d s z/ that follows a consonant or a weak vowel, and of that vowel. */
function endingOf({ sounds }: ObservedWord): number[] {
  const [before, last] = [-2, -1].map((back) => sounds.at(back)?.aligned.expected);
  if (!before || !/^[TDSZ]$/.test(last!.phone)) return [];
  const end = sounds.length - 1;
  if (isVowel(before.phone)) return before.stress === 0 && end > 2 ? [end - 1, end] : [];
  // After these a /t/ is often only a catch in the throat: "want", "heart".
  return last!.phone === 'T' && /^[NLR]$/.test(before.phone) ? [] : [end];
}

/** `errors` follow the words' sounds. `lostEnding` gives log-odds from how much better a word fits without a sound. */
export function withLostEndings(words: ObservedWord[], errors: number[][], lostEnding: Curve):
{ word: ObservedWord; errors: number[] }[] {
  return words.map((word, w) => {
    const [sounds, own] = [[...word.sounds], [...errors[w]]];
    const isBeforePause = w === words.length - 1 || word.pauses[1] >= PAUSE_SECONDS;
    for (const place of isBeforePause ? endingOf(word) : []) {
      const ratio = sounds[place].inputs.dropped as number;
      const logOdds = follow(lostEnding, ratio);
      if (logOdds === 0) continue;
      own[place] = moved(own[place], logOdds);
      sounds[place] = { ...sounds[place], suspect: { index: DROPPED, phone: null, ratio } };
    }
    return { word: { ...word, sounds }, errors: own };
  });
}
