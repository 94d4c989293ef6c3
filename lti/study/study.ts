// How a course's raters agree with each other and with the engine.
import { groupBy } from '../../core/evaluation/agreement.js';
import { closeness, type Closeness } from '../../core/evaluation/refit.js';
import { courseById, membersOf, nameOf } from '../courses.js';
import type { MemberRow, ScorerRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { ratedTakes, type RatedTake } from './ratings.js';
import { candidateOf, reportOf, sizeOf, usableForRefit } from './refits.js';
import { scorerById } from './scorers.js';
import type { Rater, RefitView, Study } from './views.js';

/** A correlation over fewer is mostly chance. */
const LEAST_PAIRS = 10;

type Pair = Pick<RatedTake, 'speaker' | 'ratings'> & { score: number };

const closenessOf = (pairs: Pair[]): Closeness | null =>
  (pairs.length < LEAST_PAIRS ? null : closeness(pairs, pairs.map(({ score }) => score)));

const scoredBy = <T extends RatedTake>(model: string | undefined, takes: T[]): T[] =>
  takes.filter(({ result }) => result.model === model);

/** As in the paper, a rater is compared with the mean of the others. */
function describeRater(member: MemberRow, rated: RatedTake[], model?: string): Rater {
  const own = rated.filter(({ raterIds }) => raterIds.includes(member.id)).map((take) => {
    const place = take.raterIds.indexOf(member.id);
    return { ...take, score: take.ratings[place], ratings: take.ratings.toSpliced(place, 1) };
  });
  return {
    name: nameOf(member),
    ratings: own.length,
    withOthers: closenessOf(own.filter(({ ratings }) => ratings.length > 0)),
    withEngine: closenessOf(scoredBy(model, own).map((take) => ({ ...take, ratings: [take.result.score] }))),
  };
}

const refitView = (row: ScorerRow): RefitView =>
  ({ id: row.id, at: row.created_at, report: reportOf(row), hadRival: row.rival_id !== null });

export async function studyOf(tool: Tool, courseId: string): Promise<Study> {
  const { db, models } = tool;
  const course = await courseById(db, courseId);
  const rated = await ratedTakes(db, courseId);
  // Two models' scores are on two scales, so raters are compared with the one that scored the most.
  const [commonest] = [...groupBy(rated, ({ result }) => result.model).values()].sort((a, b) => b.length - a.length);
  const model = commonest?.[0].result.model;
  const raterIds = new Set(rated.flatMap((take) => take.raterIds));
  const [candidate, adopted] = [await candidateOf(tool, db, course), await scorerById(db, course.scorer_id)];
  return {
    raters: (await membersOf(db, courseId)).filter(({ id }) => raterIds.has(id))
      .map((member) => describeRater(member, rated, model)).sort((a, b) => b.ratings - a.ratings),
    engine: closenessOf(scoredBy(model, rated).map((take) => ({ ...take, score: take.result.score }))),
    usable: sizeOf(usableForRefit(tool, rated)),
    candidate: candidate ? refitView(candidate) : null,
    adopted: adopted ? { ...refitView(adopted), hasLapsed: adopted.model !== models.current.id } : null,
  };
}
