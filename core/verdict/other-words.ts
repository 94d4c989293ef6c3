// Where something else was said, naming its sounds one by one would be invention.
import { mean } from '../math/statistics.js';
import type { Rules } from '../scoring/rules.js';
import type { ObservedWord } from '../evidence/sounds.js';
import type { JudgedSound, JudgedWord } from './verdicts.js';

/** The detector learnt from one mistake a word, and is less sure of each sound when all are wrong. */
const ABSENT = 0.35;
const LEAST = { sounds: 3, share: 0.7 };
const POOR_FIT = -1.5;
/** A sound that fits this badly is absent too, unless the detector is sure of it. */
const NO_FIT = { fit: -2.5, said: 0.65 };

const isAbsent = ({ said, sound }: JudgedSound): boolean => said < (sound.fit < NO_FIT.fit ? NO_FIT.said : ABSENT);

function isOtherWord({ sounds }: JudgedWord): boolean {
  const absent = sounds.filter(isAbsent);
  return absent.length >= Math.max(LEAST.sounds, LEAST.share * sounds.length)
    && mean(absent.map(({ sound }) => sound.fit)) < POOR_FIT;
}

function asOtherWord(word: JudgedWord, { ratingRanges }: Rules): JudgedWord {
  const lost = (sound: JudgedSound): JudgedSound =>
    ({ ...sound, verdict: 'missing', heard: null, rating: Math.min(sound.rating, ratingRanges.missing[1]) });
  const sounds = word.sounds.map((sound) => (isAbsent(sound) || sound.verdict !== 'good' ? lost(sound) : sound));
  return { ...word, sounds, extras: [], isOtherWord: true };
}

/** `edges` says which outer sounds touch unknown speech, whose sounds may be taken for theirs. */
function sparing(word: JudgedWord, edges: [first: boolean, last: boolean], { ratingRanges }: Rules): JudgedWord {
  const last = word.sounds.length - 1;
  const spared = (sound: JudgedSound): JudgedSound => ({
    ...sound, verdict: 'good', heard: sound.sound.aligned.expected.phone,
    said: Math.max(sound.said, 0.5), rating: Math.max(sound.rating, ratingRanges.good[0]),
  });
  return {
    ...word,
    sounds: word.sounds.map((sound, p) =>
      (last > 0 && ((edges[0] && p === 0) || (edges[1] && p === last)) ? spared(sound) : sound)),
    extras: word.extras.filter(({ before }) => !(edges[0] && before === 0) && !(edges[1] && before > last)),
  };
}

/** Marks the words for which another was said, and blames no neighbour for it. It is for models that fail words. */
export function withOtherWords(words: ObservedWord[], judged: JudgedWord[], rules: Rules): JudgedWord[] {
  if (rules.failingWord === null) return judged;
  const others = judged.map(isOtherWord);
  const isUnknown = (w: number, side: -1 | 1): boolean =>
    w + side in words && (others[w + side] || words[w + side].read.index !== words[w].read.index + side);
  return judged.map((word, w) =>
    (others[w] ? asOtherWord(word, rules) : sparing(word, [isUnknown(w, -1), isUnknown(w, 1)], rules)));
}
