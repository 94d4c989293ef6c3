// Every message is stored with the change that caused it, and sent by a job, so a crash or an outage only delays it.
import { randomUUID } from 'node:crypto';
import { PRIORITY } from '../adapters/service/jobs/types.js';
import { svgToPng } from '../adapters/render/png.js';
import type { Bot } from './bot.js';
import { digest } from './digest.js';
import { line, type Message } from './message.js';
import { attachPhrase } from './store/phrases.js';
import type { BotDatabase } from './store/schema.js';
import { Undeliverable } from './transport.js';

const SENDS_AT_ONCE = 8;
/** With the queue's back-off, about a day. */
const SEND_ATTEMPTS = 100;
const REROUTED = line('I could not send this where you asked, so here it is.');

export interface Letter {
  learner: string;
  route: unknown;
  message: Message;
  /** A voice note in reply to the message is a reading of this text. */
  phrase?: { text: string; learner: string };
}

export class Outbox {
  private readonly kind: string;

  constructor(private readonly bot: Bot) {
    this.kind = `${bot.transport.platform}.send`;
    bot.jobs.handle<string>(this.kind, {
      capacity: { size: SENDS_AT_ONCE },
      maxAttempts: SEND_ATTEMPTS,
      run: (id) => this.deliver(id),
      onSetAside: async (id) => void await bot.db.deleteFrom('bot_outbox').where('id', '=', id).execute(),
    });
  }

  async add(db: BotDatabase, { learner, route, message, phrase }: Letter): Promise<void> {
    const id = digest(randomUUID());
    await db.insertInto('bot_outbox').values({
      id, learner, route: JSON.stringify(route), message: JSON.stringify(message), phrase: JSON.stringify(phrase),
    }).execute();
    await this.bot.jobs.add(db, this.kind, id, { priority: PRIORITY.someoneWaiting, lane: `send:${digest(learner)}` });
  }

  private async deliver(id: string): Promise<void> {
    const { db } = this.bot;
    const row = await db.selectFrom('bot_outbox').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) return;
    const sent = await this.sendSomewhere(id, JSON.parse(row.route), JSON.parse(row.message) as Message);
    await db.transaction().execute(async (transaction) => {
      // The row is gone if the learner was forgotten meanwhile.
      const kept = await transaction.deleteFrom('bot_outbox').where('id', '=', id)
        .returning('phrase').executeTakeFirst();
      const phrase = JSON.parse(kept?.phrase ?? 'null') as Letter['phrase'];
      if (sent && phrase) await attachPhrase(transaction, sent, phrase.learner, phrase.text);
    });
  }

  /** Where the platform refuses, as for a lost permission or an expired interaction, a direct message is next. */
  private async sendSomewhere(id: string, route: unknown, message: Message): Promise<string | undefined> {
    try {
      return await this.send(id, route, message);
    } catch (err) {
      if (!(err instanceof Undeliverable)) throw err;
      const direct = this.bot.transport.directRoute(route);
      this.bot.log.warn({ err }, direct ? 'A reply goes by direct message instead' : 'A reply could not be delivered');
      if (!direct) return undefined;
      return this.sendSomewhere(id, direct, { ...message, paragraphs: [REROUTED, ...message.paragraphs] });
    }
  }

  private async send(id: string, route: unknown, { picture, ...text }: Message): Promise<string | undefined> {
    const { transport, log } = this.bot;
    if (picture) {
      try {
        const { name, svg, alt } = picture;
        return await transport.send(route, { id, ...text, picture: { name, alt, png: svgToPng(svg) } });
      } catch (err) {
        log.warn({ err }, 'A picture could not be sent, so its text goes alone');
      }
    }
    return transport.send(route, { id, ...text });
  }
}
