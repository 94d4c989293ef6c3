import { Router } from 'express';
import { z } from 'zod';
import { checked, HttpError } from '../../adapters/service/http/errors.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { praatFiles } from '../records/praat.js';
import { countOlder, setRetention } from '../records/retention.js';
import { changesCsv, gradesCsv } from '../records/spreadsheets.js';
import { deleteStudent, studentFiles } from '../records/student-data.js';
import { changesOf } from '../review/changes.js';
import { keepAudioDays, type Tool } from '../tool.js';
import type { Records } from '../views.js';
import { chosenAssignments, cohortOf, governing, leading, namedAttempt, namedMember, teaching } from './scope.js';

const CHANGES_SHOWN = 30;

export function recordRoutes(tool: Tool): Router {
  const { db, log } = tool;
  const mostDays = tool.options.keepAudioDays;
  const DAYS = `The period must be a whole number of days from 1 to ${mostDays}, which is this server's limit.`;
  const daysSchema = z.object({ days: z.coerce.number(DAYS).int(DAYS).min(1, DAYS).max(mostDays, DAYS) });

  return Router()
    .get('/records', async (request, response) => {
      const { course } = teaching(request);
      const changes = await changesOf(db, course.id, { most: CHANGES_SHOWN, cohort: cohortOf(request) });
      response.json({ days: keepAudioDays(tool, course), mostDays, changes } satisfies Records);
    })
    .get('/grades.csv', async (request, response) => {
      const csv =
        await gradesCsv(db, teaching(request).course, await chosenAssignments(db, request), cohortOf(request));
      response.attachment('grades.csv').send(csv);
    })
    .get('/changes.csv', async (request, response) => {
      const changes = await changesOf(db, teaching(request).course.id, { cohort: cohortOf(request) });
      response.attachment('changes.csv').send(changesCsv(changes));
    })
    .get('/attempts/:id/praat.zip', async (request, response) => {
      await sendZip(response, 'praat.zip', praatFiles(tool, await namedAttempt(db, request)), log);
    })
    .get('/students/:id/data.zip', async (request, response) => {
      await sendZip(response, 'student.zip', studentFiles(tool, await namedMember(db, request), 'staff'), log);
    })
    .delete('/students/:id', async (request, response) => {
      const { member } = leading(request);
      const student = await namedMember(db, request);
      if (student.role !== 'learner') throw new HttpError(409, 'staff', "Only a student's data can be deleted.");
      await deleteStudent(tool, member, student);
      response.json({});
    })
    .get('/retention', async (request, response) => {
      const { course } = governing(request);
      response.json({ older: await countOlder(db, course.id, checked(daysSchema, request.query).days) });
    })
    .put('/retention', async (request, response) => {
      const { member } = governing(request);
      await setRetention(tool, member, checked(daysSchema.extend({ seen: z.int() }), request.body));
      response.json({});
    });
}
