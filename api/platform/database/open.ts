import type { ClientBase } from 'pg';
import { DataSource } from 'typeorm';
import { ENTITIES } from '../../entities/index.ts';
import { SCHEMA_MIGRATIONS } from '../../migrations/schema/index.ts';
import type { Config } from '../config.ts';
import { causeOf, OperatorError } from '../operator-error.ts';
import type { Embedded } from './embedded.ts';
import { SnakeCaseNaming } from './naming.ts';
import { type PgliteDriver, pgliteDriver } from './pglite-driver.ts';
import { PLANNER_COSTS } from './planner.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/** A new connection has to plan a turn's statements again, so one is kept through a lull. */
const IDLE_TIMEOUT_MS = 120_000;

const dataSource = (connection: { url: string } | { driver: object }): DataSource =>
  new DataSource({
    type: 'postgres',
    ...connection,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    extra: {
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
      onConnect: (client: ClientBase) => client.query(PLANNER_COSTS),
    },
    entities: ENTITIES,
    migrations: SCHEMA_MIGRATIONS,
    migrationsTableName: 'schema_migrations',
    namingStrategy: new SnakeCaseNaming(),
    // Selects gen_random_uuid(), which is built in: no extension is needed.
    uuidExtension: 'pgcrypto',
    installExtensions: false,
  });

export const isEmbedded = (db: DataSource): boolean => !('url' in db.options);

export const embeddedOf = (db: DataSource): Embedded | undefined =>
  (db.options as { driver?: PgliteDriver }).driver?.embedded;

const withoutCredentials = (url: string): string => url.replace(/^[^/]*\/\/(.*@)?/, '').replace(/\?.*/, '');

export async function openDatabase(config: Pick<Config, 'databaseUrl' | 'dataDir'>): Promise<DataSource> {
  const { databaseUrl, dataDir } = config;
  if (!databaseUrl) {
    const { Embedded } = await import('./embedded.ts');
    return dataSource({ driver: pgliteDriver(await Embedded.open(dataDir)) }).initialize();
  }
  try {
    return await dataSource({ url: databaseUrl }).initialize();
  } catch (error) {
    const where = withoutCredentials(databaseUrl);
    throw new OperatorError(`Cannot reach the database at ${where} (${causeOf(error)}). Check DATABASE_URL.`);
  }
}
