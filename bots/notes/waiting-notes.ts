// Notes that wait for their learner's word: the text that was read, or a correction of free speech.
import type { Replier } from '../delivery/replier.js';
import type { Request } from '../platforms/transport.js';
import type { Learner } from '../store/learners.js';
import { isPrivate, placeOf } from '../store/phrases.js';
import type { BotDatabase, NoteRow } from '../store/schema.js';
import { freeSpeech, searchOf, type Candidate } from './candidates.js';
import type { Notes } from './notes.js';

/** The learner's notes in this channel that lack a text, the oldest first. */
export function waitingNotes(db: BotDatabase, { learner, channel, direct }: Request, { state, profile }: Learner):
Promise<NoteRow[]> {
  // Whoever has since been given a phrase or a round has moved on, and their next text is a new one.
  const since = direct ? Math.max(state.task?.at ?? 0, profile.round?.startedAt ?? 0) : 0;
  return db.selectFrom('bot_notes').selectAll().where('learner', '=', learner).where('channel', '=', channel)
    .where('stage', '=', 'needs-text').where('at', '>=', since).orderBy('at').execute();
}

/** `isAnswer`: the reply goes where `request` was made, and not where the note was sent. */
async function resume(
  notes: Notes, db: BotDatabase, request: Request, note: NoteRow, candidate: Omit<Candidate, 'isShown'>,
  isAnswer: boolean,
): Promise<void> {
  const { place: sentAt, reference, wasPrivate } = searchOf(note);
  const own = { ...sentAt, direct: request.direct };
  const place = isAnswer ? placeOf(request) : own;
  // Words of the learner's own are shown only where everyone could have heard them.
  const isShown = !isPrivate(request) && own.room === request.room && !wasPrivate && !isPrivate(own);
  const search = JSON.stringify({ place, reference, left: [{ ...candidate, isShown }] });
  const route = isAnswer ? JSON.stringify(request.route) : note.route;
  const updated = await db.updateTable('bot_notes').set({ stage: 'scoring', text: candidate.text, route, search })
    .where('id', '=', note.id).returning('source').executeTakeFirst();
  if (updated?.source === null) await notes.score(db, note.id);
}

/** Gives waiting notes their text. Returns whether there were any. */
export async function supplyText(
  notes: Notes, { db, learner }: Replier, request: Request, candidate: Pick<Candidate, 'text' | 'isGuess'>,
): Promise<boolean> {
  const waiting = await waitingNotes(db, request, learner);
  // A command needs an answer of its own, and the score is that answer.
  for (const note of waiting) {
    await resume(notes, db, request, note, candidate, request.interactive && note === waiting.at(-1));
  }
  return waiting.length > 0;
}

/** Scores one waiting note as free speech: this thread's, or else the latest. Returns whether there was one. */
export async function takeAsTalk(notes: Notes, { db, learner }: Replier, request: Request): Promise<boolean> {
  const waiting = await waitingNotes(db, request, learner);
  const note = waiting.findLast(({ thread }) => thread === request.thread) ?? waiting.at(-1);
  if (note) await resume(notes, db, request, note, freeSpeech(request), request.interactive);
  return note !== undefined;
}

/** The learner's free speech that may still be corrected: that of `id`, or else their latest note in this channel. */
export async function answeredNote({ db, learner }: Replier, request: Request, id?: string):
Promise<NoteRow | undefined> {
  const answered = db.selectFrom('bot_notes').selectAll().where('learner', '=', request.learner)
    .where('stage', '=', 'answered');
  if (id !== undefined) return answered.where('id', '=', id).executeTakeFirst();
  const note = await answered.where('channel', '=', request.channel).orderBy('at', 'desc').executeTakeFirst();
  return note && !(await waitingNotes(db, request, learner)).some(({ at }) => at > note.at) ? note : undefined;
}

export const rescoreTalk = (notes: Notes, db: BotDatabase, request: Request, note: NoteRow, meant: string):
Promise<void> => resume(notes, db, request, note, freeSpeech(request, { meant }), true);
