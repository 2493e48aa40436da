import type { EntityManager } from 'typeorm';

export interface Column {
  name: string;
  type: string;
}

export interface Table {
  name: string;
  columns: Column[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** The condition that an object is in the game's schema, and is not part of an extension. */
export const isOurs = (id: string, namespace: string): string =>
  `${namespace} = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
   AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${id} AND deptype = 'e')`;

const IS_OUR_RELATION = isOurs('relation.oid', 'relnamespace');

/**
 * The tables as the database has them, since before a migration the entities describe another schema. What the
 * migrations write by themselves is left out, and so are computed columns.
 */
export const readTables = (manager: EntityManager): Promise<Table[]> =>
  manager.query(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class relation JOIN pg_attribute ON attrelid = relation.oid
     WHERE relkind = 'r' AND ${IS_OUR_RELATION} AND relname NOT IN ('schema_migrations', 'typeorm_metadata')
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );

export async function readSequenceNames(manager: EntityManager): Promise<string[]> {
  const sequences = await manager.query<{ name: string }[]>(
    `SELECT relname AS name FROM pg_class relation
     WHERE relkind = 'S' AND ${IS_OUR_RELATION} AND relname <> 'schema_migrations_id_seq' ORDER BY relname`,
  );
  return sequences.map(({ name }) => name);
}

/** The names in a table of applied migrations, which a new database does not have yet. */
export async function readApplied(
  manager: EntityManager,
  table: 'schema_migrations' | 'content_migrations',
): Promise<string[]> {
  // Another program's table of the same name may have other columns.
  const found = await manager.query<unknown[]>(
    `SELECT 1 FROM pg_attribute WHERE attrelid = to_regclass('${table}') AND attname = 'name'`,
  );
  if (found.length === 0) return [];
  const applied = await manager.query<{ name: string }[]>(`SELECT name FROM ${table}`);
  return applied.map(({ name }) => name).sort();
}

/** Until the transaction ends, a value has one text form whatever the server's settings, and no statement times out. */
export async function useExactText(manager: EntityManager): Promise<void> {
  await manager.query(
    `SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = 'iso_8601';
     SET LOCAL extra_float_digits = 1; SET LOCAL bytea_output = 'hex';
     SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0`,
  );
}
