import { currentStep } from '../../core/practice/loop.js';
import type { Replier } from '../delivery/replier.js';
import { notice } from '../delivery/wording.js';
import { Corrections } from '../notes/corrections.js';
import { Explanations } from '../notes/explanations.js';
import type { Notes } from '../notes/notes.js';
import { supplyText, takeAsTalk, waitingNotes } from '../notes/waiting-notes.js';
import type { Request } from '../platforms/transport.js';
import { Hearings } from '../practice/hearings.js';
import { Phrases } from '../practice/phrases.js';
import type { Reminders } from '../practice/reminders.js';
import { progressReply } from '../practice/replies/progress.js';
import { remindersEnded } from '../practice/replies/reminders.js';
import { Rounds } from '../practice/rounds.js';
import { nameChannel } from '../store/channels.js';
import { exportLearner, forgetLearner } from '../store/learners.js';
import { deleteReminder } from '../store/reminders.js';
import { answerOn, help, notUnderstood, simpleHelp } from './answers.js';
import { button, inLabel, parseAction } from './buttons.js';
import { Choices } from './choices.js';
import { SMALL_TALK, type Command, type Correction, type Subject } from './commands.js';
import { nextStep } from './next-step.js';
import { faultInText, ifReadable } from './readable.js';
import { freshFeedback } from './state.js';
import { mayBeText } from './understanding/understand.js';

/** After these, a question about a time zone or a word is still open. */
const NO_CHANGE_OF_SUBJECT: Command['kind'][] = ['remind', 'remark', 'unclear', 'help'];

export interface Means {
  notes: Notes;
  reminders: Reminders;
}

/** Carries out one command, inside the replier's transaction. Whoever calls it has checked who may moderate. */
export class Turn {
  private readonly phrases: Phrases;
  private readonly hearings: Hearings;
  private readonly choices: Choices;
  private readonly rounds: Rounds;

  constructor(private readonly means: Means, private readonly replier: Replier, private readonly request: Request) {
    this.phrases = new Phrases(replier, request);
    this.hearings = new Hearings(replier, this.phrases);
    this.choices = new Choices(replier, this.phrases);
    this.rounds = new Rounds(replier);
  }

  /** `typed` is the message that was taken for the command. If it is read aloud instead, that is scored too. */
  async obey(command: Command, typed = ''): Promise<void> {
    const { state } = this.replier.learner;
    if (state.question?.about !== 'welcome' && !NO_CHANGE_OF_SUBJECT.includes(command.kind)) delete state.question;
    if (command.kind !== 'hear' && command.kind !== 'remark') delete state.heard;
    // A correction is a transcript, which must go with its recording.
    const isOffered = mayBeText(typed) && command.kind !== 'meant' && command.kind !== 'correct';
    const offered = isOffered ? await this.phrases.offerWords(typed) : undefined;
    await this.carryOut(command);
    // "I work in a hospital." may have been answered with a phrase, which clears what was on offer.
    if (state.task?.text) state.offered ??= offered;
  }

  private async carryOut(command: Command): Promise<void> {
    const { request, replier, phrases, hearings, choices, rounds, means } = this;
    const { db, reader, learner: { profile } } = replier;
    switch (command.kind) {
      case 'help': return replier.post(help(reader));
      case 'start': return choices.welcome();
      case 'settings': return choices.show();
      case 'ask': return choices.ask(command.about);
      case 'set': return choices.set(command.settings);
      case 'remark': return this.answerRemark(command.subject, command.text);
      case 'unclear': return replier.post(notUnderstood(reader, await phrases.offerWords(command.text)));
      case 'unknown-sound': return replier.tell('chat.unknownSound', { name: inLabel(command.name), ...reader.typed });
      case 'progress': return replier.postPrivately(progressReply(reader, profile, Date.now()));
      case 'why': case 'details': case 'retry': return new Explanations(replier).obey(command);
      case 'simpler': return this.simplify(false, command.score);
      case 'easier': return this.simplify(true);
      case 'export': return this.export();
      case 'forget': return this.forget();
      case 'phrase': return phrases.offer(command);
      case 'next': case 'another': case 'continue': return this.moveOn(command.kind);
      case 'text': return this.takeText(command.text, command.isGuess);
      case 'topic': case 'talk': return this.talk(command.kind);
      case 'meant': case 'correct': return this.correct(command);
      case 'again': return phrases.repeat(command.textId);
      case 'back': return phrases.goBack();
      case 'hear': return hearings.play(command);
      case 'mouth': return hearings.showMouth(command);
      case 'mend': return hearings.mend(command.text);
      case 'remind': return means.reminders.ask(replier, command);
      case 'stop': return this.stop(command.only);
      case 'skip': return profile.round || command.step ? rounds.obey(command) : this.moveOn('next');
      case 'post': return phrases.post(command);
      case 'channel':
        await nameChannel(db, request.channel, command.on);
        return replier.mention(command.on ? 'chat.channel.on' : 'chat.channel.off');
      default: return rounds.obey(command);
    }
  }

