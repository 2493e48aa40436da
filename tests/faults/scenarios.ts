import assert from 'node:assert/strict';
import { seededRandom } from '../support/seeded.ts';
import { audit, healthOf, inspect } from './audit.ts';
import { throwAwayPostgres } from '../support/postgres.ts';
import { startProxy } from './proxy.ts';
import { School } from './school.ts';
import { starterContent, untouchedContent } from './starter.ts';

export async function stopAndAudit(servers, database, { ledger }) {
  const endings = await Promise.all(servers.map((server) => server.stop('SIGTERM')));
  for (const { code, stdout, stderr } of endings) {
    assert.equal(code, 0, stderr);
    assert.doesNotMatch(stdout, /"level":"error"/);
  }
  await inspect(database, (db) => audit(db, ledger));
  return endings;
}

export async function badNetwork(sandbox, { seed, turns }) {
  const database = await sandbox.seededDatabase();
  const server = await sandbox.serve(database);
  const proxy = await startProxy(sandbox, server.url, seededRandom(`network ${seed}`));
  const school = new School(sandbox, seed);
  school.urls = [proxy.url];
  school.admit(6);
  await school.playTurns(turns);
  await school.until('every mischief', () => Object.values(proxy.counts).every((count) => count > 0));
  const figures = await school.finish();
  await proxy.settled();
  await stopAndAudit([server], database, school);
  return { network: proxy.counts, ...figures };
}

export async function twoServers(sandbox, { seed, turns }) {
  const database = await sandbox.database();
  const servers = await Promise.all([sandbox.serve(database), sandbox.serve(database)]);
  assert.deepEqual(await inspect(database, starterContent), await untouchedContent(sandbox));
  const school = new School(sandbox, seed);
  school.urls = servers.map(({ url }) => url);
  school.admit(4);
  await school.playTurns(turns);
  const figures = await school.finish();
  await stopAndAudit(servers, database, school);
  return figures;
}

/** A crash and an orderly stop take turns. */
export async function postgresRestarts(sandbox, { seed, restarts }) {
  const random = seededRandom(`restarts ${seed}`);
  const postgres = await throwAwayPostgres(sandbox);
  const database = { DATABASE_URL: postgres.url };
  const server = await sandbox.serve(database);
  const school = new School(sandbox, seed);
  school.urls = [server.url];
  school.admit(4);
  for (let done = 0; done < restarts; done++) {
    await school.playTurns(10 + random() * 30);
    const refused = school.failedTries[503] ?? 0;
    await postgres.stop(done % 2 === 0 ? 'immediate' : 'fast');
    assert.equal(await healthOf(server), '503 database unreachable');
    await school.until('requests to be told to try again', () => school.failedTries[503] > refused + 4);
    await postgres.start();
    await school.until('/healthz to recover', async () => (await healthOf(server)) === '200 ok');
  }
  await school.playTurns(20);
  const figures = await school.finish();
  const [{ stdout, stderr }] = await stopAndAudit([server], database, school);
  assert.match(stdout, /The database cannot be reached/);
  assert.ok(!(stdout + stderr).includes(postgres.password), "The log has the database's password.");
  return { restarts, ...figures };
}
