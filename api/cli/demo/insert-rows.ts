import type { EntityManager } from 'typeorm';

/** Rows of one shape, in one statement with one parameter: the query builder takes seconds over thousands. */
export async function insertRows(
  manager: EntityManager,
  table: 'typing_runs',
  rows: object[],
): Promise<void> {
  if (!rows[0]) return;
  const columnOf = (property: string): string =>
    manager.dataSource.namingStrategy.columnName(property, undefined, []);
  const columns = Object.keys(rows[0]).map(columnOf).join(', ');
  const records = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [columnOf(key), value])),
  );
  await manager.query(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, CAST($1::text AS json))`,
    [JSON.stringify(records)],
  );
}
