// Gives a learner something to read, to talk about or to hear.
import { LEVELS, type Level } from '../../core/bank/phrases.js';
import { anyTopic } from '../../core/bank/topics.js';
import type { Phone } from '../../core/phones.js';
import { currentStep } from '../../core/practice/loop.js';
import { candidatesFor } from '../notes/candidates.js';
import { choosePhrase } from './choose.js';
import type { Hearing, PhraseWish } from '../conversation/commands.js';
import { faultInText } from '../conversation/readable.js';
import type { Replier } from '../delivery/replier.js';
import { topic } from '../notes/replies/free-speech.js';
import { hearing, NO_VOICE } from './replies/hearing.js';
import { invitation, invitationForEveryone } from './replies/invitation.js';
import * as notices from '../conversation/replies/notices.js';
import { weakestSounds } from './replies/progress.js';
import { withRounds } from './rounds.js';
import { practiceChannel, setChannelPhrase } from '../store/channels.js';
import { learnerRow, profileOf, recentTries, roundAt, saveLearner } from '../store/learners.js';
import {
  adoptPhrase, buttonPhrase, EVERYONE, isPrivate, isShownAt, lastHeard, markShown, offerWords, setLastHeard,
} from '../store/phrases.js';
import type { BotDatabase } from '../store/schema.js';
import type { Request } from '../platforms/transport.js';

const SOUNDS_AIMED_AT = 3;
const SHIFTS = { easier: -1, harder: 1 };

const levelFor = ({ level, shift }: PhraseWish, own: Level): Level =>
  level ?? LEVELS[LEVELS.indexOf(own) + (shift ? SHIFTS[shift] : 0)] ?? own;

export class Phrases {
  private readonly db: BotDatabase;

  constructor(private readonly replier: Replier, private readonly request: Request) {
    this.db = replier.db;
  }

  async offer(wish: PhraseWish): Promise<void> {
    const { db, request } = this;
    const [learner, tries] = [await learnerRow(db, request.learner), await recentTries(db, request.learner)];
    const weak = weakestSounds(profileOf(learner), Date.now()).slice(0, SOUNDS_AIMED_AT);
    const sound = wish.sound ?? weak.at(Math.floor(Math.random() * weak.length))?.sound;
    const recent = [learner?.phrase ?? '', ...tries.map(({ text }) => text)];
    const level = levelFor(wish, learner?.level ?? 'beginner');
    if (wish.level || wish.shift) await saveLearner(db, request, { level });
    // The bank's words are nobody's secret, but which sound a learner is weak at is.
    await this.invite(choosePhrase(level, sound, recent), true, request.direct ? sound : wish.sound);
  }

  async take(text: string): Promise<void> {
    await this.invite(text, !this.request.interactive || await this.invitesInChannel());
  }

  /** A topic is answered by direct message, where a note with no phrase is free speech. */
  async offerTopic(): Promise<void> {
    const { db, request, replier } = this;
    await withRounds(replier, (rounds) => rounds.leave());
    const none = { phrase: null, previous_phrase: null, offered_phrase: null };
    await saveLearner(db, request, { ...none, phrase_at: Date.now() });
    await replier.sayDirectly(topic(anyTopic(), replier.hints));
  }

  async repeat(textId?: string): Promise<void> {
    const { db, request, replier } = this;
    const [{ text, isShown }, round] = [await this.textMeant(textId), await roundAt(db, request)];
    const isStep = round && (textId === undefined || text === round.steps[round.marks.length].text);
    if (isStep) return withRounds(replier, (rounds) => rounds.goOn());
    await (text === undefined ? replier.say(notices.TEXT_FORGOTTEN) : this.invite(text, isShown));
  }

  async goBack(): Promise<void> {
    const learner = await learnerRow(this.db, this.request.learner);
    const { text, isShown } = await this.asShown(learner?.previous_phrase ?? learner?.phrase ?? undefined);
    await (text === undefined ? this.replier.say(notices.TEXT_FORGOTTEN) : this.invite(text, isShown));
  }

