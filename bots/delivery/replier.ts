import type { Bot } from '../bot.js';
import { hintsAt, type Hints } from '../platforms/hints.js';
import type { Message } from './message.js';
import type { Outbox } from './outbox.js';
import { SENT_DIRECTLY } from '../conversation/replies/notices.js';
import { isPrivate, type Place } from '../store/phrases.js';
import type { BotDatabase } from '../store/schema.js';

/** What answering needs, whether it is a command or a note that is answered. */
export interface Speaker extends Pick<Bot, 'transport' | 'rules'> {
  outbox: Outbox;
  /** Whether to offer the model voice. */
  hasVoice: boolean;
}

/** Queues the answers to one request, inside the transaction `db`, each for the readers who may see it. */
export class Replier {
  private hasAnswered = false;

  constructor(
    readonly speaker: Speaker, readonly db: BotDatabase, readonly place: Place, private readonly route: unknown,
  ) {}

  /** Where the request was made. A note in reply to the message is a reading of `phrase`. */
  say(message: Message, phrase?: string): Promise<void> {
    const { transport } = this.speaker;
    const isCommandAnswered = this.hasAnswered && this.place.interactive;
    this.hasAnswered = true;
    if (!isCommandAnswered) return this.send(this.route, message, phrase);
    return this.send(this.place.direct ? this.directRoute : transport.followUpRoute(this.route), message, phrase);
  }

  /** For what was said or earned in private. */
  sayPrivately(message: Message, phrase?: string): Promise<void> {
    return isPrivate(this.place) ? this.say(message, phrase) : this.sayDirectly(message, phrase);
  }

  /** For what the learner goes on with by direct message. */
  async sayDirectly(message: Message, phrase?: string): Promise<void> {
    if (this.place.direct) return this.say(message, phrase);
    if (this.hasAnswered) return this.send(this.directRoute, message, phrase);
    await this.send(this.directRoute, message, phrase, this.speaker.transport.followUpRoute(this.route));
    await this.say(SENT_DIRECTLY);
  }

  get hints(): Hints {
    return hintsAt(this.speaker.transport.hints, this.place.direct);
  }

  get directRoute(): unknown {
    return this.speaker.transport.directRoute(this.route) ?? this.route;
  }

  private send(route: unknown, message: Message, text?: string, askedAt?: unknown): Promise<void> {
    const { learner } = this.place;
    const phrase = text ? { text, learner } : undefined;
    return this.speaker.outbox.add(this.db, { learner, route, message, phrase, askedAt });
  }
}
