import type { Kysely } from 'kysely';

/** Nothing reads it. */
export async function dropWorkerCrashes({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('takes').dropColumn('worker_crashes').execute();
}
