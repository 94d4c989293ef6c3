// @ts-nocheck
// The practice loop in a chat. Rounds run by direct message, since they show what a learner is weak at.
import {
  answerByEar, currentStep, dropListening, skipStep, startDrill, startPlacement, startToday, startRetry, stopRound,
  suggestDrill, type Summary,
} from '../../core/practice/loop.js';
import type { Profile, Round } from '../../core/practice/profile.js';
import { stampOf } from '../../core/practice/view.js';
import type { RoundCommand } from '../conversation/commands.js';
import { notice, type Message } from '../delivery/message.js';
import type { Replier } from '../delivery/replier.js';
import * as notices from '../conversation/replies/notices.js';
import { earVerdict, stepReply, summaryReply } from './replies/round.js';
import { saveLearner, withLearner, type Learner } from '../store/learners.js';
import { buttonPhrase } from '../store/phrases.js';
import { reminderOf } from '../store/reminders.js';

interface Onward {
  /** Of a round that has just ended. */
  summary?: Summary;
  isStopped?: boolean;
  /** For a listening step. */
  slow?: boolean;
}

export class Rounds {
  private readonly profile: Profile;
  private readonly now = Date.now();
  /** Kept, since the profile lets go of a round when it ends. */
  private round?: Round;

  /** Make it before anything that may end the round. */
  constructor(private readonly replier: Replier, private readonly learner: Learner) {
    this.profile = learner.profile;
    this.round = learner.profile.round;
  }

  async obey(command: RoundCommand): Promise<void> {
    const { profile, now, replier } = this;
    switch (command.kind) {
      case 'today':
        // Asking again, as from a reminder, goes on where the learner left off.
        if (profile.round?.kind !== 'today') startToday(profile, now);
        return this.goOn();
      case 'placement':
        startPlacement(profile, now);
        return this.goOn();
      case 'drill': {
        const target = command.target ?? suggestDrill(profile);
        if (!target) return replier.sayPrivately(notices.whichSound(replier.hints));
        startDrill(profile, target, now);
        return this.goOn();
      }
      case 'word': {
        const text = await buttonPhrase(replier.db, command.textId);
        if (text === undefined) return replier.say(notices.TEXT_FORGOTTEN);
        startRetry(profile, { kind: 'word', text, sounds: command.sounds }, 'us', now);
        return this.goOn();
      }
      case 'resume': return profile.round ? this.goOn() : replier.sayPrivately(notices.NO_ROUND);
      default: return this.answerStep(command);
    }
  }

  stop(lead?: Message): Promise<void> {
    return this.goOn(lead, { summary: stopRound(this.profile, this.now), isStopped: true });
  }

  /** Ends the round without a word, since the learner has turned to something else. */
  async leave(): Promise<void> {
    stopRound(this.profile, this.now);
    delete this.profile.lastDrill;
  }

  /** Shows `lead`, and then the current step or the summary. */
  async goOn(lead?: Message, onward: Onward = {}): Promise<void> {
    const { profile, replier, learner: { voice } } = this;
    const { db, place, hints, speaker: { hasVoice } } = replier;
    this.round = profile.round ?? this.round;
    if (!hasVoice) dropListening(profile);
    const step = currentStep(profile);
    const toSay = step?.kind === 'say' ? step.text : undefined;
    // It may well be said once more, after the round has ended or lapsed.
    if (toSay) await saveLearner(db, place, { offered_phrase: toSay });
    const next = step ? stepReply(profile, { hints, hasVoice, voice, slow: onward.slow }) : await this.close(onward);
    // A verdict does not wait for the voice.
    if (lead && next.clip) await replier.sayDirectly(lead);
    const message = !lead || next.clip ? next : {
      picture: lead.picture,
      paragraphs: [...lead.paragraphs, ...next.paragraphs],
      buttons: [...next.buttons ?? [], ...lead.buttons ?? []],
    };
    await replier.sayDirectly(message, toSay);
  }

  private async close({ summary, isStopped = false }: Onward): Promise<Message> {
    const { replier: { db, place }, learner: { phrase }, profile: { lastDrill } } = this;
    const offersReminder = !isStopped && !(await reminderOf(db, place.learner))?.zone;
    return summaryReply(summary!, this.round!, { phrase, lastDrill, isStopped, offersReminder });
  }

  private async answerStep(command: RoundCommand & { kind: 'choose' | 'skip' }): Promise<void> {
    const { profile, now, replier } = this;
    if (!profile.round) return replier.sayPrivately(notices.NO_ROUND);
    if (command.step !== undefined && command.step !== stampOf(profile)) {
      return this.goOn(notice('That step is over. This is the current one.'));
    }
    if (command.kind === 'skip') return this.goOn(undefined, { summary: skipStep(profile, now) });
    const answer = answerByEar(profile, command.choice, now);
    return this.goOn(answer && earVerdict(answer), { summary: answer?.summary });
  }
}

export const withRounds = (replier: Replier, work: (rounds: Rounds) => Promise<void>): Promise<void> =>
  withLearner(replier.db, replier.place, (learner) => work(new Rounds(replier, learner)));
