import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, jest } from '@jest/globals';
import { writeLiveBackup } from '../../api/features/backup/live-backup.ts';
import { bytesIn, MEGABYTE } from '../../api/platform/database/disk.ts';
import { embeddedOf } from '../../api/platform/database/open.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { failureOf, guestOf } from '../support/player.ts';
import { embeddedTest, postgresTest, useTestServer } from '../support/suite.ts';

const logged = [];
const server = useTestServer({
  log: createLog('warn', { write: (line) => logged.push(JSON.parse(line).msg) }),
});

function replace(owner, name, replacement) {
  jest.spyOn(owner, name).mockImplementation(replacement);
  syncBuiltinESMExports();
}
afterEach(() => {
  jest.restoreAllMocks();
  syncBuiltinESMExports();
});

const set = (name) => server.db.query(`INSERT INTO settings VALUES ($1, '1')`, [name]);
const health = async () => (await (await fetch(`${server.url}/healthz`)).json()).status;

/** About a megabyte of rows, which cannot be compressed. */
const addRows = (table) =>
  server.db.query(`INSERT INTO ${table} SELECT gen_random_uuid() FROM generate_series(1, 20000)`);

embeddedTest('commits share a sync, and neither they nor a read are answered before it', async () => {
  await set('first');
  const { fdatasync } = fs;
  const held = [];
  replace(fs, 'fdatasync', (...args) => held.push(() => fdatasync(...args)));
  let answered = 0;
  const replies = [
    ...['a', 'b', 'c', 'd'].map(set),
    server.db.transaction((manager) => manager.query(`INSERT INTO settings VALUES ('e', '1')`)),
    server.db.query(`SELECT name FROM settings WHERE name = 'a'`),
  ].map((reply) => reply.finally(() => answered++));
  await sleep(100);
  (await embeddedOf(server.db).seat()).leave();
  expect({ answered, syncs: held.length }).toEqual({ answered: 0, syncs: 1 });
  held[0]();
  while (held.length < 2) await sleep(10);
  expect(answered).toBe(1);
  held[1]();
  expect((await Promise.all(replies)).at(-1)).toEqual([{ name: 'a' }]);
  expect(held).toHaveLength(2);
});

embeddedTest('a sync that fails acknowledges nothing, and the database opens again', async () => {
  const fault = Object.assign(new Error('EIO: i/o error, fdatasync'), { code: 'EIO' });
  replace(fs, 'fdatasync', (_descriptor, done) => done(fault));
  await expect(set('doubtful')).rejects.toThrow(/EIO/);
  expect(await health()).toBe('database unreachable');
  jest.restoreAllMocks();
  syncBuiltinESMExports();
  while ((await health()) !== 'ok') await sleep(100);
  await guestOf(server);
});

embeddedTest('the log is checkpointed as it grows, so its folder does not', async () => {
  const { folder } = embeddedOf(server.db);
  const sizes = [];
  for (let segment = 0; segment < 8; segment++) {
    await set(`segment ${segment}`);
    await server.db.query('SELECT pg_switch_wal()');
    await server.db.query('SELECT 1');
    const { engine, leave } = await embeddedOf(server.db).seat();
    leave();
    sizes.push(await engine.files.betweenCheckpoints(() => bytesIn(join(folder, 'pg_wal'))));
  }
  expect(Math.max(...sizes)).toBeLessThanOrEqual(48 * MEGABYTE);
});

embeddedTest('upkeep that takes too long is cancelled, and harms nothing after it', async () => {
  await server.db.query('CREATE TABLE spare (id uuid)');
  for (let count = 0; count < 4; count++) await addRows('spare');
  const slow = 'INSERT INTO spare SELECT gen_random_uuid() FROM generate_series(1, 1000000)';
  expect(await embeddedOf(server.db).finishesWithin(0, slow)).toBe(false);
  expect(await embeddedOf(server.db).finishesWithin(60_000, 'VACUUM spare')).toBe(true);
  expect(await server.db.query('SELECT count(*)::int FROM spare')).toEqual([{ count: 80_000 }]);
});

embeddedTest('a large database is backed up from a copy, as of one instant, while it changes', async () => {
  const { db } = server;
  await db.query(
    'CREATE TABLE alpha (id uuid); CREATE TABLE omega (id uuid); CREATE TABLE ballast (id uuid)',
  );
  for (let count = 0; count < 5; count++) await addRows('ballast');
  let pairs = 0;
  const { copyFile } = fs.promises;
  replace(fs.promises, 'copyFile', async (from, ...rest) => {
    await copyFile(from, ...rest);
    if (from.includes('pg_wal') || !from.endsWith('0')) return;
    await db.query(
      'INSERT INTO alpha VALUES (gen_random_uuid()); INSERT INTO omega VALUES (gen_random_uuid())',
    );
    pairs++;
    // Checkpoints come and go meanwhile.
    if (pairs % 30 === 0) await db.query('SELECT pg_switch_wal()');
  });
  const chunks = [];
  await writeLiveBackup(db, { appendFile: async (chunk) => void chunks.push(chunk) }, { now: 0 });
  const { rows } = JSON.parse(gunzipSync(Buffer.concat(chunks)).toString().trimEnd().split('\n').at(-1));
  expect(pairs).toBeGreaterThan(60);
  expect(rows).toMatchObject({ alpha: pairs, omega: pairs, ballast: 100_000 });
  expect(fs.readdirSync(join(embeddedOf(db).folder, '..')).sort()).toEqual(['lock', 'postgres']);

  replace(fs.promises, 'statfs', async () => ({ bavail: 100, bsize: MEGABYTE }));
  await expect(writeLiveBackup(db, {}, { now: 0 })).rejects.toThrow(/The disk has less than the \d+ MB/);
});

postgresTest('a Postgres whose disk is full is named so, though it still answers reads', async () => {
  await server.db.query(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON players EXECUTE FUNCTION refuse()`);
  expect(await health()).toBe('ok');
  expect(await failureOf(guestOf(server))).toMatchObject({ code: 'SERVICE_UNAVAILABLE' });
  expect(await health()).toBe('disk full');
  expect(logged).toEqual(["The database's disk is full"]);
});
