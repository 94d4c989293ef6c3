import { anyTopic } from '../core/bank/topics.js';
import { stopRound } from '../core/practice/loop.js';
import { candidatesFor } from './candidates.js';
import { choosePhrase } from './choose.js';
import type { Command, Hearing, PhraseWish, ReminderWish, RoundCommand } from './commands.js';
import type { Message } from './message.js';
import type { Notes } from './notes.js';
import { faultInText, ifReadable } from './readable.js';
import type { Remark } from './remarks.js';
import type { Reminders } from './reminders.js';
import { Replier, type Speaker } from './replier.js';
import { NO_FREE_SPEECH, NOTHING_TO_CORRECT, topic } from './replies/free-speech.js';
import { hearing, NO_VOICE } from './replies/hearing.js';
import { invitation, invitationForEveryone } from './replies/invitation.js';
import * as notices from './replies/notices.js';
import { progressReply, weakestSounds } from './replies/progress.js';
import { REMINDERS_ENDED, reminderSet, WHICH_ZONE } from './replies/reminders.js';
import { Rounds } from './rounds.js';
import { nameChannel, practiceChannel, setChannelPhrase } from './store/channels.js';
import {
  exportLearner, forgetLearner, learnerRow, profileOf, recentTries, saveLearner, withLearner,
} from './store/learners.js';
import { adoptPhrase, buttonPhrase, EVERYONE, isPrivate, isShownAt, markShown } from './store/phrases.js';
import { deleteReminder, reminderOf } from './store/reminders.js';
import type { BotDatabase } from './store/schema.js';
import type { Request } from './transport.js';

const USUAL_REMINDER_MINUTE = 18 * 60;
const SOUNDS_AIMED_AT = 3;

export interface Means extends Speaker {
  notes: Notes;
  reminders: Reminders;
  hasFreeSpeech: boolean;
}

/** Carries out one command, inside the transaction `db`. Whoever calls it has checked who may moderate. */
export class Turn {
  private readonly replier: Replier;

  constructor(private readonly means: Means, private readonly db: BotDatabase, private readonly request: Request) {
    this.replier = new Replier(means, db, request, request.route);
  }

  say(message: Message): Promise<void> {
    return this.replier.say(message);
  }

  async obey(command: Command): Promise<void> {
    const { db, request, means: { transport: { hints }, rules } } = this;
    if (request.direct) await saveLearner(db, request);
    switch (command.kind) {
      case 'help': return this.say(notices.help(hints, rules.keepAudio));
      case 'remark': return this.answerRemark(command.remark, command.text);
      case 'unclear': return this.askWhatIsMeant(command.text);
      case 'unknown-sound': return this.say(notices.unknownSound(command.name, hints));
      case 'progress': return this.showProgress();
      case 'why': return this.explain();
      case 'export': return this.replier.sayPrivately(notices.exported(await exportLearner(db, request.learner)));
      case 'forget': return this.forget();
      case 'phrase': return this.offerPhrase(command);
      case 'next': case 'another': return this.moveOn(command.kind);
      case 'text': return this.takeText(command.text);
      case 'topic': case 'talk': return this.talk(command.kind);
      case 'meant': return this.correct(command.text);
      case 'again': return this.repeat(command.textId);
      case 'hear': return this.play(command);
      case 'remind': return this.remind(command);
      case 'stop': return this.stop();
      case 'post': return this.post(command);
      case 'channel':
        await nameChannel(db, request.channel, command.on);
        return this.say(notices.channelNamed(command.on));
      default: return this.inRound(command);
    }
  }

  private withRounds<T>(work: (rounds: Rounds) => Promise<T>): Promise<T> {
    return withLearner(this.db, this.request, (learner) => work(new Rounds(this.replier, learner)));
  }

  private inRound(command: RoundCommand): Promise<void> {
    return this.withRounds((rounds) => rounds.obey(command));
  }

  private answerRemark(remark: Remark, text: string): Promise<void> {
    const { transport: { hints }, rules } = this.means;
    if (remark === 'greeting') return this.say(notices.help(hints, rules.keepAudio));
    return this.say(notices.toRemark(remark, ifReadable(text)));
  }

  /** The current phrase stays. Should they simply read the new words aloud, that is scored too. */
  private async askWhatIsMeant(text: string): Promise<void> {
    if (faultInText(text)) return this.takeText(text);
    await saveLearner(this.db, this.request, { offered_phrase: text });
    if (!isPrivate(this.request)) await markShown(this.db, this.request.room, this.request.learner, text);
    await this.say(notices.unclear(text));
  }

