// What a grade means, in words that its findings bear out.
import { coded, type Coded } from '../../language/types.js';
import type { Loss, Scored } from '../../result.js';
import { isSkill, type Target } from '../../skills.js';
import { pointsOf } from '../account.js';
import { flaggedPhones } from '../findings.js';
import { ipaOf, nameSkill } from './names.js';

const NEAR_NATIVE = 92;

/**
 * From each score up. They follow how American listeners rate readers who get such scores. Wrong sounds are spoken of
 * only if more than the share `flagged` of the words have one.
 */
const BANDS = [
  { from: 80, accent: 'mild', flagged: 0, sounds: 'few' },
  { from: 65, accent: 'clear', flagged: 0.1, sounds: 'some' },
  { from: 50, accent: 'strong', flagged: 0.2, sounds: 'many' },
  { from: 0, accent: 'veryStrong', flagged: 0.2, sounds: 'many' },
] as const;

/** Of the words. */
const MUCH_UNREAD = 1 / 3;

function unreadMeaning({ words }: Scored): Coded {
  const omitted = words.filter((word) => word.omitted).length;
  if (omitted === 0) return coded('meaning.otherWords');
  return coded(omitted / words.length >= MUCH_UNREAD ? 'meaning.muchUnread' : 'meaning.partUnread');
}

function accentMeaning({ words }: Scored, level: number): Coded {
  const band = BANDS.find(({ from }) => Math.round(level) >= from)!;
  const read = words.filter(({ omitted, excused }) => !omitted && !excused);
  const faulted = read.filter((word) => flaggedPhones(word).length > 0);
  const accent = coded(`meaning.accent.${band.accent}`);
  return faulted.length > band.flagged * read.length ? coded(`meaning.sounds.${band.sounds}`, { accent }) : accent;
}

/** A phrase with no full stop. None on the raters' scale, for which these words are not true. */
export function meaningOf(result: Scored): Coded | undefined {
  const { score, focus, scale, losses, reference } = result;
  const named = (target: Target): Coded | string => (isSkill(target) ? nameSkill(target) : ipaOf(target, reference));
  if (focus) return coded('meaning.focus', { targets: focus.map(named) });
  if (scale !== 'teacher') return undefined;
  if (Math.round(score) >= NEAR_NATIVE) return coded('meaning.native');
  const lostOn = (...kinds: Loss['kind'][]): number => pointsOf(losses.filter(({ kind }) => kinds.includes(kind)));
  const ofAccent = lostOn('sound', 'stress', 'overall');
  const causes: [points: number, meaning: Coded][] = [
    [ofAccent, accentMeaning(result, 100 - ofAccent)],
    [lostOn('unread'), unreadMeaning(result)],
    [lostOn('pace', 'pauses', 'rhythm', 'tune'), coded('meaning.flow')],
    [lostOn('added'), coded('meaning.added')],
  ];
  return causes.sort(([a], [b]) => b - a)[0][1];
}
