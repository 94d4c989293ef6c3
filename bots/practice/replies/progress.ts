// How far a learner has come. Each sound is compared only with itself, as core counts it.
import { someOf } from '../../../core/feedback/messages/joining.js';
import { nameTarget } from '../../../core/feedback/messages/names.js';
import { coded, type Coded } from '../../../core/language/types.js';
import type { Progress } from '../../../core/practice/history.js';
import type { Profile } from '../../../core/practice/profile.js';
import { keyOf } from '../../../core/practice/targets.js';
import { viewOf, type LoopView } from '../../../core/practice/view.js';
import { nameOf, whenDue } from '../../../core/practice/wording.js';
import { button, drillButton } from '../../conversation/buttons.js';
import type { Message } from '../../delivery/message.js';
import type { Reader } from '../../delivery/reader.js';
import { lines, notice } from '../../delivery/wording.js';
import { progressChart } from './progress-chart.js';

const MOST_SHOWN = 6;
const MOST_NAMED = 5;

function describe({ target, latest, first, trend }: Progress, { cards }: LoopView): Coded {
  const card = cards.find((one) => keyOf(one.target) === target);
  return coded('chat.progress.row', {
    name: nameTarget(target), score: Math.round(latest.score), trend: trend ?? 'none',
    first: Math.round(first?.score ?? 0), isDue: card !== undefined, when: whenDue(card?.days ?? 0),
  });
}

export function progressReply({ say }: Reader, profile: Profile, now: number): Message {
  const view = viewOf(profile, now);
  const { daysPractised: days, cards, mastered, suggestion } = view;
  if (days === 0) return notice(say, 'chat.progress.none');
  const listed = [...cards.map(({ target }) => target), ...mastered].map(keyOf);
  const shown = view.progress.filter(({ target }) => listed.includes(target)).slice(0, MOST_SHOWN);
  const rows = shown.map((progress) => describe(progress, view));
  const others = cards.filter(({ target }) => !shown.some((one) => one.target === keyOf(target)))
    .map(({ target }) => nameOf(target));
  const alt = [say('chat.progress.alt'), ...rows.map((row) => say(row))].join(' ');
  return {
    paragraphs: lines(say, [
      coded('chat.progress.heading', { days: coded('practice.daysPractised', { days }) }),
      coded('chat.progress.mastered', { count: mastered.length, names: someOf(mastered.map(nameOf), MOST_NAMED) }),
      coded(rows.length > 0 ? 'chat.progress.sounds' : 'chat.progress.noneWeak'),
      ...rows,
      others.length > 0 && coded('chat.progress.others', { names: someOf(others, MOST_NAMED) }),
    ]),
    buttons: [button(say, 'today'), ...suggestion ? [drillButton(say, suggestion)] : []],
    picture: shown.length > 0 ? { name: 'progress.png', svg: progressChart(shown), alt } : undefined,
  };
}
