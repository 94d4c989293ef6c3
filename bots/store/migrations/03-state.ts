// Gathers each learner's place in the conversation into one value. It spells out every shape, since those of the
// code may change.
import type { Kysely } from 'kysely';

type Text = string | null;

interface Tables {
  bot_learners: {
    learner: string; level: Text; phrase: Text; phrase_at: number | null; previous_phrase: Text; offered_phrase: Text;
    profile: Text; explanation: Text; state: Text; seen_at: number;
  };
  bot_phrases: { place: string; learner: string; text: string };
  bot_reminders: { learner: string; minute: number; zone: Text };
  bot_notes: { text: Text; stage: string };
}

type Learner = Tables['bot_learners'];

const REPLACED = ['level', 'phrase', 'phrase_at', 'previous_phrase', 'offered_phrase', 'explanation'];
const NO_PROFILE = { version: 1, cards: [], mended: [], days: [], dealt: 0 };

/** The answer to "Why?" was kept as English sentences. */
function feedbackOf({ explanation, phrase_at }: Learner): object | undefined {
  if (!explanation) return undefined;
  const { paragraphs } = JSON.parse(explanation) as { paragraphs: { spans: { text: string }[] }[] };
  const said = paragraphs.map(({ spans }) =>
    ({ code: 'chat.asWritten', params: { text: spans.map(({ text }) => text).join('') } }));
  return { at: (phrase_at ?? 0) - 1, said };
}

async function gather(db: Kysely<Tables>, row: Learner): Promise<void> {
  const { learner, level, phrase, phrase_at } = row;
  const heard = await db.deleteFrom('bot_phrases').where('learner', '=', learner).where('place', '=', 'heard')
    .returning('text').executeTakeFirst();
  const zoneless = await db.deleteFrom('bot_reminders').where('learner', '=', learner).where('zone', 'is', null)
    .returning('minute').executeTakeFirst();
  const state = {
    question: zoneless && { about: 'zone', minute: zoneless.minute },
    task: phrase_at === null ? undefined : { text: phrase ?? undefined, at: phrase_at },
    previous: row.previous_phrase ?? undefined, offered: row.offered_phrase ?? undefined, heard: heard?.text,
    feedback: feedbackOf(row),
  };
  // They have been held to the American accent so far, and their progress is measured in it.
  const settings = { reference: 'us', level: level ?? undefined };
  const profile = { ...row.profile ? JSON.parse(row.profile) as object : NO_PROFILE, settings };
  await db.updateTable('bot_learners').set({ state: JSON.stringify(state), profile: JSON.stringify(profile) })
    .where('learner', '=', learner).execute();
}

export async function addState(untyped: Kysely<unknown>): Promise<void> {
  const [{ schema }, db] = [untyped, untyped as unknown as Kysely<Tables>];
  await schema.alterTable('bot_learners').addColumn('state', 'text').execute();
  for (const row of await db.selectFrom('bot_learners').selectAll().execute()) await gather(db, row);
  for (const column of REPLACED) await schema.alterTable('bot_learners').dropColumn(column).execute();

  await schema.alterTable('bot_notes').addColumn('stage', 'text', (column) => column.notNull().defaultTo('scoring'))
    .execute();
  await db.updateTable('bot_notes').set({ stage: 'needs-text' }).where('text', 'is', null).execute();
  await db.updateTable('bot_notes').set({ stage: 'answered', text: null }).where('text', '=', '').execute();

  await schema.alterTable('bot_tries').addColumn('reference', 'text', (column) => column.notNull().defaultTo('us'))
    .execute();
  await schema.alterTable('bot_tries').addColumn('result', 'text').execute();
}
