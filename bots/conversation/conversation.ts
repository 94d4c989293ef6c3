// Decides what each message means and whether the bot may act on it. Answers leave through the outbox.
import type { Bot } from '../bot.js';
import { candidatesFor, freeSpeech, type Candidate } from '../notes/candidates.js';
import type { Command } from './commands.js';
import { digest } from '../store/digest.js';
import { parseCommand, parseLabelled } from './language/parse.js';
import { commandIn } from './meaning.js';
import { notice, type Message } from '../delivery/message.js';
import { Notes } from '../notes/notes.js';
import { Outbox } from '../delivery/outbox.js';
import { faultInText } from './readable.js';
import { Reminders } from '../practice/reminders.js';
import * as notices from './replies/notices.js';
import { BY_EAR } from '../practice/replies/round.js';
import { withRounds } from '../practice/rounds.js';
import { practiceChannel } from '../store/channels.js';
import { onceOnly, wasHandled } from '../store/events.js';
import { roundAt, saveLearner } from '../store/learners.js';
import { adoptPhrase, isInvitedInThread, isPrivate } from '../store/phrases.js';
import type { ChatFile, ChatMessage, Request } from '../platforms/transport.js';
import { Turn, type Means } from './turn.js';

export class Conversation {
  private readonly means: Omit<Means, 'hasVoice'>;
  private readonly lastInTurn = new Map<string, Promise<unknown>>();

  constructor(private readonly bot: Bot) {
    const [{ transport, rules }, outbox] = [bot, new Outbox(bot)];
    this.means = {
      transport, rules, outbox, notes: new Notes(bot, outbox), reminders: new Reminders(bot, outbox),
      hasFreeSpeech: bot.recogniser.isOn,
    };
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

  private async takeTurn(request: Request, act: (turn: Turn) => Promise<void>): Promise<boolean> {
    const means = { ...this.means, hasVoice: await this.bot.voice.isAvailable() };
    return onceOnly(this.bot.db, request.id, (db) => act(new Turn(means, db, request)));
  }

  private async say(request: Request, message: Message): Promise<void> {
    await this.takeTurn(request, ({ replier }) => replier.say(message));
  }

  /** Whatever must be asked of the platform is asked here, before the transaction. */
  private async obey(request: Request, command: Command): Promise<void> {
    if (command.kind === 'channel' || command.kind === 'post') {
      if (request.direct) return this.say(request, notices.ONLY_IN_CHANNELS);
      if (!await request.mayModerate()) return this.say(request, notices.onlyModerators(this.bot.transport.hints));
    }
    const informed = command.kind === 'remind' ? { ...command, accountZone: await request.timeZone() } : command;
    await this.takeTurn(request, (turn) => turn.obey(informed));
  }

  private async read(request: Request, message: ChatMessage): Promise<boolean> {
    const { db, transport: { hints } } = this.bot;
    const named = request.direct || message.addressed === 'named';
    const asked = named || message.addressed === 'replied' || await isInvitedInThread(db, request);
    const mayListen = asked || Boolean(await practiceChannel(db, request.channel));
    const files = mayListen ? await message.files() : [];
    const audio = files.filter(({ seemsAudio }) => seemsAudio);
    // Whatever is sent to the bot by name goes to the decoder. A channel's pictures and documents do not.
    const notes = audio.length === 0 && named ? files.slice(0, 1) : audio;
    if (notes.length > 0) return this.takeNotes(request, message, notes, asked);
    if (mayListen && message.hidden && hints.hiddenNote) {
      if (await this.isWithinLimit(request)) await this.say(request, notice(...hints.hiddenNote));
    } else if (request.interactive) {
      await this.say(request, notices.NO_RECORDING);
    } else if (files.length === 0) {
      const command = await commandIn(db, request, message, asked);
      if (command) await this.obey(request, command);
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
      else if (asked) await this.say(request, notices.NOT_YOUR_NOTE);
    }
    return accepted;
  }

  private async takeNote(request: Request, message: ChatMessage, file: ChatFile): Promise<boolean> {
    if (!await this.isWithinLimit(request)) return false;
    return this.takeTurn(request, async ({ replier, replier: { db } }) => {
      // Only the label settles it. "Check this: is it better?" is one more text to try.
      const labelled = parseLabelled(message.text.trim());
      const stated = labelled?.kind === 'text' ? labelled.text : undefined;
      const fault = stated === undefined ? undefined : faultInText(stated);
      // After a fault the note waits for a better text, and is not scored against some other one.
      const candidates = stated === undefined ? await candidatesFor(db, request, message)
        : fault ? [] : [{ text: stated, isShown: !isPrivate(request) }];
      // Any other text becomes the current one only once a note has been scored against it.
      await (stated && !fault ? adoptPhrase(db, request, stated, !isPrivate(request)) : saveLearner(db, request));
      if (stated && request.direct) await withRounds(replier, (rounds) => rounds.leave());
      const isInRound = Boolean(await roundAt(db, request));
      const tried = fault ? [] : this.orFreeSpeech(request, candidates, isInRound, parseCommand(message.text));
      // Only a listening step has no text.
      if (isInRound && tried.length === 0 && !fault) return withRounds(replier, (rounds) => rounds.goOn(BY_EAR));
      await this.means.notes.accept(db, request, file.source, tried, fault);
    });
  }

  /** Talk in a channel is written down only if its speaker asks, by a caption or by a command of their own. */
  private orFreeSpeech(request: Request, candidates: Candidate[], isInRound: boolean, caption?: Command): Candidate[] {
    if (!this.means.hasFreeSpeech) return candidates;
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
    if (warn) await this.say(request, notices.tooManyNotes(rules.notesPerMinute, wait));
    else await onceOnly(db, request.id, async () => {});
    return false;
  }
}
