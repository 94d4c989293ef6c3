// Every table uses only `text`, `integer`, `double precision` and `bytea`, which SQLite and PostgreSQL read alike.
// Times are milliseconds since 1970, as `TIME`. Ids are text. Switches are 0 or 1. Structures are JSON in text.
import type { ColumnDefinitionBuilder } from 'kysely';

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const TIME = 'double precision';
export const required: Constraint = (column) => column.notNull();
export const primary: Constraint = (column) => column.notNull().primaryKey();
export const rowOf = (table: string): Constraint => (column) => column.notNull().references(`${table}.id`);
/** For a row that is deleted with the one that it names. */
export const partOf = (table: string): Constraint => (column) => rowOf(table)(column).onDelete('cascade');
