// A tool cannot put an activity in a course by itself, so a drill waits here until the LMS next opens the editor.
import { HttpError } from '../../adapters/service/http/errors.js';
import { digest } from '../../adapters/service/secrets.js';
import { drillFor } from '../../core/bank/drill.js';
import { labelSound } from '../../core/feedback/messages/names.js';
import { english } from '../../core/language/languages.js';
import { shortName } from '../assignments/describe.js';
import type { LtiDatabase } from '../schema.js';
import { BLANK_CONTENT, type Content } from '../assignments/views.js';
import type { Drill, Needs } from './views.js';

export async function makeDrill(db: LtiDatabase, courseId: string, needs: Needs, madeFor?: string): Promise<Drill> {
  const { drillSounds, substitutions, reference } = needs;
  if (drillSounds.length === 0) throw new HttpError(409, 'no-drill', 'No sound is weak enough to need a drill.');
  const texts = drillFor(drillSounds.map((sound) =>
    ({ sound, heardAs: substitutions.find(({ expected }) => expected === sound)?.heard })), reference);
  const content: Content = {
    ...BLANK_CONTENT,
    reference,
    title: `Drill: ${drillSounds.map((sound) => shortName(sound, reference)).join(', ')}`,
    instructions: `Take care over ${english.list(drillSounds.map((sound) => english(labelSound(sound, reference))))}.`,
    items: texts.map((text) => ({ text, readingId: null })),
  };
  // Asking twice makes one drill.
  const [stored, madeAt] = [JSON.stringify({ ...content, madeFor }), Date.now()];
  const id = digest(JSON.stringify([courseId, stored])).slice(0, 32);
  await db.insertInto('lti_drills')
    .values({ id, course_id: courseId, content: stored, created_at: madeAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ created_at: madeAt })).execute();
  return { id, content, madeFor, madeAt };
}

const MOST_OFFERED = 3;

/** The newest. One stays after it is chosen, since the LMS's form may yet be cancelled. */
export async function drillsOf(db: LtiDatabase, courseId: string): Promise<Drill[]> {
  const rows = await db.selectFrom('lti_drills').select(['id', 'content', 'created_at'])
    .where('course_id', '=', courseId).orderBy('created_at', 'desc').limit(MOST_OFFERED).execute();
  return rows.map(({ id, content: stored, created_at: madeAt }) => {
    const { madeFor, ...content } = JSON.parse(stored) as Partial<Content> & Pick<Drill, 'madeFor'>;
    return { id, madeFor, madeAt, content: { ...BLANK_CONTENT, ...content } };
  });
}
