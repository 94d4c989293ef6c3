// Which text a message, a thread or a button stands for, and who has seen it. No chat history is read for this.
import { digest } from './digest.js';
import type { Request } from '../platforms/transport.js';
import type { BotDatabase, BotTables } from './schema.js';

type PhraseRow = BotTables['bot_phrases'];

/** Where a request was made. Plain data, so a note can keep it. */
export type Place = Pick<Request, 'learner' | 'channel' | 'room' | 'direct' | 'interactive' | 'message' | 'thread'>;

export const placeOf = ({ learner, channel, room, direct, interactive, message, thread }: Place): Place =>
  ({ learner, channel, room, direct, interactive, message, thread });

/** Stands in for the learner where a phrase was posted for a whole channel. */
export const EVERYONE = '';

/** As the time of words that a room has seen, but that were nobody's phrase there. */
const NEVER_ADOPTED = 0;
const threadPlace = (thread: string): string => `thread:${thread}`;
const buttonPlace = (textId: string): string => `text:${textId}`;

/** Only the learner sees the answer. */
export const isPrivate = ({ direct, interactive }: Place): boolean => direct || interactive;

export async function attachPhrase(
  db: BotDatabase, place: string, learner: string, text: string, invited = false,
): Promise<void> {
  await db.insertInto('bot_phrases').values({ place, learner, text, invited: invited ? 1 : 0 })
    .onConflict((conflict) => conflict.columns(['place', 'learner'])
      .doUpdateSet({ text, ...(invited && { invited: 1 }) }))
    .execute();
}

export const attachToButton = (db: BotDatabase, learner: string, text: string): Promise<void> =>
  attachPhrase(db, buttonPlace(digest(text)), learner, text);

export async function markShown(db: BotDatabase, room: string, learner: string, text: string): Promise<void> {
  const at = Date.now();
  await db.insertInto('bot_shown').values({ room, learner, text_id: digest(text), text, at })
    .onConflict((conflict) => conflict.columns(['room', 'text_id', 'learner']).doUpdateSet({ at })).execute();
}

/** Words that the learner typed there, and may go on to read aloud. */
export async function markTyped(db: BotDatabase, place: Place, text: string): Promise<void> {
  if (isPrivate(place)) return;
  const row = { room: place.room, learner: place.learner, text_id: digest(text), text, at: NEVER_ADOPTED };
  await db.insertInto('bot_shown').values(row).onConflict((conflict) => conflict.doNothing()).execute();
}

/** Whether the bot may quote `text` to everyone at this place: only if they could already have read it there. */
export async function isShownAt(db: BotDatabase, { room, channel }: Place, text: string): Promise<boolean> {
  return Boolean(await db.selectFrom('bot_shown').select('at').where('room', 'in', [room, channel])
    .where('text_id', '=', digest(text)).limit(1).executeTakeFirst());
}

/** The phrases that a room has seen, the longest ago first. */
export const shownIn = async (db: BotDatabase, room: string, learner: string): Promise<string[]> =>
  (await db.selectFrom('bot_shown').select('text').where('room', '=', room).where('learner', '=', learner)
    .orderBy('at').execute()).map(({ text }) => text);

/** The learner's latest phrase among those that this room has seen. */
export const latestShown = (db: BotDatabase, { room, learner }: Place): Promise<BotTables['bot_shown'] | undefined> =>
  db.selectFrom('bot_shown').selectAll().where('room', '=', room).where('learner', '=', learner)
    .where('at', '>', NEVER_ADOPTED).orderBy('at', 'desc').limit(1).executeTakeFirst();

/** Ties `text` to the request's message, and to the learner in its thread. `isShown`: the room may know it. */
export async function placePhrase(db: BotDatabase, place: Place, text: string, isShown: boolean): Promise<void> {
  const { learner, room, direct, message, thread = message, interactive } = place;
  if (isShown && !direct) await markShown(db, room, learner, text);
  // Anyone may reply to a message, and would be shown its phrase.
  if (message && (isShown || direct)) await attachPhrase(db, message, learner, text);
  // What was asked in private is no leave to score in public.
  if (thread) await attachPhrase(db, threadPlace(thread), learner, text, !interactive);
}

async function phraseAt(db: BotDatabase, place?: string, learner?: string): Promise<PhraseRow | undefined> {
  if (place === undefined) return undefined;
  return db.selectFrom('bot_phrases').selectAll().where('place', '=', place)
    .$if(learner !== undefined, (query) => query.where('learner', '=', learner!)).executeTakeFirst();
}

export const ownThreadPhrase = (db: BotDatabase, { thread, learner }: Place): Promise<PhraseRow | undefined> =>
  phraseAt(db, thread && threadPlace(thread), learner);

/** The learner has been practising with the bot in this thread, for all to see. */
export const isInvitedInThread = async (db: BotDatabase, place: Place): Promise<boolean> =>
  (await ownThreadPhrase(db, place))?.invited === 1;

/** The phrase that a message shows. */
export const phraseIn = async (db: BotDatabase, message?: string): Promise<string | undefined> =>
  (await phraseAt(db, message))?.text;

export const buttonPhrase = (db: BotDatabase, textId: string): Promise<string | undefined> =>
  phraseIn(db, buttonPlace(textId));
