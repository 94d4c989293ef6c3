// A note's road: download, wait for its text if need be, score, answer, drop the audio. Each step is a job.
import { randomUUID } from 'node:crypto';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { DAY_MS, HOUR_MS } from '../core/durations.js';
import { PRIORITY } from '../adapters/service/jobs/types.js';
import { handleScoring, type Work } from '../adapters/service/scoring.js';
import { isClockInDoubt } from '../adapters/service/storage/clock.js';
import { AccentorError } from '../core/errors.js';
import type { Assessment, Failed } from '../core/result.js';
import type { Bot } from './bot.js';
import { advance, freeSpeech, type Candidate, type Search } from './candidates.js';
import type { Message } from './message.js';
import type { Outbox } from './outbox.js';
import { Readings } from './readings.js';
import { Replier } from './replier.js';
import { notAudio, OUR_FAULT, refused, tooLong, whichText, type Question } from './replies/notices.js';
import { lockLearner, withLearner } from './store/learners.js';
import { isPrivate, type Place } from './store/phrases.js';
import type { BotDatabase, NoteRow } from './store/schema.js';
import type { Request } from './transport.js';

const WAIT_FOR_TEXT_MS = DAY_MS;
const WAIT_FOR_CORRECTION_MS = HOUR_MS;
const ANSWERED = '';
const DOWNLOADS_AT_ONCE = 4;
/** With the queue's back-off, about ten minutes. */
const ATTEMPTS = 10;
const CLEANING_ATTEMPTS = 100;

type Step = 'fetch' | 'ask' | 'score' | 'expire' | 'drop';
interface Task {
  id: string;
  /** How to ask for the text, should the note still lack one. */
  question?: Question;
  /** For `expire`: the text of a note that is still unclaimed, if not null. */
  text?: string;
}

interface NoteWork extends Work {
  note: NoteRow;
}

const placeOf = ({ learner, channel, room, direct, interactive, message, thread }: Place): Place =>
  ({ learner, channel, room, direct, interactive, message, thread });

/** Of a note that has no search stored, nothing says who has seen the text, so its answer is kept private. */
const searchOf = ({ search, learner, channel, text }: NoteRow): Search => JSON.parse(search ?? 'null') ?? {
  place: { learner, channel, room: channel, direct: false, interactive: false },
  left: text === null ? [] : [{ text, isShown: false }],
};

export class Notes {
  constructor(private readonly bot: Bot, private readonly outbox: Outbox) {
    const { jobs, pool } = bot;
    const onSetAside = ({ id }: Task): Promise<void> => this.refuse(id, OUR_FAULT);
    const answering = { maxAttempts: ATTEMPTS, onSetAside };
    const cleaning = { capacity: { size: 1 }, maxAttempts: CLEANING_ATTEMPTS };
    const downloads = { size: DOWNLOADS_AT_ONCE };
    jobs.handle<Task>(this.kindOf('fetch'), { ...answering, capacity: downloads, run: (task) => this.fetch(task) });
    jobs.handle<Task>(this.kindOf('ask'), { ...answering, capacity: pool, run: (task) => this.askForText(task) });
    handleScoring(bot, this.kindOf('score'), {
      find: ({ id }: Task) => this.workOf(id), deliver: (work, result) => this.answer(work, result),
    });
    jobs.handle<Task>(this.kindOf('expire'), { ...cleaning, run: (task) => this.expire(task) });
    jobs.handle<Task>(this.kindOf('drop'), { ...cleaning, run: ({ id }) => bot.recordings.remove(id) });
  }

