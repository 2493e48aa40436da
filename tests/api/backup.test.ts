import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { backup } from '../../api/cli/backup.ts';
import { backUpBeforeMigrating, backUpIfDue } from '../../api/features/backup/automatic.ts';
import { checkBackup } from '../../api/features/backup/read-backup.ts';
import { restoreBackup } from '../../api/features/backup/restore.ts';
import { shelve } from '../../api/features/backup/shelf.ts';
import { rowsOf, withSnapshot } from '../../api/features/backup/snapshot.ts';
import { saveBackup } from '../../api/features/backup/write-backup.ts';
import { isEmbedded, openDatabase } from '../../api/platform/database/open.ts';
import { fillSmallSchool } from '../released/small-school.ts';
import { teacherOf } from '../support/classroom.ts';
import { copyTemplate, dump } from '../support/database.ts';
import { DAY_MS } from '../support/lessons.ts';
import { guestOf } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { manualClock } from '../support/server.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const sandbox = new Sandbox();
const folder = sandbox.folder();
const good = join(folder, 'good.backup');
let admin;

const download = (headers) => fetch(`${server.url}/backup`, { headers });
const save = (db, path) =>
  withSnapshot(db, (snapshot) => saveBackup(snapshot, path, { now: server.clock.now() }));
const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');
const textOf = (lines) => `${lines.join('\n')}\n`;

function fileOf(content) {
  const path = join(folder, 'given.backup');
  writeFileSync(path, content);
  return path;
}

/** The good backup with its text changed, under a right checksum. */
function resealed(change) {
  const lines = linesOf(good);
  const { rows } = JSON.parse(lines.pop());
  const text = change(textOf(lines), rows);
  const sha256 = createHash('sha256').update(text).digest('hex');
  return gzipSync(`${text}${JSON.stringify({ rows, sha256 })}\n`);
}

beforeAll(async () => {
  admin = await fillSmallSchool(server);
  await server.db.query(`UPDATE questions SET explanation = $1`, ['"a"\\n\r\n\t\u2028\u0001 NULL 🧙 {x,y}']);
  await server.db.query(`UPDATE memories SET stability = 0.1::float8 + 0.2, difficulty = 'NaN',
    due_at = '2030-10-27 02:30:00.123456+02'`);
  await server.db.query(`INSERT INTO settings VALUES ('exact', '[1.10, 12345678901234567890123, null, ""]');
    INSERT INTO images SELECT n, decode(repeat('00ff5c0a', 10000), 'hex') FROM generate_series(1, 15) n`);
  writeFileSync(good, Buffer.from(await (await download({ cookie: admin.cookie })).arrayBuffer()));
});
afterAll(() => sandbox.close());

