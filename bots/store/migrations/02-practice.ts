// This migration spells out the profile's shape, since it must not change when core does.
import type { Kysely } from 'kysely';
import { primary, required, TIME } from '../../../adapters/service/storage/columns.js';
import { DAY_MS } from '../../../core/durations.js';
import type { BotDatabase } from '../schema.js';

interface Flags {
  said: number;
  flagged: number;
  heardAs: string[];
}

const TRIES_THAT_COUNTED = 30;
const MOST_WEAK_SOUNDS = 5;
/** The memory state of something that has just failed for the first time. */
const NEW_CARD = { stability: 0.212, difficulty: 6.4133 };

function addUp(tries: { sounds: string }[]): [string, Flags][] {
  const totals = new Map<string, Flags>();
  for (const [sound, flags] of tries.flatMap(({ sounds }) => Object.entries<Flags>(JSON.parse(sounds)))) {
    const { said = 0, flagged = 0, heardAs = [] } = totals.get(sound) ?? {};
    heardAs.push(...flags.heardAs);
    totals.set(sound, { said: said + flags.said, flagged: flagged + flags.flagged, heardAs });
  }
  return [...totals];
}

/** Counts of flags become a history, and the sounds that were flagged often come back in practice. */
function profileFrom(tries: { at: number; model: string; sounds: string }[]): object {
  const dayOf = ({ at, model }: (typeof tries)[number]): string => `${Math.floor(at / DAY_MS)} ${model}`;
  const days = [...new Set(tries.map(dayOf))].map((day) => {
    const ofDay = tries.filter((one) => dayOf(one) === day);
    const tallies = addUp(ofDay).map(([sound, { said, flagged, heardAs }]) =>
      [sound, { count: said, score: Math.round(100 * (1 - flagged / said)), heardAs: heardAs.at(-1) }]);
    return { at: ofDay[0].at, model: ofDay[0].model, sounds: Object.fromEntries(tallies) };
  });
  const { at } = tries.at(-1)!;
  const cards = addUp(tries).filter(([, { said, flagged }]) => flagged >= Math.max(2, said / 4))
    .sort(([, a], [, b]) => b.flagged / b.said - a.flagged / a.said).slice(0, MOST_WEAK_SOUNDS)
    .map(([sound, { heardAs }]) =>
      ({ target: { kind: 'sound', sound, other: heardAs.at(-1) }, due: at, reviewedAt: at, ...NEW_CARD }));
  return { version: 1, cards, mended: [], days, dealt: 0 };
}

export async function addPractice(untyped: Kysely<unknown>): Promise<void> {
  const { schema } = untyped;
  const columns = [
    ...['previous_phrase', 'offered_phrase', 'voice', 'profile', 'explanation'].map((name) => ['bot_learners', name]),
    ['bot_notes', 'search'], ['bot_tries', 'room'],
  ];
  for (const [table, column] of columns) await schema.alterTable(table).addColumn(column, 'text').execute();
  await schema.alterTable('bot_outbox').addColumn('tried_at', TIME).execute();
  await schema.createTable('bot_shown')
    .addColumn('room', 'text', required)
    .addColumn('text_id', 'text', required)
    .addColumn('learner', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('at', TIME, required)
    .addPrimaryKeyConstraint('bot_shown_key', ['room', 'text_id', 'learner'])
    .execute();
  await schema.createIndex('bot_shown_by_learner').on('bot_shown').columns(['learner', 'room', 'at']).execute();
  await schema.createTable('bot_reminders')
    .addColumn('id', 'text', primary)
    .addColumn('learner', 'text', (column) => column.notNull().unique())
    .addColumn('route', 'text', required)
    .addColumn('minute', 'integer', required)
    .addColumn('zone', 'text')
    .addColumn('due_at', TIME)
    .execute();

  const db = untyped as unknown as BotDatabase;
  for (const { learner } of await db.selectFrom('bot_tries').select('learner').distinct().execute()) {
    const tries = await db.selectFrom('bot_tries').select(['at', 'model', 'sounds']).where('learner', '=', learner)
      .orderBy('at', 'desc').limit(TRIES_THAT_COUNTED).execute();
    await db.updateTable('bot_learners').set({ profile: JSON.stringify(profileFrom(tries.reverse())) })
      .where('learner', '=', learner).execute();
  }
}
