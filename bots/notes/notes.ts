// A note's road: download, wait for its text if need be, score, answer, drop the audio. Each step is a job.
import { randomUUID } from 'node:crypto';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { handleScoring, type Work } from '../../adapters/service/scoring.js';
import { isClockInDoubt } from '../../adapters/service/storage/clock.js';
import { DAY_MS, HOUR_MS } from '../../core/durations.js';
import { needsWork } from '../../core/feedback/findings.js';
import { reasonOf } from '../../core/feedback/messages/recording.js';
import { coded, type Coded } from '../../core/language/types.js';
import type { Assessment } from '../../core/result.js';
import type { Bot } from '../bot.js';
import { button } from '../conversation/buttons.js';
import type { Outbox } from '../delivery/outbox.js';
import { Replier, speakerOf } from '../delivery/replier.js';
import { lines } from '../delivery/wording.js';
import { Unavailable } from '../platforms/download.js';
import type { Request } from '../platforms/transport.js';
import { lockLearner, readLearner } from '../store/learners.js';
import { isPrivate, placeOf } from '../store/phrases.js';
import type { BotDatabase, NoteRow } from '../store/schema.js';
import { dropResult, storedScore } from '../store/tries.js';
import { advance, isOtherText, searchOf, type Candidate, type Search } from './candidates.js';
import { Readings } from './readings.js';

const WAIT_FOR_TEXT_MS = DAY_MS;
const WAIT_FOR_CORRECTION_MS = HOUR_MS;
const DOWNLOADS_AT_ONCE = 4;
/** With the queue's back-off, about ten minutes. */
const ATTEMPTS = 10;
const CLEANING_ATTEMPTS = 100;
const OUR_FAULT = coded('chat.ourFault');

type Step = 'fetch' | 'ask' | 'score' | 'expire' | 'drop';
interface Task {
  id: string;
  /** Why the text that came with the note will not do. */
  textFault?: Coded;
}

