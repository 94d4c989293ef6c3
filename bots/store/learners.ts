import { lapseRound } from '../../core/practice/loop.js';
import { newProfile, type Profile, type Round } from '../../core/practice/profile.js';
import { readProfile } from '../../core/practice/upgrade.js';
import type { Scored } from '../../core/result.js';
import type { VoiceName } from '../../core/speech.js';
import { plainText } from '../delivery/message.js';
import type { Earlier } from '../notes/replies/score.js';
import type { Place } from './phrases.js';
import type { BotDatabase, BotTables, NoteRow } from './schema.js';

type LearnerRow = BotTables['bot_learners'];
export type Try = Pick<BotTables['bot_tries'], 'text' | 'score' | 'model'>;

export interface Learner extends Pick<LearnerRow, 'phrase' | 'phrase_at'> {
  voice?: VoiceName;
  profile: Profile;
}

const RECENT_TRIES = 30;
const OTHER_TABLES = ['bot_phrases', 'bot_shown', 'bot_reminders', 'bot_outbox'] as const;

export const learnerRow = (db: BotDatabase, learner: string): Promise<LearnerRow | undefined> =>
  db.selectFrom('bot_learners').selectAll().where('learner', '=', learner).executeTakeFirst();

export function profileOf(row?: LearnerRow): Profile {
  const profile = row?.profile ? readProfile(JSON.parse(row.profile)) : newProfile();
  lapseRound(profile, Date.now());
  return profile;
}

/** The round under way, if this is the direct message in which it runs. */
export const roundAt = async (db: BotDatabase, { learner, direct }: Place): Promise<Round | undefined> =>
  (direct ? profileOf(await learnerRow(db, learner)).round : undefined);

export async function saveLearner(db: BotDatabase, place: Place, changes: Partial<LearnerRow> = {}): Promise<void> {
  const values = { ...changes, seen_at: Date.now(), ...(place.direct && { direct_channel: place.channel }) };
  await db.insertInto('bot_learners').values({ learner: place.learner, ...values })
    .onConflict((conflict) => conflict.column('learner').doUpdateSet(values)).execute();
}

/** Transactions about one learner take this before their notes, so that none waits for another in a circle. */
export async function lockLearner(db: BotDatabase, learner: string): Promise<void> {
  await db.updateTable('bot_learners').set((eb) => ({ seen_at: eb.ref('seen_at') })).where('learner', '=', learner)
    .execute();
}

/** Lends the learner to `work`, and stores their profile as it leaves it. */
export async function withLearner<T>(db: BotDatabase, place: Place, work: (learner: Learner) => Promise<T>):
Promise<T> {
  await saveLearner(db, place);
  const row = (await learnerRow(db, place.learner))!;
  const learner = { ...row, voice: row.voice ?? undefined, profile: profileOf(row) };
  const outcome = await work(learner);
  await saveLearner(db, place, { profile: JSON.stringify(learner.profile) });
  return outcome;
}

/** The newest first. */
export const recentTries = (db: BotDatabase, learner: string): Promise<Try[]> =>
  db.selectFrom('bot_tries').select(['text', 'score', 'model']).where('learner', '=', learner)
    .orderBy('at', 'desc').limit(RECENT_TRIES).execute();

/**
 * Stores a try, and returns what to compare it with. Another model's scores are on another scale. `room` is given if
 * the answer is public, and is then told only of scores that it has seen.
 */
export async function addTry(db: BotDatabase, note: NoteRow, result: Scored, keepAudio: boolean, room?: string):
Promise<Earlier> {
  const { id, learner, at } = note;
  const { model, score } = result;
  // Free speech that is corrected is still one try.
  await db.deleteFrom('bot_tries').where('id', '=', id).execute();
  const latest = db.selectFrom('bot_tries').select('score').where('learner', '=', learner).where('model', '=', model)
    .$if(room !== undefined, (query) => query.where('room', '=', room!))
    .where('at', '<=', at).orderBy('at', 'desc').limit(1);
  const earlier = {
    anyText: (await latest.executeTakeFirst())?.score,
    sameText: (await latest.where('text', '=', note.text).executeTakeFirst())?.score,
  };
  const sounds = JSON.stringify(result.sounds);
  await db.insertInto('bot_tries')
    .values({ id, learner, at, room, text: note.text!, model, score, sounds, audio_kept: keepAudio ? 1 : 0 }).execute();
  return earlier;
}

/** The recordings that the bots are keeping. */
export async function storedNoteIds(db: BotDatabase): Promise<string[]> {
  const rows = await db.selectFrom('bot_notes').select('id').where('source', 'is', null)
    .union(db.selectFrom('bot_tries').select('id').where('audio_kept', '=', 1)).execute();
  return rows.map(({ id }) => id);
}

/** What is stored about the learner, for them to keep. */
export async function exportLearner(db: BotDatabase, learner: string): Promise<object> {
  const row = await learnerRow(db, learner);
  const tries = await db.selectFrom('bot_tries')
    .select(['at', 'text', 'model', 'score', 'sounds', 'audio_kept', 'room'])
    .where('learner', '=', learner).orderBy('at').execute();
  const waitingNotes = await db.selectFrom('bot_notes').select(['at', 'channel', 'text']).where('learner', '=', learner)
    .execute();
  const phrases = await db.selectFrom('bot_phrases').select('text').where('learner', '=', learner)
    .union(db.selectFrom('bot_shown').select('text').where('learner', '=', learner)).execute();
  const reminder = await db.selectFrom('bot_reminders').select(['minute', 'zone']).where('learner', '=', learner)
    .executeTakeFirst();
  return {
    ...row, profile: profileOf(row),
    explanation: row?.explanation && plainText(JSON.parse(row.explanation)), reminder, waitingNotes,
    phrases: phrases.map(({ text }) => text),
    tries: tries.map((one) => ({ ...one, sounds: JSON.parse(one.sounds) })),
  };
}

/** Deletes every row about the learner, and returns the ids of their recordings. */
export async function forgetLearner(db: BotDatabase, learner: string): Promise<string[]> {
  await db.deleteFrom('bot_learners').where('learner', '=', learner).execute();
  const notes = await db.deleteFrom('bot_notes').where('learner', '=', learner).returning('id').execute();
  const tries = await db.deleteFrom('bot_tries').where('learner', '=', learner)
    .returning(['id', 'audio_kept']).execute();
  for (const table of OTHER_TABLES) await db.deleteFrom(table).where('learner', '=', learner).execute();
  return [...notes, ...tries.filter(({ audio_kept }) => audio_kept)].map(({ id }) => id);
}
