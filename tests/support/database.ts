import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { migrateSchema } from '../../api/platform/database/migrate.ts';
import { openDatabase } from '../../api/platform/database/open.ts';
import { systemClock } from '../../api/platform/services.ts';
import { exclusively } from '../../scripts/build/lock.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TEMPLATE_SOURCES = [
  'api/entities',
  'api/features/content',
  'api/features/content-migrations',
  'api/migrations',
  'api/platform/database',
  'assets/starter',
];

const remove = (folder) => rm(folder, { recursive: true, force: true });

async function openMigrated(config) {
  const db = await openDatabase(config);
  await migrateSchema(db);
  await applyContentMigrations({ db, clock: systemClock }, null);
  return db;
}

function templateHash() {
  const files = TEMPLATE_SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'node_modules/@electric-sql/pglite/package.json'])
    if (statSync(join(ROOT, file)).isFile()) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex').slice(0, 16);
}

async function createTemplate(template) {
  const draft = `${template}.${randomUUID()}`;
  try {
    await (await openMigrated({ dataDir: draft })).destroy();
    await rename(draft, template);
  } catch (error) {
    // A worker that is starved loses its lock, and another may then finish first.
    if (!existsSync(template)) throw error;
  } finally {
    await remove(draft);
  }
}

/** Creating an embedded database takes many seconds, so it is done once and copied. */
async function embeddedTemplate() {
  const template = join(ROOT, 'node_modules/.cache/speed-mages', `database-${templateHash()}`);
  if (existsSync(template)) return template;
  await exclusively(`${template}.lock`, async () => {
    if (!existsSync(template)) await createTemplate(template);
  });
  return template;
}

async function onEmbedded() {
  const template = await embeddedTemplate();
  const dataDir = await mkdtemp(join(tmpdir(), 'speed-mages-test-'));
  cpSync(template, dataDir, { recursive: true });
  return { config: { dataDir }, drop: () => remove(dataDir) };
}

async function onServer(serverUrl) {
  async function administer(work) {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await work((sql) => client.query(sql)).finally(() => client.end());
  }
  const configOf = (database) => ({
    databaseUrl: Object.assign(new URL(serverUrl), { pathname: database }).href,
  });
  const name = `speed_mages_test_${randomUUID().replaceAll('-', '')}`;
  const template = `speed_mages_template_${templateHash()}`;
  await administer(async (run) => {
    // Held until this connection ends: workers take turns, since a template in use cannot be copied.
    await run('SELECT pg_advisory_lock(1)');
    const { rowCount } = await run(`SELECT FROM pg_database WHERE datname = '${template}'`);
    if (rowCount === 0) {
      await run(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`);
      await (await openMigrated(configOf(name))).destroy();
      await run(`ALTER DATABASE ${name} RENAME TO ${template}`);
    }
    await run(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  });
  return {
    config: configOf(name),
    drop: () => administer((run) => run(`DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

/** A migrated and seeded database of the caller's own: on TEST_DATABASE_URL's server, or else embedded. */
export const copyTemplate = () =>
  process.env.TEST_DATABASE_URL ? onServer(process.env.TEST_DATABASE_URL) : onEmbedded();

/** `prepare` gets the database's settings before anything has it open. */
export async function createTestDatabase(prepare) {
  const { config, drop } = await copyTemplate();
  await prepare?.(config).catch((error) => drop().then(() => Promise.reject(error)));
  const db = await openDatabase(config);
  return { db, drop: () => db.destroy().finally(drop) };
}

/** Leaves the starter bank's single choices, for whatever clicks an option and has its point elsewhere. */
export const keepOnlyChoices = (db) => db.query(`DELETE FROM questions WHERE kind <> 'SINGLE_CHOICE'`);

/** Every row of every table, for checking that something changed nothing. */
export async function dump(db) {
  const digests = db.entityMetadatas.map(
    ({ tableName }) =>
      `SELECT '${tableName}' AS name, count(*), md5(string_agg(line, '' ORDER BY line COLLATE "C"))
       FROM (SELECT t::text AS line FROM ${tableName} t OFFSET 0) lines`,
  );
  const tables = await db.query(digests.join(' UNION ALL '));
  return Object.fromEntries(tables.map(({ name, ...digest }) => [name, [digest]]));
}

/** What a dump becomes after mutations that leave nothing but their receipts. */
export const withMoreReceipts = (tables, added = 1) => ({
  ...tables,
  receipts: [{ count: String(Number(tables.receipts[0].count) + added), md5: { asymmetricMatch: Boolean } }],
});
