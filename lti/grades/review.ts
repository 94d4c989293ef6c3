// One attempt, as its student or an instructor may see it.
import { assignmentById, contentOf } from '../assignments/store.js';
import { accentFrom, findingsOf } from '../class/findings.js';
import { foundGrades } from '../class/rows.js';
import { memberById, nameOf } from '../courses.js';
import { changesOf } from '../review/changes.js';
import { requestsOn } from '../review/requests.js';
import type { AttemptRow, LtiDatabase, MemberRow } from '../schema.js';
import type { Review } from '../views.js';
import { progressOf, takesOfAttempt } from './progress.js';
import { resultsOfAttempt, withRulings } from './results.js';
import {
  isFeedbackHidden, itemStatesOf, resultsShown, withoutGrades, withoutHiddenTexts, withoutResult,
} from './secrecy.js';
import { reckoningOf } from './work.js';

export async function reviewOf(db: LtiDatabase, viewer: MemberRow, attempt: AttemptRow): Promise<Review> {
  const [row, student] = [await assignmentById(db, attempt.assignment_id), await memberById(db, attempt.member_id)];
  const [assignment, takes] = [await contentOf(db, row), await takesOfAttempt(db, attempt.id)];
  const [states, progress] = [await itemStatesOf(db, row.id, student.id), await progressOf(db, row, student.id)];
  const isStudent = viewer.role === 'learner';
  const isHeld = isStudent && await isFeedbackHidden(db, row, student.id);
  const isShown = await resultsShown(db, row, viewer);
  const results = (await resultsOfAttempt(db, attempt.id)).filter(({ id }) => isShown(id));
  return {
    attemptId: attempt.id,
    student: nameOf(student),
    assignment: isStudent ? withoutHiddenTexts(assignment, states, takes) : assignment,
    assignmentId: row.id,
    memberId: student.id,
    takes: (await withRulings(db, takes))
      .map((take) => (take.status !== 'scored' || isShown(take.id) ? take : withoutResult(take))),
    accent: accentFrom([findingsOf(results)]),
    reckoning: isHeld ? null : await reckoningOf(db, assignment, attempt.id),
    arePointsRead: row.points_read_at !== null,
    textSeenMs: Object.fromEntries(takes.flatMap(({ item, created_at }) => {
      const startedAt = states.find((state) => state.item === item)?.started_at;
      return assignment.hidesText && startedAt ? [[item, created_at - startedAt]] : [];
    })),
    changes: viewer.role === 'instructor'
      ? await changesOf(db, viewer.course_id, { assignmentId: row.id, memberId: student.id }) : undefined,
    found: isStudent ? undefined : (await foundGrades(db, row)).get(student.id),
    requests: await requestsOn(db, results.map(({ id }) => id)),
    ...(isHeld ? withoutGrades(progress) : progress),
  };
}
