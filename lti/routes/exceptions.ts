import { z } from 'zod';
import { notFound } from '../../adapters/service/http/errors.js';
import { dateSchema, versionSchema } from '../assignments/content.js';
import { exceptionOf, saveException } from '../assignments/exceptions.js';
import type { StudentException } from '../assignments/views.js';
import { studentsOf } from '../courses.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

const EXTRA = 'Extra attempts must be a whole number from 0 to 100.';

const exceptionSchema = versionSchema.extend({
  dueAt: dateSchema, closesAt: dateSchema, extraAttempts: z.int(EXTRA).min(0, EXTRA).max(100, EXTRA).default(0),
});

export const exceptionRoutes = (tool: Tool): Route[] => [
  route('GET', '/assignments/:assignment/exceptions', {
    who: 'leading',
    async handle({ session: { course }, assignment: { id }, cohort }): Promise<StudentException[]> {
      const rows = await tool.db.selectFrom('lti_terms').selectAll().where('assignment_id', '=', id).execute();
      const byMember = new Map(rows.map((row) => [row.member_id, row]));
      return (await studentsOf(tool.db, course.id, cohort)).filter(({ apart }) => apart !== 'staff')
        .map(({ memberId, name }) => ({ memberId, name, ...exceptionOf(byMember.get(memberId)) }));
    },
  }),
  route('PUT', '/assignments/:assignment/exceptions/:member', {
    who: 'leading', body: exceptionSchema,
    async handle({ session, assignment, member, body }) {
      if (member.role !== 'learner') throw notFound('student');
      await saveException(tool, session.member, assignment.id, member.id, body);
    },
  }),
];
