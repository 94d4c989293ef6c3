// What a reading with no target, such as homework, adds to the list and the history.
import { weakSounds, type WeakSound } from '../feedback/evidence.js';
import { needsWork, PASS_MARK, weakest } from '../feedback/findings.js';
import { plainFaults } from '../feedback/plain.js';
import type { Assessment, Scored, WordResult } from '../result.js';
import { plainText } from '../take.js';
import { addToHistory, recentlyWeak, recentTallies, takeFromHistory } from './history.js';
import { endingFault } from './judge.js';
import { MOST_READINGS, type NotedReading, type Profile, type Target } from './profile.js';
import { addCard, cardFor, isUnpractised, keepWeakestSounds } from './schedule.js';
import { drillOn, keyOf } from './targets.js';
import { wordTargets } from './words.js';

const SOUNDS_KEPT_FROM_A_READING = 5;
const WORDS_KEPT_FROM_A_READING = 3;
const LONGEST_KEPT_WORD = 40;
/** This many faults of stress, or in an ending, in one reading are a habit. */
const HABIT = 2;
/** One fault in a sound whose recent mean is this high, that fault included, is a slip. */
const USUALLY_RIGHT = 70;
const ENDING_SPELLINGS = [['ed', /\w[^e]ed$/], ['s', /\w\w[^sui]s$/]] as const;

/** Names a reading whose result may yet change. `edition` is whatever changes with it. */
export type Source = Pick<NotedReading, 'id' | 'edition'>;

function soundsToKeep(profile: Profile, result: Scored, at: number): Target[] {
  const recent = recentTallies(profile, result.model, at);
  const isSlip = ({ expected, examples }: WeakSound): boolean =>
    examples.length === 1 && recent.some(({ sound, score }) => sound === expected && score >= USUALLY_RIGHT);
  const weak = [
    ...weakSounds([result]).filter((sound) => !isSlip(sound)),
    ...recentlyWeak(profile, result.model, at)
      .map(({ sound, heardAs }) => ({ expected: sound, heard: heardAs ?? null })),
  ];
  return weak.filter(({ expected }, place) => weak.findIndex((first) => first.expected === expected) === place)
    .flatMap((fault) => drillOn(fault) ?? []).slice(0, SOUNDS_KEPT_FROM_A_READING);
}

function patternsToKeep(words: WordResult[]): Target[] {
  const isHabit = (fails: (word: WordResult) => unknown): boolean => words.filter(fails).length >= HABIT;
  return [
    ...(isHabit(({ stress }) => stress?.verdict === 'wrong') ? [{ kind: 'stress' } as const] : []),
    ...ENDING_SPELLINGS.filter(([, spelling]) => isHabit((word) => spelling.test(word.text) && endingFault(word)))
      .map(([ending]) => ({ kind: 'ending', ending } as const)),
  ];
}

function wordsToKeep(text: string, result: Scored): Target[] {
  // A word as short as "of" is said otherwise when alone.
  const failed = result.words.filter((word) =>
    plainFaults(word).length > 0 && !word.guessed && word.text.length <= LONGEST_KEPT_WORD
    && word.phones.filter(({ expected }) => expected).length > 2);
  const places = weakest(failed, WORDS_KEPT_FROM_A_READING).map((word) => result.words.indexOf(word));
  return wordTargets(text, result, places);
}

/** Whether a reading has this sound or word, and has it right each time. */
export function isRightIn(result: Scored, target: Target): boolean {
  if (target.kind === 'sound') {
    const isFlagged = result.words.flatMap(plainFaults).some(({ expected }) => expected === target.sound);
    return !isFlagged && result.sounds.some(({ phone, score }) => phone === target.sound && score >= PASS_MARK);
  }
  const text = target.kind === 'word' ? plainText(target.text).toLowerCase() : undefined;
  const places = result.words.filter((word) => word.text.toLowerCase() === text);
  return places.length > 0 && places.every((word) => !word.omitted && !word.excused && !needsWork(word));
}

/** Undefined for a reading that was never noted with a source, or is no longer among the latest. */
export const notedReading = ({ readings }: Profile, id: string): NotedReading | undefined =>
  readings?.find((reading) => reading.id === id);

/**
 * Takes in a reading that answers no step. Call it once for each, and with the same `source.id` again when its result
 * has changed, as by a dismissed flag or a corrected transcript. What it no longer shows then leaves the list.
 */
export function noteReading(profile: Profile, text: string, result: Assessment, now: number, source?: Source): void {
  if (result.status !== 'scored') return;
  const earlier = source && notedReading(profile, source.id);
  if (earlier) takeFromHistory(profile, earlier);
  const at = earlier?.at ?? now;
  const sounds = addToHistory(profile, result, at);

  const isMendedSince = (target: Target): boolean =>
    profile.mended.some((each) => each.at > at && keyOf(each.target) === keyOf(target));
  const targets = [...soundsToKeep(profile, result, at), ...patternsToKeep(result.words), ...wordsToKeep(text, result)]
    .filter((target) => !isMendedSince(target));
  const wasListed = (target: Target): boolean => earlier?.listed.includes(keyOf(target)) ?? false;
  const others = profile.readings?.filter((reading) => reading !== earlier) ?? [];
  // A ruling on a word holds for the other tries at it, but says nothing of a habit that other readings show.
  const isStillShown = (target: Target): boolean => targets.some((each) => keyOf(each) === keyOf(target))
    || (target.kind !== 'word' && others.some(({ listed }) => listed.includes(keyOf(target))));
  profile.cards = profile.cards.filter(({ target }) => !wasListed(target) || isStillShown(target));
  for (const target of targets) addCard(profile, target, at);
  const recent = recentTallies(profile, result.model, at);
  keepWeakestSounds(profile, (sound) => recent.find((tally) => tally.sound === sound)?.score ?? PASS_MARK);

  if (!source) return;
  // What was being practised before this reading does not rest on it.
  const listed = targets.filter((target) => wasListed(target) || isUnpractised(cardFor(profile, target))).map(keyOf);
  profile.readings = [...others, { ...source, at, model: result.model, sounds, listed }].slice(-MOST_READINGS);
}
