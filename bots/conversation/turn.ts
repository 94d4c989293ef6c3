import { RESUME } from './buttons.js';
import type { Command, Remark, Subject } from './commands.js';
import { countWords } from './language/words.js';
import type { Message } from '../delivery/message.js';
import type { Notes } from '../notes/notes.js';
import { Phrases } from '../practice/phrases.js';
import { faultInText, ifReadable } from './readable.js';
import type { Reminders } from '../practice/reminders.js';
import { Replier, type Speaker } from '../delivery/replier.js';
import { NO_FREE_SPEECH, NOTHING_TO_CORRECT } from '../notes/replies/free-speech.js';
import { mouthReply } from '../practice/replies/hearing.js';
import { help, notEnglish, toRemark, toTalk, type Abilities } from './replies/help.js';
import * as notices from './replies/notices.js';
import { progressReply } from '../practice/replies/progress.js';
import { remindersEnded } from '../practice/replies/reminders.js';
import { withRounds } from '../practice/rounds.js';
import { nameChannel } from '../store/channels.js';
import {
  exportLearner, forgetLearner, learnerRow, profileOf, recentTries, roundAt, saveLearner,
} from '../store/learners.js';
import { adoptPhrase, isPrivate, offerWords, setLastHeard } from '../store/phrases.js';
import { deleteReminder, dropZonelessReminder } from '../store/reminders.js';
import type { BotDatabase } from '../store/schema.js';
import type { Request } from '../platforms/transport.js';
import { correctTalk, supplyText, takeAsTalk, waitingNotes } from '../notes/waiting-notes.js';

/** After these, the question of a time zone is still open. */
const NO_CHANGE_OF_SUBJECT: Command['kind'][] = ['remind', 'remark', 'unclear', 'stop', 'help'];

export interface Means extends Speaker {
  notes: Notes;
  reminders: Reminders;
  hasFreeSpeech: boolean;
}

/** Carries out one command, inside the transaction `db`. Whoever calls it has checked who may moderate. */
export class Turn {
  readonly replier: Replier;
  private readonly phrases: Phrases;

  constructor(private readonly means: Means, private readonly db: BotDatabase, private readonly request: Request) {
    this.replier = new Replier(means, db, request, request.route);
    this.phrases = new Phrases(this.replier, request);
  }

  async obey(command: Command): Promise<void> {
    const { db, request, replier, phrases, means } = this;
    if (request.direct) await saveLearner(db, request);
    if (request.direct && !NO_CHANGE_OF_SUBJECT.includes(command.kind)) await dropZonelessReminder(db, request.learner);
    if (command.kind !== 'hear' && command.kind !== 'remark') await setLastHeard(db, request.learner, undefined);
    switch (command.kind) {
      case 'help': return replier.say(await this.withWayBack(help(this.abilities)));
      case 'remark': return this.answerRemark(command.remark, command.text);
      case 'unclear': return this.answerTalk(command.text, command.subject);
      case 'unknown-sound': return replier.say(notices.unknownSound(command.name, replier.hints));
      case 'mouth': return replier.say(await this.withWayBack(mouthReply(command, means.hasVoice)));
      case 'progress': return this.showProgress();
      case 'why': return this.explain();
      case 'export': return replier.sayPrivately(notices.exported(await exportLearner(db, request.learner)));
      case 'forget': return this.forget();
      case 'phrase': return phrases.offer(command);
      case 'next': case 'another': case 'continue': return this.moveOn(command.kind);
      case 'text': return this.takeText(command.text, command.isGuess);
      case 'topic': case 'talk': return this.talk(command.kind);
      case 'meant': return this.correct(command.text);
      case 'again': return command.previous ? phrases.goBack() : phrases.repeat(command.textId);
      case 'hear': return phrases.play(command);
      case 'remind': return means.reminders.ask(replier, command);
      case 'stop': return this.stop(command.only);
      case 'post': return phrases.post(command);
      case 'channel':
        await nameChannel(db, request.channel, command.on);
        return replier.say(notices.channelNamed(command.on));
      default: return withRounds(replier, (rounds) => rounds.obey(command));
    }
  }

  private get abilities(): Abilities {
    const { hasVoice, hasFreeSpeech, rules: { keepAudio } } = this.means;
    return { hints: this.replier.hints, direct: this.request.direct, hasVoice, hasFreeSpeech, keepAudio };
  }

