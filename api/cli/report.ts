import type { DataSource } from 'typeorm';
import { backUpBeforeMigrating } from '../features/backup/index.ts';
import type { Config } from '../platform/config.ts';
import { migrateSchema } from '../platform/database/migrate.ts';
import { openDatabase } from '../platform/database/open.ts';
import { systemClock } from '../platform/services.ts';

/** Does a command's work on the migrated database, and prints what it returns. */
export async function report(config: Config, work: (db: DataSource) => Promise<string>): Promise<void> {
  const db = await openDatabase(config);
  try {
    await backUpBeforeMigrating({ db, clock: systemClock }, config);
    await migrateSchema(db);
    console.log(await work(db));
  } finally {
    await db.destroy();
  }
}
