import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { shuffle } from '../../rules/random.ts';
import { seededRandom } from '../support/seeded.ts';
import { audit, inspect } from './audit.ts';
import { ADMIN, Importer } from './imports.ts';
import { School } from './school.ts';
import { starterContent, untouchedContent } from './starter.ts';

/** The line that each stage of a first start logs, and how long after it the kill may come. */
export const STAGES = [
  { line: 'Opening the database', withinMs: () => (process.env.TEST_DATABASE_URL ? 50 : 3_000) },
  { line: 'Migrating the schema', withinMs: () => 250 },
  { line: 'Migrating the content', withinMs: () => 600 },
];

/** Kills first starts on an empty database, and returns it. */
async function spoilFirstStart(sandbox, stages, random, count) {
  const database = await sandbox.database();
  for (const { line, withinMs } of stages) {
    const server = sandbox.command([], { ...database, LOG_LEVEL: 'debug' });
    await server.printed(new RegExp(line));
    await sleep(random() * withinMs());
    const { stdout } = await server.stop('SIGKILL');
    count([...stdout.matchAll(/"msg":"(.+?)"/g)].at(-1)[1].toLowerCase());
  }
  return database;
}

/** An eighth of the kills come in first starts, an eighth in imports, and the rest in play. */
export async function kills(sandbox, { seed, kills: total }) {
  const random = seededRandom(`kills ${seed}`);
  const killedWhile = {};
  const count = (what) => (killedWhile[what] = (killedWhile[what] ?? 0) + 1);
  const share = Math.max(1, Math.floor(total / 8));
  const starter = await untouchedContent(sandbox);

  let database;
  for (let left = share; left > 0; left -= STAGES.length) {
    if (database) {
      await (await sandbox.serve(database)).stop('SIGTERM');
      assert.deepEqual(await inspect(database, starterContent), starter);
    }
    const chosen = shuffle(STAGES, random).slice(0, left);
    database = await spoilFirstStart(
      sandbox,
      STAGES.filter((stage) => chosen.includes(stage)),
      random,
      count,
    );
  }

  const school = new School(sandbox, seed);
  const importer = new Importer();
  let server;
  async function start() {
    server = await sandbox.serve({ ...database, ...ADMIN });
    school.urls = [server.url];
  }
  await start();
  school.admit(4);
  await importer.signIn(server);
  const importMs = await importer.importBank();

  const moments = Array.from({ length: total - share }, (_, index) =>
    index < share ? 'importing' : 'playing',
  );
  for (const moment of shuffle(moments, random)) {
    await school.playTurns(5 + random() * 20);
    let importing;
    if (moment === 'importing') {
      await importer.signIn(server);
      importing = importer.importBank();
      await Promise.race([importing, sleep((0.3 + 0.7 * random()) * importMs)]);
    } else {
      // So that some kills meet a registration.
      school.admit(1, 6);
      await sleep(random() * 600);
    }
    school.urls = [];
    await server.stop('SIGKILL');
    await importing;
    count(moment);
    await start();
  }
  await school.playTurns(10);
  const figures = await school.finish();
  await server.stop('SIGTERM');

  return inspect(database, async (db) => {
    await audit(db, school.ledger);
    assert.deepEqual(await starterContent(db), starter);
    return { killedWhile, imports: await importer.audit(db), ...figures };
  });
}
