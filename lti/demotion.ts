// Moodle lists a non-editing teacher as it lists a student, but takes a score only for a student. So Accentor offers
// it an empty one, dated so early that it can replace nothing, to learn whether an assistant has been made a student.
import { setTimeout as sleep } from 'node:timers/promises';
import { isWithin } from '../adapters/service/storage/clock.js';
import { MINUTE_MS } from '../core/durations.js';
import { SCOPE } from './protocol/names.js';
import { platformById } from './protocol/platforms.js';
import { isGradable } from './protocol/scores.js';
import { PlatformServices } from './protocol/services.js';
import type { Session } from './sessions.js';
import type { Tool } from './tool.js';

/** Pages that only read are asked about this often. */
const FRESH_MS = MINUTE_MS;
const PATIENCE_MS = 5_000;

async function ask({ db, options, log }: Tool, { member, course, assignmentId }: Session):
Promise<boolean | undefined> {
  const links = (await db.selectFrom('lti_links').selectAll().where('course_id', '=', course.id).execute())
    .filter(({ line_item_url, scopes }) => line_item_url && scopes.includes(SCOPE.score));
  const link = links.find(({ assignment_id }) => assignment_id === assignmentId) ?? links.at(0);
  if (!link) return undefined;
  const services = new PlatformServices(db, options.development);
  const answer = isGradable(services, await platformById(db, course.platform_id), link.line_item_url!, member.user_id)
    .catch((error: Error) => void log.warn({ cause: error.message }, "An assistant's role could not be checked"));
  return Promise.race([answer, sleep(PATIENCE_MS, undefined, { ref: false })]);
}

/** For an assistant whom a launch has confirmed lately. Where Moodle does not answer, that launch stands. */
export async function hasBecomeStudent(tool: Tool, session: Session, isSensitive: boolean): Promise<boolean> {
  const { id, is_gradable, probed_at, confirmed_at } = session.member;
  if (is_gradable === 1 || (!isSensitive && isWithin(FRESH_MS, probed_at))) return false;
  const answer = await ask(tool, session);
  // Someone can hold both roles. If Moodle would grade them right after their launch, its answer tells nothing.
  const isDemoted = answer === true && (is_gradable === 0 || !isWithin(FRESH_MS, confirmed_at));
  const known = answer === undefined ? is_gradable : Number(answer);
  await tool.db.updateTable('lti_members')
    .set(isDemoted ? { confirmed_at: null } : { probed_at: Date.now(), is_gradable: known })
    // A launch that has come meanwhile knows better.
    .where('id', '=', id).where('confirmed_at', '=', confirmed_at).execute();
  return isDemoted;
}
