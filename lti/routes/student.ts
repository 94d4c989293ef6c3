import { Router } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { countUse } from '../../adapters/service/http/limits.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import type { TakeSummary } from '../../core/take.js';
import { assignmentById, contentOf } from '../assignments/store.js';
import { accentOf } from '../class/accent.js';
import { findingsOf, wordScores } from '../class/findings.js';
import { studentView } from '../class/student.js';
import { nameOf } from '../courses.js';
import { visibleAttempt, workOwner } from '../grades/access.js';
import { currentTakes, handIn, withTerms } from '../grades/attempts.js';
import { progressOf, takesOfAttempt } from '../grades/progress.js';
import { resultsOfAttempt, withDismissals } from '../grades/results.js';
import { studentFiles } from '../records/student-data.js';
import { changesOf } from '../review/changes.js';
import { ANYONE, sessionOf, type Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { MAX_ITEMS } from '../assignments/views.js';
import type { Review, Work } from '../views.js';

const EXPORTS_PER_MINUTE = 2;

const handInSchema = z.object({ takes: z.array(z.string()).min(1, 'Record something first.').max(MAX_ITEMS) });

export function studentRoutes(tool: Tool): Router {
  const { db } = tool;

  async function workOf({ member, assignmentId, terms }: Session): Promise<Work> {
    const assignment = await assignmentById(db, assignmentId);
    const content = withTerms(await contentOf(db, assignment), terms);
    const takes = await currentTakes(db, workOwner(member.id, assignment.id), content.items);
    return {
      assignment: content,
      takes: takes.map(({ text, ...summary }) => summary as TakeSummary),
      ...await progressOf(db, assignment, member.id),
    };
  }

  return Router()
    .get('/work', async (request, response) => void response.json(await workOf(sessionOf(request, ANYONE))))
    .get('/me', async (request, response) => {
      const view = await studentView(db, sessionOf(request, ['learner']).member);
      // Only the LMS knows which of the others are published.
      response.json({ ...view, assignments: view.assignments.filter(({ attempts }) => attempts.length > 0) });
    })
    .get('/me/data.zip', async (request, response) => {
      const { member } = sessionOf(request, ['learner']);
      await countUse(tool.limits, response, { of: 'downloads', key: `export/${member.id}`, most: EXPORTS_PER_MINUTE });
      await sendZip(response, 'my-data.zip', studentFiles(tool, member, true), tool.log);
    })
    .post('/attempts', async (request, response) => {
      const session = sessionOf(request, ['learner']);
      // A review launch does not bring the platform's dates and limits, so it cannot be used to get round them.
      if (session.opening.page !== 'assignment') throw notFound('assignment');
      await handIn(tool, session, checked(handInSchema, request.body).takes);
      response.json(await workOf(session));
    })
    .get('/attempts/:id', async (request, response) => {
      const { member } = sessionOf(request, ANYONE);
      const attempt = await visibleAttempt(db, member, request.params.id);
      if (!attempt) throw notFound('attempt');
      const assignment = await assignmentById(db, attempt.assignment_id);
      const student = await db.selectFrom('lti_members').selectAll().where('id', '=', attempt.member_id)
        .executeTakeFirstOrThrow();
      response.json({
        attemptId: attempt.id,
        student: nameOf(student),
        assignment: await contentOf(db, assignment),
        assignmentId: assignment.id,
        memberId: student.id,
        takes: await withDismissals(db, await takesOfAttempt(db, attempt.id)),
        accent: accentOf(wordScores([findingsOf(await resultsOfAttempt(db, attempt.id))])),
        changes: member.role === 'instructor'
          ? await changesOf(db, member.course_id, { assignmentId: assignment.id, memberId: student.id }) : undefined,
        ...await progressOf(db, assignment, student.id),
      } satisfies Review);
    });
}
