import { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { contentOf } from '../assignments/store.js';
import { courseView } from '../class/course.js';
import { drillsOf, makeDrill } from '../class/drills.js';
import { needsOf } from '../class/needs.js';
import { refreshRoster } from '../class/roster.js';
import { studentView } from '../class/student.js';
import type { ClassView, CourseView, Needs } from '../class/views.js';
import { studentsOf } from '../courses.js';
import { sendAgain } from '../grades/gradebook.js';
import { progressOfClass } from '../grades/progress.js';
import type { Tool } from '../tool.js';
import { chosenAssignments, cohortOf, namedAssignment, namedMember, teaching } from './scope.js';

/** Without a student, every refused grade is sent. */
const sendSchema = z.object({ memberId: z.string().optional() }).default({});

export function classRoutes(tool: Tool): Router {
  const { db } = tool;

  const needsFor = async (request: Request): Promise<Needs> =>
    needsOf(db, await studentsOf(db, teaching(request).course.id, cohortOf(request)),
      (await chosenAssignments(db, request)).map(({ id }) => id));

  return Router()
    .get('/course', async (request, response) => {
      const { course } = teaching(request);
      const roster = await refreshRoster(tool, course);
      response.json({ roster, ...await courseView(db, course.id, cohortOf(request)) } satisfies CourseView);
    })
    .post('/roster', async (request, response) => {
      response.json(await refreshRoster(tool, teaching(request).course, true));
    })
    .get('/assignments/:id/class', async (request, response) => {
      const row = await namedAssignment(db, request);
      response.json({
        assignment: await contentOf(db, row),
        roster: await refreshRoster(tool, teaching(request).course),
        rows: (await progressOfClass(db, row)).filter(cohortOf(request)),
      } satisfies ClassView);
    })
    .post('/assignments/:id/send', async (request, response) => {
      const assignment = await namedAssignment(db, request);
      const { memberId } = checked(sendSchema, request.body);
      const rows = (await progressOfClass(db, assignment)).filter(cohortOf(request))
        .filter((row) => (memberId ? row.memberId === memberId && row.grade : row.grade?.state === 'refused'));
      if (memberId && rows.length === 0) throw notFound('grade');
      await db.transaction().execute(async (transaction) => {
        for (const row of rows) await sendAgain(tool, transaction, assignment.link_id!, row.memberId);
      });
      response.json({ sent: rows.length });
    })
    .get('/needs', async (request, response) => void response.json(await needsFor(request)))
    .post('/drills', async (request, response) => {
      response.json(await makeDrill(db, teaching(request).course.id, await needsFor(request)));
    })
    .get('/drills', async (request, response) => void response.json(await drillsOf(db, teaching(request).course.id)))
    .get('/students/:id', async (request, response) => {
      response.json(await studentView(db, await namedMember(db, request)));
    });
}
