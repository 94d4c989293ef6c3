// A platform can take a grade and hold another: a teacher overrides it there, or a late policy lowers it.
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { isWithin } from '../../adapters/service/storage/clock.js';
import { MINUTE_MS } from '../../core/durations.js';
import { round } from '../../core/math/statistics.js';
import { courseById } from '../courses.js';
import { SCOPE } from '../protocol/names.js';
import { platformById, platformLane } from '../protocol/platforms.js';
import { fetchMaximum, fetchResults } from '../protocol/scores.js';
import type { PlatformServices } from '../protocol/services.js';
import type { GradeRow, LinkRow, PlatformRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { sendAgain } from './gradebook.js';
import { CHANGED_THERE, LOCKED, LOWERED_AS_LATE, MAY_BE_LOWERED } from './outcomes.js';

const CHECK_JOB = 'lti.check';
const FRESH_MS = 10 * MINUTE_MS;
/** Gradebooks round to hundredths of a point. */
const ROUNDING_POINTS = 0.006;

export interface Column {
  platform: PlatformRow;
  link: LinkRow;
  url: string;
}

export interface Sent {
  percent: number;
  points: number;
  /** It is a late submission in a platform that has late policies. */
  mayBePenalised: boolean;
}

export type Finding = Pick<GradeRow, 'state' | 'problem' | 'found_percent'>;

/** `found` is null if the gradebook holds no grade, and undefined if it could not be read. */
export function compare({ percent, points, mayBePenalised }: Sent, found: number | null | undefined): Finding {
  if (found === undefined || (found !== null && (Math.abs(found - percent) * points) / 100 <= ROUNDING_POINTS)) {
    // Even when they agree: a policy can be applied later, and Canvas is not known to put its deduction in a result.
    return { state: 'sent', problem: mayBePenalised ? MAY_BE_LOWERED : null, found_percent: null };
  }
  const problem = mayBePenalised && found !== null && found < percent ? LOWERED_AS_LATE : CHANGED_THERE;
  return { state: 'differs', problem, found_percent: found && round(found, 2) };
}

/** Reading is a check on delivery, so its failures never hold a grade back. */
export class Reader {
  constructor(private readonly tool: Tool, private readonly services: PlatformServices) {}

  results({ platform, link, url }: Column, userId?: string): Promise<Map<string, number> | undefined> {
    return this.attempt(link, SCOPE.readResults, () => fetchResults(this.services, platform, url, userId));
  }

  /** The column's points are the assignment's from then on. Undefined if the platform did not give them. */
  async points({ platform, link, url }: Column): Promise<number | undefined> {
    const points = await this.attempt(link, SCOPE.readLineItems, () => fetchMaximum(this.services, platform, url));
    if (points === undefined) return undefined;
    await this.tool.db.updateTable('lti_assignments').set({ points, points_read_at: Date.now() })
      .where('id', '=', link.assignment_id).execute();
    return points;
  }

  private async attempt<T>(link: LinkRow, scope: string, read: () => Promise<T | undefined>): Promise<T | undefined> {
    if (!link.scopes.includes(scope)) return undefined;
    return read().catch((err: unknown) => void this.tool.log.warn({ err }, 'A gradebook could not be read'));
  }
}

export const isStale = (readAt: number | null): boolean => !isWithin(FRESH_MS, readAt);

/** Compares the course's columns, or one link's, with our grades: those not compared lately, or all if `isWanted`. */
export async function checkColumns(
  { db, jobs }: Tool, course: { id: string; platform_id: string }, { linkId = '', isWanted = false } = {},
): Promise<void> {
  const links = await db.selectFrom('lti_links').select(['id', 'checked_at']).where('course_id', '=', course.id)
    .$if(!!linkId, (query) => query.where('id', '=', linkId))
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('lti_grades').select('link_id').whereRef('link_id', '=', 'lti_links.id'))).execute();
  for (const { id } of links.filter(({ checked_at }) => isWanted || isStale(checked_at))) {
    await db.updateTable('lti_links').set({ checked_at: Date.now() }).where('id', '=', id).execute();
    await jobs.add(db, CHECK_JOB, id, { lane: platformLane(course.platform_id), priority: PRIORITY.bulk });
  }
}

async function checkColumn(tool: Tool, reader: Reader, column: Column, isCanvas: boolean): Promise<void> {
  const { db } = tool;
  const { link } = column;
  await reader.points(column);
  // Before the results, so that a grade which is sent meanwhile is not compared with what was there before it.
  const grades = await db.selectFrom('lti_grades as grade')
    .innerJoin('lti_members as member', 'member.id', 'grade.member_id')
    .innerJoin('lti_attempts as attempt', (join) =>
      join.on((eb) => eb('attempt.id', '=', eb.fn.coalesce('grade.submission_id', 'grade.attempt_id'))))
    .innerJoin('lti_assignments as assignment', 'assignment.id', 'attempt.assignment_id')
    .selectAll('grade').select(['member.user_id', 'member.has_left', 'attempt.is_late', 'assignment.points'])
    .where('grade.link_id', '=', link.id).execute();
  const found = await reader.results(column);
  for (const grade of grades) {
    const { member_id, version, state, problem, user_id, has_left, is_late } = grade;
    // Nothing tells of an unlocking, so each look at the column tries once more.
    if (state === 'refused' && problem === LOCKED) {
      await db.transaction().execute((transaction) => sendAgain(tool, transaction, link.id, member_id));
    }
    if (!found || has_left || (state !== 'sent' && state !== 'differs')) continue;
    const finding = compare({ ...grade, mayBePenalised: isCanvas && is_late === 1 }, found.get(user_id) ?? null);
    if (finding.problem === problem && finding.found_percent === grade.found_percent) continue;
    await db.updateTable('lti_grades').set(finding)
      .where('link_id', '=', link.id).where('member_id', '=', member_id).where('version', '=', version).execute();
  }
}

export function handleChecks(tool: Tool, reader: Reader, urlOf: (column: Omit<Column, 'url'>) => Promise<unknown>):
void {
  const { db, jobs } = tool;
  jobs.handle<string>(CHECK_JOB, {
    capacity: { size: 4 },
    maxAttempts: 3,
    async run(linkId) {
      const link = await db.selectFrom('lti_links').selectAll().where('id', '=', linkId).executeTakeFirstOrThrow();
      const course = await courseById(db, link.course_id);
      const platform = await platformById(db, course.platform_id);
      const url = platform.enabled && await urlOf({ platform, link }).catch(() => undefined);
      if (typeof url === 'string') await checkColumn(tool, reader, { platform, link, url }, course.family === 'canvas');
    },
  });
}
