// The scores that a learner has had. The latest few are kept whole, for the buttons under them.
import type { Scored } from '../../core/result.js';
import { upgradedAssessment } from '../../core/stored-result.js';
import type { BotDatabase, BotTables, NoteRow } from './schema.js';

export interface Score {
  /** The note's. */
  id: string;
  /** The prompt that was read, or the transcript. */
  text: string;
  result: Scored;
  /** The score before it for the same text, from the same model and under the same reference. */
  earlier?: number;
}

const KEPT_WHOLE = 5;

/** With a `room`, only a score that was shown there counts. */
async function scoreBefore(db: BotDatabase, row: BotTables['bot_tries'], room: string | null):
Promise<number | undefined> {
  const earlier = await db.selectFrom('bot_tries').select('score').where('learner', '=', row.learner)
    .where('text', '=', row.text).where('model', '=', row.model).where('reference', '=', row.reference)
    .$if(room !== null, (query) => query.where('room', '=', room))
    .where('id', '!=', row.id).where('at', '<=', row.at).orderBy('at', 'desc').limit(1).executeTakeFirst();
  return earlier?.score;
}

/** No two talks are the same text. */
const scoreOf = async (db: BotDatabase, row: BotTables['bot_tries'], result: Scored): Promise<Score> => ({
  id: row.id, text: result.transcript ?? row.text, result,
  earlier: result.transcript === undefined ? await scoreBefore(db, row, row.room) : undefined,
});

/** `room` is given if the answer is public. */
export async function addTry(
  db: BotDatabase, { id, learner, at, text }: NoteRow & { text: string }, result: Scored, keepAudio: boolean,
  room: string | null,
): Promise<Score> {
  const { model, reference, score, sounds } = result;
  const row = {
    id, learner, at, room, text, model, reference, score, sounds: JSON.stringify(sounds),
    result: JSON.stringify(result), audio_kept: keepAudio ? 1 as const : 0 as const,
  };
  // Free speech that is corrected is still one try.
  await db.insertInto('bot_tries').values(row).onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  const whole = await db.selectFrom('bot_tries').select('id').where('learner', '=', learner)
    .where('result', 'is not', null).where('id', '!=', id).orderBy('at', 'desc').execute();
  for (const old of whole.slice(KEPT_WHOLE - 1)) await dropResult(db, old.id);
  return scoreOf(db, row, result);
}

export async function dropResult(db: BotDatabase, id: string): Promise<void> {
  await db.updateTable('bot_tries').set({ result: null }).where('id', '=', id).execute();
}

/** Undefined if it is someone else's, or is no longer kept whole. */
export async function storedScore(db: BotDatabase, learner: string, id: string): Promise<Score | undefined> {
  const row = await db.selectFrom('bot_tries').selectAll().where('id', '=', id).where('learner', '=', learner)
    .executeTakeFirst();
  return row?.result ? scoreOf(db, row, upgradedAssessment(JSON.parse(row.result)) as Scored) : undefined;
}