  private async showProgress(): Promise<void> {
    const { db, request: { learner } } = this;
    const [tries, profile] = [await recentTries(db, learner), profileOf(await learnerRow(db, learner))];
    await this.replier.sayPrivately(progressReply(tries, profile, Date.now()));
  }

  private async explain(): Promise<void> {
    const { explanation } = await learnerRow(this.db, this.request.learner) ?? {};
    await (explanation ? this.replier.sayPrivately(JSON.parse(explanation)) : this.say(notices.NOTHING_TO_EXPLAIN));
  }

  private async forget(): Promise<void> {
    const recordings = await forgetLearner(this.db, this.request.learner);
    for (const id of recordings) await this.means.notes.dropAudio(this.db, id);
    await this.say(notices.FORGOTTEN);
  }

  /** In a round this skips a step, and after a drill "another" stays on its contrast. */
  private async moveOn(word: 'next' | 'another'): Promise<void> {
    const { round, lastDrill } = profileOf(await learnerRow(this.db, this.request.learner));
    if (!this.request.direct) return this.offerPhrase({});
    if (round) return this.inRound({ kind: 'skip' });
    return word === 'another' && lastDrill ? this.inRound({ kind: 'drill', target: lastDrill }) : this.offerPhrase({});
  }

  private async offerPhrase(wish: PhraseWish): Promise<void> {
    const { db, request } = this;
    const [learner, tries] = [await learnerRow(db, request.learner), await recentTries(db, request.learner)];
    const weak = weakestSounds(profileOf(learner), Date.now()).slice(0, SOUNDS_AIMED_AT);
    const sound = wish.sound ?? weak.at(Math.floor(Math.random() * weak.length))?.sound;
    const recent = [learner?.phrase ?? '', ...tries.map(({ text }) => text)];
    if (wish.level) await saveLearner(db, request, { level: wish.level });
    const text = choosePhrase(wish.level ?? learner?.level ?? 'beginner', sound, recent);
    // The bank's words are nobody's secret, but which sound a learner is weak at is.
    await this.invite(text, true, request.direct ? sound : wish.sound);
  }

  private async takeText(text: string): Promise<void> {
    const { db, request, means: { notes, transport: { hints } } } = this;
    const fault = faultInText(text);
    if (fault) return this.say(notices.unreadable(fault, hints));
    const wasAwaited = await notes.supplyText(db, request, text);
    if (wasAwaited) return adoptPhrase(db, request, text, !isPrivate(request));
    await this.invite(text, !request.interactive || await this.invitesInChannel());
  }

  /** A topic is answered by direct message, where a note with no phrase is free speech. */
  private async talk(word: 'topic' | 'talk'): Promise<void> {
    const { db, request, means: { notes, hasFreeSpeech, transport: { hints } } } = this;
    if (!hasFreeSpeech) return this.say(NO_FREE_SPEECH);
    if (word === 'talk' && await notes.takeAsTalk(db, request)) return;
    await this.leaveRound();
    await saveLearner(db, request, { phrase: null, phrase_at: Date.now(), previous_phrase: null, offered_phrase: null });
    await this.replier.sayDirectly(topic(anyTopic(), hints));
  }

  private async correct(meant: string): Promise<void> {
    if (!await this.means.notes.correct(this.db, this.request, meant)) await this.say(NOTHING_TO_CORRECT);
  }

  /** The text that a button names, or else the one that a note here would be taken for. */
  private async textMeant(textId?: string): Promise<{ text?: string; isShown: boolean }> {
    const { db, request } = this;
    if (textId === undefined) return (await candidatesFor(db, request)).at(0) ?? { isShown: false };
    const text = await buttonPhrase(db, textId);
    return { text, isShown: text !== undefined && await isShownAt(db, request, text) };
  }

  private async repeat(textId?: string): Promise<void> {
    const { round } = profileOf(await learnerRow(this.db, this.request.learner));
    if (round && this.request.direct && textId === undefined) return this.withRounds((rounds) => rounds.goOn());
    const { text, isShown } = await this.textMeant(textId);
    await (text === undefined ? this.say(notices.TEXT_FORGOTTEN) : this.invite(text, isShown));
  }

