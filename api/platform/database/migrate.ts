import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { OperatorError } from '../operator-error.ts';

export const MIGRATION_LOCK = 0x4d414745;

/** One transaction, behind a lock: servers that start together take turns, and a kill leaves nothing half done. */
export function whileMigrating<Result>(
  db: DataSource,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (manager) => {
    // A migration's own code may hold the event loop, and so keep the connection silent.
    await manager.query('SET LOCAL idle_in_transaction_session_timeout = 0');
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    return work(manager);
  });
}

export async function migrateSchema(db: DataSource): Promise<void> {
  await whileMigrating(db, async (manager) => {
    const executor = new MigrationExecutor(db, manager.queryRunner);
    const known = db.migrations.map(({ name }) => name);
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
    if (unknown)
      throw new OperatorError(
        `The database comes from a newer Speed Mages (it has ${unknown.name}). Upgrade this one.`,
      );
    await executor.executePendingMigrations();
  });
}
