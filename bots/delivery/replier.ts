import type { Say } from '../../core/language/say.js';
import type { Coded, Key, Params } from '../../core/language/types.js';
import { settingsOf } from '../../core/practice/settings.js';
import type { Bot } from '../bot.js';
import { withNextStep } from '../conversation/next-step.js';
import { sayFor, withLearner, type Learner } from '../store/learners.js';
import { isPrivate, type Place } from '../store/phrases.js';
import type { BotDatabase } from '../store/schema.js';
import type { Message } from './message.js';
import type { Letter, Outbox } from './outbox.js';
import type { Reader } from './reader.js';
import { notice } from './wording.js';

/** What answering needs, whether it is a command or a note that is answered. */
export interface Speaker extends Pick<Bot, 'transport' | 'rules'>, Pick<Reader, 'hasVoice' | 'hasFreeSpeech'> {
  outbox: Outbox;
}

export const speakerOf = async ({ transport, rules, voice, recogniser }: Bot, outbox: Outbox): Promise<Speaker> =>
  ({ transport, rules, outbox, hasVoice: await voice.isAvailable(), hasFreeSpeech: recogniser.isOn });

/** Queues the answers to one request, inside the transaction `db`, each for the readers who may see it. */
export class Replier {
  private hasAnswered = false;

  private constructor(
    readonly speaker: Speaker, readonly db: BotDatabase, readonly place: Place, private readonly route: unknown,
    readonly learner: Learner,
  ) {}

  /** The learner is stored as `work` leaves them. */
  static lend(
    speaker: Speaker, db: BotDatabase, place: Place, route: unknown, work: (replier: Replier) => Promise<void>,
  ): Promise<void> {
    return withLearner(db, place, (learner) => work(new Replier(speaker, db, place, route, learner)));
  }

  get say(): Say {
    return sayFor(this.learner);
  }

  get reader(): Reader {
    const { say, learner: { profile, voice }, place: { direct }, speaker } = this;
    const { transport: { hints }, rules: { keepAudio }, hasVoice, hasFreeSpeech } = speaker;
    return { ...hints, say, settings: settingsOf(profile), voice, direct, hasVoice, hasFreeSpeech, keepAudio };
  }

  get directRoute(): unknown {
    return this.speaker.transport.directRoute(this.route) ?? this.route;
  }

  /** Where the request was made. A note in reply to the message is a reading of `phrase`. */
  post(message: Message, phrase?: string): Promise<void> {
    const { speaker: { transport }, place: { direct, interactive } } = this;
    const isCommandAnswered = this.hasAnswered && interactive;
    this.hasAnswered = true;
    const route = !isCommandAnswered ? this.route : direct ? this.directRoute : transport.followUpRoute(this.route);
    return this.send(route, direct, message, phrase);
  }

  /** One sentence of the catalogue, and the next step. */
  tell(message: Key | Coded, params?: Params): Promise<void> {
    return this.post(notice(this.say, message, params));
  }

  /** One sentence that is no part of the learner's practice, and so offers no step. */
  mention(message: Key | Coded, params?: Params): Promise<void> {
    return this.post({ ...notice(this.say, message, params), standsAlone: true });
  }

  /** For what was said or earned in private. */
  postPrivately(message: Message, phrase?: string): Promise<void> {
    return isPrivate(this.place) ? this.post(message, phrase) : this.postDirectly(message, phrase);
  }

  /** For what the learner goes on with by direct message. */
  async postDirectly(message: Message, phrase?: string): Promise<void> {
    if (this.place.direct) return this.post(message, phrase);
    if (this.hasAnswered) return this.send(this.directRoute, true, message, phrase);
    await this.send(this.directRoute, true, message, phrase, this.speaker.transport.followUpRoute(this.route));
    await this.mention('chat.sentDirectly');
  }

  /** An ordinary message at `route`, for everyone there. */
  announce(route: unknown, message: Message, phrase: Letter['phrase']): Promise<void> {
    const { db, place: { learner }, say: { language } } = this;
    return this.speaker.outbox.add(db, { learner, route, message, language, phrase });
  }

  private send(route: unknown, direct: boolean, answer: Message, text?: string, askedAt?: unknown): Promise<void> {
    const { db, say, place: { learner } } = this;
    const [message, phrase] = [withNextStep(answer, say, this.learner, direct), text ? { text, learner } : undefined];
    return this.speaker.outbox.add(db, { learner, route, message, language: say.language, phrase, askedAt });
  }
}
