// Takes a grade to the gradebook: looks at what is there, posts unless that is someone else's, and looks again.
import { backOffMs } from '../../adapters/service/jobs/runner.js';
import { RetryLater } from '../../adapters/service/jobs/types.js';
import { PATH, SCOPE } from '../protocol/names.js';
import { platformById } from '../protocol/platforms.js';
import { postScore } from '../protocol/scores.js';
import { PlatformServices } from '../protocol/services.js';
import type { GradeRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { compare, differing, givenPercents, mayReplace, unread, type Delivered, type Finding } from './compare.js';
import { DELIVER_JOB, type Delivery } from './gradebook.js';
import { outcomeOf, type Outcome } from './outcomes.js';
import { pointsFor } from './policy.js';
import type { GradeProblem } from './problems.js';
import { gradeOf } from './progress.js';
import { Reader, type Column, type Entry, type Place, type Reading } from './reader.js';

/** About a week, at the longest back-off. */
const MOST_TRIES = 620;
const PLATFORMS_AT_ONCE = 8;
/** Moodle compares whole seconds. The wait doubles, which also rides out a few minutes of skew between clocks. */
const CONFLICT_WAIT_MS = 1_100;
const MOST_CONFLICTS = 8;
/** Failures on one grade, each while Moodle answered another call, after which the grade is taken to be locked. */
const MOST_REBUFFS = 3;
/** Tries after which results that fail, while the column answers, are left to an instructor. */
const MOST_LOOKS = 3;

type Answer = Exclude<Outcome, { kind: 'sent' }> | { kind: 'settled'; finding: Finding };

interface Parcel extends Place, Delivered {
  userId: string;
  points: number;
  submittedAt: number;
  sendsUnseen: boolean;
}

const refused = (problem: GradeProblem): Answer => ({ kind: 'refused', problem });
const submissionOf = ({ submission_id, attempt_id }: GradeRow): string => submission_id ?? attempt_id;

/** What stops a grade whose entry could not be read, if anything does. */
function obstacleTo(
  { caution }: GradeRow, { sendsUnseen }: Parcel, { failure, outcome }: Reading<unknown>, attempt: number,
): Answer | undefined {
  if (!failure) return undefined;
  if (failure === 'outage') return outcome?.kind === 'later' ? outcome : { kind: 'later' };
  if (caution === 'waived') return undefined;
  if (failure === 'unreadable') return attempt < MOST_LOOKS ? { kind: 'later' } : refused('unreadable');
  if (caution === 'restored') return refused('restored');
  return sendsUnseen ? undefined : refused('no-reading');
}

class Sender {
  private readonly services: PlatformServices;
  private readonly reader: Reader;

  constructor(private readonly tool: Tool) {
    this.services = new PlatformServices(tool.db, tool.options.development);
    this.reader = new Reader(tool, this.services);
  }

  /** Only ever sends the current grade, so a late retry cannot put an old one back. */
  async deliver(delivery: Delivery, attempt: number): Promise<void> {
    const grade = await gradeOf(this.tool.db, delivery.link_id, delivery.member_id);
    if (grade?.version !== delivery.version || grade.state !== 'sending') return;
    const answer = await this.send(grade, attempt).catch(async (error: unknown) => {
      await this.note(grade, { problem: 'not-answering' });
      throw error;
    });
    switch (answer.kind) {
      case 'settled': return this.note(grade, answer.finding);
      case 'refused': return this.note(grade, { state: 'refused', problem: answer.problem });
      case 'conflict':
        if (grade.conflicts >= MOST_CONFLICTS) return this.note(grade, { state: 'refused', problem: 'clocks' });
        await this.note(grade, { conflicts: grade.conflicts + 1 });
        throw new RetryLater('The platform found the timestamp stale.', CONFLICT_WAIT_MS * 2 ** grade.conflicts);
      case 'failed':
        if ((grade.rebuffs ?? 0) + 1 >= MOST_REBUFFS) return this.note(grade, { state: 'refused', problem: 'locked' });
        await this.note(grade, { problem: 'not-answering', rebuffs: (grade.rebuffs ?? 0) + 1 });
        throw new RetryLater('The platform failed on this grade.', backOffMs(attempt));
      case 'later':
        await this.note(grade, { problem: 'not-answering' });
        // Never sooner than the back-off, or a short Retry-After would use up a week's tries in minutes.
        throw new RetryLater('The platform is not taking grades.', Math.max(answer.afterMs ?? 0, backOffMs(attempt)));
    }
  }

  /** Changes nothing if a newer grade has come meanwhile. */
  async note({ link_id, member_id, version }: Delivery, changes: Partial<GradeRow>): Promise<void> {
    await this.tool.db.updateTable('lti_grades').set(changes)
      .where('link_id', '=', link_id).where('member_id', '=', member_id).where('version', '=', version).execute();
  }

  /** For what the platform has been told, which holds whatever grade has come meanwhile. */
  private async remember({ link_id, member_id }: GradeRow, changes: Partial<GradeRow>): Promise<void> {
    await this.tool.db.updateTable('lti_grades').set(changes)
      .where('link_id', '=', link_id).where('member_id', '=', member_id).execute();
  }

  private async parcelOf(grade: GradeRow): Promise<Parcel> {
    const { db } = this.tool;
    const link = await db.selectFrom('lti_links').selectAll().where('id', '=', grade.link_id).executeTakeFirstOrThrow();
    const row = await db.selectFrom('lti_attempts as attempt')
      .innerJoin('lti_assignments as assignment', 'assignment.id', 'attempt.assignment_id')
      .innerJoin('lti_members as member', 'member.id', 'attempt.member_id')
      .innerJoin('lti_courses as course', 'course.id', 'member.course_id')
      .select(['platform_id', 'family', 'sends_unseen', 'user_id', 'is_test', 'points', 'submitted_at', 'is_late'])
      .where('attempt.id', '=', submissionOf(grade)).executeTakeFirstOrThrow();
    return {
      link, platform: await platformById(db, row.platform_id), family: row.family, userId: row.user_id,
      points: row.points, submittedAt: row.submitted_at, percent: grade.percent, sendsUnseen: row.sends_unseen === 1,
      isCanvas: row.family === 'canvas', isLate: row.is_late === 1, isTest: row.is_test === 1,
    };
  }

  private async send(grade: GradeRow, attempt: number): Promise<Answer> {
    const parcel = await this.parcelOf(grade);
    const { platform, link, family, userId } = parcel;
    if (!platform.enabled) throw new Error('The platform is disabled.');
    if (!link.scopes.includes(SCOPE.score)) return refused('no-permission');
    const found = await this.reader.column({ platform, link, family });
    if (found.failure) {
      return found.outcome?.kind === 'refused' || found.outcome?.kind === 'later' ? found.outcome : { kind: 'later' };
    }
    const column = found.value;
    if (!column) return refused('no-column');

    const before = await this.reader.entries(column, userId);
    const obstacle = obstacleTo(grade, parcel, before, attempt);
    if (obstacle) return obstacle;
    const entry = before.value?.get(userId);
    if (!mayReplace(entry, grade)) return { kind: 'settled', finding: differing(entry, 'kept') };

    const outcome = await this.post(grade, parcel, column, entry);
    if (outcome.kind === 'failed' && (family !== 'moodle' || column.points === undefined)) return { kind: 'later' };
    if (outcome.kind !== 'sent') return outcome;
    const after = await this.reader.entries(column, userId);
    const ifOther = parcel.isCanvas ? 'changed' : 'overridden';
    return {
      kind: 'settled',
      finding: after.failure ? unread(after.failure) : compare(parcel, after.value.get(userId), ifOther),
    };
  }

  private async post(grade: GradeRow, parcel: Parcel, column: Column, entry?: Entry): Promise<Outcome> {
    const { percent, comment } = grade;
    const [submissionId, points] = [submissionOf(grade), column.points ?? parcel.points];
    const isRegrade = grade.sent_attempt_id === submissionId;
    // Canvas adds a comment with each post, and its entry shows one whose answer was lost. Moodle erases one left out.
    const hasComment = parcel.isCanvas && [grade.sent_comment, entry?.comment].includes(comment);
    // Stored first, so that through a crash or a lost answer timestamps rise strictly, and our own grade is known.
    const timestamp = Math.max(Date.now(), grade.last_timestamp + 1);
    const given = [...new Set([...givenPercents(grade), percent])];
    await this.remember(grade, { last_timestamp: timestamp, given: JSON.stringify(given) });
    const reply = await postScore(this.services, column.platform, column.url, {
      userId: parcel.userId, given: pointsFor(percent, points), maximum: points, timestamp,
      comment: hasComment ? undefined : comment,
      submission: {
        at: parcel.submittedAt, isRegrade, reviewUrl: `${this.tool.url}${PATH.launch}?attempt=${submissionId}`,
      },
    });
    const { ok, status, statusText, text } = reply;
    if (ok) {
      await this.remember(grade, {
        sent_attempt_id: submissionId, submissions: grade.submissions + Number(!isRegrade), sent_comment: comment,
        given: JSON.stringify([percent]), may_replace: null, caution: null,
      });
    } else {
      // Moodle's explanation is in the reason phrase, and Canvas's in the body.
      const details = { platform: column.platform.id, status, statusText, body: text.slice(0, 300) };
      this.tool.log.warn(details, 'A platform did not take a grade');
    }
    return outcomeOf(reply);
  }
}

export function handleDelivery(tool: Tool): void {
  const sender = new Sender(tool);
  tool.jobs.handle<Delivery>(DELIVER_JOB, {
    capacity: { size: PLATFORMS_AT_ONCE },
    maxAttempts: MOST_TRIES,
    run: (delivery, attempt) => sender.deliver(delivery, attempt),
    onSetAside: (delivery) => sender.note(delivery, { state: 'refused', problem: 'gave-up' }),
  });
}
