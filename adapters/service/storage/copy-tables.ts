import { sql } from 'kysely';
import type { Database } from './schema.js';

/** Few enough that the widest table stays under both databases' limits on parameters. */
export const ROWS_AT_ONCE = 200;

export interface Table {
  name: string;
  key: string[];
  /** Columns that refer to a table which is filled later. */
  forward: string[];
}

type Row = Record<string, unknown>;
type AnyTables = Database<Record<string, Row>>;

/** In the order in which the migrations made them, so that only a column which was added later can refer forward. */
export async function describeTables(sqlite: Database): Promise<Table[]> {
  const names = (await sql<{ name: string }>`
    select name from sqlite_master where type = 'table' and name not like 'sqlite%' order by rowid`
    .execute(sqlite)).rows.map(({ name }) => name);
  return Promise.all(names.map(async (name, index) => {
    const key = await sql<{ name: string }>`select name from pragma_table_info(${name}) where pk > 0`.execute(sqlite);
    const references = await sql<{ from: string; table: string }>`select * from pragma_foreign_key_list(${name})`
      .execute(sqlite);
    const forward = references.rows.filter(({ table }) => names.indexOf(table) >= index).map(({ from }) => from);
    return { name, key: key.rows.map((column) => column.name), forward };
  }));
}

async function copyRows(from: AnyTables, to: AnyTables, { name, forward }: Table): Promise<number> {
  const blanks = Object.fromEntries(forward.map((column) => [column, null]));
  const batch: Row[] = [];
  let count = 0;
  for await (const row of from.selectFrom(name).selectAll().stream(ROWS_AT_ONCE)) {
    count++;
    if (batch.push({ ...row, ...blanks }) === ROWS_AT_ONCE) await to.insertInto(name).values(batch.splice(0)).execute();
  }
  if (batch.length > 0) await to.insertInto(name).values(batch).execute();
  return count;
}

async function fillForward(from: AnyTables, to: AnyTables, { name, key, forward }: Table): Promise<void> {
  for (const column of forward) {
    const rows = from.selectFrom(name).select([...key, column]).where(column, 'is not', null).stream(ROWS_AT_ONCE);
    for await (const row of rows) {
      await to.updateTable(name).set({ [column]: row[column] })
        .where((eb) => eb.and(key.map((part) => eb(part, '=', row[part])))).execute();
    }
  }
}

/** Returns the number of rows. Only a few are in memory at a time. */
export async function copyTables(source: Database, target: Database, tables: Table[]): Promise<number> {
  const [from, to] = [source, target] as unknown as AnyTables[];
  let count = 0;
  for (const table of tables) count += await copyRows(from, to, table);
  for (const table of tables) await fillForward(from, to, table);
  return count;
}
