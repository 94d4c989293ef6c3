import { matchLanguage, sayIn } from '../../core/language/languages.js';
import type { Say } from '../../core/language/say.js';
import { lapseRound } from '../../core/practice/loop.js';
import { newProfile, type Profile } from '../../core/practice/profile.js';
import { readProfile } from '../../core/practice/upgrade.js';
import type { VoiceName } from '../../core/speech.js';
import type { State } from '../conversation/state.js';
import type { Place } from './phrases.js';
import type { BotDatabase, BotTables } from './schema.js';

export interface Learner {
  state: State;
  profile: Profile;
  voice?: VoiceName;
  /** When they last did anything. */
  seenAt: number;
}

const OTHER_TABLES = ['bot_phrases', 'bot_shown', 'bot_reminders', 'bot_outbox'] as const;

function learnerOf(row?: BotTables['bot_learners']): Learner {
  const profile = row?.profile ? readProfile(JSON.parse(row.profile)) : newProfile();
  lapseRound(profile, Date.now());
  return { state: JSON.parse(row?.state ?? '{}'), profile, voice: row?.voice ?? undefined, seenAt: row?.seen_at ?? 0 };
}

export const sayFor = ({ profile, state }: Learner): Say =>
  sayIn(matchLanguage(profile.settings.language, state.locale));

/** Only to look at. Someone unknown is a new learner. */
export const readLearner = async (db: BotDatabase, learner: string): Promise<Learner> =>
  learnerOf(await db.selectFrom('bot_learners').selectAll().where('learner', '=', learner).executeTakeFirst());

/** Transactions about one learner take this before their notes, so that none waits for another in a circle. */
export async function lockLearner(db: BotDatabase, learner: string): Promise<void> {
  await db.updateTable('bot_learners').set((eb) => ({ seen_at: eb.ref('seen_at') })).where('learner', '=', learner)
    .execute();
}

/** Lends the learner to `work`, and stores them as it leaves them, unless it has had them forgotten. */
export async function withLearner(db: BotDatabase, place: Place, work: (learner: Learner) => Promise<void>):
Promise<void> {
  const seen = { seen_at: Date.now(), ...(place.direct && { direct_channel: place.channel }) };
  const learner = learnerOf(await db.insertInto('bot_learners').values({ learner: place.learner, ...seen })
    .onConflict((conflict) => conflict.column('learner').doUpdateSet(seen)).returningAll().executeTakeFirst());
  await work(learner);
  const { state, profile, voice } = learner;
  await db.updateTable('bot_learners').set({ state: JSON.stringify(state), profile: JSON.stringify(profile), voice })
    .where('learner', '=', place.learner).execute();
}

/** The recordings that the bots are keeping. */
export async function storedNoteIds(db: BotDatabase): Promise<string[]> {
  const rows = await db.selectFrom('bot_notes').select('id').where('source', 'is', null)
    .union(db.selectFrom('bot_tries').select('id').where('audio_kept', '=', 1)).execute();
  return rows.map(({ id }) => id);
}

/** What is stored about the learner, for them to keep. */
export async function exportLearner(db: BotDatabase, learner: string): Promise<object> {
  const tries = await db.selectFrom('bot_tries')
    .select(['at', 'text', 'model', 'reference', 'score', 'sounds', 'result', 'audio_kept', 'room'])
    .where('learner', '=', learner).orderBy('at').execute();
  const waitingNotes = await db.selectFrom('bot_notes').select(['at', 'channel', 'text', 'stage'])
    .where('learner', '=', learner).execute();
  const phrases = await db.selectFrom('bot_phrases').select('text').where('learner', '=', learner)
    .union(db.selectFrom('bot_shown').select('text').where('learner', '=', learner)).execute();
  const reminder = await db.selectFrom('bot_reminders').select(['minute', 'zone']).where('learner', '=', learner)
    .executeTakeFirst();
  return {
    learner, ...await readLearner(db, learner), reminder, waitingNotes, phrases: phrases.map(({ text }) => text),
    tries: tries.map((one) => ({ ...one, sounds: JSON.parse(one.sounds), result: JSON.parse(one.result ?? 'null') })),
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
