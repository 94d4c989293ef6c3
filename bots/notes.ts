// A note's road: download, wait for its text if need be, score, answer, drop the audio. Each step is a job.
import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../core/durations.js';
import { PRIORITY } from '../adapters/service/jobs/types.js';
import { handleScoring, type Work } from '../adapters/service/scoring.js';
import { AccentorError } from '../core/errors.js';
import type { Assessment, Failed } from '../core/result.js';
import type { Bot } from './bot.js';
import type { Message } from './message.js';
import type { Outbox } from './outbox.js';
import { notAudio, notScored, OUR_FAULT, refused, tooLong, whichText, type Question } from './replies/notices.js';
import { scoreReply } from './replies/score.js';
import { addTry } from './store/learners.js';
import type { BotDatabase, NoteRow } from './store/schema.js';
import type { Request } from './transport.js';

const WAIT_FOR_TEXT_MS = DAY_MS;
const DOWNLOADS_AT_ONCE = 4;
/** With the queue's back-off, about ten minutes. */
const ATTEMPTS = 10;
const CLEANING_ATTEMPTS = 100;

type Step = 'fetch' | 'ask' | 'score' | 'expire' | 'drop';
interface Task {
  id: string;
  /** How to ask for the text, should the note still lack one. */
  question?: Question;
}

export class Notes {
  constructor(private readonly bot: Bot, private readonly outbox: Outbox) {
    const { jobs, pool } = bot;
    const onSetAside = ({ id }: Task): Promise<void> => this.close(id, async () => OUR_FAULT);
    const answering = { maxAttempts: ATTEMPTS, onSetAside };
    const cleaning = { capacity: { size: 1 }, maxAttempts: CLEANING_ATTEMPTS };
    const downloads = { size: DOWNLOADS_AT_ONCE };
    jobs.handle<Task>(this.kindOf('fetch'), { ...answering, capacity: downloads, run: (task) => this.fetch(task) });
    jobs.handle<Task>(this.kindOf('ask'), { ...answering, capacity: pool, run: (task) => this.askForText(task) });
    handleScoring(bot, this.kindOf('score'), {
      find: ({ id }: Task) => this.workOf(id), deliver: (work, result) => this.answer(work, result),
    });
    jobs.handle<Task>(this.kindOf('expire'), { ...cleaning, run: ({ id }) => this.expire(id) });
    jobs.handle<Task>(this.kindOf('drop'), { ...cleaning, run: ({ id }) => bot.recordings.remove(id) });
  }

  /** Without `text`, the learner is asked for one. `textFault` says why the one that they gave will not do. */
  async accept(db: BotDatabase, request: Request, source: unknown, text?: string, textFault?: string): Promise<void> {
    const { learner, channel, message, thread = message, route, interactive } = request;
    const id = `chat-${randomUUID()}`;
    await db.insertInto('bot_notes').values({
      id, learner, channel, thread, text, route: JSON.stringify(route), source: JSON.stringify(source), at: Date.now(),
    }).execute();
    await this.queue(db, 'fetch', { id, question: { interactive, textFault } });
  }

  /** The learner's notes in this channel that lack a text, the oldest first. */
  waiting(db: BotDatabase, { learner, channel }: Request): Promise<NoteRow[]> {
    return db.selectFrom('bot_notes').selectAll()
      .where('learner', '=', learner).where('channel', '=', channel).where('text', 'is', null).orderBy('at').execute();
  }

  /** Gives waiting notes their text. Returns whether there were any. */
  async supplyText(db: BotDatabase, request: Request, text: string): Promise<boolean> {
    const notes = await this.waiting(db, request);
    for (const note of notes) {
      // A command needs an answer of its own, and the score is that answer.
      const route = request.interactive && note === notes.at(-1) ? JSON.stringify(request.route) : note.route;
      const updated = await db.updateTable('bot_notes').set({ text, route }).where('id', '=', note.id)
        .returning('source').executeTakeFirst();
      if (updated?.source === null) await this.queue(db, 'score', { id: note.id });
    }
    return notes.length > 0;
  }

  dropAudio(db: BotDatabase, id: string): Promise<void> {
    return this.queue(db, 'drop', { id });
  }

  private kindOf(step: Step): string {
    return `${this.bot.transport.platform}.${step}`;
  }

