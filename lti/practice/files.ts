import type { NamedFiles } from '../../adapters/formats/zip.js';
import { takeView, wordedView } from '../../adapters/service/takes/takes.js';
import { drillOwner } from '../grades/access.js';
import { sayTo } from '../language.js';
import type { MemberRow } from '../schema.js';
import type { Tool } from '../tool.js';
import { storedLoop } from './store.js';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A student's practice loop, for the copy that they take themselves. */
export async function* practiceFiles({ db, takes }: Tool, member: MemberRow): NamedFiles {
  const say = await sayTo(db, member);
  const state = await storedLoop(db, member.id);
  if (state) yield ['practice/profile.json', json(state.profile)];
  const drills = await db.selectFrom('takes').selectAll().where('owner', '=', drillOwner(member.id))
    .where('status', 'in', ['scored', 'retake']).orderBy('created_at').execute();
  for (const take of drills) {
    const name = `practice/${take.id.slice(0, 8)}`;
    yield [`${name}.json`, json({ recordedAt: take.created_at, ...wordedView(takeView(take), say) })];
    if (take.has_audio) yield [`${name}.wav`, await takes.playback(take.id)];
  }
}
