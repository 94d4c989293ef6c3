import { Router } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { dateSchema, versionSchema } from '../assignments/content.js';
import { exceptionOf, saveException } from '../assignments/exceptions.js';
import type { StudentException } from '../assignments/views.js';
import { maySee } from '../class/sections.js';
import { studentsOf } from '../courses.js';
import type { Tool } from '../tool.js';
import { cohortOf, leading, namedAssignment } from './scope.js';

const EXTRA = 'Extra attempts must be a whole number from 0 to 100.';

const exceptionSchema = versionSchema.extend({
  dueAt: dateSchema, closesAt: dateSchema, extraAttempts: z.int(EXTRA).min(0, EXTRA).max(100, EXTRA).default(0),
});

export function exceptionRoutes(tool: Tool): Router {
  const { db } = tool;
  return Router()
    .get('/assignments/:id/exceptions', async (request, response) => {
      const { course } = leading(request);
      const { id } = await namedAssignment(db, request);
      const rows = await db.selectFrom('lti_terms').selectAll().where('assignment_id', '=', id).execute();
      const byMember = new Map(rows.map((row) => [row.member_id, row]));
      const students = (await studentsOf(db, course.id, cohortOf(request))).filter(({ apart }) => apart !== 'staff');
      response.json(students.map(({ memberId, name }): StudentException =>
        ({ memberId, name, ...exceptionOf(byMember.get(memberId)) })));
    })
    .put('/assignments/:id/exceptions/:memberId', async (request, response) => {
      const { member, course } = leading(request);
      const { id } = await namedAssignment(db, request);
      const student = await db.selectFrom('lti_members').selectAll().where('course_id', '=', course.id)
        .where('id', '=', request.params.memberId).where('role', '=', 'learner').executeTakeFirst();
      if (!student || !maySee(member, student)) throw notFound('student');
      await saveException(tool, member, id, student.id, checked(exceptionSchema, request.body));
      response.json({});
    });
}
