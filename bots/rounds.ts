// The practice loop in a chat. Rounds run by direct message, since they show what a learner is weak at.
import {
  answerByEar, currentStep, dropListening, skipStep, startDrill, startPlacement, startToday, startWord, stopRound,
  suggestDrill, type Summary,
} from '../core/practice/loop.js';
import type { Profile, Round } from '../core/practice/profile.js';
import type { RoundCommand } from './commands.js';
import { line, type Message, type Paragraph, type Picture } from './message.js';
import { bareWords } from './remarks.js';
import type { Replier } from './replier.js';
import * as notices from './replies/notices.js';
import { stepId, stepReply, summaryReply, verdictLines } from './replies/round.js';
import { saveLearner, type Learner } from './store/learners.js';
import { buttonPhrase } from './store/phrases.js';
import { reminderOf } from './store/reminders.js';

/** The choice that a typed word or number makes, if the current step is one of listening. */
export function choiceIn(profile: Profile, typed: string): RoundCommand | undefined {
  const [step, words] = [currentStep(profile), bareWords(typed)];
  if (step?.kind !== 'listen') return undefined;
  // Choices of stress differ only in their capitals.
  const named = step.choices.filter((choice) => bareWords(choice) === words);
  const choice = /^\d$/.test(words) ? Number(words) - 1 : step.choices.indexOf(named.length > 1 ? typed : named[0]);
  return choice in step.choices ? { kind: 'choose', step: stepId(profile), choice } : undefined;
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
        if (!target) return replier.sayPrivately(notices.whichSound(replier.speaker.transport.hints));
        startDrill(profile, target, now);
        return this.goOn();
      }
      case 'word': {
        const text = await buttonPhrase(replier.db, command.textId);
        if (text === undefined) return replier.say(notices.TEXT_FORGOTTEN);
        startWord(profile, { kind: 'word', text, sounds: command.sounds }, now);
        return this.goOn();
      }
      default: return this.answerStep(command);
    }
  }

  /** False if there was no round. */
  async stop(before: Paragraph[]): Promise<boolean> {
    const summary = stopRound(this.profile, this.now);
    if (summary) await this.goOn(before, summary);
    return Boolean(summary);
  }

  /** Shows the current step, or the `summary` of a round that has ended. `picture` goes with `before`. */
  async goOn(before: Paragraph[] = [], summary?: Summary, picture?: Picture): Promise<void> {
    const { profile, replier, learner } = this;
    const { hasVoice, transport: { hints } } = replier.speaker;
    this.round = profile.round ?? this.round;
    if (!hasVoice) dropListening(profile);
    const step = currentStep(profile);
    const next = step ? stepReply(profile, hints, hasVoice, learner.voice) : await this.close(summary!);
    // A verdict does not wait for the voice.
    if (next.clip && before.length > 0) await replier.sayDirectly({ paragraphs: before, picture });
    const message: Message = next.clip ? next : { ...next, picture, paragraphs: [...before, ...next.paragraphs] };
    await replier.sayDirectly(message, step?.kind === 'say' ? step.text : undefined);
  }

  private async close(summary: Summary): Promise<Message> {
    const { db, place } = this.replier;
    const last = this.round!.steps.at(-1)!;
    // They may well say it once more.
    await saveLearner(db, place, { offered_phrase: last.text });
    const isReminded = Boolean(await reminderOf(db, place.learner));
    return summaryReply(summary, this.round!, this.learner.phrase, isReminded);
  }

  private async answerStep(command: RoundCommand & { kind: 'choose' | 'skip' }): Promise<void> {
    const { profile, now } = this;
    if (!profile.round) return this.replier.sayPrivately(notices.NO_ROUND);
    if (command.step !== undefined && command.step !== stepId(profile)) {
      return this.goOn([line('That step is over. This is the current one.')]);
    }
    if (command.kind === 'skip') return this.goOn([], skipStep(profile, now));
    const answer = answerByEar(profile, command.choice, now);
    return this.goOn(answer ? verdictLines(answer) : [], answer?.summary);
  }
}
