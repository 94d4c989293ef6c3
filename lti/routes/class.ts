import { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { assignmentsOf, contentOf } from '../assignments/store.js';
import { courseView } from '../class/course.js';
import { drillsOf, makeDrill } from '../class/drills.js';
import { needsOf } from '../class/needs.js';
import { doubtAssistants, refreshRoster } from '../class/roster.js';
import { classRows } from '../class/rows.js';
import { studentView } from '../class/student.js';
import { classTerm } from '../class/term.js';
import type { ClassView, CourseView, Needs } from '../class/views.js';
import { studentsOf } from '../courses.js';
import { accentColumnOf, keepUpAccentColumn } from '../grades/accent-column.js';
import { sendAgain } from '../grades/gradebook.js';
import { progressOfClass } from '../grades/progress.js';
import { checkColumns } from '../grades/read-back.js';
import type { Tool } from '../tool.js';
import { chosenAssignments, cohortOf, governing, namedAssignment, namedMember, teaching } from './scope.js';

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
      await checkColumns(tool, course);
      response.json({ roster, ...await courseView(db, course.id, cohortOf(request)) } satisfies CourseView);
    })
    .post('/roster', async (request, response) => {
      const { course, member } = teaching(request);
      if (!member.is_assistant) await doubtAssistants(db, course);
      const roster = await refreshRoster(tool, course, true);
      if (course.roster_state !== 'reading') await checkColumns(tool, course, { isWanted: true });
      response.json(roster);
    })
    .get('/assignments/:id/class', async (request, response) => {
      const row = await namedAssignment(db, request);
      await checkColumns(tool, teaching(request).course, { linkId: row.link_id! });
      response.json({
        assignment: await contentOf(db, row),
        roster: await refreshRoster(tool, teaching(request).course),
        rows: await classRows(db, row, cohortOf(request)),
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
      response.json(await studentView(db, await namedMember(db, request), 'staff'));
    })
    .get('/term', async (request, response) => {
      const { id } = teaching(request).course;
      response.json(await classTerm(db, await studentsOf(db, id, cohortOf(request)), await assignmentsOf(db, id)));
    })
    .get('/accent-column', async (request, response) => {
      response.json(await accentColumnOf(db, teaching(request).course.id));
    })
    .put('/accent-column', async (request, response) => {
      const session = governing(request);
      await keepUpAccentColumn(tool, session, checked(z.object({ isKeptUp: z.boolean() }), request.body).isKeptUp);
      response.json(await accentColumnOf(db, session.course.id));
    });
}
