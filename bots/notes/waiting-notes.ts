// Notes that wait for their learner's word: the text that was read, or a correction of free speech.
import { freeSpeech, searchOf, type Candidate } from './candidates.js';
import type { Notes } from './notes.js';
import { learnerRow } from '../store/learners.js';
import { isPrivate, placeOf } from '../store/phrases.js';
import { ANSWERED, type BotDatabase, type NoteRow } from '../store/schema.js';
import type { Request } from '../platforms/transport.js';

/** The learner's notes in this channel that lack a text, the oldest first. */
export async function waitingNotes(db: BotDatabase, { learner, channel, direct }: Request): Promise<NoteRow[]> {
  // Whoever has since been given a phrase has moved on, and their next text is a new one.
  const since = direct ? (await learnerRow(db, learner))?.phrase_at : undefined;
  return db.selectFrom('bot_notes').selectAll().where('learner', '=', learner).where('channel', '=', channel)
    .where('text', 'is', null).where('at', '>=', since ?? 0).orderBy('at').execute();
}

/** `isAnswer`: the reply goes where `request` was made, and not where the note was sent. */
async function resume(
  notes: Notes, db: BotDatabase, request: Request, note: NoteRow, candidate: Omit<Candidate, 'isShown'>,
  isAnswer: boolean,
): Promise<void> {
  const { place: sentAt, wasPrivate } = searchOf(note);
  const own = { ...sentAt, direct: request.direct };
  const place = isAnswer ? placeOf(request) : own;
  // Words of the learner's own are shown only where everyone could have heard them.
  const isShown = !isPrivate(request) && own.room === request.room && !wasPrivate && !isPrivate(own);
  const search = JSON.stringify({ place, left: [{ ...candidate, isShown }] });
  const route = isAnswer ? JSON.stringify(request.route) : note.route;
  const updated = await db.updateTable('bot_notes').set({ text: candidate.text, route, search })
    .where('id', '=', note.id).returning('source').executeTakeFirst();
  if (updated?.source === null) await notes.score(db, note.id);
}

/** Gives waiting notes their text. Returns whether there were any. */
export async function supplyText(
  notes: Notes, db: BotDatabase, request: Request, candidate: Pick<Candidate, 'text' | 'isGuess'>,
): Promise<boolean> {
  const waiting = await waitingNotes(db, request);
  // A command needs an answer of its own, and the score is that answer.
  for (const note of waiting) {
    await resume(notes, db, request, note, candidate, request.interactive && note === waiting.at(-1));
  }
  return waiting.length > 0;
}

/** Scores one waiting note as free speech: this thread's, or else the latest. Returns whether there was one. */
export async function takeAsTalk(notes: Notes, db: BotDatabase, request: Request): Promise<boolean> {
  const waiting = await waitingNotes(db, request);
  const note = waiting.findLast(({ thread }) => thread === request.thread) ?? waiting.at(-1);
  if (note) await resume(notes, db, request, note, freeSpeech(request), request.interactive);
  return note !== undefined;
}

/** Scores the learner's latest note in this channel against their own words, if it was free speech. */
export async function correctTalk(notes: Notes, db: BotDatabase, request: Request, meant: string): Promise<boolean> {
  const note = await db.selectFrom('bot_notes').selectAll().where('learner', '=', request.learner)
    .where('channel', '=', request.channel).where('text', '=', ANSWERED).orderBy('at', 'desc').executeTakeFirst();
  if (!note || (await waitingNotes(db, request)).some(({ at }) => at > note.at)) return false;
  await resume(notes, db, request, note, freeSpeech(request, { meant }), true);
  return true;
}
