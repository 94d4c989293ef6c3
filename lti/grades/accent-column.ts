// A column in the gradebook for each student's present accent score, in courses whose instructor wants one.
import { HttpError } from '../../adapters/service/http/errors.js';
import { Unreachable } from '../../adapters/service/http/outbound.js';
import { PRIORITY } from '../../adapters/service/jobs/types.js';
import { presentAccent } from '../class/student.js';
import type { AccentColumn } from '../class/views.js';
import { courseById, membersOf } from '../courses.js';
import { SCOPE } from '../protocol/names.js';
import { platformById, platformLane } from '../protocol/platforms.js';
import { BadReply, ensureLineItem, fetchResults, postScore } from '../protocol/scores.js';
import { PlatformServices, TokenRefused } from '../protocol/services.js';
import { noteChange } from '../review/changes.js';
import type { CourseRow, LtiDatabase, PlatformRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { outcomeOf } from './outcomes.js';
import type { GradeProblem } from './problems.js';

const ACCENT_JOB = 'lti.accent';
const COLUMN = { label: 'Accent score (Accentor)', tag: 'accentor-accent' };
/** About a day, at the longest back-off. */
const MOST_TRIES = 100;
const ROUNDING = 0.01;
const NOT_ALLOWED = 'The LMS does not let Accentor add a column. Its administrator can allow that: in Moodle, "grade '
  + 'sync and column management"; in Canvas, creating line items.';

export async function accentColumnOf(db: LtiDatabase, courseId: string): Promise<AccentColumn> {
  const row = await db.selectFrom('lti_accent_columns').selectAll().where('course_id', '=', courseId)
    .executeTakeFirst();
  return { isKeptUp: row?.is_kept_up === 1, problem: row?.problem ?? null };
}

/** Call it in the transaction that may have changed the student's accent score. */
export async function queueAccent({ jobs }: Tool, db: LtiDatabase, memberId: string): Promise<void> {
  const column = await db.selectFrom('lti_members as member')
    .innerJoin('lti_accent_columns as accent', 'accent.course_id', 'member.course_id')
    .innerJoin('lti_courses as course', 'course.id', 'member.course_id').select('platform_id')
    .where('member.id', '=', memberId).where('is_kept_up', '=', 1).executeTakeFirst();
  if (!column) return;
  await jobs.add(db, ACCENT_JOB, memberId, { lane: platformLane(column.platform_id), priority: PRIORITY.bulk });
}

async function addColumn({ db, options }: Tool, course: CourseRow): Promise<string> {
  const links = await db.selectFrom('lti_links').select(['line_items_url', 'scopes']).where('course_id', '=', course.id)
    .execute();
  const link =
    links.find(({ line_items_url, scopes }) => line_items_url && scopes.split(' ').includes(SCOPE.addLineItems));
  if (!link) throw new HttpError(409, 'scope', NOT_ALLOWED);
  const services = new PlatformServices(db, options.development);
  const url = await ensureLineItem(services, await platformById(db, course.platform_id), link.line_items_url!, COLUMN)
    .catch((error: unknown) => {
      if (error instanceof TokenRefused && error.status < 500) throw new HttpError(409, 'scope', NOT_ALLOWED);
      if (!(error instanceof Unreachable || error instanceof TokenRefused)) throw error;
    });
  if (!url) throw new HttpError(502, 'platform', 'The LMS did not add the column. Try again in a moment.');
  return url;
}

/** Stopping leaves the column and its scores in the gradebook. */
export async function keepUpAccentColumn(tool: Tool, { course, member }: Session, isKeptUp: boolean): Promise<void> {
  const line_item_url = isKeptUp ? await addColumn(tool, course) : undefined;
  await tool.db.transaction().execute(async (db) => {
    await noteChange(db, member, { code: 'accent-column', isOn: isKeptUp });
    await db.deleteFrom('lti_accent_columns').where('course_id', '=', course.id).execute();
    if (!line_item_url) return;
    await db.insertInto('lti_accent_columns').values({ course_id: course.id, line_item_url, is_kept_up: 1 })
      .onConflict((conflict) => conflict.doNothing()).execute();
    for (const { id, role } of (await membersOf(db, course.id)).sort((a, b) => (a.id < b.id ? -1 : 1))) {
      if (role !== 'learner') continue;
      await db.updateTable('lti_members').set({ accent_sent: null }).where('id', '=', id).execute();
      await queueAccent(tool, db, id);
    }
  });
}

export function handleAccentColumns({ db, jobs, options }: Tool): void {
  const services = new PlatformServices(db, options.development);
  const report = async (memberId: string, changes: { problem: GradeProblem; is_kept_up?: number }): Promise<void> => {
    await db.updateTable('lti_accent_columns').set(changes)
      .where('course_id', 'in', db.selectFrom('lti_members').select('course_id').where('id', '=', memberId)).execute();
  };

  /** Undefined if it has none, or may not be read. A column that is gone is left for the post to find. */
  async function heldScore(platform: PlatformRow, url: string, userId: string): Promise<number | undefined> {
    const results = await fetchResults(services, platform, url, { userId, mayLimit: false }).catch((error: unknown) => {
      const status = error instanceof BadReply ? error.reply.status : error instanceof TokenRefused && error.status;
      if (![400, 401, 403, 404, 410].includes(status || 0)) throw error;
    });
    const result = results?.get(userId);
    return result && (100 * result.score) / result.maximum;
  }

  async function send(memberId: string): Promise<void> {
    const member = await db.selectFrom('lti_members as member')
      .innerJoin('lti_accent_columns as accent', 'accent.course_id', 'member.course_id')
      .selectAll('member').select('line_item_url').where('member.id', '=', memberId).where('is_kept_up', '=', 1)
      .executeTakeFirst();
    if (member?.role !== 'learner' || member.has_left || member.is_test) return;
    const { scale, estimate, words } = await presentAccent(db, member);
    if (scale !== 'accent' || !estimate || estimate.score === member.accent_sent) return;
    const platform = await platformById(db, (await courseById(db, member.course_id)).platform_id);
    if (!platform.enabled) throw new Error('The platform is disabled.');
    // The first score since the column was started is sent on the instructor's word.
    const last = member.accent_sent;
    const held = last === null ? undefined : await heldScore(platform, member.line_item_url, member.user_id);
    if (held !== undefined && [last!, estimate.score].every((ours) => Math.abs(ours - held) > ROUNDING)) {
      return report(memberId, { problem: 'kept' });
    }
    const reply = await postScore(services, platform, member.line_item_url, {
      userId: member.user_id, given: estimate.score, maximum: 100, timestamp: Date.now(),
      comment: `Accentor: likely ${estimate.low} to ${estimate.high}, from ${words} different words.`,
    });
    const outcome = outcomeOf(reply);
    if ([404, 410].includes(reply.status)) return report(memberId, { problem: 'column-deleted', is_kept_up: 0 });
    if (outcome.kind === 'refused') return report(memberId, { problem: outcome.problem });
    if (outcome.kind !== 'sent') throw new Error(`The platform answered ${reply.status}.`);
    await db.updateTable('lti_members').set({ accent_sent: estimate.score }).where('id', '=', memberId).execute();
  }

  jobs.handle<string>(ACCENT_JOB, {
    capacity: { size: 4 },
    maxAttempts: MOST_TRIES,
    run: send,
    onSetAside: (memberId) => report(memberId, { problem: 'gave-up' }),
  });
}
