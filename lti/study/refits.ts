// Making a refit from a course's ratings, and adopting it.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { readModel } from '../../adapters/engine/models/folder.js';
import { testRefit, type RefitReport } from '../../core/evaluation/refit.js';
import { refitInputs } from '../../core/paper/refit.js';
import { trainRefit, type RatedRecording } from '../../core/training/refit-training.js';
import { courseById } from '../courses.js';
import { noteChange } from '../review/changes.js';
import type { Deed } from '../review/deeds.js';
import type { CourseRow, LtiDatabase, MemberRow, ScorerRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { ratedTakes, type RatedTake } from './ratings.js';
import { parametersOf, scorerById, type StoredRefit } from './scorers.js';
import { LEAST_FOR_REFIT } from './views.js';

export const reportOf = ({ report }: ScorerRow): RefitReport => JSON.parse(report) as RefitReport;

/** Another model's scores and decoded phones are on another scale. */
export const usableForRefit = ({ models }: Tool, rated: RatedTake[]): RatedTake[] =>
  rated.filter(({ result }) => result.model === models.current.scoredAs);

export const sizeOf = (rated: RatedTake[]): typeof LEAST_FOR_REFIT =>
  ({ recordings: rated.length, students: new Set(rated.map(({ speaker }) => speaker)).size });

/** The refit that a new assignment would get now. */
async function inUse(tool: Tool, db: LtiDatabase, course: CourseRow): Promise<ScorerRow | undefined> {
  const scorer = await scorerById(db, course.scorer_id);
  return scorer?.model === tool.models.current.id ? scorer : undefined;
}

/** The newest refit, unless what it was compared with is no longer what it would replace. */
export async function candidateOf(tool: Tool, db: LtiDatabase, course: CourseRow): Promise<ScorerRow | undefined> {
  const newest = await db.selectFrom('lti_scorers').selectAll().where('course_id', '=', course.id)
    .orderBy('created_at', 'desc').limit(1).executeTakeFirst();
  const rivalId = (await inUse(tool, db, course))?.id ?? null;
  return newest?.model === tool.models.current.id && newest.rival_id === rivalId ? newest : undefined;
}

export async function makeRefit(tool: Tool, course: CourseRow): Promise<void> {
  const { db, models: { current } } = tool;
  const rated = usableForRefit(tool, await ratedTakes(db, course.id));
  const [has, needs] = [sizeOf(rated), LEAST_FOR_REFIT];
  if (has.recordings < needs.recordings || has.students < needs.students) {
    throw new HttpError(409, 'few-ratings', `A refit needs ratings of ${needs.recordings} recordings by `
      + `${needs.students} students. There are ${has.recordings} by ${has.students}.`);
  }
  const { learner, perceptual: shipped } = (await readModel(await tool.models.folderOf(current.id))).judges.paper;
  const recordings: RatedRecording[] = [];
  for (const { result, speaker, ratings } of rated) {
    recordings.push({ ...refitInputs(learner, result), speaker, ratings });
    await nextTurn();
  }
  const rival = await inUse(tool, db, course);
  const report = await testRefit(shipped, recordings, rival && parametersOf(rival));
  const parameters: StoredRefit = { ...await trainRefit(shipped, recordings), learner };
  await db.insertInto('lti_scorers').values({
    id: randomUUID(), course_id: course.id, model: current.id, rival_id: rival?.id,
    parameters: JSON.stringify(parameters), report: JSON.stringify(report), created_at: Date.now(),
  }).execute();
}

/** Null goes back to the shipped scorer. Assignments that exist keep the scorer that they began with. */
export const adoptRefit = (tool: Tool, author: MemberRow, id: string | null): Promise<void> =>
  tool.db.transaction().execute(async (db) => {
    const course = await courseById(db, author.course_id);
    if (course.scorer_id === id) return;
    let deed: Deed = { code: 'refit-dropped' };
    if (id !== null) {
      const candidate = await candidateOf(tool, db, course);
      if (candidate?.id !== id) throw notFound('refit to adopt');
      const { verdict, recordings, before, after } = reportOf(candidate);
      if (verdict !== 'better') {
        throw new HttpError(409, 'not-better', 'This refit did no better on held-out students, so it cannot be used.');
      }
      deed = { code: 'refit-adopted', recordings, gapBefore: before.gap, gapAfter: after.gap };
    }
    await db.updateTable('lti_courses').set({ scorer_id: id }).where('id', '=', course.id).execute();
    await noteChange(db, author, deed);
  });
