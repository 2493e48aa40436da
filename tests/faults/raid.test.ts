import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { POSTGRES_BIN } from '../support/postgres.ts';
import { Sandbox } from '../support/process.ts';
import { raidBehindNginx, raidNetwork, raidOnTwoServers } from './raid/networks.ts';
import { NGINX } from './raid/nginx.ts';
import { raidKills, raidRestarts } from './raid/outages.ts';
import { raceThroughKill } from './raid/race.ts';

// Each scenario fails by itself unless its ledger matches the database and every screen.
const QUICK = { seed: 1, outages: 1, isPatient: false };
const isPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** They mostly wait, so all start before the first test. Those that do not turn on the database run on Postgres alone. */
function scenario(name, run, canRun, rounds) {
  if (!canRun) return test.skip(name, () => undefined);
  const sandbox = new Sandbox();
  let running;
  beforeAll(() => {
    running = run(sandbox, QUICK).finally(() => sandbox.close());
    running.catch(() => null);
  });
  afterAll(() => running.catch(() => null));
  test(name, async () => expect((await running).acknowledged.rounds).toBe(rounds));
}

scenario('a raid carries on after kill -9 in each phase', raidKills, true, 6);
scenario('and after a restart of Postgres in each', raidRestarts, isPostgres && POSTGRES_BIN, 6);
scenario('on two servers, and on either alone', raidOnTwoServers, isPostgres, 6);
scenario('through reloads, a sleep, a lost network and a proxy that buffers', raidNetwork, isPostgres, 9);
scenario(
  'and is streamed through nginx with the block from the docs',
  raidBehindNginx,
  isPostgres && NGINX,
  2,
);
scenario(
  'a race shares positions between servers, and keeps each run once through kill -9',
  raceThroughKill,
  true,
  1,
);