  /** One lane a note: a download that is under way ends before its recording is dropped. */
  private queue(db: BotDatabase, step: Step, task: Task, delayMs = 0): Promise<void> {
    const options = { priority: PRIORITY.someoneWaiting, lane: task.id, delayMs };
    return this.bot.jobs.add(db, this.kindOf(step), task, options);
  }

  private read(id: string): Promise<NoteRow | undefined> {
    return this.bot.db.selectFrom('bot_notes').selectAll().where('id', '=', id).executeTakeFirst();
  }

  private async fetch({ id, question }: Task): Promise<void> {
    const source = (await this.read(id))?.source;
    if (!source) return;
    const fault = await this.store(id, JSON.parse(source));
    if (fault) return this.close(id, async () => refused(fault));
    await this.bot.db.transaction().execute(async (db) => {
      const note = await db.updateTable('bot_notes').set({ source: null }).where('id', '=', id)
        .returningAll().executeTakeFirst();
      if (note) await this.queue(db, note.text === null ? 'ask' : 'score', { id, question });
    });
  }

  /** Returns why the file cannot be had, if it cannot. */
  private async store(id: string, source: unknown): Promise<string | undefined> {
    const { transport, recordings, rules } = this.bot;
    try {
      await recordings.save(id, await transport.download(source, rules.download));
      return undefined;
    } catch (error) {
      if (error instanceof AccentorError && error.code === 'download') return error.message;
      throw error;
    }
  }

  /** A declared type or length proves nothing, so the file is tried before the learner is put to any trouble. */
  private async askForText({ id, question }: Task): Promise<void> {
    const { recordings, pool, rules: { maxSeconds } } = this.bot;
    if ((await this.read(id))?.text !== null) return;
    // A fault of this machine is no reason not to ask: the note will wait to be scored.
    const fault = await recordings.withFile(id, (audio) => pool.run('checkAudio', { audio, maxSeconds }))
      .catch(() => undefined);
    if (fault) return this.close(id, async () => this.refusal(fault)!);
    await this.bot.db.transaction().execute(async (db) => {
      const note = await db.selectFrom('bot_notes').selectAll().where('id', '=', id).executeTakeFirst();
      if (note?.text !== null) return;
      const message = whichText(this.bot.transport.hints, question!);
      await this.outbox.add(db, { learner: note.learner, route: JSON.parse(note.route), message });
      await this.queue(db, 'expire', { id }, WAIT_FOR_TEXT_MS);
    });
  }

  private async workOf(id: string): Promise<Work | undefined> {
    const note = await this.read(id);
    if (!note?.text) return undefined;
    const request = { text: note.text, maxSeconds: this.bot.rules.maxSeconds };
    return { recording: id, model: this.bot.models.current.id, request, arrival: { source: 'chat', at: note.at } };
  }

  /** For a failure that has nothing to do with the text. */
  private refusal({ cause, reason }: Pick<Failed, 'cause' | 'reason'>): Message | undefined {
    if (cause === 'audio') return refused(notAudio(reason));
    if (cause === 'limit') return refused(tooLong(this.bot.rules.maxSeconds));
    return cause === 'server' ? OUR_FAULT : undefined;
  }

  private async answer({ recording: id, request: { text } }: Work, result: Assessment): Promise<void> {
    const { rules, transport } = this.bot;
    if (result.status !== 'scored') {
      const refusal = result.status === 'error' && this.refusal(result);
      return this.close(id, async () => refusal || notScored(text, result, transport.hints));
    }
    const reply = async (db: BotDatabase, note: NoteRow): Promise<Message> =>
      scoreReply(text, result, await addTry(db, note, result, rules.keepAudio));
    await this.close(id, reply, rules.keepAudio);
  }

  /** Answers a note once: whoever deletes its row does it. The row is also gone if the learner was forgotten. */
  private close(
    id: string, reply: (db: BotDatabase, note: NoteRow) => Promise<Message>, keepAudio = false,
  ): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const note = await db.deleteFrom('bot_notes').where('id', '=', id).returningAll().executeTakeFirst();
      if (!note) return;
      const { learner, text } = note;
      const phrase = text === null ? undefined : { text, learner };
      await this.outbox.add(db, { learner, route: JSON.parse(note.route), message: await reply(db, note), phrase });
      if (!keepAudio) await this.dropAudio(db, id);
    });
  }

  private expire(id: string): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const unclaimed = await db.deleteFrom('bot_notes').where('id', '=', id).where('text', 'is', null)
        .returning('id').executeTakeFirst();
      if (unclaimed) await this.dropAudio(db, id);
    });
  }
}
