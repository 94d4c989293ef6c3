// Every message is stored with the change that caused it, and sent by a job, so a crash or an outage only delays it.
import { randomUUID } from 'node:crypto';
import { PRIORITY, RetryLater } from '../../adapters/service/jobs/types.js';
import { svgToPng } from '../../adapters/render/png.js';
import { matchLanguage, sayIn } from '../../core/language/languages.js';
import type { Say } from '../../core/language/say.js';
import type { Language } from '../../core/language/types.js';
import type { Bot } from '../bot.js';
import { makeClip } from './clips.js';
import { digest } from '../store/digest.js';
import type { Message, Wording } from './message.js';
import { withModelTune } from './tunes.js';
import { line, notice } from './wording.js';
import { attachPhrase, attachToButton } from '../store/phrases.js';
import type { BotDatabase, BotTables } from '../store/schema.js';
import { Undeliverable, type Outgoing, type OutgoingFile } from '../platforms/transport.js';

const SENDS_AT_ONCE = 8;
const CLIPS_AT_ONCE = 4;
/** With the queue's back-off, about a day. */
const SEND_ATTEMPTS = 100;

export interface Letter {
  learner: string;
  route: unknown;
  message: Message;
  /** That of the message, and so of whatever is added to it on its way. */
  language: Language;
  /** A voice note in reply to the message is a reading of this text. */
  phrase?: { text: string; learner: string };
  /** For a direct message: the way to where the learner asked, should they not accept one. */
  askedAt?: unknown;
}

type Stored = Message & Partial<Pick<Letter, 'askedAt' | 'language'>>;

type Row = BotTables['bot_outbox'];
type Label = Pick<Outgoing, 'id' | 'learner' | 'say' | 'triedAt'>;
/** A message that needs the voice is sent by `speak`, and one with the model's tune goes through `draw` first. */
type Step = 'send' | 'draw' | 'speak';

/** `bare` is what goes if the file cannot. */
interface Parcel {
  whole?: Wording & { file: OutgoingFile };
  bare?: Wording;
}

export class Outbox {
  constructor(private readonly bot: Bot) {
    const onSetAside = async (id: string): Promise<void> =>
      void await bot.db.deleteFrom('bot_outbox').where('id', '=', id).execute();
    for (const [step, size] of [['send', SENDS_AT_ONCE], ['speak', CLIPS_AT_ONCE]] as const) {
      const run = (id: string): Promise<void> => this.deliver(id, step);
      bot.jobs.handle<string>(this.kindOf(step), { capacity: { size }, maxAttempts: SEND_ATTEMPTS, run, onSetAside });
    }
    const drawing = { capacity: bot.pool, maxAttempts: SEND_ATTEMPTS, onSetAside };
    bot.jobs.handle<string>(this.kindOf('draw'), { ...drawing, run: (id) => this.draw(id) });
  }

  async add(db: BotDatabase, { learner, route, message, language, phrase, askedAt }: Letter): Promise<void> {
    const id = digest(randomUUID());
    for (const { text } of message.buttons ?? []) if (text) await attachToButton(db, phrase?.learner ?? learner, text);
    await db.insertInto('bot_outbox').values({
      id, learner, route: JSON.stringify(route), phrase: JSON.stringify(phrase),
      message: JSON.stringify({ ...message, askedAt, language } satisfies Stored),
    }).execute();
    await this.queue(db, 'send', id, learner);
  }

  private kindOf(step: Step): string {
    return `${this.bot.transport.platform}.${step}`;
  }

  private queue(db: BotDatabase, step: Step, id: string, learner: string): Promise<void> {
    const turn = step === 'draw' ? { priority: PRIORITY.practice, person: learner }
      : { priority: PRIORITY.someoneWaiting };
    const options = { ...turn, id: `${step}:${id}`, lane: `${step}:${digest(learner)}` };
    return this.bot.jobs.add(db, this.kindOf(step), id, options);
  }

