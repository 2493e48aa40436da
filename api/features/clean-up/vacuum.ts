import { isEmbedded } from '../../platform/database/open.ts';
import { rest, type Sweep } from './batches.ts';

// Postgres's own threshold for analysing a table, which is lower than that for vacuuming it.
const CHANGED_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
  WHERE n_mod_since_analyze > 50 + 0.1 * reltuples`;

/** The embedded database has no autovacuum: without this, every turn's old rows would stay on disk for good. */
export async function vacuumEmbedded({ db, signal }: Sweep): Promise<void> {
  if (!isEmbedded(db)) return;
  for (const { name } of await db.query<{ name: string }[]>(CHANGED_TABLES)) {
    if (signal?.aborted) return;
    await db.query(`VACUUM ANALYZE ${name}`);
    await rest();
  }
}
