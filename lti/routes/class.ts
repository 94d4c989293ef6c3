import { z } from 'zod';
import { notFound } from '../../adapters/service/http/errors.js';
import { assignmentsOf, contentOf } from '../assignments/store.js';
import { courseView } from '../class/course.js';
import { drillsOf, makeDrill } from '../class/drills.js';
import { needsOf } from '../class/needs.js';
import { doubtAssistants, refreshRoster } from '../class/roster.js';
import { classRows } from '../class/rows.js';
import type { Cohort } from '../class/sections.js';
import { studentView } from '../class/student.js';
import { classTerm } from '../class/term.js';
import type { ClassView, CourseView, Needs } from '../class/views.js';
import { studentsOf } from '../courses.js';
import { accentColumnOf, keepUpAccentColumn } from '../grades/accent-column.js';
import { sendAgain } from '../grades/gradebook.js';
import { progressOfClass } from '../grades/progress.js';
import { checkColumns } from '../grades/read-back.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';
import { choiceSchema, chosenAssignments } from './scope.js';

/** Without a student, every refused grade is sent. */
const sendSchema = z.object({ memberId: z.string().optional() }).default({});

export function classRoutes(tool: Tool): Route[] {
  const { db } = tool;

  const needsFor = async (session: Session, cohort: Cohort, choice: { assignment?: string }): Promise<Needs> =>
    needsOf(db, await studentsOf(db, session.course.id, cohort),
      (await chosenAssignments(tool, session, choice)).map(({ id }) => id));

  return [
    route('GET', '/course', {
      who: 'teaching',
      async handle({ session: { course }, cohort }): Promise<CourseView> {
        const roster = await refreshRoster(tool, course);
        await checkColumns(tool, course);
        return { roster, ...await courseView(db, course.id, cohort) };
      },
    }),
    route('POST', '/roster', {
      who: 'teaching', isHarmless: true,
      async handle({ session: { course, member } }) {
        if (!member.is_assistant) await doubtAssistants(db, course);
        const roster = await refreshRoster(tool, course, true);
        if (course.roster_state !== 'reading') await checkColumns(tool, course, { isWanted: true });
        return roster;
      },
    }),
    route('GET', '/assignments/:assignment/class', {
      who: 'teaching',
      async handle({ session: { course }, assignment, cohort }): Promise<ClassView> {
        await checkColumns(tool, course, { linkId: assignment.link_id });
        return {
          assignment: await contentOf(db, assignment),
          roster: await refreshRoster(tool, course),
          rows: await classRows(db, assignment, cohort),
        };
      },
    }),
    route('POST', '/assignments/:assignment/send', {
      who: 'teaching', body: sendSchema,
      async handle({ assignment, cohort, body: { memberId } }) {
        const rows = (await progressOfClass(db, assignment)).filter(cohort)
          .filter((row) => (memberId ? row.memberId === memberId && row.grade : row.grade?.state === 'refused'));
        if (memberId && rows.length === 0) throw notFound('grade');
        await db.transaction().execute(async (transaction) => {
          for (const row of rows) await sendAgain(tool, transaction, assignment.link_id, row.memberId);
        });
        return { sent: rows.length };
      },
    }),
    route('GET', '/needs', {
      who: 'teaching', query: choiceSchema,
      handle: ({ session, cohort, query }) => needsFor(session, cohort, query),
    }),
    route('POST', '/drills', {
      who: 'teaching', isHarmless: true, query: choiceSchema,
      handle: async ({ session, cohort, query }) =>
        makeDrill(db, session.course.id, await needsFor(session, cohort, query)),
    }),
    route('GET', '/drills', { who: 'teaching', handle: ({ session }) => drillsOf(db, session.course.id) }),
    route('GET', '/students/:member', { who: 'teaching', handle: ({ member }) => studentView(db, member, 'staff') }),
    route('GET', '/term', {
      who: 'teaching',
      handle: async ({ session: { course }, cohort }) =>
        classTerm(db, await studentsOf(db, course.id, cohort), await assignmentsOf(db, course.id)),
    }),
    route('GET', '/accent-column', { who: 'teaching', handle: ({ session }) => accentColumnOf(db, session.course.id) }),
    route('PUT', '/accent-column', {
      who: 'governing', body: z.object({ isKeptUp: z.boolean() }),
      async handle({ session, body }) {
        await keepUpAccentColumn(tool, session, body.isKeptUp);
        return accentColumnOf(db, session.course.id);
      },
    }),
  ];
}
