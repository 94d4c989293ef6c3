import { z } from 'zod';
import { assignmentsOf, contentOf } from '../assignments/store.js';
import { courseView } from '../class/course.js';
import { drillsOf, makeDrill } from '../class/drills.js';
import { needsOf } from '../class/needs.js';
import { doubtAssistants, refreshRoster } from '../class/roster.js';
import { classRows } from '../class/rows.js';
import { sectionsSeenBy, type Cohort } from '../class/sections.js';
import { studentView } from '../class/student.js';
import { classTerm } from '../class/term.js';
import { namesShown, type ClassView, type CourseView, type Needs } from '../class/views.js';
import { studentsOf } from '../courses.js';
import { accentColumnOf, keepUpAccentColumn } from '../grades/accent-column.js';
import { unassignedIn } from '../grades/assigned.js';
import { checkColumns, checkOf } from '../grades/read-back.js';
import { resend } from '../grades/resend.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';
import { choiceSchema, chosenAssignments } from './scope.js';

const resendSchema = z.object({
  memberId: z.string().optional(),
  replaces: z.object({ found: z.number(), percent: z.number() }).optional(),
  isBlind: z.boolean().optional(),
}).refine(({ memberId, replaces }) => memberId || !replaces, 'Say whose grade is to be replaced.').default({});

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
        return { roster, check: await checkOf(db, course.id), ...await courseView(db, course.id, cohort) };
      },
    }),
    route('POST', '/roster', {
      who: 'teaching', isHarmless: true,
      async handle({ session: { course, member } }) {
        if (!member.is_assistant) await doubtAssistants(db, course);
        const roster = await refreshRoster(tool, course, true);
        await checkColumns(tool, course, { isWanted: true });
        return roster;
      },
    }),
    route('GET', '/assignments/:assignment/class', {
      who: 'teaching',
      async handle({ session: { course }, assignment, cohort }): Promise<ClassView> {
        await checkColumns(tool, course, { linkId: assignment.link_id });
        // These come before the rows, so that a page which is told that all is read has the rows that were.
        const [roster, check] = [await refreshRoster(tool, course), await checkOf(db, course.id, assignment.link_id)];
        const apart = new Set((await unassignedIn(db, course.id, assignment.link_id)).map((row) => row.member_id));
        const students = await studentsOf(db, course.id, cohort);
        return {
          roster, check, assignment: await contentOf(db, assignment), rows: await classRows(db, assignment, cohort),
          unassigned: students.filter((student) => !student.apart && apart.has(student.memberId)).length,
        };
      },
    }),
    route('POST', '/assignments/:assignment/send', {
      who: 'teaching', body: resendSchema,
      handle: async ({ session, assignment, cohort, body }) =>
        ({ sent: await resend(tool, session.member, assignment, cohort, body) }),
    }),
    route('GET', '/needs', {
      who: 'teaching', query: choiceSchema,
      handle: ({ session, cohort, query }) => needsFor(session, cohort, query),
    }),
    route('POST', '/drills', {
      who: 'teaching', isHarmless: true, query: choiceSchema.extend({ section: z.string().optional() }),
      async handle({ session, cohort, query }) {
        const names = namesShown(await sectionsSeenBy(db, session.member, session.course), query.section);
        return makeDrill(db, session.course.id, await needsFor(session, cohort, query), names.join(', ') || undefined);
      },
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
