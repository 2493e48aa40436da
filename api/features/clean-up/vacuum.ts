import { embeddedOf } from '../../platform/database/open.ts';
import { rest, type Sweep } from './batches.ts';

const LONGEST_HOLD_MS = 150;
/** A vacuum that is cancelled keeps what it did to the table, and the next passes over that quickly. */
const TRIES = 20;

// Postgres's own threshold for analysing a table, which is lower than that for vacuuming it.
const CHANGED_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
  WHERE n_mod_since_analyze > 50 + 0.1 * reltuples`;

/** Each job in the ways to try it. Indexes are read whole or not at all, and a sample is sorted in one go. */
const jobsFor = (table: string): string[][] => [
  [`VACUUM ${table}`, `VACUUM (INDEX_CLEANUP OFF) ${table}`],
  [10, 1].map((target) => `SET LOCAL default_statistics_target = ${target}; ANALYZE ${table}`),
];

/** The embedded database has no autovacuum: without this, every turn's old rows would stay on disk for good. */
export async function vacuumEmbedded({ db, signal }: Sweep): Promise<void> {
  const embedded = embeddedOf(db);
  if (!embedded) return;
  for (const { name } of await db.query<{ name: string }[]>(CHANGED_TABLES))
    for (const ways of jobsFor(name))
      for (const sql of ways.flatMap((way) => Array<string>(TRIES).fill(way))) {
        if (signal?.aborted) return;
        const startedAt = performance.now();
        const isDone = await embedded.finishesWithin(LONGEST_HOLD_MS, sql);
        await rest(startedAt);
        if (isDone) break;
      }
}
