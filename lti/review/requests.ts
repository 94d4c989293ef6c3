// A student asks for a flagged word to be heard, and an instructor answers.
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { coded } from '../../core/language/types.js';
import { lockMember } from '../courses.js';
import { resultsOfAttempt } from '../grades/results.js';
import type { AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import { noteChange, wordName } from './changes.js';
import type { WordName } from './deeds.js';
import { flagsAt } from './flags.js';
import type { WordRequest } from './views.js';

/** Enough for the words that matter, and too few to ask about everything. */
const MOST_OPEN = 5;

export interface WordPlace {
  item: number;
  word: number;
}

/** By member, oldest first. */
export async function openRequests(db: LtiDatabase, assignmentId: string):
Promise<Map<string, { attempt_id: string }[]>> {
  const rows = await db.selectFrom('lti_requests as request')
    .innerJoin('lti_attempts as attempt', 'attempt.id', 'request.attempt_id').select(['attempt_id', 'member_id'])
    .where('assignment_id', '=', assignmentId).where('heard_at', 'is', null).orderBy('asked_at').execute();
  return groupBy(rows, ({ member_id }) => member_id);
}

export async function requestsOn(db: LtiDatabase, takeIds: string[]): Promise<WordRequest[]> {
  if (takeIds.length === 0) return [];
  const rows = await db.selectFrom('lti_requests').selectAll().where('take_id', 'in', takeIds).orderBy('asked_at')
    .execute();
  return rows.map(({ take_id, word, heard_at }) => ({ takeId: take_id, word, isHeard: heard_at !== null }));
}

/** For a take that has a new result. `places` gives each earlier word's place in it. */
export async function moveRequests(db: LtiDatabase, takeId: string, places: (number | undefined)[]): Promise<void> {
  for (const request of await db.deleteFrom('lti_requests').where('take_id', '=', takeId).returningAll().execute()) {
    const word = places[request.word];
    if (word !== undefined) await db.insertInto('lti_requests').values({ ...request, word }).execute();
  }
}

async function wordAt(db: LtiDatabase, attempt: AttemptRow, { item, word }: WordPlace):
Promise<{ key: { take_id: string; word: number }; name: WordName; isFlagged: boolean }> {
  await lockMember(db, attempt.member_id);
  const take = (await resultsOfAttempt(db, attempt.id)).find((each) => each.item === item);
  if (!take?.result.words[word]) throw notFound('word');
  const { id: take_id, result } = take;
  return { key: { take_id, word }, name: wordName(result, word), isFlagged: flagsAt(result, word).length > 0 };
}

/** A word that has been heard stays so. Call it in a transaction. */
export async function askAbout(db: LtiDatabase, attempt: AttemptRow, place: WordPlace, isAsked: boolean):
Promise<void> {
  const { key, isFlagged } = await wordAt(db, attempt, place);
  await db.deleteFrom('lti_requests').where((eb) => eb.and(key)).where('heard_at', 'is', null).execute();
  if (!isAsked) return;
  if (!isFlagged) throw notFound('flag');
  if (((await openRequests(db, attempt.assignment_id)).get(attempt.member_id)?.length ?? 0) >= MOST_OPEN) {
    throw new HttpError(409, 'requests', coded('course.review.too-many', { count: MOST_OPEN }));
  }
  await db.insertInto('lti_requests').values({ ...key, attempt_id: attempt.id, asked_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing()).execute();
}

const markHeard = (db: LtiDatabase, key: { take_id: string; word: number }): Promise<unknown> =>
  db.updateTable('lti_requests').set({ heard_at: Date.now() }).where((eb) => eb.and(key)).where('heard_at', 'is', null)
    .returning('word').executeTakeFirst();

/** Dismissing a word's last flag answers the request too. Call it in a transaction. */
export async function answerIfCleared(db: LtiDatabase, attempt: AttemptRow, takeId: string): Promise<void> {
  const { result } = (await resultsOfAttempt(db, attempt.id)).find(({ id }) => id === takeId)!;
  for (const { word } of await requestsOn(db, [takeId])) {
    // An erased word shows no flag, and is excused.
    if (flagsAt(result, word).length > 0 || result.words[word].excused) continue;
    await markHeard(db, { take_id: takeId, word });
  }
}

/** Call it in a transaction. */
export async function letStand(db: LtiDatabase, author: MemberRow, attempt: AttemptRow, place: WordPlace):
Promise<void> {
  const { key, name } = await wordAt(db, attempt, place);
  if (!await markHeard(db, key)) return;
  await noteChange(db, author, { code: 'listened', word: name },
    { assignmentId: attempt.assignment_id, memberId: attempt.member_id });
}
