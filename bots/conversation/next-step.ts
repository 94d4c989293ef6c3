// The one thing that a learner had best do next. Every reply offers it, so that nobody needs to type.
import type { Say } from '../../core/language/say.js';
import { SAME_DAY_MS } from '../../core/practice/schedule.js';
import { viewOf } from '../../core/practice/view.js';
import type { Button, Message } from '../delivery/message.js';
import type { Learner } from '../store/learners.js';
import { button, suggested } from './buttons.js';
import { freshFeedback } from './state.js';

function nameOfStep({ state, profile }: Learner): Parameters<typeof button>[1] {
  const { round, chosen, isPlaced, hasPractisedToday } = viewOf(profile, Date.now());
  if (round) return 'backToRound';
  if (state.task?.text && !freshFeedback(state) && Date.now() - state.task.at < SAME_DAY_MS) return 'backToPhrase';
  if (state.question?.about === 'welcome') return 'goOn';
  if (!isPlaced) return chosen.goal ? 'placement' : 'start';
  return hasPractisedToday ? 'phrase' : 'today';
}

/** A channel is told nothing of where a learner stands. */
export const nextStep = (say: Say, learner: Learner, direct: boolean): Button =>
  suggested(button(say, direct ? nameOfStep(learner) : 'phrase'));

/** Unless the message suggests a step of its own, or stands alone. */
export function withNextStep({ standsAlone, ...message }: Message, say: Say, learner: Learner, direct: boolean):
Message {
  const { buttons: own = [], clip } = message;
  const next = standsAlone || own.some(({ isNext }) => isNext) ? [] : [nextStep(say, learner, direct)];
  const buttons = [...next, ...own].filter(({ action }, at, all) =>
    all.findIndex((one) => one.action === action) === at);
  const otherwise = clip?.otherwise && { buttons: buttons.filter(({ isNext }) => isNext), ...clip.otherwise };
  return { ...message, buttons, clip: clip && { ...clip, otherwise } };
}
