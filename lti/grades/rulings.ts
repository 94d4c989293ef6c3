// Stores what instructors have ruled on a recording.
import type { TakeRulings } from '../../core/take.js';
import type { LtiDatabase } from '../schema.js';

/** Only takes that have any are in the map. */
export async function rulingsOn(db: LtiDatabase, takeIds: string[]): Promise<Map<string, TakeRulings>> {
  if (takeIds.length === 0) return new Map();
  const rows = await db.selectFrom('lti_rulings').selectAll().where('take_id', 'in', takeIds).execute();
  const rulings = new Map(rows.map(({ take_id, content }) => [take_id, JSON.parse(content) as TakeRulings]));
  const flags = await db.selectFrom('lti_dismissals').selectAll().where('take_id', 'in', takeIds)
    .orderBy('word').orderBy('place').execute();
  for (const { take_id, ...flag } of flags) {
    const own = rulings.get(take_id);
    rulings.set(take_id, { ...own, dismissed: [...own?.dismissed ?? [], flag] });
  }
  return rulings;
}

export const rulingsOnTake = async (db: LtiDatabase, takeId: string): Promise<TakeRulings> =>
  (await rulingsOn(db, [takeId])).get(takeId) ?? {};

/** They take the place of all that the take had. Call it in a transaction that holds its student's lock. */
export async function saveRulings(db: LtiDatabase, take_id: string, { dismissed = [], ...others }: TakeRulings):
Promise<void> {
  for (const table of ['lti_dismissals', 'lti_rulings'] as const) {
    await db.deleteFrom(table).where('take_id', '=', take_id).execute();
  }
  for (const { word, place } of dismissed) {
    await db.insertInto('lti_dismissals').values({ take_id, word, place })
      .onConflict((conflict) => conflict.doNothing()).execute();
  }
  const content = JSON.stringify(others, (_, value) => (Array.isArray(value) && !value.length ? undefined : value));
  if (content !== '{}') await db.insertInto('lti_rulings').values({ take_id, content }).execute();
}

/** By item id, the marks that were given in an attempt to items with no recording. */
export async function unrecordedMarks(db: LtiDatabase, attemptId: string): Promise<Record<number, number | undefined>> {
  const { marks } = await db.selectFrom('lti_attempts').select('marks').where('id', '=', attemptId)
    .executeTakeFirstOrThrow();
  return JSON.parse(marks ?? '{}');
}
