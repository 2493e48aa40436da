import { existsSync } from 'node:fs';
import { type DataSource, type EntityManager, type Migration, MigrationExecutor } from 'typeorm';
import type { Config } from '../../platform/config.ts';
import { MIGRATION_LOCK } from '../../platform/database/migrate.ts';
import { isEmbedded, openDatabase } from '../../platform/database/open.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import { isOurs, quoted, readApplied, readTables, useExactText } from './catalogue.ts';
import { stampOf } from './format.ts';
import { claimDatabase, RESTORE_APPLICATION } from './in-use.ts';
import { loadRows } from './load-rows.ts';
import { checkBackup, readBackup, type Summary } from './read-backup.ts';
import { draftOnShelf, type Place } from './shelf.ts';
import { withSnapshotIn } from './snapshot.ts';
import { type Draft, writeBackup } from './write-backup.ts';

type Target = Pick<Config, 'databaseUrl' | 'dataDir'>;

export interface Restored extends Summary {
  /** The backup of what was replaced. */
  savedAs: string | null;
  leftOut: string[];
}

/** Whether there is anything that a first start would not make again. Whoever edits in Admin is a player. */
async function holdsWork(db: DataSource, manager: EntityManager): Promise<boolean> {
  const tables = (await readTables(manager)).map(({ name }) => name);
  if (tables.length === 0) return false;
  const applied = await readApplied(manager, 'schema_migrations');
  if (!db.migrations.some(({ name }) => applied.includes(name ?? '')))
    throw new OperatorError("The database holds another program's tables. Restore into an empty one.");
  const isUnknown = (name: string): boolean =>
    !db.entityMetadatas.some(({ tableName }) => tableName === name);
  const checks = tables
    .filter((name) => name === 'players' || name === 'imports' || isUnknown(name))
    .map((name) => `EXISTS (SELECT FROM ${quoted(name)})`);
  const [{ found }] = await manager.query<[{ found: boolean }]>(`SELECT ${checks.join(' OR ')} AS found`);
  return found;
}

/** Object by object, since the schema itself may belong to another user. */
async function emptySchema(manager: EntityManager): Promise<void> {
  const drops = await manager.query<{ sql: string }[]>(
    `SELECT format('DROP %s IF EXISTS %s CASCADE',
       CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, oid::regclass) AS sql
     FROM pg_class WHERE relkind IN ('r', 'v', 'S') AND ${isOurs('pg_class.oid', 'relnamespace')}
     UNION ALL SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure)
     FROM pg_proc WHERE ${isOurs('pg_proc.oid', 'pronamespace')}
     UNION ALL SELECT format('DROP TYPE IF EXISTS %s CASCADE', oid::regtype)
     FROM pg_type WHERE typtype IN ('e', 'd') AND ${isOurs('pg_type.oid', 'typnamespace')}`,
  );
  for (const { sql } of drops) await manager.query(sql);
}

async function buildSchemaAsOf(db: DataSource, manager: EntityManager, names: string[]): Promise<void> {
  class Executor extends MigrationExecutor {
    protected override getMigrations(): Migration[] {
      return super.getMigrations().filter(({ name }) => names.includes(name));
    }
  }
  await new Executor(db, manager.queryRunner).executePendingMigrations();
}

function openTarget({ databaseUrl, dataDir }: Target): Promise<DataSource> {
  const named = databaseUrl?.concat(
    databaseUrl.includes('?') ? '&' : '?',
    `application_name=${RESTORE_APPLICATION}`,
  );
  return openDatabase({ databaseUrl: named ?? null, dataDir }, { isToRestore: true });
}

/**
 * For the migrations and the first lesson. A table of a few rows is left without statistics, or a turn would go on
 * reading it whole while it grew.
 */
async function analyse(manager: EntityManager): Promise<void> {
  for (const { name } of await readTables(manager)) {
    const beyondAFew = await manager.query<unknown[]>(`SELECT 1 FROM ${quoted(name)} OFFSET 50 LIMIT 1`);
    if (beyondAFew.length > 0) await manager.query(`ANALYZE ${quoted(name)}`);
  }
}

/** Puts a backup in the place of a database, in one transaction: a failure or a kill changes nothing. */
export async function restoreBackup(
  target: Target,
  path: string,
  { replace, now }: { replace: boolean; now: number },
): Promise<Restored> {
  const summary = await checkBackup(path);
  const db = await openTarget(target);
  let replaced: Draft | undefined;
  try {
    return await db.transaction(async (manager) => {
      await useExactText(manager);
      // First, to wait for a restore that was killed: Postgres goes on with its last statement.
      await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      if (!isEmbedded(db)) await claimDatabase(manager);

      if (await holdsWork(db, manager)) {
        if (!replace)
          throw new OperatorError(
            "The database already holds players or teachers' work. Add --replace to replace it.",
          );
        const place: Place = {
          dataDir: target.dataDir,
          kind: 'before-restore',
          label: stampOf(now),
          spares: path,
        };
        if (existsSync(target.dataDir))
          replaced = await withSnapshotIn(manager, (snapshot) =>
            draftOnShelf(place, (file) => writeBackup(snapshot, file, { now })),
          );
      }

      await emptySchema(manager);
      await buildSchemaAsOf(db, manager, summary.header.migrations);
      const leftOut = await loadRows(manager, readBackup(path));
      await analyse(manager);
      await new MigrationExecutor(db, manager.queryRunner).executePendingMigrations();
      // Last, or the copies of tries that fail would push out those of earlier restores.
      return { ...summary, savedAs: (await replaced?.keep()) ?? null, leftOut };
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot restore ${path} (${causeOf(error)}). Nothing was changed.`);
  } finally {
    await db.destroy();
    await replaced?.drop();
  }
}
