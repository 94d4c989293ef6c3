// A course's settings and sections, and what each of the staff may see of them.
import { z } from 'zod';
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { sectionIdsOf, sectionsSeenBy } from '../class/sections.js';
import { changeCourseSettings, courseSettingsOf } from '../class/settings.js';
import type { StaffView } from '../class/views.js';
import { lockCourse, membersOf, nameOf } from '../courses.js';
import { noteChange } from '../review/changes.js';
import type { MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { route, type Route } from './route.js';

const NAME = 'A name must have from 1 to 100 characters.';
/** `seen` is the name that the page showed. */
const nameSchema = z.object({ name: z.string().trim().min(1, NAME).max(100, NAME), seen: z.string() });

const isOursToLimit = (member: MemberRow): boolean =>
  member.role === 'instructor' && member.is_assistant === 1 && member.is_limited === null
  && sectionIdsOf(member).length > 0;

export function staffRoutes(tool: Tool): Route[] {
  const { db } = tool;

  async function staffView({ member, course }: Session): Promise<StaffView> {
    const assistants = member.is_assistant ? [] : (await membersOf(db, course.id)).filter(isOursToLimit);
    return {
      ...courseSettingsOf(course),
      isAssistant: member.is_assistant === 1,
      ...await sectionsSeenBy(db, member, course),
      assistants: assistants.map((each) =>
        ({ memberId: each.id, name: nameOf(each), sections: sectionIdsOf(each), seesAll: each.sees_all === 1 })),
    };
  }

  return [
    route('GET', '/staff', { who: 'teaching', handle: ({ session }) => staffView(session) }),
    route('PUT', '/course', {
      who: 'governing', body: z.object({ isKeptInEnglish: z.boolean(), sendsUnseen: z.boolean() }).partial(),
      handle: ({ session, body }) => changeCourseSettings(tool, session.member, body),
    }),

    route('PUT', '/staff/:member', {
      who: 'leading', body: z.object({ seesAll: z.boolean() }),
      async handle({ session, member: assistant, body: { seesAll } }) {
        if (!isOursToLimit(assistant)) throw notFound('assistant');
        await db.transaction().execute(async (transaction) => {
          await transaction.updateTable('lti_members').set({ sees_all: Number(seesAll) })
            .where('id', '=', assistant.id).execute();
          await noteChange(transaction, session.member, { code: 'sees-all', name: nameOf(assistant), isOn: seesAll });
        });
        return staffView(session);
      },
    }),
    route('PUT', '/sections/:section', {
      who: 'leading', body: nameSchema,
      async handle({ session, section: sectionId, body: { name, seen } }) {
        await db.transaction().execute(async (transaction) => {
          const course = await lockCourse(transaction, session.course.id);
          const section =
            (await sectionsSeenBy(transaction, session.member, course)).sections.find(({ id }) => id === sectionId);
          if (!section) throw notFound('section');
          if (![seen, name].includes(section.name)) {
            throw new HttpError(409, 'stale', `Someone has renamed it “${section.name}”, so nothing was saved.`);
          }
          await transaction.updateTable('lti_sections').set({ own_name: name })
            .where('course_id', '=', course.id).where('section_id', '=', section.id).execute();
        });
        return staffView(session);
      },
    }),
  ];
}