  private async play({ text: given, textId, slow, voice: chosen }: Hearing): Promise<void> {
    const { db, request, replier, means: { hasVoice, transport: { hints } } } = this;
    if (!hasVoice) return this.say(NO_VOICE);
    const learner = await learnerRow(db, request.learner);
    const { round } = profileOf(learner);
    const isListening = request.direct && round?.steps[round.marks.length].kind === 'listen';
    if (isListening && !given && !textId) return this.withRounds((rounds) => rounds.goOn());
    const { text, isShown } = given === undefined ? await this.textMeant(textId) : { text: given, isShown: true };
    if (text === undefined) return this.say(notices.TEXT_FORGOTTEN);
    const fault = faultInText(text);
    if (fault) return this.say(notices.unreadable(fault, hints));
    // Having heard a word, they are likely to try it.
    await saveLearner(db, request, { voice: chosen ?? learner?.voice, ...(given && { offered_phrase: given }) });
    if (given && !isPrivate(request)) await markShown(db, request.room, request.learner, given);
    const message = hearing({ text, slow, voice: chosen ?? learner?.voice ?? undefined });
    await (isShown ? replier.say(message, text) : replier.sayPrivately(message, text));
  }

  private async remind(wish: ReminderWish): Promise<void> {
    const { db, request, replier } = this;
    await saveLearner(db, request);
    const before = await reminderOf(db, request.learner);
    const reminder = await this.means.reminders.set(db, {
      learner: request.learner,
      route: JSON.stringify(replier.directRoute),
      minute: wish.minute ?? before?.minute ?? USUAL_REMINDER_MINUTE,
      zone: wish.zone ?? before?.zone ?? wish.accountZone ?? null,
    });
    await replier.sayDirectly(reminder.zone ? reminderSet(reminder, Date.now()) : WHICH_ZONE);
  }

  private async stop(): Promise<void> {
    const ended = await deleteReminder(this.db, this.request.learner) ? [REMINDERS_ENDED] : [];
    if (this.request.direct && await this.withRounds((rounds) => rounds.stop(ended))) return;
    await this.say(ended.length > 0 ? { paragraphs: ended } : notices.NOTHING_TO_STOP);
  }

  private async invitesInChannel(): Promise<boolean> {
    const { db, request: { interactive, channel }, means: { transport } } = this;
    return interactive && transport.invitesInChannel && Boolean(await practiceChannel(db, channel));
  }

  /** `mayShow`: everyone at the request's place may read `text`. */
  private async invite(text: string, mayShow: boolean, sound?: PhraseWish['sound']): Promise<void> {
    const { db, request, means: { transport: { hints }, outbox, hasVoice } } = this;
    const { learner, direct, interactive } = request;
    const inChannel = mayShow && await this.invitesInChannel();
    const isPublic = inChannel || (mayShow && !isPrivate(request));
    const record = hints.record[isPublic ? 'public' : interactive && !direct ? 'private' : 'direct'];
    const message = invitation({ text, record, sound, hasVoice });
    await adoptPhrase(db, request, text, mayShow);
    if (direct) await this.leaveRound();
    if (!inChannel) return isPublic ? this.replier.say(message, text) : this.replier.sayPrivately(message, text);
    await outbox.add(db, { learner, route: request.channelRoute, message, phrase: { text, learner } });
    await this.say(notices.POSTING);
  }

  private leaveRound(): Promise<void> {
    return withLearner(this.db, this.request, async ({ profile }) => {
      stopRound(profile, Date.now());
      delete profile.lastDrill;
    });
  }

  private async post({ text: given, level = 'beginner', sound }: PhraseWish & { text?: string }): Promise<void> {
    const { db, request, means: { transport: { hints }, outbox, hasVoice } } = this;
    const channel = await practiceChannel(db, request.channel);
    if (!channel) return this.say(notices.notPracticeChannel(hints));
    const text = given ?? choosePhrase(level, sound, [channel.phrase ?? '']);
    const fault = faultInText(text);
    if (fault) return this.say(notices.refused(fault));
    const message = invitationForEveryone({ text, record: hints.record.public, sound, hasVoice });
    if (!message) return this.say(notices.TOO_LONG_TO_POST);
    // A private thread's phrase is not its channel's.
    if (request.room === request.channel) await setChannelPhrase(db, request.channel, text);
    await markShown(db, request.room, EVERYONE, text);
    const phrase = { text, learner: EVERYONE };
    await outbox.add(db, { learner: request.learner, route: request.channelRoute, message, phrase });
    if (request.interactive) await this.say(notices.POSTING);
  }
}
