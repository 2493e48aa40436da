import type { EntityManager } from 'typeorm';
import { isOurs, quoted, readSequenceNames, readTables, type Table } from './catalogue.ts';
import type { TableStart } from './format.ts';
import type { Entry } from './read-backup.ts';

const BATCH_CHARACTERS = 500_000;

/** Names and types come from the database's own catalogue, so nothing in a file becomes SQL. */
function insertInto({ name, columns }: Table, saved: TableStart): string {
  const values = columns.map((column) => {
    const place = saved.columns.findIndex((other) => other.name === column.name);
    if (place < 0) throw new Error(`it lacks the column ${name}.${column.name}`);
    return `(line ->> ${place})::${column.type}`;
  });
  return `INSERT INTO ${quoted(name)} (${columns.map((column) => quoted(column.name)).join(', ')})
    OVERRIDING SYSTEM VALUE SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS line`;
}

/**
 * Lifts foreign keys, so that tables load in any order, and triggers, whose results are among the rows. An owner
 * may do both. Returns what puts them back, which checks every key.
 */
async function liftRules(manager: EntityManager): Promise<() => Promise<void>> {
  const rules = await manager.query<{ lift: string; restore: string }[]>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS restore
     FROM pg_constraint WHERE contype = 'f' AND ${isOurs('conrelid', 'connamespace')}
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
     FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
     WHERE NOT tgisinternal AND tgenabled = 'O' AND ${isOurs('tgrelid', 'relnamespace')}`,
  );
  for (const { lift } of rules) await manager.query(lift);
  return async () => {
    for (const { restore } of rules) await manager.query(restore);
  };
}

/**
 * Fills the schema that a backup's migrations make. Returns the tables and columns that it had to leave out, since
 * somebody added them by hand.
 */
export async function loadRows(manager: EntityManager, entries: AsyncIterable<Entry>): Promise<string[]> {
  const unfilled = new Map((await readTables(manager)).map((table) => [table.name, table]));
  const sequences = await readSequenceNames(manager);
  const restoreRules = await liftRules(manager);
  // Rows that a migration inserts are in the backup too, unless they were deleted since.
  for (const name of unfilled.keys()) await manager.query(`DELETE FROM ${quoted(name)}`);

  const leftOut: string[] = [];
  let insert: string | undefined;
  let batch: string[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    if (insert && batch.length > 0) await manager.query(insert, [`[${batch.join(',')}]`]);
    [batch, characters] = [[], 0];
  }

  for await (const entry of entries) {
    if ('row' in entry) {
      batch.push(entry.row);
      characters += entry.row.length;
      if (characters >= BATCH_CHARACTERS) await flush();
    } else if ('table' in entry) {
      await flush();
      const table = unfilled.get(entry.table);
      unfilled.delete(entry.table);
      insert = table && insertInto(table, entry);
      const added = entry.columns.filter(({ name }) => !table?.columns.some((own) => own.name === name));
      leftOut.push(...(table ? added.map(({ name }) => `${table.name}.${name}`) : [entry.table]));
    } else if ('sequence' in entry && sequences.includes(entry.sequence)) {
      const { sequence, value, isUsed } = entry;
      await manager.query('SELECT setval($1::text::regclass, $2::text::bigint, $3)', [
        quoted(sequence),
        value,
        isUsed,
      ]);
    }
  }
  await flush();
  if (unfilled.size > 0) throw new Error(`it lacks the tables ${[...unfilled.keys()].join(', ')}`);
  await restoreRules();
  return leftOut;
}