  private read(id: string): Promise<Row | undefined> {
    return this.bot.db.selectFrom('bot_outbox').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** It needs a scorer, so it takes its turn among the recordings. */
  private async draw(id: string): Promise<void> {
    const row = await this.read(id);
    if (!row) return;
    const stored = JSON.parse(row.message) as Stored;
    const message = JSON.stringify({ ...stored, picture: await withModelTune(this.bot, row.learner, stored.picture!) });
    await this.bot.db.transaction().execute(async (db) => {
      await db.updateTable('bot_outbox').set({ message }).where('id', '=', id).execute();
      await this.queue(db, 'speak', id, row.learner);
    });
  }

  private async deliver(id: string, step: 'send' | 'speak'): Promise<void> {
    const { db, transport: { platform } } = this.bot;
    const row = await this.read(id);
    if (!row) return;
    const message = JSON.parse(row.message) as Stored;
    if (message.picture?.beside) return this.queue(db, 'draw', id, row.learner);
    // A clip has now let earlier messages go first. It waits for the voice elsewhere, and holds up no score.
    if (message.clip && step === 'send') return this.queue(db, 'speak', id, row.learner);
    const say = sayIn(matchLanguage(message.language));
    const parcel = await this.pack(row, message, say);
    // The row is gone if the learner was forgotten meanwhile.
    const stillWanted = await db.updateTable('bot_outbox').set({ tried_at: row.tried_at ?? Date.now() })
      .where('id', '=', id).returning('id').executeTakeFirst();
    if (!stillWanted) return;
    const label = { id, learner: row.learner, say, triedAt: row.tried_at ?? undefined };
    const sent = await this.sendSomewhere(label, JSON.parse(row.route), parcel);
    await db.transaction().execute(async (transaction) => {
      const kept = await transaction.deleteFrom('bot_outbox').where('id', '=', id)
        .returning('phrase').executeTakeFirst();
      const phrase = JSON.parse(kept?.phrase ?? 'null') as Letter['phrase'];
      if (sent && phrase) await attachPhrase(transaction, sent, phrase.learner, phrase.text);
      if (kept && sent === null && message.askedAt) {
        const refusal = { message: notice(say, 'chat.directRefused', { platform }), language: say.language };
        await this.add(transaction, { learner: row.learner, route: message.askedAt, ...refusal });
      }
    });
  }

  private async pack({ learner }: Row, message: Message, say: Say): Promise<Parcel> {
    const wording = { paragraphs: message.paragraphs, buttons: message.buttons };
    const bare = message.clip ? message.clip.otherwise
      : message.json ? { ...wording, ...notice(say, 'chat.fileRefused') } : wording;
    try {
      const file = await this.fileOf(learner, message);
      return { whole: file && { ...wording, file }, bare };
    } catch (err) {
      this.bot.log.warn({ err }, 'A picture or a clip could not be made');
      return { bare };
    }
  }

  private async fileOf(learner: string, { picture, clip, json }: Message): Promise<OutgoingFile | undefined> {
    if (clip) return makeClip(this.bot, learner, clip);
    if (picture) return { name: picture.name, alt: picture.alt, type: 'image/png', data: svgToPng(picture.svg) };
    if (!json) return undefined;
    const data = Buffer.from(JSON.stringify(json.value, null, 1));
    return { name: json.name, alt: json.alt, type: 'application/json', data };
  }

  /**
   * Where the platform refuses, as for a lost permission or an expired interaction, a direct message is next.
   * Null if that is refused too.
   */
  private async sendSomewhere(label: Label, route: unknown, parcel: Parcel): Promise<string | undefined | null> {
    try {
      return await this.send(label, route, parcel);
    } catch (err) {
      if (!(err instanceof Undeliverable)) throw err;
      const direct = this.bot.transport.directRoute(route);
      this.bot.log.warn({ err }, direct ? 'A reply goes by direct message instead' : 'A reply could not be delivered');
      if (!direct) return null;
      const explained = <T extends Wording>(wording?: T): T | undefined =>
        wording && { ...wording, paragraphs: [line(label.say, 'chat.rerouted'), ...wording.paragraphs] };
      return this.sendSomewhere(label, direct, { whole: explained(parcel.whole), bare: explained(parcel.bare) });
    }
  }

  private async send(label: Label, route: unknown, { whole, bare }: Parcel): Promise<string | undefined> {
    const { transport, log } = this.bot;
    if (!whole) return bare && transport.send(route, { ...label, ...bare });
    const triedAt = label.triedAt ?? Date.now();
    try {
      return await transport.send(route, { ...label, ...whole });
    } catch (err) {
      if (err instanceof RetryLater) throw err;
      log.warn({ err }, 'A picture or a clip could not be sent, so its message goes without it');
      return bare && transport.send(route, { ...label, ...bare, triedAt });
    }
  }
}
