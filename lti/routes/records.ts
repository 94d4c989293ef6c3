import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { praatFiles } from '../records/praat.js';
import { countOlder, setRetention } from '../records/retention.js';
import { changesCsv, gradesCsv } from '../records/spreadsheets.js';
import { deleteStudent, studentFiles } from '../records/student-data.js';
import { changesOf } from '../review/changes.js';
import { keepAudioDays, type Tool } from '../tool.js';
import type { Records } from '../views.js';
import { route, type Route } from './route.js';
import { choiceSchema, chosenAssignments } from './scope.js';

const CHANGES_SHOWN = 30;

export function recordRoutes(tool: Tool): Route[] {
  const { db, log } = tool;
  const mostDays = tool.options.keepAudioDays;
  const DAYS = `The period must be a whole number of days from 1 to ${mostDays}, which is this server's limit.`;
  const daysSchema = z.object({ days: z.coerce.number(DAYS).int(DAYS).min(1, DAYS).max(mostDays, DAYS) });

  return [
    route('GET', '/records', {
      who: 'teaching',
      async handle({ session: { course }, cohort }): Promise<Records> {
        const changes = await changesOf(db, course.id, { most: CHANGES_SHOWN, cohort });
        return { days: keepAudioDays(tool, course), mostDays, changes };
      },
    }),
    route('GET', '/grades.csv', {
      who: 'teaching', query: choiceSchema,
      async handle({ session, cohort, query, response }) {
        const csv = await gradesCsv(db, session.course, await chosenAssignments(tool, session, query), cohort);
        response.attachment('grades.csv').send(csv);
      },
    }),
    route('GET', '/changes.csv', {
      who: 'teaching',
      async handle({ session, cohort, response }) {
        const changes = await changesOf(db, session.course.id, { cohort });
        response.attachment('changes.csv').send(changesCsv(changes));
      },
    }),
    route('GET', '/attempts/:attempt/praat.zip', {
      who: 'teaching',
      handle: ({ attempt, response }) => sendZip(response, 'praat.zip', praatFiles(tool, attempt), log),
    }),
    route('GET', '/students/:member/data.zip', {
      who: 'teaching',
      handle: ({ member, response }) => sendZip(response, 'student.zip', studentFiles(tool, member, 'staff'), log),
    }),
    route('DELETE', '/students/:member', {
      who: 'leading',
      async handle({ session, member }) {
        if (member.role !== 'learner') throw new HttpError(409, 'staff', "Only a student's data can be deleted.");
        await deleteStudent(tool, session.member, member);
      },
    }),
    route('GET', '/retention', {
      who: 'governing', query: daysSchema,
      handle: async ({ session, query }) => ({ older: await countOlder(db, session.course.id, query.days) }),
    }),
    route('PUT', '/retention', {
      who: 'governing', body: daysSchema.extend({ seen: z.int() }),
      handle: ({ session, body }) => setRetention(tool, session.member, body),
    }),
  ];
}
