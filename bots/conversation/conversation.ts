// Decides what each message means and whether the bot may act on it. Answers leave through the outbox.
import { findLanguage } from '../../core/language/languages.js';
import { coded, type Coded } from '../../core/language/types.js';
import type { Bot } from '../bot.js';
import { Outbox } from '../delivery/outbox.js';
import { Replier, speakerOf } from '../delivery/replier.js';
import { notice } from '../delivery/wording.js';
import { candidatesFor, freeSpeech, type Candidate } from '../notes/candidates.js';
import { Notes } from '../notes/notes.js';
import type { ChatFile, ChatMessage, Request } from '../platforms/transport.js';
import { Phrases } from '../practice/phrases.js';
import { Reminders } from '../practice/reminders.js';
import { Rounds } from '../practice/rounds.js';
import { practiceChannel } from '../store/channels.js';
import { digest } from '../store/digest.js';
import { onceOnly, wasHandled } from '../store/events.js';
import { readLearner } from '../store/learners.js';
import { isInvitedInThread, isPrivate } from '../store/phrases.js';
import type { Command } from './commands.js';
import { commandIn } from './meaning.js';
import { faultInText } from './readable.js';
import { Turn, type Means } from './turn.js';
import { languageOf } from './understanding/examples.js';
import { learnExamples } from './understanding/intents.js';
import { understandExactly, understandLabel } from './understanding/understand.js';

export class Conversation {
  private readonly outbox: Outbox;
  private readonly means: Means;
  private readonly lastInTurn = new Map<string, Promise<unknown>>();

  constructor(private readonly bot: Bot) {
    this.outbox = new Outbox(bot);
    this.means = { notes: new Notes(bot, this.outbox), reminders: new Reminders(bot, this.outbox) };
    if (bot.role === 'web') learnExamples();
  }

  /** Once this resolves, the command will be answered even if the process dies. */
  command(request: Request, command: Command): Promise<void> {
    return this.inTurn(request, () => this.obey(request, command));
  }

  /** Likewise for a message. Resolves to whether a note was accepted. */
  message(request: Request, message: ChatMessage): Promise<boolean> {
    return this.inTurn(request, () => this.read(request, message));
  }

  /** A text and the note that follows it must be handled in that order. */
  private inTurn<T>({ learner }: Request, work: () => Promise<T>): Promise<T> {
    const result = (this.lastInTurn.get(learner) ?? Promise.resolve()).then(work);
    const settled = result.catch(() => {}).then(() => {
      if (this.lastInTurn.get(learner) === settled) this.lastInTurn.delete(learner);
    });
    this.lastInTurn.set(learner, settled);
    return result;
  }

  /** Whatever must be asked of the platform is asked before the transaction. `typed` may show their language. */
  private async takeTurn(request: Request, act: (replier: Replier) => Promise<void>, typed = ''): Promise<boolean> {
    const { state, profile } = await readLearner(this.bot.db, request.learner);
    const known = state.locale ?? (profile.settings.language ? undefined : (await request.account()).locale);
    const locale = findLanguage(known) && findLanguage(known) !== 'en' ? known : languageOf(typed) ?? known;
    const speaker = await speakerOf(this.bot, this.outbox);
    return onceOnly(this.bot.db, request.id, (db) => Replier.lend(speaker, db, request, request.route, (replier) => {
      replier.learner.state.locale = locale;
      return act(replier);
    }));
  }

  private async say(request: Request, message: Coded): Promise<void> {
    await this.takeTurn(request, (replier) => (request.direct ? replier.tell(message) : replier.mention(message)));
  }

  private async obey(request: Request, command: Command, typed?: string): Promise<void> {
    if (command.kind === 'channel' || command.kind === 'post') {
      const { platform } = this.bot.transport;
      if (request.direct) return this.say(request, coded('chat.channel.only'));
      if (!await request.mayModerate()) return this.say(request, coded('chat.channel.moderators', { platform }));
    }
    const informed = command.kind === 'remind' ? { ...command, accountZone: (await request.account()).zone } : command;
    await this.takeTurn(request, (replier) => new Turn(this.means, replier, request).obey(informed, typed), typed);
  }