describe('a restore', () => {
  let target;
  const restore = (path, replace = false) =>
    restoreBackup(target.config, path, { replace, now: server.clock.now() });
  async function inTarget(work) {
    const db = await openDatabase(target.config);
    return work(db).finally(() => db.destroy());
  }
  const definitions = (db) =>
    db.query(`SELECT conname || pg_get_constraintdef(oid) AS line FROM pg_constraint WHERE contype = 'f'
      UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
      UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`);

  beforeAll(async () => {
    const { config, drop } = await copyTemplate();
    target = { config: { dataDir: sandbox.folder(), ...config }, drop };
  });
  afterAll(() => target?.drop());

  test('gives back every value, sequence and key, and the same file in any time zone', async () => {
    expect(await restore(good)).toMatchObject({ savedAs: null, leftOut: [] });
    await inTarget(async (db) => {
      expect(await dump(db)).toEqual(await dump(server.db));
      expect(await definitions(db)).toEqual(await definitions(server.db));
      await db.query(
        `SET TimeZone = 'Asia/Kathmandu'; SET DateStyle = 'German'; SET extra_float_digits = -3`,
      );
      await save(db, join(folder, 'again.backup'));
    });
    expect(linesOf(join(folder, 'again.backup'))).toEqual(linesOf(good));
    expect(statSync(join(folder, 'again.backup')).mode & 0o777).toBe(0o600);
  });

  const packed = () => readFileSync(good);
  test.each([
    ['empty', () => '', /is not a Speed Mages backup\.$/],
    ['an SQL dump', () => gzipSync('-- PostgreSQL database dump\n'), /is not a Speed Mages backup\.$/],
    ['cut in its first bytes', () => packed().subarray(0, 12), /damaged or incomplete/],
    ['cut in half', () => packed().subarray(0, packed().length / 2), /damaged or incomplete/],
    ['one byte short', () => packed().subarray(0, -1), /damaged or incomplete/],
    ['overwritten in part', () => packed().fill(7, 3000, 3004), /damaged or incomplete/],
    ['without its last line', () => textOf(linesOf(good).slice(0, -1)), /its end is missing/],
    ['edited', () => textOf(linesOf(good)).replace('Núria', 'Maria'), /checksum does not match/],
    ['two joined', () => Buffer.concat([packed(), packed()]), /something follows its end/],
    [
      'of a later format',
      () => resealed((text) => text.replace('"version":1', '"version":2')),
      /newer.*format 2/,
    ],
    ['of a later schema', () => resealed((text) => text.replace('"Admin', '"Later')), /newer.*Later\d+\)/],
  ])('refuses a file that is %s, before it opens the database', async (_name, content, message) => {
    const dataDir = sandbox.folder();
    await expect(restoreBackup({ dataDir }, fileOf(content()), {})).rejects.toThrow(message);
    expect(readdirSync(dataDir)).toEqual([]);
  });

  test('changes nothing when the database is in use, holds players, or rejects a row', async () => {
    const before = await inTarget(async (db) => {
      await expect(restore(good, true)).rejects.toThrow(/in use/);
      return dump(db);
    });
    await expect(restore(good)).rejects.toThrow(/already holds players.*--replace/);
    const orphaned = resealed((text) =>
      text.replace(admin.account.id, '00000000-0000-0000-0000-000000000000'),
    );
    await expect(restore(fileOf(orphaned), true)).rejects.toThrow(/foreign key.*Nothing was changed/);
    expect(await inTarget(dump)).toEqual(before);
    expect(readdirSync(join(target.config.dataDir, 'backups'))).toEqual([]);
  });

  test('migrates an older backup forward, saves what it replaces, and names what is not the game’s', async () => {
    const old = join(folder, 'old.backup');
    await inTarget(async (db) => {
      // Back to before the migration that works out which answers were first attempts.
      const undone = db.migrations.length - db.migrations.findIndex(({ name }) => name.startsWith('Reports'));
      for (let count = 0; count < undone; count++) await db.undoLastMigration();
      await db.query(`CREATE TABLE notes AS SELECT 'ours' AS note`);
      await save(db, old);
    });
    const { savedAs, leftOut } = await restore(fileOf(gunzipSync(readFileSync(old))), true);
    expect(leftOut).toEqual(['notes']);
    expect(linesOf(savedAs)).toEqual(linesOf(old));
    // That migration takes each answer's subject from its question, unless the question is deleted.
    // A database of that age has only battles' answers.
    const expected = await server.db.query(`SELECT source_id, number, question.subject_id
      FROM answers LEFT JOIN questions question ON question.id = question_id WHERE mode = 'BATTLE' ORDER BY 1, 2`);
    await inTarget(async (db) => {
      expect(await db.showMigrations()).toBe(false);
      expect(await db.query('SELECT source_id, number, subject_id FROM answers ORDER BY 1, 2')).toEqual(
        expected,
      );
    });
  });

  test('never replaces another program’s tables', async () => {
    await inTarget((db) => db.query('DROP TABLE schema_migrations'));
    await expect(restore(good, true)).rejects.toThrow(/another program's tables/);
  });
});

test('the schema has no kind of object that a backup would miss', async () => {
  const others = `SELECT relname FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind NOT IN ('r', 'i', 'S', 'v')`;
  expect(await server.db.query(others)).toEqual([]);
});

test('play goes on during a snapshot, and stays out of it', async () => {
  await withSnapshot(server.db, async (snapshot) => {
    await guestOf(server, 'Latecomer');
    const rows = [];
    for await (const batch of rowsOf(
      snapshot,
      snapshot.tables.find(({ name }) => name === 'players'),
    ))
      rows.push(...batch);
    expect(rows.join()).toContain('Núria');
    expect(rows.join()).not.toContain('Latecomer');
  });
});

