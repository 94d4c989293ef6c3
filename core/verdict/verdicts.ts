// The verdicts that follow from the chances. Nothing here changes a chance.
import type { ObservedWord, Sound } from '../evidence/sounds.js';
import { mean } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import type { StressResult, Verdict } from '../result.js';
import type { WordChances } from './chances.js';

/** A sound is flagged when it is likelier wrong than right, and fails its word when that is nearly sure. */
export const FLAGGED = 0.5;
export const CLEAR = 0.88;

export const isLikely = ({ chance }: { chance: number }): boolean => chance > FLAGGED;

/** Rounded so that it is under 50 for every flag, and for nothing else. */
export const saidOf = (chance: number): number => Math.floor(1_000 * (1 - chance)) / 10;

export interface JudgedSound {
  sound: Sound;
  chance: number;
  verdict: Exclude<Verdict, 'extra'>;
  heard: Phone | null;
}

export interface Extra {
  /** The place of the expected sound that follows. */
  before: number;
  heard: Phone;
  chance: number;
}

export interface JudgedWord {
  observed: ObservedWord;
  sounds: JudgedSound[];
  extras: Extra[];
  stress?: StressResult & { chance: number };
  /** So little of it was there that something else was said. Naming its sounds one by one would be invention. */
  isOtherWord: boolean;
}

export const judgedSounds = ({ sounds }: JudgedWord): JudgedSound[] =>
  sounds.filter(({ verdict }) => verdict !== 'unjudged');

/** What keeps sounds from being heard well enough for a verdict against them. */
export interface Hindrances {
  /** For each word, whether its start and its end touch speech that is not in the text. */
  touched: [start: boolean, end: boolean][];
  /** The recording is clipped or holds another voice, so only a clear error can be told from that. */
  isDisturbed: boolean;
}

/** Below this, even the likeliest other sound fits too poorly to be named. */
const NAMED_RATIO = -1;
const OTHER_WORD = { leastSounds: 3, share: 0.7, fit: -1.5 };

export const verdictOf = (chance: number, isDropped: boolean): 'good' | 'accented' | 'wrong' | 'missing' =>
  (chance <= FLAGGED ? 'good' : chance < CLEAR ? 'accented' : isDropped ? 'missing' : 'wrong');

/** A word that fails, with nearly all its sounds flagged and far from what was heard. */
function isOtherWord({ sounds }: ObservedWord, chances: number[]): boolean {
  const flagged = sounds.filter((_, p) => chances[p] > FLAGGED);
  return flagged.length >= Math.max(OTHER_WORD.leastSounds, OTHER_WORD.share * sounds.length)
    && Math.max(...chances) >= CLEAR && mean(flagged.map(({ fit }) => fit)) < OTHER_WORD.fit;
}

function judgeSound(sound: Sound, chance: number, isHidden: boolean, isInOtherWord: boolean): JudgedSound {
  const { suspect, aligned: { expected } } = sound;
  const verdict = isHidden ? 'unjudged' : verdictOf(chance, isInOtherWord || !suspect.phone);
  const isNamed = verdict === 'wrong' || (verdict === 'accented' && !isInOtherWord && suspect.ratio > NAMED_RATIO);
  return { sound, chance, verdict, heard: verdict === 'missing' ? null : (isNamed && suspect.phone) || expected.phone };
}

function judgeStress({ syllables }: ObservedWord, { stress }: WordChances): JudgedWord['stress'] {
  if (!syllables || !stress) return undefined;
  const [{ expected, allowed }, { heard, chance }] = [syllables, stress];
  if (allowed.includes(heard)) return { expected, heard, chance, verdict: 'good' };
  return { expected, chance, ...(chance < CLEAR ? { heard: null, verdict: 'unsure' } : { heard, verdict: 'wrong' }) };
}

/** One added sound shows at the places beside it too, and at a word's start as at the end of the last. */
function likeliestExtras(words: ObservedWord[], chances: WordChances[], w: number): Extra[] {
  const [{ gaps }, own] = [words[w], chances[w].gaps];
  const atLastWord = words[w - 1]?.gaps.at(-1)!.rival.phone === gaps[0].rival.phone ? chances[w - 1].gaps.at(-1)! : 0;
  return own.flatMap((chance, before) =>
    (chance > Math.max(FLAGGED, own[before - 1] ?? atLastWord) && chance >= (own[before + 1] ?? 0)
      ? [{ before, heard: gaps[before].rival.phone!, chance }] : []));
}

export function judgeWords(words: ObservedWord[], chances: WordChances[], { touched, isDisturbed }: Hindrances):
JudgedWord[] {
  return words.map((observed, w) => {
    const [[atStart, atEnd], last] = [touched[w], observed.sounds.length - 1];
    const isOther = isOtherWord(observed, chances[w].sounds);
    const isHidden = (chance: number, isFirst: boolean, isLast: boolean): boolean =>
      chance > FLAGGED && ((isFirst && atStart) || (isLast && atEnd) || (isDisturbed && chance < CLEAR));
    const sounds = chances[w].sounds.map((chance, p) =>
      judgeSound(observed.sounds[p], chance, isHidden(chance, p === 0 && last > 0, p === last && last > 0), isOther));
    const extras = likeliestExtras(words, chances, w)
      .filter(({ before, chance }) => !isHidden(chance, before === 0, before > last));
    return { observed, sounds, extras, stress: judgeStress(observed, chances[w]), isOtherWord: isOther };
  });
}
