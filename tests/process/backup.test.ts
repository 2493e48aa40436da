import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, test } from '@jest/globals';
import pg from 'pg';
import { RESTORE_APPLICATION } from '../../api/features/backup/in-use.ts';
import { openDatabase } from '../../api/platform/database/open.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { embeddedTest } from '../support/suite.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

/** Ends every connection, as a restart does, and waits until the server has its lock again with an empty pool. */
async function leaveIdle(url) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()`);
  const locks = `SELECT FROM pg_locks JOIN pg_database ON oid = database
    WHERE locktype = 'advisory' AND datname = current_database()`;
  while ((await client.query(locks)).rowCount === 0) await client.query('SELECT pg_sleep(0.1)');
  await client.end();
}

async function until(isSo) {
  while (!(await isSo())) await sleep(5);
}

/** Kills a restore once it has dropped the old tables and is making the new ones, then tries again. */
async function killOnEmbedded(restore, { DATA_DIR }) {
  const files = () => readdirSync(join(DATA_DIR, 'postgres/base'), { recursive: true }).length;
  const before = files();
  const first = restore();
  await until(() => files() > before + 100);
  expect(await first.stop('SIGKILL')).toMatchObject({ code: null, stdout: '' });
  return restore().ended;
}

/** Postgres finishes a dead client's statement. A lock makes that one last until the second try has arrived. */
async function killOnPostgres(restore, { DATABASE_URL }) {
  const client = new pg.Client({ connectionString: DATABASE_URL, application_name: RESTORE_APPLICATION });
  await client.connect();
  await client.query('BEGIN; SELECT FROM schema_migrations, typing_runs');
  const waiting = `SELECT FROM pg_locks JOIN pg_database ON oid = database
    WHERE NOT granted AND datname = current_database()`;
  const first = restore();
  await until(async () => (await client.query(waiting)).rowCount === 1);
  await first.stop('SIGKILL');
  let hasEnded = false;
  const second = restore().ended.finally(() => (hasEnded = true));
  await until(async () => hasEnded || (await client.query(waiting)).rowCount === 2);
  await client.end();
  return second;
}

test('the commands leave a running server alone, and a restore that is killed loses nothing', async () => {
  const database = { DATA_DIR: sandbox.folder(), ...(await sandbox.seededDatabase()) };
  const file = join(sandbox.folder(), 'school.backup');
  const run = (...args) => sandbox.command(args, database).ended;
  expect(await run('backup', file)).toMatchObject({ code: 0, stderr: '' });

  const server = await sandbox.serve(database);
  await new TestPlayer(server).register('Too late');
  if (database.DATABASE_URL) await leaveIdle(database.DATABASE_URL);
  else expect((await run('backup', file)).stderr).toMatch(/^[^\n]*Download a backup from Admin[^\n]*\n$/);
  expect(await run('restore', file, '--replace')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The database .*in use by a server.*\n$/),
  });
  await server.stop('SIGKILL');

  const restore = () => sandbox.command(['restore', file, '--replace'], database);
  const killAndRetry = database.DATABASE_URL ? killOnPostgres : killOnEmbedded;
  const { code, stdout, stderr } = await killAndRetry(restore, database);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const [, saved] = stdout.match(/^What was there before is saved in (.*before-restore.*)\.\nRestored /);
  expect(gunzipSync(readFileSync(saved)).toString()).toContain('Too late');
  // A copy for each failed try would push out those of earlier restores.
  const copies = readdirSync(dirname(saved)).filter((name) => name.startsWith('before-restore'));
  expect(copies).toEqual([basename(saved)]);
});

embeddedTest(
  'with its database gone and its backups there, it stops and names the command that restores',
  async () => {
    const database = await sandbox.seededDatabase();
    const [folder, shelf] = ['postgres', 'backups'].map((name) => join(database.DATA_DIR, name));
    const run = (args, settings) =>
      sandbox.command(args, { ...database, npm_lifecycle_event: '', ...settings }).ended;
    mkdirSync(shelf);
    await run(['backup', join(shelf, 'daily-2030-01-15.backup')]);
    await run(['admin', 'create', 'Head'], { ADMIN_PASSWORD: PASSWORD });
    await run(['backup', join(shelf, 'before-migration-2030-01-16T080000Z-0a1b2c3d.backup')]);
    rmSync(folder, { recursive: true });

    const refusal = await run([]);
    expect(refusal).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The database in .* is missing.*\n$/),
    });
    expect((await run(['demo'], { npm_lifecycle_event: 'cli' })).stderr).toContain(
      ': npm run -s cli -- restore "',
    );
    expect(existsSync(folder)).toBe(false);
    // As a restore that was killed leaves it.
    await (await openDatabase({ dataDir: database.DATA_DIR }, { isToRestore: true })).destroy();
    expect(await run([])).toEqual(refusal);

    const [, backup] = refusal.stderr.match(/: speed-mages restore "(.*)"\n/);
    expect(await run(['restore', backup])).toMatchObject({ code: 0, stderr: '' });
    const head = new TestPlayer(await sandbox.serve(database));
    await head.login('Head');
    expect(await head.graphql('{ me { role } }')).toEqual({ me: { role: 'ADMIN' } });
  },
);
