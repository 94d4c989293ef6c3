// @ts-nocheck
import { listSome } from '../../../core/feedback/findings.js';
import { capitalised, nameSound, write, type Wording } from '../../../core/feedback/plain.js';
import { mean } from '../../../core/math/statistics.js';
import { suggestDrill } from '../../../core/practice/loop.js';
import type { Profile } from '../../../core/practice/profile.js';
import { cardFor } from '../../../core/practice/schedule.js';
import { nameTarget, progressBySound, whenDue } from '../bridge.js';
import { drillButton, GET_A_PHRASE, PLACEMENT, TODAY } from '../../conversation/buttons.js';
import { line, notice, strong, type Message, type Paragraph } from '../../delivery/message.js';
import type { Try } from '../../store/learners.js';
import { progressChart } from './progress-chart.js';
import { spansOf } from '../../delivery/wording.js';

const MOST_SOUNDS = 6;
const MOST_OTHERS = 5;
const TRENDS = { better: ', up from', worse: ', down from', steady: ', about the same as your first' };

/** The sounds that are coming back: first those that core ranks as habits now, then the rest by their scores. */
export function weakestSounds(profile: Profile, now: number): SoundProgress[] {
  const habits = progressBySound(profile).map(({ sound }) => sound);
  const rank = ({ sound }: SoundProgress): number => (habits.includes(sound) ? habits.indexOf(sound) : habits.length);
  return progressBySound(profile).filter(({ sound }) => cardFor(profile, { kind: 'sound', sound }))
    .sort((a, b) => rank(a) - rank(b));
}

function mendedSounds(profile: Profile): SoundProgress[] {
  const mended = profile.mended.flatMap(({ target }) => (target.kind === 'sound' ? [target.sound] : []));
  return progressBySound(profile).filter(({ sound }) => mended.includes(sound));
}

function describe({ sound, latest, first, trend }: SoundProgress, profile: Profile, now: number): Wording {
  const card = cardFor(profile, { kind: 'sound', sound });
  const change = trend ? `${TRENDS[trend]} ${Math.round(first!.score)}` : '';
  const outlook = card ? `Due ${whenDue(card.due, now)}.` : 'Mended.';
  return capitalised([...nameSound(sound), `: ${Math.round(latest.score)}${change}. ${outlook}`]);
}

/** Words, stress and endings have no score of their own. */
function otherCards({ cards }: Profile): Paragraph[] {
  const named = cards.toSorted((a, b) => a.due - b.due).flatMap(({ target }) =>
    (target.kind === 'sound' ? [] : [write(nameTarget(target)).replace(/^the word /, '')]));
  return named.length > 0 ? [line(`Coming back too: ${listSome(named, MOST_OTHERS)}.`)] : [];
}

function summarise(scores: number[]): string {
  if (scores.length === 0) return '';
  const average = scores.length > 1
    ? `, average ${Math.round(mean(scores))} over your last ${scores.length} tries` : '';
  return ` · latest score ${Math.round(scores.at(-1)!)}${average}.`;
}

/** `tries` are the recent ones, the newest first. */
export function progressReply(tries: Try[], profile: Profile, now: number): Message {
  if (tries.length === 0 && profile.days.length === 0) {
    const buttons = [GET_A_PHRASE, PLACEMENT];
    return { ...notice('You have no scores yet. Read a phrase aloud, and your chart will start.'), buttons };
  }
  // Another model's scores are on another scale.
  const scores = tries.filter(({ model }) => model === tries[0].model).map(({ score }) => score).reverse();
  const sounds = [...weakestSounds(profile, now), ...mendedSounds(profile)].slice(0, MOST_SOUNDS)
    .sort((a, b) => a.latest.score - b.latest.score);
  const described = sounds.map((sound) => describe(sound, profile, now));
  const drill = suggestDrill(profile);
  const alt = `Chart of your scores, oldest first: ${scores.map(Math.round).join(', ') || 'none'}. ` +
    `Sounds: ${described.map((wording) => write(wording)).join(' ') || 'none is weak.'}`;
  return {
    paragraphs: [
      line(strong('Your progress'), summarise(scores)),
      ...(scores.length < tries.length ? [line('Scores from before my scoring was updated are left out.')] : []),
      line(sounds.length > 0 ? 'Your sounds, out of 100:' : 'No weak sound so far.'),
      ...described.map((wording) => line('• ', ...spansOf(wording))),
      ...otherCards(profile),
    ],
    buttons: [TODAY, GET_A_PHRASE, ...(drill ? [drillButton(drill)] : [])],
    picture: { name: 'progress.png', svg: progressChart(scores, sounds), alt },
  };
}
