// What a reading with no target, such as homework, adds to the list and the history.
import { isTelling, weakSounds, type WeakSound } from '../feedback/evidence.js';
import { flaggedPhones, needsWork, PASS_MARK, weakest } from '../feedback/findings.js';
import { targetOf } from '../phones.js';
import type { Assessment, Scored } from '../result.js';
import { plainText } from '../take.js';
import { addToHistory, recentTallies, takeFromHistory, talliesOf, weakSkillsIn, weakSoundsIn } from './history.js';
import { EDGES, slipAtEdge } from './judge-skills.js';
import { MOST_READINGS, type CardTarget, type Day, type NotedReading, type Profile } from './profile.js';
import { addCard, cardFor, isUnpractised, keepWeakestSounds } from './schedule.js';
import { noteLevel } from './settings.js';
import { drillOf, drillOn, keyOf } from './targets.js';
import { wordTargets } from './words.js';

const SOUNDS_KEPT_FROM_A_READING = 5;
const WORDS_KEPT_FROM_A_READING = 3;
/** So that a text read a sentence at a time lists no more words than it would whole. */
const WORDS_READ_FOR_ONE_KEPT = 12;
const LONGEST_KEPT_WORD = 40;
/** This many words of one reading with a slip at their start, or at their end, are a habit. */
const HABIT = 2;
/** One fault in a sound whose recent mean is this high, that fault included, is a slip. */
const USUALLY_RIGHT = 70;

/** Names a reading whose result may yet change. `edition` is whatever changes with it. */
export type Source = Pick<NotedReading, 'id' | 'edition'>;

function soundsToKeep(result: Scored, recent: Day['tallies']): CardTarget[] {
  const isSlip = ({ expected, examples }: WeakSound): boolean =>
    examples.length === 1 && !!expected && (recent[targetOf(expected, result.reference)]?.score ?? 0) >= USUALLY_RIGHT;
  const weak = [
    ...weakSounds([result]).filter((sound) => !isSlip(sound)),
    ...weakSoundsIn(recent).map(({ sound, heardAs }) => ({ expected: sound, heard: heardAs ?? null })),
  ].flatMap((fault) => drillOn(fault, result.reference) ?? []);
  return weak.filter((target, place) => weak.findIndex((first) => keyOf(first) === keyOf(target)) === place)
    .slice(0, SOUNDS_KEPT_FROM_A_READING);
}

function skillsToKeep({ words }: Scored, own: Day['tallies'], recent: Day['tallies']): CardTarget[] {
  const edges = EDGES.filter((edge) =>
    words.filter((word) => isTelling(word) && slipAtEdge(word, edge) !== undefined).length >= HABIT);
  const skills = new Set([...weakSkillsIn(own), ...weakSkillsIn(recent).filter((skill) => own[skill]?.flagged)]);
  return [...edges.map((skill) => ({ kind: 'skill', skill } as const)), ...[...skills].map(drillOf)];
}

function wordsToKeep(text: string, result: Scored): CardTarget[] {
  const { words } = result;
  // A word as short as "of" is said otherwise when alone.
  const failed = words.filter((word) => !word.omitted && !word.excused && !word.guessed
    && (word.otherWord || flaggedPhones(word).length > 0 || word.stress?.verdict === 'wrong')
    && word.text.length <= LONGEST_KEPT_WORD && word.phones.filter(({ expected }) => expected).length > 2);
  const most = Math.min(WORDS_KEPT_FROM_A_READING, Math.ceil(words.length / WORDS_READ_FOR_ONE_KEPT));
  return wordTargets(text, result, weakest(failed, most).map((word) => words.indexOf(word)));
}

/** Whether a reading has this target right each time. Undefined if it does not test it. */
export function isRightIn(result: Scored, target: CardTarget): boolean | undefined {
  if (target.kind !== 'word') {
    const tally = Object.entries(talliesOf(result)).find(([name]) => name === keyOf(target))?.[1];
    return tally && !tally.flagged;
  }
  const text = plainText(target.text).toLowerCase();
  const places = result.words.filter((word) => word.text.toLowerCase() === text && !word.omitted && !word.excused);
  return places.length > 0 ? !places.some(needsWork) : undefined;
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
  else noteLevel(profile, result);
  const at = earlier?.at ?? now;
  const [{ model, reference }, tallies] = [result, talliesOf(result)];
  addToHistory(profile, result, tallies, at);
  const recent = recentTallies(profile, result, at);

  const isMendedSince = (target: CardTarget): boolean =>
    profile.mended.some((each) => each.at > at && keyOf(each.target) === keyOf(target));
  const targets = [
    ...soundsToKeep(result, recent), ...skillsToKeep(result, tallies, recent), ...wordsToKeep(text, result),
  ].filter((target) => !isMendedSince(target));
  const wasListed = (target: CardTarget): boolean => earlier?.listed.includes(keyOf(target)) ?? false;
  const others = profile.readings?.filter((reading) => reading !== earlier) ?? [];
  // A ruling on a word holds for the other tries at it, but says nothing of a habit that other readings show.
  const isStillShown = (target: CardTarget): boolean => targets.some((each) => keyOf(each) === keyOf(target))
    || (target.kind !== 'word' && others.some(({ listed }) => listed.includes(keyOf(target))));
  profile.cards = profile.cards.filter(({ target }) => !wasListed(target) || isStillShown(target));
  for (const target of targets) addCard(profile, target, reference, at);
  keepWeakestSounds(profile, (sound) => recent[sound]?.score ?? PASS_MARK);

  if (!source) return;
  // What was being practised before this reading does not rest on it.
  const listed = targets.filter((target) => wasListed(target) || isUnpractised(cardFor(profile, target))).map(keyOf);
  profile.readings = [...others, { ...source, at, model, reference, tallies, listed }].slice(-MOST_READINGS);
}
