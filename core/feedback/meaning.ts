// What a grade means, in words that its findings bear out. Browsers import this file too.
import { toIpa } from '../phones.js';
import type { Loss, Scored } from '../result.js';
import { isSkill } from '../skills.js';
import { pointsOf } from './account.js';
import { flaggedPhones } from './findings.js';

const NEAR_NATIVE = 92;

/**
 * From each score up. They follow how American listeners rate readers who get such scores. Wrong sounds are spoken of
 * only if more than the share `flagged` of the words have one.
 */
const BANDS = [
  { from: 80, accent: 'A mild accent', flagged: 0, sounds: 'a wrong sound now and then' },
  { from: 65, accent: 'A clear accent', flagged: 0.1, sounds: 'a wrong sound every few words' },
  { from: 50, accent: 'A heavy accent', flagged: 0.2, sounds: 'wrong sounds in many words' },
  { from: 0, accent: 'A very heavy accent', flagged: 0.2, sounds: 'wrong sounds in many words' },
];

/** Of the words. */
const MUCH_UNREAD = 1 / 3;

function unreadMeaning({ words }: Scored): string {
  const omitted = words.filter((word) => word.omitted).length;
  if (omitted === 0) return 'Not every word sounded like the one in the text';
  return `${omitted / words.length >= MUCH_UNREAD ? 'Much' : 'Part'} of the text was not read`;
}

function accentMeaning({ words }: Scored, level: number): string {
  const { accent, flagged, sounds } = BANDS.find(({ from }) => Math.round(level) >= from)!;
  const read = words.filter(({ omitted, excused }) => !omitted && !excused);
  const faulted = read.filter((word) => flaggedPhones(word).length > 0);
  return faulted.length > flagged * read.length ? `${accent}, or ${sounds}` : accent;
}

/** Null on the raters' scale, for which these words are not true. */
export function meaningOf(result: Scored): string | null {
  const { score, focus, scale, losses } = result;
  if (focus) return `The grade on ${focus.map((one) => (isSkill(one) ? one : `/${toIpa(one)}/`)).join(', ')} alone`;
  if (scale !== 'teacher') return null;
  if (Math.round(score) >= NEAR_NATIVE) return 'Close to a native speaker';
  const lostOn = (...kinds: Loss['kind'][]): number => pointsOf(losses.filter(({ kind }) => kinds.includes(kind)));
  const ofAccent = lostOn('sound', 'stress', 'overall');
  const causes: [points: number, meaning: string][] = [
    [ofAccent, accentMeaning(result, 100 - ofAccent)],
    [lostOn('unread'), unreadMeaning(result)],
    [lostOn('pace', 'pauses', 'rhythm', 'tune'), 'The flow of the speech cost more than its sounds'],
    [lostOn('added'), 'Speech that is not in the text cost the most'],
  ];
  return causes.sort(([a], [b]) => b - a)[0][1];
}