  private async read(request: Request, message: ChatMessage): Promise<boolean> {
    const { db } = this.bot;
    const named = request.direct || message.addressed === 'named';
    const asked = named || message.addressed === 'replied' || await isInvitedInThread(db, request);
    const mayListen = asked || Boolean(await practiceChannel(db, request.channel));
    const files = mayListen ? await message.files() : [];
    const audio = files.filter(({ seemsAudio }) => seemsAudio);
    // Whatever is sent to the bot by name goes to the decoder. A channel's pictures and documents do not.
    const notes = audio.length === 0 && named ? files.slice(0, 1) : audio;
    if (notes.length > 0) return this.takeNotes(request, message, notes, asked);
    if (mayListen && message.hidden) {
      const advice = coded('chat.hiddenNote', { item: coded('chat.menuItem') });
      if (await this.isWithinLimit(request)) await this.say(request, advice);
    } else if (request.interactive) {
      await this.say(request, coded('chat.noRecording'));
    } else if (files.length === 0) {
      const command = await commandIn(db, request, message, asked);
      if (command) await this.obey(request, command, command.kind === 'text' ? undefined : message.text);
    }
    return false;
  }

  private async takeNotes(request: Request, message: ChatMessage, files: ChatFile[], asked: boolean): Promise<boolean> {
    // Answered when its file was hidden, and now read again after a restart.
    if (await wasHandled(this.bot.db, request.id)) return false;
    let accepted = false;
    for (const file of request.interactive ? files.slice(0, 1) : files) {
      const forFile = { ...request, id: `${request.id}:${file.id}` };
      if (!file.foreign) accepted = await this.takeNote(forFile, message, file) || accepted;
      else if (asked) await this.say(request, coded('chat.notYourNote'));
    }
    return accepted;
  }

  private async takeNote(request: Request, message: ChatMessage, file: ChatFile): Promise<boolean> {
    if (!await this.isWithinLimit(request)) return false;
    return this.takeTurn(request, async (replier) => {
      // Only the label settles it. "Check this: is it better?" is one more text to try.
      const labelled = understandLabel(message.text.trim());
      const stated = labelled?.kind === 'text' ? labelled.text : undefined;
      const fault = stated === undefined ? undefined : faultInText(stated);
      // After a fault the note waits for a better text, and is not scored against some other one.
      const candidates = stated === undefined ? await candidatesFor(replier, request, message)
        : fault ? [] : [{ text: stated, isShown: !isPrivate(request) }];
      // Any other text becomes the current one only once a note has been scored against it.
      if (stated && !fault) await new Phrases(replier, request).adopt(stated);
      if (stated && request.direct) new Rounds(replier).leave();
      const isInRound = request.direct && replier.learner.profile.round !== undefined;
      const tried = fault ? [] : this.orFreeSpeech(request, candidates, isInRound, understandExactly(message.text));
      // Only a listening step has no text.
      const isByEar = isInRound && tried.length === 0 && !fault;
      if (isByEar) return new Rounds(replier).goOn(notice(replier.say, 'chat.round.byEar'));
      await this.means.notes.accept(replier, request, file.source, tried, fault);
    });
  }

  /** Talk in a channel is written down only if its speaker asks, by a caption or by a command of their own. */
  private orFreeSpeech(request: Request, candidates: Candidate[], isInRound: boolean, caption?: Command): Candidate[] {
    if (!this.bot.recogniser.isOn) return candidates;
    if (caption?.kind === 'talk') return [freeSpeech(request)];
    // A step's word that came out badly would be written down as some other word, and scored as that.
    if (!isPrivate(request) || isInRound) return candidates;
    return [...candidates, freeSpeech(request, { missedText: candidates.some(({ isGuess }) => !isGuess) })];
  }

  /** False for a repeated event too, which must not use up the allowance. Says so once, however many notes follow. */
  private async isWithinLimit(request: Request): Promise<boolean> {
    const { db, limits, rules } = this.bot;
    if (await wasHandled(db, request.id)) return false;
    const key = digest(request.learner);
    const wait = await limits.use(`bot-notes:${key}`, rules.notesPerMinute);
    if (wait === 0) return true;
    const warn = request.interactive || await limits.use(`bot-warnings:${key}`, 1, wait) === 0;
    if (warn) await this.say(request, coded('chat.tooManyNotes', { count: rules.notesPerMinute, seconds: wait }));
    else await onceOnly(db, request.id, async () => {});
    return false;
  }
}
