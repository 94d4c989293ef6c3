// Blind ratings of handed-in recordings, on the P-WFST paper's scale: 0 is a heavy accent, and 100 none.
import { sql, type SelectQueryBuilder } from 'kysely';
import { notFound } from '../../adapters/service/http/errors.js';
import { plainText } from '../../core/take.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { Random } from '../../core/math/random.js';
import type { Scored } from '../../core/result.js';
import { cohortFor, maySee } from '../class/sections.js';
import { memberById, studentsOf } from '../courses.js';
import { ownerParts } from '../grades/access.js';
import type { LtiDatabase, MemberRow } from '../schema.js';
import { engineResult } from './scorers.js';
import type { BlindRecording } from './views.js';

export interface RatedTake {
  id: string;
  /** The student's member id. */
  speaker: string;
  text: string;
  hasAudio: boolean;
  result: Scored;
  /** In the same order. */
  raterIds: string[];
  ratings: number[];
}

type HandedIn = { id: string; text: string; speaker: string };

/** Practice is private, so only what real students have handed in is rated. */
const handedIn = (db: LtiDatabase, courseId: string): SelectQueryBuilder<{ work: HandedIn }, 'work', object> =>
  db.selectFrom(db.selectFrom('lti_members as student')
    .innerJoin('lti_attempts as attempt', 'attempt.member_id', 'student.id')
    .innerJoin('lti_attempt_takes as part', 'part.attempt_id', 'attempt.id')
    .innerJoin('takes as take', 'take.id', 'part.take_id')
    .select(['take.id', 'take.text', 'student.id as speaker'])
    .where('student.course_id', '=', courseId).where('student.role', '=', 'learner').where('student.is_test', '=', 0)
    .where('attempt.state', '=', 'graded').where('take.has_audio', '=', 1)
    // Not answers to questions, which have no text to rate against.
    .where(sql`lower(take.text)`, 'not like', '{question%').as('work')) as never;

/**
 * First what colleagues have rated, as agreement needs shared recordings. Then the student whom this rater has heard
 * least. Take ids are digests, so their order gives nothing away.
 */
export async function nextToRate(db: LtiDatabase, rater: MemberRow, skipped: string[]): Promise<BlindRecording | null> {
  const ratings = await ratingsOf(db, rater.course_id);
  const own = ratings.filter(({ rater_id }) => rater_id === rater.id);
  const done = new Set([...skipped, ...own.map(({ take_id }) => take_id)]);
  const heard = groupBy(own, ({ speaker }) => speaker);
  const students = new Random(`${rater.id} ${done.size}`)
    .shuffled(await studentsOf(db, rater.course_id, cohortFor(rater)))
    .map(({ memberId }) => memberId).sort((a, b) => (heard.get(a)?.length ?? 0) - (heard.get(b)?.length ?? 0));
  const shared = ratings
    .filter(({ take_id, has_audio, speaker }) => has_audio && !done.has(take_id) && students.includes(speaker));
  const searches = [
    ...shared.map(({ take_id }) => ['id', take_id] as const), ...students.map((id) => ['speaker', id] as const),
  ];
  for (const [column, value] of searches) {
    const takes = await handedIn(db, rater.course_id).select(['id', 'text']).where(column, '=', value).orderBy('id')
      .execute();
    const next = takes.find(({ id }) => !done.has(id));
    if (next) return { id: next.id, text: plainText(next.text) };
  }
  return null;
}

export async function saveRating(db: LtiDatabase, rater: MemberRow, takeId: string, rating: number): Promise<void> {
  const take = await handedIn(db, rater.course_id).select('speaker').where('id', '=', takeId).executeTakeFirst();
  if (!take || !maySee(rater, await memberById(db, take.speaker))) throw notFound('recording');
  const latest = { rating, rated_at: Date.now() };
  await db.insertInto('lti_ratings').values({ ...latest, take_id: takeId, rater_id: rater.id })
    .onConflict((conflict) => conflict.columns(['take_id', 'rater_id']).doUpdateSet(latest)).execute();
}

async function ratingsOf(db: LtiDatabase, courseId: string):
Promise<{ take_id: string; rater_id: string; rating: number; speaker: string; has_audio: number }[]> {
  const rows = await db.selectFrom('lti_members as rater')
    .innerJoin('lti_ratings as rating', 'rating.rater_id', 'rater.id')
    .innerJoin('takes as take', 'take.id', 'rating.take_id')
    .select(['take_id', 'rater_id', 'rating.rating', 'take.owner', 'take.has_audio'])
    .where('rater.course_id', '=', courseId).orderBy('take_id').orderBy('rater_id').execute();
  return rows.map(({ owner, ...row }) => ({ ...row, speaker: ownerParts(owner)!.memberId }));
}

/** Ratings outlive the audio, as results do. */
export async function ratedTakes(db: LtiDatabase, courseId: string): Promise<RatedTake[]> {
  const rated: RatedTake[] = [];
  for (const [id, rows] of groupBy(await ratingsOf(db, courseId), ({ take_id }) => take_id)) {
    const take = await db.selectFrom('takes').select(['text', 'result']).where('id', '=', id)
      .where('status', '=', 'scored').executeTakeFirst();
    if (!take) continue;
    rated.push({
      id, speaker: rows[0].speaker, text: take.text, hasAudio: rows[0].has_audio === 1,
      result: engineResult(take.result!),
      raterIds: rows.map(({ rater_id }) => rater_id), ratings: rows.map(({ rating }) => rating),
    });
  }
  return rated;
}
