import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readModel } from '../../engine/models/folder.js';
import { prepareModel, type PreparedModel } from '../../engine/models/prepare.js';
import { flushFolder } from './durable-files.js';
import type { Database } from './schema.js';

/** Every waiting recording asks for its model, and must not each ask a hub that is down. */
const FAILURE_STANDS_MS = 5_000;

/** Every model that the service has used, so that an upgrade does not change an assignment's scores. */
export interface KeptModels {
  /** For new work. Its results name `scoredAs`, which is `id` unless the model is of an earlier format. */
  current: { id: string; scoredAs: string };
  /** Rejects while the model's encoder cannot be had. It is never swapped for another model. */
  byId(id: string): Promise<PreparedModel>;
  /** Its own files, which need no download. */
  folderOf(id: string): Promise<string>;
}

async function store(db: Database, { id, dir }: PreparedModel): Promise<void> {
  if (await db.selectFrom('model_files').select('name').where('model', '=', id).executeTakeFirst()) return;
  const entries = (await readdir(dir, { withFileTypes: true })).filter((entry) => !entry.isDirectory());
  const files = await Promise.all(entries.map(async ({ name }) =>
    ({ model: id, name, content: await readFile(join(dir, name)) })));
  await db.insertInto('model_files').values(files).onConflict((conflict) => conflict.doNothing()).execute();
}

async function unpack(db: Database, id: string, cache: string): Promise<string> {
  const dir = join(cache, encodeURIComponent(id));
  if (existsSync(dir)) return dir;
  const files = await db.selectFrom('model_files').selectAll().where('model', '=', id).execute();
  if (files.length === 0) throw new Error(`The database does not hold the model ${id}.`);
  await mkdir(cache, { recursive: true, mode: 0o700 });
  const draft = await mkdtemp(join(cache, '.draft-'));
  try {
    for (const { name, content } of files) await writeFile(join(draft, name), content, { flush: true });
    await flushFolder(draft);
    // Whoever else got there first wrote the same files.
    await rename(draft, dir).catch((error: unknown) => existsSync(dir) || Promise.reject(error));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return dir;
}

/** The models are in the database, where every machine can get them. `cache` is a folder for this machine's copies. */
export async function keepModels(db: Database, cache: string, model: PreparedModel, encoderDir?: string):
Promise<KeptModels> {
  await store(db, model);
  const prepared = new Map<string, Promise<PreparedModel>>();
  const folderOf = (id: string): Promise<string> => unpack(db, id, cache);
  function prepare(id: string): Promise<PreparedModel> {
    const preparing = folderOf(id).then((dir) => prepareModel({ model: dir, encoderDir }));
    prepared.set(id, preparing);
    preparing.catch(() => setTimeout(() => prepared.delete(id), FAILURE_STANDS_MS).unref());
    return preparing;
  }
  const current = { id: model.id, scoredAs: (await readModel(model.dir)).scoredAs };
  return { current, byId: (id) => prepared.get(id) ?? prepare(id), folderOf };
}
