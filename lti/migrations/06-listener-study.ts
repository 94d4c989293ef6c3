import type { Kysely } from 'kysely';
import { partOf, primary, required, rowOf, TIME } from '../../adapters/service/storage/columns.js';

export async function createListenerStudy({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('lti_ratings')
    .addColumn('take_id', 'text', partOf('takes'))
    .addColumn('rater_id', 'text', partOf('lti_members'))
    .addColumn('rating', 'double precision', required)
    .addColumn('rated_at', TIME, required)
    .addPrimaryKeyConstraint('lti_ratings_key', ['take_id', 'rater_id'])
    .execute();
  await schema.createIndex('lti_ratings_by_rater').on('lti_ratings').columns(['rater_id']).execute();
  await schema.createTable('lti_scorers')
    .addColumn('id', 'text', primary)
    .addColumn('course_id', 'text', rowOf('lti_courses'))
    .addColumn('model', 'text', required)
    .addColumn('rival_id', 'text')
    .addColumn('parameters', 'text', required)
    .addColumn('report', 'text', required)
    .addColumn('created_at', TIME, required)
    .execute();
  for (const table of ['lti_courses', 'lti_assignments']) {
    await schema.alterTable(table).addColumn('scorer_id', 'text', (column) => column.references('lti_scorers.id'))
      .execute();
  }
}
