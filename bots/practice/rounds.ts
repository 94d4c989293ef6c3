// The practice loop in a chat. Rounds run by direct message, since they show what a learner is weak at.
import {
  answerByEar, currentStep, dropListening, skipStep, startDrill, startPlacement, startToday, stopRound, suggestDrill,
} from '../../core/practice/loop.js';
import type { Profile, Round } from '../../core/practice/profile.js';
import type { Summary } from '../../core/practice/summary.js';
import { stampOf } from '../../core/practice/view.js';
import { button, suggested } from '../conversation/buttons.js';
import type { RoundCommand } from '../conversation/commands.js';
import type { Message } from '../delivery/message.js';
import type { Replier } from '../delivery/replier.js';
import { notice } from '../delivery/wording.js';
import { reminderOf } from '../store/reminders.js';
import { earVerdict, stepReply, summaryReply } from './replies/round.js';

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
  private readonly kind?: Round['kind'];

  /** Make it before anything that may end the round. */
  constructor(private readonly replier: Replier) {
    this.profile = replier.learner.profile;
    this.kind = this.profile.round?.kind;
  }

  obey(command: RoundCommand): Promise<void> {
    const { profile, now, replier, replier: { say } } = this;
    if (command.kind === 'choose' || command.kind === 'skip') return this.answerStep(command);
    // Whoever starts practising needs no more welcome.
    delete replier.learner.state.question;
    if (command.kind === 'drill') {
      const target = command.target ?? suggestDrill(profile);
      const asking = notice(say, 'chat.round.whichSound', replier.reader.typed);
      if (!target) return replier.postPrivately({ ...asking, buttons: [suggested(button(say, 'placement'))] });
      startDrill(profile, target, now);
    } else if (profile.round?.kind !== command.kind) {
      // Asking again, as from a reminder, goes on where the learner left off.
      (command.kind === 'today' ? startToday : startPlacement)(profile, now);
      if (command.kind === 'placement') return this.goOn(notice(say, 'chat.round.placement'));
    }
    return this.goOn();
  }

  stop(lead?: Message): Promise<void> {
    return this.goOn(lead, { summary: stopRound(this.profile, this.now), isStopped: true });
  }

  /** Ends the round without a word, since the learner has turned to something else. */
  leave(): void {
    stopRound(this.profile, this.now);
    delete this.profile.lastDrill;
  }

  /** Shows `lead`, and then the current step or the summary. */
  async goOn(lead?: Message, onward: Onward = {}): Promise<void> {
    const { profile, replier, replier: { reader, learner: { state } } } = this;
    if (!reader.hasVoice) dropListening(profile);
    const step = currentStep(profile);
    const toSay = step?.kind === 'say' ? step.text : undefined;
    // It may well be said once more, after the round has ended or lapsed.
    state.offered = toSay ?? state.offered;
    const next = step ? stepReply(reader, profile, onward.slow) : await this.close(onward);
    // A verdict does not wait for the voice.
    if (lead && next.clip) await replier.postDirectly(lead);
    const message = !lead || next.clip ? next : {
      ...next,
      picture: lead.picture,
      paragraphs: [...lead.paragraphs, ...next.paragraphs],
      buttons: [...next.buttons ?? [], ...lead.buttons ?? []],
    };
    await replier.postDirectly(message, toSay);
  }

  private async close({ summary, isStopped = false }: Onward): Promise<Message> {
    const { kind, replier: { db, place, reader, learner: { state } }, profile: { lastDrill } } = this;
    const offersReminder = !isStopped && kind !== 'retry' && !await reminderOf(db, place.learner);
    const ending = { kind: kind!, phrase: state.task?.text, lastDrill, isStopped, offersReminder };
    return summaryReply(reader, summary!, ending);
  }

  private answerStep(command: RoundCommand & { kind: 'choose' | 'skip' }): Promise<void> {
    const { profile, now, replier, replier: { say } } = this;
    if (!profile.round) return replier.postPrivately(notice(say, 'chat.round.none'));
    const isOver = command.step !== undefined && command.step !== stampOf(profile);
    if (isOver) return this.goOn(notice(say, 'chat.round.stepOver'));
    if (command.kind === 'skip') return this.goOn(undefined, { summary: skipStep(profile, now) });
    const answer = answerByEar(profile, command.choice, now);
    return this.goOn(answer && earVerdict(say, answer), { summary: answer?.summary });
  }
}
