// A note's road: download, wait for its text if need be, score, answer, drop the audio. Each step is a job.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { DAY_MS, HOUR_MS } from '../../core/durations.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { handleScoring, type Work } from '../../adapters/service/scoring.js';
import { isClockInDoubt } from '../../adapters/service/storage/clock.js';
import { AccentorError } from '../../core/errors.js';
import { needsWork } from '../../core/feedback/findings.js';
import type { Assessment, Failed, Scored } from '../../core/result.js';
import type { Bot } from '../bot.js';
import { advance, isOtherText, searchOf, type Candidate, type Search } from './candidates.js';
import { hintsAt } from '../platforms/hints.js';
import type { Message } from '../delivery/message.js';
import type { Outbox } from '../delivery/outbox.js';
import { Readings } from './readings.js';
import { Replier } from '../delivery/replier.js';
import { notAudio, OUR_FAULT, refused, tooLong, whichText, type Question } from '../conversation/replies/notices.js';
import { lockLearner, roundAt, withLearner } from '../store/learners.js';
import { isPrivate, placeOf, type Place } from '../store/phrases.js';
import { ANSWERED, type BotDatabase, type NoteRow } from '../store/schema.js';
import type { Request } from '../platforms/transport.js';

const WAIT_FOR_TEXT_MS = DAY_MS;
const WAIT_FOR_CORRECTION_MS = HOUR_MS;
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

export class Notes {
  /** Spares transcribing a note again for its correction. In memory alone, since the bots store no transcript. */
  private readonly answered =
    new LRUCache<string, Scored>({ max: 200, ttl: WAIT_FOR_CORRECTION_MS, ttlAutopurge: true });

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

  score(db: BotDatabase, id: string): Promise<void> {
    return this.queue(db, 'score', { id });
  }

  dropAudio(db: BotDatabase, id: string): Promise<void> {
    this.answered.delete(id);
    return this.queue(db, 'drop', { id });
  }

  private kindOf(step: Step): string {
    return `${this.bot.transport.platform}.${step}`;
  }

  /** One lane a note: a download that is under way ends before its recording is dropped. */
  private async queue(db: BotDatabase, step: Step, task: Task, delayMs = 0): Promise<void> {
    const note = step === 'ask' || step === 'score'
      ? await db.selectFrom('bot_notes').select('learner').where('id', '=', task.id).executeTakeFirst() : undefined;
    const turn = note ? { priority: PRIORITY.practice, person: note.learner } : { priority: PRIORITY.someoneWaiting };
    return this.bot.jobs.add(db, this.kindOf(step), task, { ...turn, lane: task.id, delayMs });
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
      if (note?.text === null) await this.ask(db, note, question!);
    });
  }

  private async ask(db: BotDatabase, note: NoteRow, question: Question): Promise<void> {
    const { transport, recogniser } = this.bot;
    const message = whichText(hintsAt(transport.hints, searchOf(note).place.direct), question, recogniser.isOn);
    await this.outbox.add(db, { learner: note.learner, route: JSON.parse(note.route), message });
    await this.queue(db, 'expire', { id: note.id }, WAIT_FOR_TEXT_MS);
  }

  private async workOf(id: string): Promise<NoteWork | undefined> {
    const note = await this.read(id);
    if (!note?.text) return undefined;
    const [{ free }, { maxSeconds }] = [searchOf(note).left[0], this.bot.rules];
    const earlier = free?.meant === undefined ? undefined : this.answered.get(id);
    const request = { maxSeconds, ...(free ? { free: true, text: free.meant ?? '', earlier } : { text: note.text }) };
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
    const { place, best } = search;
    if (best.candidate.isGuess && isOtherText(best.result)) return this.askInstead(note);
    await this.report(note, place, best);
  }

  private async report(note: NoteRow, place: Place, { candidate, result }: Required<Search>['best']): Promise<void> {
    const { transport, rules, voice, recordings } = this.bot;
    const hasVoice = await voice.isAvailable();
    // A step can fail on a sound that was too doubtful to flag.
    const mayPlayBack = hasVoice && result.status === 'scored'
      && (result.words.some(needsWork) || await roundAt(this.bot.db, place));
    // The score matters more than playing a word back.
    const samples = mayPlayBack
      ? await recordings.withFile(note.id, (path) => decodeAudio(path)).catch(() => undefined) : undefined;
    await this.close(note, async (db) => {
      const speaker = { transport, rules, outbox: this.outbox, hasVoice };
      const replier = new Replier(speaker, db, place, JSON.parse(note.route));
      const reading = { note, candidate, result, samples };
      await withLearner(db, place, (learner) => new Readings(replier, learner, reading).answer());
      if (!candidate.free || result.status !== 'scored') return;
      this.answered.set(note.id, result);
      const search = JSON.stringify({ place, left: [], wasPrivate: !candidate.isShown || isPrivate(place) });
      await db.insertInto('bot_notes').values({ ...note, text: ANSWERED, search }).execute();
      await this.queue(db, 'expire', { id: note.id, text: ANSWERED }, WAIT_FOR_CORRECTION_MS);
    });
  }

  /** What is neither talk nor a text that was guessed at may yet be scored against one. It is known to be audio. */
  private askInstead(note: NoteRow, textFault?: string): Promise<void> {
    const question = { interactive: searchOf(note).place.interactive, textFault };
    return this.bot.db.transaction().execute(async (db) => {
      const moved = await db.updateTable('bot_notes').set({ text: null })
        .where('id', '=', note.id).where('text', '=', note.text).returning('id').executeTakeFirst();
      if (moved) await this.ask(db, note, question);
    });
  }

  private tryNextText({ id, text }: NoteRow, search: Search): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const moved = await db.updateTable('bot_notes').set({ text: search.left[0].text, search: JSON.stringify(search) })
        .where('id', '=', id).where('text', '=', text).returning('id').executeTakeFirst();
      if (moved) await this.score(db, id);
    });
  }

  private async refuse(id: string, message: Message): Promise<void> {
    const note = await this.read(id);
    if (!note) return;
    await this.close(note, (db) =>
      this.outbox.add(db, { learner: note.learner, route: JSON.parse(note.route), message }));
  }

  /** Answers a note once: whoever deletes its row does it. The row is also gone if the learner was forgotten. */
  private close({ id, learner }: NoteRow, answer: (db: BotDatabase) => Promise<void>): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      await lockLearner(db, learner);
      const isOurs = await db.deleteFrom('bot_notes').where('id', '=', id)
        .where((eb) => eb.or([eb('text', 'is', null), eb('text', '!=', ANSWERED)])).returning('id').executeTakeFirst();
      if (!isOurs) return;
      await answer(db);
      await this.dropUnlessNeeded(db, id);
    });
  }

  private expire({ id, text }: Task): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      if (await isClockInDoubt(db)) return this.queue(db, 'expire', { id, text }, WAIT_FOR_TEXT_MS);
      const unclaimed = await db.deleteFrom('bot_notes').where('id', '=', id)
        .where('text', text === undefined ? 'is' : '=', text ?? null).returning('id').executeTakeFirst();
      if (unclaimed) await this.dropUnlessNeeded(db, id);
    });
  }

  private async dropUnlessNeeded(db: BotDatabase, id: string): Promise<void> {
    const isNeeded = await db.selectFrom('bot_notes').select('id').where('id', '=', id)
      .union(db.selectFrom('bot_tries').select('id').where('id', '=', id).where('audio_kept', '=', 1))
      .executeTakeFirst();
    if (!isNeeded) await this.dropAudio(db, id);
  }
}
