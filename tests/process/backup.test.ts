import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import pg from 'pg';
import { TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';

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

test('the commands leave a running server alone, and bring a school back to its backup', async () => {
  const database = await sandbox.seededDatabase();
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

  expect(await run('restore', file, '--replace')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^What was there before is saved in .*before-restore.*\nRestored /),
  });
});
