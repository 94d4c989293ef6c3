import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from '../../adapters/service/http/outbound.js';
import { backOffMs } from '../../adapters/service/jobs/runner.js';
import { RetryLater } from '../../adapters/service/jobs/types.js';
import { PATH, SCOPE } from '../protocol/names.js';
import { platformById } from '../protocol/platforms.js';
import { findLineItem, postScore } from '../protocol/scores.js';
import { PlatformServices } from '../protocol/services.js';
import type { GradeRow, PlatformRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { DELIVER_JOB, type Delivery } from './gradebook.js';
import {
  CLOCKS_DISAGREE, GAVE_UP, LOCKED, NO_COLUMN, NO_PERMISSION, NOT_ANSWERING, outcomeOf, type Outcome,
} from './outcomes.js';
import { pointsFor } from './policy.js';
import { gradeOf } from './progress.js';
import { compare, handleChecks, isStale, Reader, type Column, type Sent } from './read-back.js';

/** About a week, at the longest back-off. */
const MOST_TRIES = 620;
const PLATFORMS_AT_ONCE = 8;
/** Moodle compares whole seconds. The wait doubles, which also rides out a few minutes of skew between clocks. */
const CONFLICT_WAIT_MS = 1_100;
const MOST_CONFLICTS = 8;
/** Failures on one grade, each while Moodle answered another call, after which the grade is taken to be locked. */
const MOST_REBUFFS = 3;
/** Canvas's quota starts at several hundred, and refills with time. */
const LOW_QUOTA = 100;
const LOW_QUOTA_PAUSE_MS = 2_000;

type Answer = Exclude<Outcome, { kind: 'sent' }> | { kind: 'sent'; column: Column; userId: string; sent: Sent };

const refused = (problem: string): Answer => ({ kind: 'refused', problem });
const submissionOf = ({ submission_id, attempt_id }: GradeRow): string => submission_id ?? attempt_id;

class Sender {
  readonly reader: Reader;
  private readonly services: PlatformServices;

  constructor(private readonly tool: Tool) {
    this.services = new PlatformServices(tool.db, tool.options.development);
    this.reader = new Reader(tool, this.services);
  }

  /** Only ever sends the current grade, so a late retry cannot put an old one back. */
  async deliver(delivery: Delivery, attempt: number): Promise<void> {
    const grade = await gradeOf(this.tool.db, delivery.link_id, delivery.member_id);
    if (grade?.version !== delivery.version || grade.state !== 'sending') return;
    const outcome = await this.send(grade).catch(async (error: unknown) => {
      await this.note(grade, { problem: NOT_ANSWERING });
      throw error;
    });
    switch (outcome.kind) {
      case 'sent': return this.accepted(grade, outcome);
      case 'refused': return this.note(grade, { state: 'refused', problem: outcome.problem });
      case 'conflict':
        if (grade.conflicts >= MOST_CONFLICTS) return this.note(grade, { state: 'refused', problem: CLOCKS_DISAGREE });
        await this.note(grade, { conflicts: grade.conflicts + 1 });
        throw new RetryLater('The platform found the timestamp stale.', CONFLICT_WAIT_MS * 2 ** grade.conflicts);
      case 'failed':
        if ((grade.rebuffs ?? 0) + 1 >= MOST_REBUFFS) return this.note(grade, { state: 'refused', problem: LOCKED });
        await this.note(grade, { problem: NOT_ANSWERING, rebuffs: (grade.rebuffs ?? 0) + 1 });
        throw new RetryLater(NOT_ANSWERING, backOffMs(attempt));
      case 'later':
        await this.note(grade, { problem: NOT_ANSWERING });
        // Never sooner than the back-off, or a short Retry-After would use up a week's tries in minutes.
        throw new RetryLater(NOT_ANSWERING, Math.max(outcome.afterMs ?? 0, backOffMs(attempt)));
    }
  }

  /** The platform has this submission even if a newer grade has come meanwhile, which is then a regrade. */
  private async accepted(grade: GradeRow, { column, userId, sent }: Answer & { kind: 'sent' }): Promise<void> {
    await this.tool.db.updateTable('lti_grades').set({ sent_attempt_id: submissionOf(grade) })
      .where('link_id', '=', grade.link_id).where('member_id', '=', grade.member_id).execute();
    const found = await this.reader.results(column, userId);
    await this.note(grade, compare(sent, found && (found.get(userId) ?? null)));
  }

  /** Changes nothing if a newer grade has come meanwhile. */
  async note({ link_id, member_id, version }: Delivery, changes: Partial<GradeRow>): Promise<void> {
    await this.tool.db.updateTable('lti_grades').set(changes)
      .where('link_id', '=', link_id).where('member_id', '=', member_id).where('version', '=', version).execute();
  }

  private async send(grade: GradeRow): Promise<Answer> {
    const { db, url } = this.tool;
    const link = await db.selectFrom('lti_links').selectAll().where('id', '=', grade.link_id).executeTakeFirstOrThrow();
    const row = await db.selectFrom('lti_attempts as attempt')
      .innerJoin('lti_assignments as assignment', 'assignment.id', 'attempt.assignment_id')
      .innerJoin('lti_members as member', 'member.id', 'attempt.member_id')
      .innerJoin('lti_courses as course', 'course.id', 'member.course_id')
      .select(['platform_id', 'family', 'user_id', 'points', 'points_read_at', 'submitted_at', 'is_late'])
      .where('attempt.id', '=', submissionOf(grade)).executeTakeFirstOrThrow();
    const platform = await platformById(db, row.platform_id);
    if (!platform.enabled) throw new Error('The platform is disabled.');
    if (!link.scopes.includes(SCOPE.score)) return refused(NO_PERMISSION);
    const lineItem = await this.lineItemOf({ platform, link });
    if (typeof lineItem !== 'string') return lineItem;
    const column = { platform, link, url: lineItem };
    const points = (isStale(row.points_read_at) && await this.reader.points(column)) || row.points;

    // Stored before it is sent, so that timestamps rise strictly through a crash or a clock set back.
    const timestamp = Math.max(Date.now(), grade.last_timestamp + 1);
    await db.updateTable('lti_grades').set({ last_timestamp: timestamp })
      .where('link_id', '=', grade.link_id).where('member_id', '=', grade.member_id).execute();
    const { percent, comment } = grade;
    const outcome = await this.read(platform, await postScore(this.services, platform, lineItem, {
      userId: row.user_id, given: pointsFor(percent, points), maximum: points, comment, timestamp,
      submission: {
        at: row.submitted_at, isRegrade: grade.sent_attempt_id === submissionOf(grade),
        reviewUrl: `${url}${PATH.launch}?attempt=${submissionOf(grade)}`,
      },
    }));
    if (outcome.kind === 'sent') {
      const mayBePenalised = row.family === 'canvas' && row.is_late === 1;
      return { ...outcome, column, userId: row.user_id, sent: { percent, points, mayBePenalised } };
    }
    if (outcome.kind !== 'failed') return outcome;
    const isUp = row.family === 'moodle' && await this.reader.points(column) !== undefined;
    return isUp ? outcome : { kind: 'later' };
  }

  async lineItemOf({ platform, link }: Omit<Column, 'url'>): Promise<string | Answer> {
    if (link.line_item_url) return link.line_item_url;
    if (!link.line_items_url || !link.scopes.includes(SCOPE.readLineItems)) return refused(NO_COLUMN);
    const { reply, url } = await findLineItem(this.services, platform, link.line_items_url, link);
    const outcome = await this.read(platform, reply);
    if (outcome.kind === 'failed') return { kind: 'later' };
    return url ?? (outcome.kind === 'later' ? outcome : refused(NO_COLUMN));
  }

  private async read(platform: PlatformRow, reply: Reply): Promise<Outcome> {
    const { ok, status, statusText, text, headers } = reply;
    // Moodle's explanation is in the reason phrase, and Canvas's in the body.
    const details = { platform: platform.id, status, statusText, body: text.slice(0, 300) };
    if (!ok) this.tool.log.warn(details, 'A platform did not take a grade');
    // Waiting here holds the platform's lane, and so slows all its grades.
    if (Number(headers['x-rate-limit-remaining']) < LOW_QUOTA) await sleep(LOW_QUOTA_PAUSE_MS);
    return outcomeOf(reply);
  }
}

export function handleDelivery(tool: Tool): void {
  const sender = new Sender(tool);
  tool.jobs.handle<Delivery>(DELIVER_JOB, {
    capacity: { size: PLATFORMS_AT_ONCE },
    maxAttempts: MOST_TRIES,
    run: (delivery, attempt) => sender.deliver(delivery, attempt),
    onSetAside: (delivery) => sender.note(delivery, { state: 'refused', problem: GAVE_UP }),
  });
  handleChecks(tool, sender.reader, (column) => sender.lineItemOf(column));
}
