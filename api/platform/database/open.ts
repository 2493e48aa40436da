import { DataSource } from 'typeorm';
import { ENTITIES } from '../../entities/index.ts';
import { SCHEMA_MIGRATIONS } from '../../migrations/schema/index.ts';
import type { Config } from '../config.ts';
import { causeOf, OperatorError } from '../operator-error.ts';
import { holdsDatabase } from './data-folder.ts';
import type { Embedded } from './embedded.ts';
import { noteFailure } from './health.ts';
import { refuseBesideBackups } from './lost-database.ts';
import { SnakeCaseNaming } from './naming.ts';
import { type PgliteDriver, pgliteDriver } from './pglite-driver.ts';
import { PLANNER_COSTS } from './planner.ts';
import { WatchedClient } from './watched-client.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** A new connection has to plan a turn's statements again, so one is kept through a lull. */
const IDLE_TIMEOUT_MS = 120_000;

function dataSource(connection: { url: string } | { driver: object }): DataSource {
  async function onConnect(client: WatchedClient): Promise<void> {
    client.connection.on('errorMessage', (error) => noteFailure(db, error));
    await client.watch();
    await client.query(PLANNER_COSTS);
  }
  const db = new DataSource({
    type: 'postgres',
    ...connection,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    extra: { idleTimeoutMillis: IDLE_TIMEOUT_MS, Client: WatchedClient, onConnect },
    entities: ENTITIES,
    migrations: SCHEMA_MIGRATIONS,
    migrationsTableName: 'schema_migrations',
    namingStrategy: new SnakeCaseNaming(),
    // Selects gen_random_uuid(), which is built in: no extension is needed.
    uuidExtension: 'pgcrypto',
    installExtensions: false,
  });
  return db;
}

export const isEmbedded = (db: DataSource): boolean => !('url' in db.options);

export const embeddedOf = (db: DataSource): Embedded | undefined =>
  (db.options as { driver?: PgliteDriver }).driver?.embedded;

const withoutCredentials = (url: string): string => url.replace(/^[^/]*\/\/(.*@)?/, '').replace(/\?.*/, '');

async function openEmbedded(dataDir: string, isToRestore: boolean): Promise<DataSource> {
  if (!isToRestore && !holdsDatabase(dataDir)) refuseBesideBackups(dataDir);
  const { Embedded } = await import('./embedded.ts');
  const db = await dataSource({ driver: pgliteDriver(await Embedded.open(dataDir)) }).initialize();
  try {
    // A restore that failed or was killed leaves a database with nothing in it.
    const tables = await db.query<unknown[]>('SELECT 1 FROM pg_stat_user_tables LIMIT 1');
    if (!isToRestore && tables.length === 0) refuseBesideBackups(dataDir);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Config, 'databaseUrl' | 'dataDir'>,
  { isToRestore = false } = {},
): Promise<DataSource> {
  if (!databaseUrl) return openEmbedded(dataDir, isToRestore);
  try {
    return await dataSource({ url: databaseUrl }).initialize();
  } catch (error) {
    const where = withoutCredentials(databaseUrl);
    throw new OperatorError(`Cannot reach the database at ${where} (${causeOf(error)}). Check DATABASE_URL.`);
  }
}
