// This migration spells out the sentences and the codes, since it must not change when the wording does.
import { sql, type Kysely } from 'kysely';

/** A telling part of each sentence. The first that fits is taken. */
const GRADE_CODES = {
  'not taking grades': 'not-answering', 'has no column': 'no-column', 'not permitted to write': 'no-permission',
  'no longer accepts': 'not-installed', 'has been deleted': 'column-deleted', 'another tool': 'other-tool',
  'no grade for this person': 'not-student', 'not published': 'unpublished', 'course has ended': 'concluded',
  'limit on attempts': 'attempts', 'has a newer grade': 'clocks', 'probably locked': 'locked',
  'did not take': 'gave-up', 'has been changed': 'changed', 'holds less': 'changed', 'may lower it': 'late',
};
const ROSTER_CODES = {
  'does not share': 'withheld', 'empty class list': 'empty', 'did not answer': 'no-answer',
  'cannot read': 'unreadable', 'does not end': 'endless', 'another address': 'elsewhere',
};

const REMARK = new RegExp('^(?:Changed the grade from (?<from>[\\d.]+)% to (?<to>[\\d.]+)%\\. ?'
  + '|Went back from (?<back>[\\d.]+)% to the automatic grade\\. ?'
  + '|Kept the grade of (?<kept>[\\d.]+)% after a new attempt\\.)?'
  + '(?:(?<voice>Recorded a|Removed the) spoken comment\\. ?)?'
  + '(?:Commented: “(?<text>.*)”|(?<removed>Removed the comment\\.))?$', 's');

async function recode(db: Kysely<unknown>, table: string, column: string, codes: Record<string, string>):
Promise<void> {
  const [from, name] = [sql.table(table), sql.ref(column)];
  const { rows } = await sql<{ sentence: string }>`
    select distinct ${name} as sentence from ${from} where ${name} is not null`.execute(db);
  for (const { sentence } of rows) {
    const code = Object.entries(codes).find(([part]) => sentence.includes(part))?.[1] ?? 'refused';
    await sql`update ${from} set ${name} = ${code} where ${name} = ${sentence}`.execute(db);
  }
}

function deedsIn(description: string): object[] {
  const { from, to, back, kept, voice, text, removed } = REMARK.exec(description)?.groups ?? {};
  return [
    to && { code: 'grade-set', from: Number(from), to: Number(to) },
    back && { code: 'grade-withdrawn', from: Number(back) },
    kept && { code: 'grade-kept', percent: Number(kept) },
    voice && { code: voice === 'Recorded a' ? 'voice-recorded' : 'voice-removed' },
    text && { code: 'commented', text },
    removed && { code: 'comment-removed' },
  ].flatMap((deed) => deed || []);
}

export async function storeCodes(db: Kysely<unknown>): Promise<void> {
  await recode(db, 'lti_grades', 'problem', GRADE_CODES);
  await recode(db, 'lti_accent_columns', 'problem', GRADE_CODES);
  await recode(db, 'lti_courses', 'roster_problem', ROSTER_CODES);
  await sql`update lti_grades set state = 'unchecked' where problem = 'late'`.execute(db);
  await db.schema.alterTable('lti_changes').addColumn('deeds', 'text').execute();
  const { rows } = await sql<{ id: string; description: string }>`
    select id, description from lti_changes where member_id is not null`.execute(db);
  for (const { id, description } of rows) {
    const deeds = deedsIn(description);
    if (deeds.length === 0) continue;
    await sql`update lti_changes set description = '', deeds = ${JSON.stringify(deeds)} where id = ${id}`.execute(db);
  }
}
