import { afterEach, expect, test } from '@jest/globals';
import { Sandbox } from '../support/process.ts';
import { droppedConnections } from './dropped-connections.ts';
import { kills } from './kills.ts';
import { POSTGRES_BIN } from '../support/postgres.ts';
import { postgresTest } from '../support/suite.ts';
import { badNetwork, postgresRestarts, twoServers } from './scenarios.ts';

// Each scenario fails by itself unless its ledger matches the database.
const QUICK = { seed: 1, kills: 3, restarts: 2, drops: 1, turns: 60 };

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

const restartTest = POSTGRES_BIN ? postgresTest : test.skip;

test('kill -9 in a first start, an import and play loses nothing', async () => {
  const { killedWhile, imports } = await kills(sandbox, QUICK);
  expect(killedWhile).toMatchObject({ importing: 1, playing: 1 });
  expect(imports.whole + imports.absent).toBe(2);
});

test('dropped, delayed and repeated replies double nothing', async () => {
  expect((await badNetwork(sandbox, QUICK)).failedTries['no reply']).toBeGreaterThan(0);
});

postgresTest('two servers started together on an empty database share their players', async () => {
  expect((await twoServers(sandbox, QUICK)).acknowledged.turns).toBeGreaterThanOrEqual(QUICK.turns);
});

restartTest('while Postgres restarts the server answers 503, and then it carries on', async () => {
  expect((await postgresRestarts(sandbox, QUICK)).failedTries[503]).toBeGreaterThan(0);
});

restartTest(
  'connections dropped silently are replaced and their locks freed, while long work goes on',
  async () => {
    expect((await droppedConnections(sandbox, QUICK)).failedTries[503]).toBeGreaterThan(0);
  },
);
