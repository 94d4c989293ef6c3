import { z } from 'zod';
import { countUse } from '../../adapters/service/http/limits.js';
import { sendZip } from '../../adapters/service/http/downloads.js';
import { studentView } from '../class/student.js';
import { handIn } from '../grades/attempts.js';
import { reviewOf } from '../grades/review.js';
import { pickTry, startItem, workOf } from '../grades/work.js';
import { studentFiles } from '../records/student-data.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

const EXPORTS_PER_MINUTE = 2;
const MOST_OFFERED = 5_000;

const handInSchema = z.object({
  takes: z.array(z.string()).min(1, 'course.work.nothing').max(MOST_OFFERED), version: z.string(),
});
const pickSchema = z.object({ takeId: z.string().nullable(), version: z.string() });

export function studentRoutes(tool: Tool): Route[] {
  const { db } = tool;

  // A review launch does not bring the platform's dates and limits, so work needs the assignment's own page.
  return [
    route('GET', '/work', { who: 'attending', handle: ({ session }) => workOf(db, session) }),
    route('GET', '/me', {
      who: 'learning',
      async handle({ session }) {
        const view = await studentView(db, session.member, 'student');
        // Only the LMS knows which of the others are published.
        return { ...view, assignments: view.assignments.filter(({ attempts }) => attempts.length > 0) };
      },
    }),
    route('GET', '/me/data.zip', {
      who: 'learning',
      async handle({ session: { member }, response }) {
        const allowance = { key: `export/${member.id}`, most: EXPORTS_PER_MINUTE };
        await countUse(tool.limits, response, allowance);
        await sendZip(response, 'my-data.zip', studentFiles(tool, member, 'student'), tool.log);
      },
    }),
    route('POST', '/attempts', {
      who: 'learning', page: 'assignment', body: handInSchema,
      async handle({ session, body }) {
        await handIn(tool, session, body);
        return workOf(db, session);
      },
    }),
    route('POST', '/items/:item/start', {
      who: 'attending', page: 'assignment', isHarmless: true,
      async handle({ session, item }) {
        await startItem(db, session, Number(item));
        return workOf(db, session);
      },
    }),
    route('PUT', '/items/:item/pick', {
      who: 'attending', page: 'assignment', isHarmless: true, body: pickSchema,
      async handle({ session, item, body }) {
        await pickTry(db, session, Number(item), body.takeId, body.version);
        return workOf(db, session);
      },
    }),
    route('GET', '/attempts/:attempt', {
      who: 'attending',
      handle: ({ session, attempt }) => reviewOf(db, session.member, attempt),
    }),
  ];
}
