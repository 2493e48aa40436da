import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUpIfDue } from '../../api/features/backup/automatic.ts';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { vacuumEmbedded } from '../../api/features/clean-up/vacuum.ts';
import { MEGABYTE } from '../../api/platform/database/disk.ts';
import { isEmbedded } from '../../api/platform/database/open.ts';
import { sha256 } from '../../api/platform/ids.ts';
import { startTestServer } from '../support/server.ts';
import { growSchool } from './grown-school.ts';
import { Connection } from './load/connection.ts';
import { answerKey, enrol } from './load/enrol.ts';
import { sized } from './load/prepare.ts';
import { Pupil } from './load/pupil.ts';

const PUPILS = 30;
const IMAGE_BYTES = 60_000;
const BETWEEN_TURNS_MS = 20;
const LONG_AGO = `now() - interval '2 years'`;

async function addUnusedImages(db, count) {
  for (let done = 0; done < count; done++)
    await db.query(`INSERT INTO images (id, webp, unused_since) VALUES ($1, $2, ${LONG_AGO})`, [
      sha256(String(done)),
      randomBytes(IMAGE_BYTES),
    ]);
}

const addOldGuests = (db, count) =>
  db.query(`
    WITH guest AS (
      INSERT INTO players (id, name, name_key, is_guest, created_at)
      SELECT gen_random_uuid(), 'Guest ' || n, 'guest ' || n, true, ${LONG_AGO}
      FROM generate_series(1, ${count}) n RETURNING id
    ) INSERT INTO logins (token_hash, player_id, expires_at) SELECT md5(id::text), id, ${LONG_AGO} FROM guest`);

/** Turns follow each other throughout. Each is timed from when it was due, since the server shares this thread. */
export async function longestTurn(pupils, work) {
  let [isOver, longestMs] = [false, 0];
  const startedAt = performance.now();
  const working = work().finally(() => (isOver = true));
  for (let turn = 0, dueAt = startedAt; !isOver; turn++) {
    const pupil = pupils[turn % pupils.length];
    await (pupil.isPlaying ? pupil.play() : pupil.start());
    longestMs = Math.max(longestMs, performance.now() - dueAt);
    dueAt = performance.now() + BETWEEN_TURNS_MS;
    await sleep(BETWEEN_TURNS_MS);
  }
  await working;
  return { longestMs: Math.round(longestMs), seconds: Math.round((performance.now() - startedAt) / 1000) };
}

/** Pupils who have played for long enough to warm the server up. */
export async function playingClass({ db, url }, sandbox) {
  const key = await answerKey(db);
  const connection = new Connection(url);
  sandbox.onClose(() => connection.close());
  const pupils = (await enrol(db, PUPILS)).map(
    (account) => new Pupil(account, key, (...request) => connection.graphql(...request)),
  );
  await longestTurn(pupils, () => sleep(5_000));
  return pupils;
}

/** The longest turn during each kind of upkeep, on a large database. docs/server-speed.md gives the method. */
export async function upkeepBenchmark(sandbox) {
  const rows = sized('BENCH_ROWS', 300_000);
  const server = await startTestServer({ clock: { now: () => Date.now() } });
  sandbox.onClose(server.stop);
  const { db, url } = server;
  const { admin } = await growSchool(server, rows);
  await db.query(`UPDATE players SET name_key = 'old ' || name_key WHERE name_key LIKE 'pupil %'`);
  await addUnusedImages(db, rows / 300);
  const pupils = await playingClass(server, sandbox);

  const [{ bytes }] = await db.query('SELECT pg_database_size(current_database())::float8 AS bytes');
  const figures = { databaseMegabytes: Math.round(bytes / MEGABYTE) };
  async function measure(name, work) {
    // Whatever the last preparation left to do is not this work's.
    await sleep(3_000).then(() => db.query('SELECT 1'));
    const { longestMs, seconds } = await longestTurn(pupils, work);
    Object.assign(figures, { [`${name}TurnMs`]: longestMs, [`${name}Seconds`]: seconds });
  }

  await measure('idle', () => sleep(5_000));
  await measure('download', async () => {
    const response = await fetch(`${url}/backup`, { headers: { cookie: admin.cookie } });
    if (!response.ok) throw new Error(await response.text());
    await response.body.pipeTo(new WritableStream());
  });
  if (isEmbedded(db)) {
    const fail = ({ err }) => {
      throw err;
    };
    await measure('daily', () => backUpIfDue(server, sandbox.folder(), { error: fail }));

    // Nearly a segment of changed pages, which is the most that play leaves to a checkpoint.
    await db.query('SELECT pg_switch_wal()');
    await db.query(
      `UPDATE answers SET took_ms = took_ms + 1 WHERE ctid IN (SELECT ctid FROM answers ORDER BY random() LIMIT 500)`,
    );
    await measure('checkpoint', () => db.query('SELECT pg_switch_wal()').then(() => sleep(3_000)));

    await db.query('UPDATE answers SET took_ms = took_ms + 1 WHERE number % 6 = 0');
    await db.query('SELECT pg_stat_force_next_flush()');
    await measure('vacuum', () => vacuumEmbedded({ db }));
    [{ rows: figures.deadAnswersLeft }] = await db.query(
      `SELECT n_dead_tup::int AS rows FROM pg_stat_user_tables WHERE relname = 'answers'`,
    );
  }
  await addOldGuests(db, rows / 60);
  await measure('cleanUp', async () => {
    const { guests, images } = await cleanUp(server);
    figures.rowsCleanedUp = guests + images;
  });
  return figures;
}