  /** What is said beside a round pushes its step out of sight. */
  private async withWayBack(message: Message): Promise<Message> {
    return await roundAt(this.db, this.request) ? { ...message, buttons: [RESUME, ...message.buttons ?? []] } : message;
  }

  private async answerRemark(remark: Remark, text: string): Promise<void> {
    // Few would practise "ok", and many "How are you?".
    const toPractise = countWords(text) > 1 ? ifReadable(text) : undefined;
    await this.replier.say(await this.withWayBack(toRemark(remark, this.abilities, toPractise)));
  }

  /** The current phrase stays. Should they simply read the new words aloud, that is scored too. */
  private async answerTalk(text: string, subject?: Subject): Promise<void> {
    const readable = ifReadable(text);
    if (readable) await offerWords(this.db, this.request, readable);
    const answer = readable || subject ? toTalk(subject, this.abilities, readable) : notEnglish(this.abilities);
    const message = await this.withWayBack(answer);
    // Its button deletes the data of whoever presses it.
    await (subject === 'deletion' ? this.replier.sayPrivately(message) : this.replier.say(message));
  }

  private async showProgress(): Promise<void> {
    const { db, request: { learner } } = this;
    const [tries, profile] = [await recentTries(db, learner), profileOf(await learnerRow(db, learner))];
    await this.replier.sayPrivately(await this.withWayBack(progressReply(tries, profile, Date.now())));
  }

  private async explain(): Promise<void> {
    const { explanation } = await learnerRow(this.db, this.request.learner) ?? {};
    const message = explanation ? JSON.parse(explanation) as Message : notices.NOTHING_TO_EXPLAIN;
    await this.replier.sayPrivately(await this.withWayBack(message));
  }

  private async forget(): Promise<void> {
    const recordings = await forgetLearner(this.db, this.request.learner);
    for (const id of recordings) await this.means.notes.dropAudio(this.db, id);
    await this.replier.say(notices.FORGOTTEN);
  }

  /** In a round "next" and "another" skip a step, and after a drill "another" stays on its contrast. */
  private async moveOn(word: 'next' | 'another' | 'continue'): Promise<void> {
    const { request, replier } = this;
    const { round, lastDrill: target } = profileOf(await learnerRow(this.db, request.learner));
    if (request.direct && round) {
      return withRounds(replier, (rounds) => (word === 'continue' ? rounds.goOn() : rounds.obey({ kind: 'skip' })));
    }
    const isDrill = request.direct && word === 'another' && target;
    return isDrill ? withRounds(replier, (rounds) => rounds.obey({ kind: 'drill', target })) : this.phrases.offer({});
  }

  private async takeText(text: string, isGuess = false): Promise<void> {
    const { db, request, replier } = this;
    const fault = faultInText(text);
    if (fault) return replier.say(notices.unreadable(fault, replier.hints));
    if (!await supplyText(this.means.notes, db, request, { text, isGuess })) return this.phrases.take(text);
    if (!isGuess) await adoptPhrase(db, request, text, !isPrivate(request));
  }

  private async talk(word: 'topic' | 'talk'): Promise<void> {
    const { db, request, means: { notes, hasFreeSpeech } } = this;
    if (!hasFreeSpeech) return this.replier.say(NO_FREE_SPEECH);
    if (word === 'topic' || !await takeAsTalk(notes, db, request)) await this.phrases.offerTopic();
  }

  /** "I said: …" also answers "What did you read?". */
  private async correct(meant: string): Promise<void> {
    const { db, request, means: { notes } } = this;
    if (await correctTalk(notes, db, request, meant)) return;
    const isAwaited = (await waitingNotes(db, request)).length > 0;
    await (isAwaited ? this.takeText(meant) : this.replier.say(NOTHING_TO_CORRECT));
  }

  private async stop(only?: 'round' | 'reminders'): Promise<void> {
    const { db, request, replier } = this;
    const reminder = only === 'round' ? undefined : await deleteReminder(db, request.learner);
    const isInRound = only !== 'reminders' && Boolean(profileOf(await learnerRow(db, request.learner)).round);
    // In a round, "stop" may have been meant for the round alone.
    const ended = reminder && remindersEnded(isInRound ? reminder : undefined);
    if (isInRound) return withRounds(replier, (rounds) => rounds.stop(ended));
    await replier.sayPrivately(ended ?? notices.NOTHING_TO_STOP[only ?? 'either']);
  }
}