  /** Without candidates, the learner is asked for the text. `textFault` says why the one that they gave will not do. */
  async accept(db: BotDatabase, request: Request, source: unknown, candidates: Candidate[], textFault?: string):
  Promise<void> {
    const { learner, channel, message, thread = message, route, interactive } = request;
    const id = `chat-${randomUUID()}`;
    await db.insertInto('bot_notes').values({
      id, learner, channel, thread, route: JSON.stringify(route), source: JSON.stringify(source), at: Date.now(),
      text: candidates.at(0)?.text, search: JSON.stringify({ place: placeOf(request), left: candidates }),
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
    // A command needs an answer of its own, and the score is that answer.
    for (const note of notes) await this.resume(db, request, note, { text }, request.interactive && note === notes.at(-1));
    return notes.length > 0;
  }

  /** Scores one waiting note as free speech: this thread's, or else the latest. Returns whether there was one. */
  async takeAsTalk(db: BotDatabase, request: Request): Promise<boolean> {
    const notes = await this.waiting(db, request);
    const note = notes.findLast(({ thread }) => thread === request.thread) ?? notes.at(-1);
    if (note) await this.resume(db, request, note, freeSpeech(request), request.interactive);
    return note !== undefined;
  }

  /** Scores the learner's latest free speech in this channel against their own words. Returns whether there was any. */
  async correct(db: BotDatabase, request: Request, meant: string): Promise<boolean> {
    const note = await db.selectFrom('bot_notes').selectAll().where('learner', '=', request.learner)
      .where('channel', '=', request.channel).where('text', '=', ANSWERED).orderBy('at', 'desc').executeTakeFirst();
    if (note) await this.resume(db, request, note, freeSpeech(request, { meant }), true);
    return note !== undefined;
  }

  /** `isAnswer`: the reply goes where `request` was made, and not where the note was sent. */
  private async resume(
    db: BotDatabase, request: Request, note: NoteRow, candidate: Omit<Candidate, 'isShown'>, isAnswer: boolean,
  ): Promise<void> {
    const own = { ...searchOf(note).place, direct: request.direct };
    const place = isAnswer ? placeOf(request) : own;
    // Words of the learner's own are shown only where everyone could have heard them.
    const isShown = !isPrivate(request) && own.room === request.room && !(candidate.free && isPrivate(own));
    const search = JSON.stringify({ place, left: [{ ...candidate, isShown }] });
    const route = isAnswer ? JSON.stringify(request.route) : note.route;
    const updated = await db.updateTable('bot_notes').set({ text: candidate.text, route, search })
      .where('id', '=', note.id).returning('source').executeTakeFirst();
    if (updated?.source === null) await this.queue(db, 'score', { id: note.id });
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
    if (fault) return this.refuse(id, refused(fault));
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
    if (fault) return this.refuse(id, this.refusal(fault)!);
    await this.bot.db.transaction().execute(async (db) => {
      const note = await db.selectFrom('bot_notes').selectAll().where('id', '=', id).executeTakeFirst();
      if (note?.text !== null) return;
      const message = whichText(this.bot.transport.hints, question!, this.bot.recogniser.isOn);
      await this.outbox.add(db, { learner: note.learner, route: JSON.parse(note.route), message });
      await this.queue(db, 'expire', { id }, WAIT_FOR_TEXT_MS);
    });
  }

  private async workOf(id: string): Promise<NoteWork | undefined> {
    const note = await this.read(id);
    if (!note?.text) return undefined;
    const [{ free }, { maxSeconds }] = [searchOf(note).left[0], this.bot.rules];
    const request = free ? { free: true, text: free.meant ?? '', maxSeconds } : { text: note.text, maxSeconds };
    const arrival = { source: 'chat', at: note.at } as const;
    return { recording: id, model: this.bot.models.current.id, request, arrival, note };
  }

  /** For a failure that has nothing to do with the text. */
  private refusal({ cause, reason }: Pick<Failed, 'cause' | 'reason'>): Message | undefined {
    if (cause === 'audio') return refused(notAudio(reason));
    if (cause === 'limit') return refused(tooLong(this.bot.rules.maxSeconds));
    return cause === 'server' ? OUR_FAULT : undefined;
  }

  private async answer({ note }: NoteWork, latest: Assessment): Promise<void> {
    const before = searchOf(note);
    const { free } = before.left[0];
    const mayBeReading = free && free.meant === undefined && latest.status !== 'scored'
      && ['server', 'too-few-words', 'unclear'].includes(latest.cause ?? '');
    if (mayBeReading && !before.best) return this.askInstead(note, latest.reason);
    const refusal = latest.status === 'error' && !mayBeReading && this.refusal(latest);
    if (refusal) return this.refuse(note.id, refusal);
    const search = advance(before, latest);
    if (search.left.length > 0) return this.tryNextText(note, search);
    const { transport, rules, voice, recordings } = this.bot;
    const [{ place, best: { candidate, result } }, hasVoice] = [search, await voice.isAvailable()];
    // The score matters more than playing a word back.
    const samples = hasVoice && result.status === 'scored'
      ? await recordings.withFile(note.id, (path) => decodeAudio(path)).catch(() => undefined) : undefined;
    await this.close(note, async (db) => {
      const speaker = { transport, rules, outbox: this.outbox, hasVoice };
      const replier = new Replier(speaker, db, place, JSON.parse(note.route));
      const reading = { note, candidate, result, samples };
      const isKept = await withLearner(db, place, (learner) => new Readings(replier, learner, reading).answer());
      if (!candidate.free || result.status !== 'scored') return isKept;
      await db.insertInto('bot_notes').values({ ...note, text: ANSWERED, search: JSON.stringify({ place, left: [] }) })
        .execute();
      await this.queue(db, 'expire', { id: note.id, text: ANSWERED }, WAIT_FOR_CORRECTION_MS);
      return true;
    });
  }

  /** What cannot be scored as talk may yet be scored against a text. */
  private askInstead(note: NoteRow, textFault: string): Promise<void> {
    const question = { interactive: searchOf(note).place.interactive, textFault };
    return this.bot.db.transaction().execute(async (db) => {
      const moved = await db.updateTable('bot_notes').set({ text: null })
        .where('id', '=', note.id).where('text', '=', note.text).returning('id').executeTakeFirst();
      if (moved) await this.queue(db, 'ask', { id: note.id, question });
    });
  }

  private tryNextText({ id, text }: NoteRow, search: Search): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const moved = await db.updateTable('bot_notes').set({ text: search.left[0].text, search: JSON.stringify(search) })
        .where('id', '=', id).where('text', '=', text).returning('id').executeTakeFirst();
      if (moved) await this.queue(db, 'score', { id });
    });
  }

  private async refuse(id: string, message: Message): Promise<void> {
    const note = await this.read(id);
    if (!note) return;
    await this.close(note, async (db) => {
      await this.outbox.add(db, { learner: note.learner, route: JSON.parse(note.route), message });
      return false;
    });
  }

  /**
   * Answers a note once: whoever deletes its row does it. The row is also gone if the learner was forgotten.
   * `answer` says whether to keep the recording.
   */
  private close({ id, learner }: NoteRow, answer: (db: BotDatabase) => Promise<boolean>): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      await lockLearner(db, learner);
      const isOurs = await db.deleteFrom('bot_notes').where('id', '=', id)
        .where((eb) => eb.or([eb('text', 'is', null), eb('text', '!=', ANSWERED)])).returning('id').executeTakeFirst();
      if (isOurs && !await answer(db)) await this.dropAudio(db, id);
    });
  }

  private expire({ id, text }: Task): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      if (await isClockInDoubt(db)) return this.queue(db, 'expire', { id }, WAIT_FOR_TEXT_MS);
      const unclaimed = await db.deleteFrom('bot_notes').where('id', '=', id)
        .where('text', text === undefined ? 'is' : '=', text ?? null).returning('id').executeTakeFirst();
      const isKept = await db.selectFrom('bot_tries').select('id').where('id', '=', id).where('audio_kept', '=', 1)
        .executeTakeFirst();
      if (unclaimed && !isKept) await this.dropAudio(db, id);
    });
  }
}
