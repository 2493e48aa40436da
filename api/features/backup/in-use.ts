import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { WatchedClient } from '../../platform/database/watched-client.ts';
import { OperatorError } from '../../platform/operator-error.ts';

const SERVING_LOCK = 0x53455256;
const RECONNECT_MS = 1_000;
const CONNECT_TIMEOUT_MS = 10_000;
// The connections of a server that has just stopped take a moment to go.
const LOOKS = 10;
const LOOK_AGAIN_MS = 100;

/** Tells a restore's own connections from everybody else's. */
export const RESTORE_APPLICATION = 'speed-mages-restore';

/**
 * An idle server's pool closes its connections, so one more holds a lock for as long as it runs, and takes it again
 * after losing it. It waits for a restore under way. Returns the function that lets go.
 */
export async function markAsServing(databaseUrl: string): Promise<() => Promise<void>> {
  let client: WatchedClient;
  let retry: NodeJS.Timeout | undefined;
  let isServing = true;
  async function hold(): Promise<void> {
    const own = new WatchedClient({
      connectionString: databaseUrl,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    client = own;
    let isLost = false;
    const tryAgain = (): void => {
      if (isLost || !isServing) return;
      isLost = true;
      void own.end();
      retry = setTimeout(() => void hold(), RECONNECT_MS).unref();
    };
    await own
      .on('error', tryAgain)
      .connect()
      .then(() => own.watch())
      .then(() => own.query('SELECT pg_advisory_lock_shared($1)', [SERVING_LOCK]))
      .catch(tryAgain);
  }
  await hold();
  return async () => {
    isServing = false;
    clearTimeout(retry);
    await client.end();
  };
}

/** Keeps servers off a Postgres database until the transaction ends, or throws if one is there. */
export async function claimDatabase(manager: EntityManager): Promise<void> {
  for (let look = 0; look < LOOKS; look++) {
    await manager.query('SELECT pg_stat_clear_snapshot()');
    const [{ isFree }] = await manager.query<[{ isFree: boolean }]>(
      `SELECT pg_try_advisory_xact_lock($1) AND NOT EXISTS (
         SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = session_user
           AND backend_type = 'client backend' AND application_name <> $2
       ) AS "isFree"`,
      [SERVING_LOCK, RESTORE_APPLICATION],
    );
    if (isFree) return;
    await sleep(LOOK_AGAIN_MS);
  }
  throw new OperatorError('The database is in use by a server or another program. Stop it, then restore.');
}
