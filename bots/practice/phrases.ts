// Gives a learner something to read, or to talk about.
import { LEVELS, type Level } from '../../core/bank/phrases.js';
import { anyTopic } from '../../core/bank/topics.js';
import { coded, type Coded } from '../../core/language/types.js';
import type { Phone } from '../../core/phones.js';
import { currentStep } from '../../core/practice/loop.js';
import { nextPhrase } from '../../core/practice/phrases.js';
import { newProfile, type DrillTarget } from '../../core/practice/profile.js';
import { button } from '../conversation/buttons.js';
import type { PhraseWish } from '../conversation/commands.js';
import { faultInText, ifReadable } from '../conversation/readable.js';
import { setPhrase, setTopic, type State } from '../conversation/state.js';
import type { Replier } from '../delivery/replier.js';
import { candidatesFor } from '../notes/candidates.js';
import type { Request } from '../platforms/transport.js';
import { practiceChannel, setChannelPhrase } from '../store/channels.js';
import {
  buttonPhrase, EVERYONE, isPrivate, isShownAt, markShown, markTyped, placePhrase, shownIn,
} from '../store/phrases.js';
import type { BotDatabase } from '../store/schema.js';
import { invitation, invitationForEveryone, topic, type Invitation } from './replies/invitation.js';
import { Rounds } from './rounds.js';

const SHIFTS = { easier: -1, harder: 1 };

/** `isShown`: everyone at the request's place may read it. */
export interface KnownText {
  text: string;
  isShown: boolean;
}

const levelFor = ({ level, shift }: PhraseWish, own: Level): Level | undefined =>
  level ?? (shift && (LEVELS[LEVELS.indexOf(own) + SHIFTS[shift]] ?? own));

const targetOn = (sound?: Phone): DrillTarget | undefined => sound && { kind: 'sound', sound };

export class Phrases {
  private readonly db: BotDatabase;
  private readonly state: State;

  constructor(private readonly replier: Replier, private readonly request: Request) {
    this.db = replier.db;
    this.state = replier.learner.state;
  }

  async offer(wish: PhraseWish, lead?: Coded): Promise<void> {
    const { learner: { profile }, reader: { settings } } = this.replier;
    profile.settings.level = levelFor(wish, settings.level) ?? profile.settings.level;
    const { text, target } = nextPhrase(profile, { target: targetOn(wish.sound) });
    // The bank's words are nobody's secret, but which sound a learner is weak at is.
    const named = this.request.direct || wish.sound ? target : undefined;
    await this.invite({ text, isShown: true }, { lead, target: named });
  }

  /** With no tip to read first, and with how to record. */
  async offerFirst(): Promise<void> {
    const { say, platform } = this.replier.reader;
    const { text } = nextPhrase(this.replier.learner.profile);
    const lead = coded('chat.welcome.read', { platform });
    await this.invite({ text, isShown: true }, { lead, onward: button(say, 'skip') });
  }

  async take(text: string): Promise<void> {
    await this.invite({ text, isShown: !this.request.interactive || await this.invitesInChannel() });
  }

  /** Makes `text` the learner's phrase without a word. */
  async adopt(text: string, isShown = !isPrivate(this.request)): Promise<void> {
    setPhrase(this.state, text, Date.now());
    await placePhrase(this.db, this.request, text, isShown);
  }

  /** The phrase stays as it is. Should they simply read the new words aloud, that is scored too. */
  async offerWords(typed: string): Promise<string | undefined> {
    const text = ifReadable(typed);
    if (text === undefined) return undefined;
    await markTyped(this.db, this.request, text);
    return (this.state.offered = text);
  }

  /** A topic is answered by direct message, where a note with no phrase is free speech. */
  async offerTopic(): Promise<void> {
    new Rounds(this.replier).leave();
    setTopic(this.state, Date.now());
    await this.replier.postDirectly(topic(this.replier.reader, anyTopic()));
  }

  async repeat(textId?: string): Promise<void> {
    const { request, replier } = this;
    const [meant, step] = [await this.textMeant(textId), request.direct && currentStep(replier.learner.profile)];
    if (step && (textId === undefined || meant?.text === step.text)) return new Rounds(replier).goOn();
    await (meant ? this.invite(meant) : replier.tell('chat.noText'));
  }

  async goBack(): Promise<void> {
    const meant = await this.asShown(this.state.previous ?? this.state.task?.text);
    await (meant ? this.invite(meant) : this.replier.tell('chat.noText'));
  }

  async post({ text: given, level, sound }: PhraseWish & { text?: string }): Promise<void> {
    const { db, request, replier, replier: { reader } } = this;
    if (!await practiceChannel(db, request.channel)) return replier.mention('chat.channel.notYet', reader.typed);
    // A channel goes through the bank as a learner does.
    const everyone = { ...newProfile({ level }), used: await shownIn(db, request.room, EVERYONE) };
    const target = targetOn(sound);
    const text = given ?? nextPhrase(everyone, { target }).text;
    const fault = faultInText(text);
    if (fault) return replier.mention(fault);
    const message = invitationForEveryone(reader, { text, target, where: 'public' });
    if (!message) return replier.mention('chat.channel.tooLong');
    // A private thread's phrase is not its channel's.
    if (request.room === request.channel) await setChannelPhrase(db, request.channel, text);
    await markShown(db, request.room, EVERYONE, text);
    await replier.announce(request.channelRoute, message, { text, learner: EVERYONE });
    if (request.interactive) await replier.mention('chat.channel.posting');
  }

  async asShown(text?: string): Promise<KnownText | undefined> {
    return text === undefined ? undefined : { text, isShown: await isShownAt(this.db, this.request, text) };
  }

  /** The text that a button names, or else the one that a note here would be taken for. */
  async textMeant(textId?: string): Promise<KnownText | undefined> {
    if (textId !== undefined) return this.asShown(await buttonPhrase(this.db, textId));
    return (await candidatesFor(this.replier, this.request)).at(0);
  }

  private async invitesInChannel(): Promise<boolean> {
    const { db, request: { interactive, channel }, replier: { speaker: { transport } } } = this;
    return interactive && transport.invitesInChannel && Boolean(await practiceChannel(db, channel));
  }

  private async invite({ text, isShown }: KnownText, more: Partial<Invitation> = {}): Promise<void> {
    const { request, replier } = this;
    const { learner, direct, interactive } = request;
    const inChannel = isShown && await this.invitesInChannel();
    const isPublic = inChannel || (isShown && !isPrivate(request));
    const where = isPublic ? 'public' : interactive && !direct ? 'private' : 'direct';
    const message = invitation(replier.reader, { text, where, ...more });
    await this.adopt(text, isShown);
    if (direct) new Rounds(replier).leave();
    if (!inChannel) return isPublic ? replier.post(message, text) : replier.postPrivately(message, text);
    await replier.announce(request.channelRoute, message, { text, learner });
    await replier.mention('chat.channel.posting');
  }
}