  async play({ text: given, textId, slow, voice: chosen }: Hearing): Promise<void> {
    const { db, request, replier } = this;
    if (!replier.speaker.hasVoice) return replier.say(NO_VOICE);
    const learner = await learnerRow(db, request.learner);
    const voice = chosen ?? learner?.voice ?? undefined;
    await saveLearner(db, request, { voice });
    // "Slowly" is about what was just played, which need not be the phrase.
    const heard = given === undefined && textId === undefined ? await lastHeard(db, request.learner) : undefined;
    const step = request.direct ? currentStep(profileOf(learner)) : undefined;
    const isQuiz = step?.kind === 'listen' && !(given ?? textId ?? heard);
    if (isQuiz) return withRounds(replier, (rounds) => rounds.goOn(undefined, { slow }));
    const { text, isShown } = given !== undefined ? { text: given, isShown: true }
      : heard ? await this.asShown(heard) : await this.textMeant(textId);
    if (text === undefined) return replier.say(notices.TEXT_FORGOTTEN);
    const fault = faultInText(text);
    if (fault) return replier.say(notices.unreadable(fault, replier.hints));
    // Having heard a word, they are likely to try it.
    if (given) await offerWords(db, request, given);
    await setLastHeard(db, request.learner, text);
    const message = hearing({ text, slow, voice }, step !== undefined);
    await (isShown ? replier.say(message, text) : replier.sayPrivately(message, text));
  }

  async post({ text: given, level = 'beginner', sound }: PhraseWish & { text?: string }): Promise<void> {
    const { db, request, replier, replier: { hints, speaker: { outbox, hasVoice } } } = this;
    const channel = await practiceChannel(db, request.channel);
    if (!channel) return replier.say(notices.notPracticeChannel(hints));
    const text = given ?? choosePhrase(level, sound, [channel.phrase ?? '']);
    const fault = faultInText(text);
    if (fault) return replier.say(notices.refused(fault));
    const message = invitationForEveryone({ text, record: hints.record.public, sound, hasVoice });
    if (!message) return replier.say(notices.TOO_LONG_TO_POST);
    // A private thread's phrase is not its channel's.
    if (request.room === request.channel) await setChannelPhrase(db, request.channel, text);
    await markShown(db, request.room, EVERYONE, text);
    const phrase = { text, learner: EVERYONE };
    await outbox.add(db, { learner: request.learner, route: request.channelRoute, message, phrase });
    if (request.interactive) await replier.say(notices.POSTING);
  }

  private async asShown(text?: string): Promise<{ text?: string; isShown: boolean }> {
    return { text, isShown: text !== undefined && await isShownAt(this.db, this.request, text) };
  }

  /** The text that a button names, or else the one that a note here would be taken for. */
  private async textMeant(textId?: string): Promise<{ text?: string; isShown: boolean }> {
    if (textId !== undefined) return this.asShown(await buttonPhrase(this.db, textId));
    return (await candidatesFor(this.db, this.request)).at(0) ?? { isShown: false };
  }

  private async invitesInChannel(): Promise<boolean> {
    const { db, request: { interactive, channel }, replier: { speaker: { transport } } } = this;
    return interactive && transport.invitesInChannel && Boolean(await practiceChannel(db, channel));
  }

  /** `mayShow`: everyone at the request's place may read `text`. */
  private async invite(text: string, mayShow: boolean, sound?: Phone): Promise<void> {
    const { db, request, replier, replier: { hints, speaker: { outbox, hasVoice } } } = this;
    const { learner, direct, interactive } = request;
    const inChannel = mayShow && await this.invitesInChannel();
    const isPublic = inChannel || (mayShow && !isPrivate(request));
    const record = hints.record[isPublic ? 'public' : interactive && !direct ? 'private' : 'direct'];
    const message = invitation({ text, record, sound, hasVoice });
    await adoptPhrase(db, request, text, mayShow);
    if (direct) await withRounds(replier, (rounds) => rounds.leave());
    if (!inChannel) return isPublic ? replier.say(message, text) : replier.sayPrivately(message, text);
    await outbox.add(db, { learner, route: request.channelRoute, message, phrase: { text, learner } });
    await replier.say(notices.POSTING);
  }
}