interface NoteWork extends Work {
  note: NoteRow;
}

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

  /** Without candidates, the learner is asked for the text. */
  async accept(
    { db, learner: { profile }, reader }: Replier, request: Request, source: unknown, candidates: Candidate[],
    textFault?: Coded,
  ): Promise<void> {
    const { learner, channel, message, thread = message, route, direct } = request;
    const [id, text] = [`chat-${randomUUID()}`, candidates.at(0)?.text];
    const { reference } = (direct && profile.round) || reader.settings;
    await db.insertInto('bot_notes').values({
      id, learner, channel, thread, route: JSON.stringify(route), source: JSON.stringify(source), at: Date.now(),
      stage: text === undefined ? 'needs-text' : 'scoring', text,
      search: JSON.stringify({ place: placeOf(request), reference, left: candidates }),
    }).execute();
    await this.queue(db, 'fetch', { id, textFault });
  }

  score(db: BotDatabase, id: string): Promise<void> {
    return this.queue(db, 'score', { id });
  }

  dropAudio(db: BotDatabase, id: string): Promise<void> {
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

  private async fetch(task: Task): Promise<void> {
    const { id } = task;
    const source = (await this.read(id))?.source;
    if (!source) return;
    const fault = await this.store(id, JSON.parse(source));
    if (fault) return this.refuse(id, fault);
    await this.bot.db.transaction().execute(async (db) => {
      const note = await db.updateTable('bot_notes').set({ source: null }).where('id', '=', id)
        .returningAll().executeTakeFirst();
      if (note) await this.queue(db, note.stage === 'needs-text' ? 'ask' : 'score', task);
    });
  }

  /** Returns why the file cannot be had, if it cannot. */
  private async store(id: string, source: unknown): Promise<Coded | undefined> {
    const { transport, recordings, rules } = this.bot;
    try {
      await recordings.save(id, await transport.download(source, rules.download));
      return undefined;
    } catch (error) {
      if (error instanceof Unavailable) return error.why;
      throw error;
    }
  }

  /** A declared type or length proves nothing, so the file is tried before the learner is put to any trouble. */
  private async askForText({ id, textFault }: Task): Promise<void> {
    const { recordings, pool, rules: { maxSeconds } } = this.bot;
    const note = await this.read(id);
    if (note?.stage !== 'needs-text') return;
    // A fault of this machine is no reason not to ask: the note will wait to be scored.
    const fault = await recordings.withFile(id, (audio) => pool.run('checkAudio', { audio, maxSeconds }))
      .catch(() => undefined);
    await (fault ? this.refuse(id, fault.why) : this.ask(note, textFault));
  }

  /** What is neither talk nor a text that was guessed at may yet be scored against one. It is known to be audio. */
  private ask(note: NoteRow, textFault?: Coded): Promise<void> {
    const isStillSo = (db: BotDatabase): Promise<unknown> => db.updateTable('bot_notes')
      .set({ stage: 'needs-text', text: null }).where('id', '=', note.id).where('stage', '=', note.stage)
      .$if(note.text !== null, (query) => query.where('text', '=', note.text)).returning('id').executeTakeFirst();
    return this.answerIf(note, isStillSo, async (replier) => {
      const { db, say, place: { direct, interactive } } = replier;
      const { platform, typed: { ownText }, hasFreeSpeech } = replier.reader;
      const how = direct ? 'direct' : interactive ? 'command' : platform;
      const buttons = hasFreeSpeech && !textFault ? [button(say, 'talked')] : [];
      await replier.post({ paragraphs: lines(say, [textFault, coded('chat.whichText', { how, ownText })]), buttons });
      await this.queue(db, 'expire', { id: note.id }, WAIT_FOR_TEXT_MS);
    });
  }

  private async workOf(id: string): Promise<NoteWork | undefined> {
    const note = await this.read(id);
    if (!note?.text) return undefined;
    const [{ left: [{ free }], reference }, { db, rules: { maxSeconds } }] = [searchOf(note), this.bot];
    // Spares transcribing a note again for its correction.
    const earlier = free?.meant === undefined ? undefined : (await storedScore(db, note.learner, id))?.result;
    const task = free ? { free: true, text: free.meant ?? '', earlier } : { text: note.text };
    const arrival = { source: 'chat', at: note.at } as const;
    const request = { maxSeconds, reference, ...task };
    return { recording: id, model: this.bot.models.current.id, request, arrival, note };
  }

  private async answer({ note }: NoteWork, latest: Assessment): Promise<void> {
    const before = searchOf(note);
    const { free } = before.left[0];
    const mayBeReading = free && free.meant === undefined && latest.status !== 'scored'
      && ['server', 'too-few-words', 'unclear'].includes(latest.cause ?? '');
    if (mayBeReading && !before.best) return this.ask(note, reasonOf(latest));
    // Another text would fare no better.
    const isUnusable = latest.status === 'error' && latest.cause !== 'text' && !mayBeReading;
    if (isUnusable) return this.refuse(note.id, reasonOf(latest));
    const search = advance(before, latest);
    if (search.left.length > 0) return this.tryNextText(note, search);
    const { best } = search;
    await (best.candidate.isGuess && isOtherText(best.result) ? this.ask(note) : this.report(note, best));
  }

  private async report(note: NoteRow, { candidate, result }: Required<Search>['best']): Promise<void> {
    const { db, voice, recordings } = this.bot;
    // A step can fail on a sound that was too doubtful to flag.
    const { round } = (await readLearner(db, note.learner)).profile;
    const mayPlayBack = await voice.isAvailable() && result.status === 'scored'
      && (result.words.some(needsWork) || result.delivery.length > 0 || round);
    // The score matters more than playing a word back.
    const samples = mayPlayBack
      ? await recordings.withFile(note.id, (path) => decodeAudio(path)).catch(() => undefined) : undefined;
    await this.close(note, async (replier) => {
      await new Readings(replier, { note, candidate, result, samples }).answer();
      if (candidate.free && result.status === 'scored') await this.keepForCorrection(replier.db, note, candidate);
    });
  }

  private async keepForCorrection(db: BotDatabase, note: NoteRow, { isShown }: Candidate): Promise<void> {
    const { place, reference } = searchOf(note);
    const search = JSON.stringify({ place, reference, left: [], wasPrivate: !isShown || isPrivate(place) });
    await db.insertInto('bot_notes').values({ ...note, stage: 'answered', text: null, search }).execute();
    await this.queue(db, 'expire', { id: note.id }, WAIT_FOR_CORRECTION_MS);
  }

  private tryNextText({ id, text }: NoteRow, search: Search): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      const moved = await db.updateTable('bot_notes').set({ text: search.left[0].text, search: JSON.stringify(search) })
        .where('id', '=', id).where('text', '=', text).returning('id').executeTakeFirst();
      if (moved) await this.score(db, id);
    });
  }

  private async refuse(id: string, why: Coded): Promise<void> {
    const note = await this.read(id);
    if (note) await this.close(note, (replier) => replier.tell(why));
  }

  /** Answers in one transaction with `claim`, if that gives anything. It gives nothing for a forgotten learner. */
  private async answerIf(
    note: NoteRow, claim: (db: BotDatabase) => Promise<unknown>, answer: (replier: Replier) => Promise<void>,
  ): Promise<void> {
    const speaker = await speakerOf(this.bot, this.outbox);
    await this.bot.db.transaction().execute(async (db) => {
      await lockLearner(db, note.learner);
      if (await claim(db)) await Replier.lend(speaker, db, searchOf(note).place, JSON.parse(note.route), answer);
    });
  }

  /** Answers a note once: whoever deletes its row does it. */
  private close(note: NoteRow, answer: (replier: Replier) => Promise<void>): Promise<void> {
    const claim = (db: BotDatabase): Promise<unknown> => db.deleteFrom('bot_notes').where('id', '=', note.id)
      .where('stage', '!=', 'answered').returning('id').executeTakeFirst();
    return this.answerIf(note, claim, async (replier) => {
      // A transcript goes with its recording, and a correction that is scored brings its own.
      await dropResult(replier.db, note.id);
      await answer(replier);
      await this.dropUnlessNeeded(replier.db, note.id);
    });
  }

  private expire({ id }: Task): Promise<void> {
    return this.bot.db.transaction().execute(async (db) => {
      if (await isClockInDoubt(db)) return this.queue(db, 'expire', { id }, WAIT_FOR_TEXT_MS);
      const unclaimed = await db.deleteFrom('bot_notes').where('id', '=', id).where('stage', '!=', 'scoring')
        .returning('id').executeTakeFirst();
      if (!unclaimed) return;
      await dropResult(db, id);
      await this.dropUnlessNeeded(db, id);
    });
  }

  private async dropUnlessNeeded(db: BotDatabase, id: string): Promise<void> {
    const isNeeded = await db.selectFrom('bot_notes').select('id').where('id', '=', id)
      .union(db.selectFrom('bot_tries').select('id').where('id', '=', id).where('audio_kept', '=', 1))
      .executeTakeFirst();
    if (!isNeeded) await this.dropAudio(db, id);
  }
}
