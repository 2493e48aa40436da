import { randomUUID } from 'node:crypto';
import type { DataSource, EntityManager } from 'typeorm';
import { MIGRATION_LOCK } from '../../platform/database/migrate.ts';
import { isEmbedded } from '../../platform/database/open.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { quoted, readApplied, readSequenceNames, readTables, type Table, useExactText } from './catalogue.ts';
import type { Sequence } from './format.ts';

const ROWS_AT_ONCE = 250;
const IMAGES_AT_ONCE = 8;

/** The whole database at one instant, as a cursor on each table. */
export interface Snapshot {
  migrations: string[];
  tables: (Table & { cursor: string })[];
  sequences: Sequence[];
  /** Where the cursors are open. */
  manager: EntityManager;
}

type Work<Result> = (snapshot: Snapshot) => Promise<Result>;

async function openSnapshot(manager: EntityManager, hold: 'WITH' | 'WITHOUT'): Promise<Snapshot> {
  await useExactText(manager);
  const migrations = await readApplied(manager, 'schema_migrations');
  if (migrations.length === 0)
    throw new OperatorError('The game has never run on this database, so there is nothing to back up.');
  const tables = (await readTables(manager)).map((table) => ({ ...table, cursor: quoted(randomUUID()) }));
  for (const { name, columns, cursor } of tables) {
    const values = columns.map((column) => `${quoted(column.name)}::text`).join(', ');
    await manager.query(
      `DECLARE ${cursor} NO SCROLL CURSOR ${hold} HOLD FOR
       SELECT to_json(ARRAY[${values}])::text AS line FROM ONLY ${quoted(name)}`,
    );
  }
  // Sequences ignore transactions. Read last, they are at or past every number in the rows.
  const sequences: Sequence[] = [];
  for (const sequence of await readSequenceNames(manager)) {
    const [state] = await manager.query<[Omit<Sequence, 'sequence'>]>(
      `SELECT last_value::text AS value, is_called AS "isUsed" FROM ${quoted(sequence)}`,
    );
    sequences.push({ sequence, ...state });
  }
  return { migrations, tables, sequences, manager };
}

async function closeSnapshot({ manager, tables }: Snapshot): Promise<void> {
  for (const { cursor } of tables) await manager.query(`CLOSE ${cursor}`);
}

/** A table's rows in batches, each row a JSON array of texts and nulls. */
export async function* rowsOf(
  { manager }: Snapshot,
  { cursor, columns }: Snapshot['tables'][number],
): AsyncGenerator<string[]> {
  const count = columns.some(({ type }) => type === 'bytea') ? IMAGES_AT_ONCE : ROWS_AT_ONCE;
  for (;;) {
    const rows = await manager.query<{ line: string }[]>(`FETCH ${count} FROM ${cursor}`);
    if (rows.length > 0) yield rows.map(({ line }) => line);
    if (rows.length < count) return;
  }
}

/** A snapshot inside the caller's transaction, which must see no other's changes. */
export async function withSnapshotIn<Result>(manager: EntityManager, work: Work<Result>): Promise<Result> {
  const snapshot = await openSnapshot(manager, 'WITHOUT');
  const result = await work(snapshot);
  await closeSnapshot(snapshot);
  return result;
}

/** Held cursors outlive their transaction, so players share the one connection between batches. */
async function withHeldSnapshot<Result>(db: DataSource, work: Work<Result>): Promise<Result> {
  const opened = await db.transaction((manager) => openSnapshot(manager, 'WITH'));
  const snapshot = { ...opened, manager: db.manager };
  try {
    return await work(snapshot);
  } finally {
    await closeSnapshot(snapshot);
  }
}

export async function withSnapshot<Result>(db: DataSource, work: Work<Result>): Promise<Result> {
  if (isEmbedded(db)) return withHeldSnapshot(db, work);
  const runner = db.createQueryRunner();
  try {
    // Taken before the transaction begins: a table that a migration rewrites looks empty to an older snapshot.
    await runner.query('SELECT pg_advisory_lock_shared($1)', [MIGRATION_LOCK]);
    return await runner.manager.transaction('REPEATABLE READ', (manager) => withSnapshotIn(manager, work));
  } finally {
    // This fails only with the connection, which takes the lock with it.
    await runner.query('SELECT pg_advisory_unlock_shared($1)', [MIGRATION_LOCK]).catch(() => undefined);
    await runner.release();
  }
}