  private async answerRemark(subject: Subject, text = ''): Promise<void> {
    const { replier, replier: { reader, learner: { profile } } } = this;
    const isNew = reader.direct && !profile.settings.language && !profile.round;
    if (subject === 'greeting' && isNew) return this.choices.welcome();
    // Few would practise "ok" or "hi there", and many "How are you?".
    const isOffered = mayBeText(text) && (SMALL_TALK.includes(subject) || text.endsWith('.'));
    const answer = answerOn(subject, reader, isOffered ? ifReadable(text) : undefined);
    // Its button deletes the data of whoever presses it.
    await (subject === 'deletion' ? replier.postPrivately(answer) : replier.post(answer));
  }

  /** "Easier" is about the tip if one has just been given, and otherwise about the phrase. */
  private simplify(mayMeanPhrase: boolean, score?: string): Promise<void> {
    const { replier, replier: { reader, learner: { state, profile } } } = this;
    if (score || freshFeedback(state)) return new Explanations(replier).obey({ kind: 'simpler', score });
    if (mayMeanPhrase && !(reader.direct && profile.round)) return this.phrases.offer({ shift: 'easier' });
    return replier.post(simpleHelp(reader));
  }

  private async export(): Promise<void> {
    const { replier, replier: { db, say } } = this;
    const value = await exportLearner(db, this.request.learner);
    const json = { name: 'my-data.json', alt: say('chat.export.alt'), value };
    await replier.postPrivately({ ...notice(say, 'chat.export.text'), json });
  }

  private async forget(): Promise<void> {
    const { replier, replier: { db, say } } = this;
    for (const id of await forgetLearner(db, this.request.learner)) await this.means.notes.dropAudio(db, id);
    await replier.post({ ...notice(say, 'chat.forgotten'), buttons: [button(say, 'start')], standsAlone: true });
  }

  /** In a round "next" and "another" skip a step, and after a drill "another" stays on its target. */
  private moveOn(word: 'next' | 'another' | 'continue'): Promise<void> {
    const { rounds, request: { direct }, replier: { say, learner, learner: { profile, state } } } = this;
    if (direct && currentStep(profile)) return word === 'continue' ? rounds.goOn() : rounds.obey({ kind: 'skip' });
    if (word === 'continue') return this.obey(parseAction(nextStep(say, learner, direct).action));
    if (direct && word === 'next' && state.question?.about === 'welcome') return this.choices.welcome();
    const target = direct && word === 'another' ? profile.lastDrill : undefined;
    return target ? rounds.obey({ kind: 'drill', target }) : this.phrases.offer({});
  }

  private async takeText(text: string, isGuess = false): Promise<void> {
    const { request, replier, phrases } = this;
    const fault = faultInText(text);
    if (fault) return replier.tell(fault);
    if (!await supplyText(this.means.notes, replier, request, { text, isGuess })) return phrases.take(text);
    if (!isGuess) await phrases.adopt(text);
  }

  private async talk(word: 'topic' | 'talk'): Promise<void> {
    const { request, replier } = this;
    if (!replier.reader.hasFreeSpeech) return replier.tell('chat.free.off');
    if (word === 'topic' || !await takeAsTalk(this.means.notes, replier, request)) await this.phrases.offerTopic();
  }

  /** "I said: …" also answers "What did you read?". */
  private async correct(command: Correction): Promise<void> {
    const { request, replier, replier: { db, learner, learner: { state } } } = this;
    if (await new Corrections(this.means.notes, replier, request).obey(command)) return;
    const isAwaited = command.kind === 'meant' && (await waitingNotes(db, request, learner)).length > 0;
    if (isAwaited) return this.takeText(command.text);
    // "I said ship, not sheep" under the score of a reading disputes it.
    const isDispute = command.kind === 'meant' && state.task?.text && freshFeedback(state);
    await (isDispute ? replier.post(answerOn('dispute', replier.reader)) : replier.tell('chat.free.nothingToCorrect'));
  }

  private async stop(only?: 'round' | 'reminders'): Promise<void> {
    const { replier, replier: { db, say, learner: { profile } } } = this;
    const reminder = only === 'round' ? undefined : await deleteReminder(db, this.request.learner);
    const isInRound = only !== 'reminders' && profile.round !== undefined;
    // "Stop" alone may have been meant for something else.
    const ended = reminder && remindersEnded(say, only ? undefined : reminder);
    if (isInRound) return this.rounds.stop(ended);
    await replier.postPrivately(ended ?? notice(say, only === 'reminders' ? 'chat.reminder.none' : 'chat.stopped'));
  }
}
