// Sections, and what each of the staff may see of them.
import { Router } from 'express';
import { z } from 'zod';
import { checked, HttpError, notFound } from '../../adapters/service/http/errors.js';
import { isLimited, sectionIdsOf, sectionsOf } from '../class/sections.js';
import type { StaffView } from '../class/views.js';
import { lockCourse, membersOf, nameOf } from '../courses.js';
import { noteChange } from '../review/changes.js';
import type { MemberRow } from '../schema.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { leading, namedMember, teaching } from './scope.js';

const NAME = 'A name must have from 1 to 100 characters.';
/** `seen` is the name that the page showed. */
const nameSchema = z.object({ name: z.string().trim().min(1, NAME).max(100, NAME), seen: z.string() });

const isOursToLimit = (member: MemberRow): boolean =>
  member.role === 'instructor' && member.is_assistant === 1 && member.is_limited === null
  && sectionIdsOf(member).length > 0;

export function staffRoutes({ db }: Tool): Router {
  async function staffView({ member, course }: Session): Promise<StaffView> {
    const assistants = member.is_assistant ? [] : (await membersOf(db, course.id)).filter(isOursToLimit);
    return {
      isAssistant: member.is_assistant === 1,
      isLimited: isLimited(member),
      sections: (await sectionsOf(db, course))
        .filter(({ id }) => !isLimited(member) || sectionIdsOf(member).includes(id)),
      assistants: assistants.map((each) =>
        ({ memberId: each.id, name: nameOf(each), sections: sectionIdsOf(each), seesAll: each.sees_all === 1 })),
    };
  }

  return Router()
    .get('/staff', async (request, response) => void response.json(await staffView(teaching(request))))
    .put('/staff/:id', async (request, response) => {
      const session = leading(request);
      const assistant = await namedMember(db, request);
      if (!isOursToLimit(assistant)) throw notFound('assistant');
      const { seesAll } = checked(z.object({ seesAll: z.boolean() }), request.body);
      await db.transaction().execute(async (transaction) => {
        await transaction.updateTable('lti_members').set({ sees_all: Number(seesAll) }).where('id', '=', assistant.id)
          .execute();
        await noteChange(transaction, session.member,
          `Let ${nameOf(assistant)} see ${seesAll ? 'every group' : 'only their own groups'}.`);
      });
      response.json(await staffView(session));
    })
    .put('/sections/:id', async (request, response) => {
      const session = leading(request);
      const { name, seen } = checked(nameSchema, request.body);
      await db.transaction().execute(async (transaction) => {
        const course = await lockCourse(transaction, session.course.id);
        const section = (await sectionsOf(transaction, course)).find(({ id }) => id === request.params.id);
        if (!section) throw notFound('section');
        if (![seen, name].includes(section.name)) {
          throw new HttpError(409, 'stale', `Someone has renamed it “${section.name}”, so nothing was saved.`);
        }
        await transaction.updateTable('lti_sections').set({ own_name: name })
          .where('course_id', '=', course.id).where('section_id', '=', section.id).execute();
      });
      response.json(await staffView(session));
    });
}