test('only an admin downloads a backup, by login or by token', async () => {
  expect((await download()).status).toBe(401);
  expect((await download({ authorization: 'Bearer mages_wrong' })).status).toBe(401);
  for (const { cookie } of [await guestOf(server), await teacherOf(server)])
    expect((await download({ cookie })).status).toBe(403);
  const { secret } = await ask(admin, 'mutation { createApiToken(name: "Copies") { secret } }');
  const replies = await Promise.all([1, 2].map(() => download({ authorization: `Bearer ${secret}` })));
  for (const reply of replies) {
    expect(reply.headers.get('content-disposition')).toMatch(
      /^attachment; filename="speed-mages-2030-.*\.backup"$/,
    );
    const path = fileOf(Buffer.from(await reply.arrayBuffer()));
    expect((await checkBackup(path)).rowCount).toBeGreaterThan(50);
    for (const hidden of [secret, admin.cookie.split('=')[1]])
      expect(linesOf(path).join()).not.toContain(hidden);
  }
});

test('the command overwrites nothing but a backup, and makes no database', async () => {
  const dataDir = sandbox.folder();
  await expect(backup({ dataDir }, good)).rejects.toThrow(/There is no database in/);
  mkdirSync(join(dataDir, 'postgres'));
  writeFileSync(join(dataDir, 'postgres/PG_VERSION'), '');
  await expect(backup({ dataDir }, fileOf('Marks'))).rejects.toThrow(/exists and is not a backup/);
  await expect(backup({ dataDir }, folder)).rejects.toThrow(/is a folder/);
});

test('there is one backup a day, seven are kept with the first of each week, and a failure is only logged', async () => {
  const [dataDir, clock, errors] = [sandbox.folder(), manualClock(), []];
  const check = (into) =>
    backUpIfDue({ db: server.db, clock }, into, { error: (_, line) => errors.push(line) });
  const shelf = join(dataDir, 'backups');
  mkdirSync(shelf);
  const daily = (days) => days.map((day) => `daily-2030-01-${day}.backup`);
  const renamed = 'daily-2029-12-31-end-of-term.backup';
  for (const name of [
    ...daily(['09', 10, 11, 12, 13, 14, 15]),
    renamed,
    'daily-2030-01-15.backup.0a1b2c3d.part',
  ])
    writeFileSync(join(shelf, name), '');
  await check(dataDir);
  const { ino } = statSync(join(shelf, daily([16])[0]));
  await check(dataDir);
  clock.advance(DAY_MS);
  await check(dataDir);
  expect(statSync(join(shelf, daily([16])[0])).ino).toBe(ino);
  expect(readdirSync(shelf).sort()).toEqual([renamed, ...daily(['09', 11, 12, 13, 14, 15, 16, 17])]);
  await check(good);
  expect(errors).toEqual(['The daily backup failed']);
});

test('after two years there are the first backups of twelve months and five weeks, and the last seven', async () => {
  const dataDir = sandbox.folder();
  for (let day = 0; day < 730; day++) {
    const label = new Date(Date.UTC(2028, 0, 17 + day)).toISOString().slice(0, 10);
    await shelve({ dataDir, kind: 'daily', label }, async () => {});
  }
  const months = ['02', '03', '04', '05', '06', '07', '08', '09', 10, 11, 12].map(
    (month) => `2029-${month}-01`,
  );
  const mondays = ['2029-12-17', '2029-12-24', '2029-12-31', '2030-01-07'];
  const days = ['01', '09', 10, 11, 12, 13, 14, 15].map((day) => `2030-01-${day}`);
  expect(readdirSync(join(dataDir, 'backups')).sort()).toEqual(
    [...months, ...mondays, ...days].sort().map((date) => `daily-${date}.backup`),
  );
});

test('only the embedded database is saved before a migration, once however often it stays pending', async () => {
  const [dataDir, contentDir, clock] = [sandbox.folder(), sandbox.folder(), manualClock()];
  const start = () => (
    clock.advance(1_000),
    backUpBeforeMigrating({ db: server.db, clock }, { dataDir, contentDir })
  );
  await start();
  expect(readdirSync(dataDir)).toEqual([]);
  writeFileSync(join(contentDir, 'more.mjs'), '');
  await start();
  await start();
  expect(readdirSync(dataDir, { recursive: true })).toEqual(
    isEmbedded(server.db) ? ['backups', expect.stringMatching(/before-migration-.*03Z-\w{8}\.backup$/)] : [],
  );
});
