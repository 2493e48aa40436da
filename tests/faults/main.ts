import { Command, InvalidArgumentError, Option } from 'commander';
import { Sandbox } from '../support/process.ts';
import { droppedConnections } from './dropped-connections.ts';
import { fullDisk } from './full-disk.ts';
import { kills } from './kills.ts';
import { POSTGRES_BIN, throwAwayPostgres } from '../support/postgres.ts';
import { powerCuts } from './power-cuts.ts';
import { raidBehindNginx, raidNetwork, raidOnTwoServers } from './raid/networks.ts';
import { NGINX } from './raid/nginx.ts';
import { raidKills, raidRestarts } from './raid/outages.ts';
import { raceThroughKill } from './raid/race.ts';
import { badNetwork, postgresRestarts, twoServers } from './scenarios.ts';

const RAIDS = {
  'raid-kills': raidKills,
  'raid-network': raidNetwork,
  'raid-nginx': raidBehindNginx,
  'race-kill': raceThroughKill,
};
const SCENARIOS = {
  embedded: { kills, network: badNetwork, 'power-cuts': powerCuts, 'full-disk': fullDisk, ...RAIDS },
  postgres: {
    kills,
    network: badNetwork,
    restarts: postgresRestarts,
    'two-servers': twoServers,
    dropped: droppedConnections,
    ...RAIDS,
    'raid-restarts': raidRestarts,
    'raid-two-servers': raidOnTwoServers,
  },
};
const NAMES = Object.keys({ ...SCENARIOS.embedded, ...SCENARIOS.postgres });

const atLeast = (least) => (given) => {
  if (!/^\d+$/.test(given) || given < least)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  return Number(given);
};

const program = new Command('npm run faults --')
  .option('--seed <n>', "decides the bots' choices and the faults", atLeast(0), 1)
  .option('--kills <n>', 'times to kill -9 the server, on each database', atLeast(3), 100)
  .option('--cuts <n>', 'times to cut the power', atLeast(5), 100)
  .option('--fills <n>', 'times to fill the disk and free it', atLeast(1), 10)
  .option('--drops <n>', 'times to drop the connections to Postgres', atLeast(1), 6)
  .option('--restarts <n>', 'times to restart Postgres', atLeast(1), 10)
  .option('--outages <n>', 'times to repeat each outage of a raid', atLeast(1), 6)
  .option('--turns <n>', 'turns to play over the bad network, and on two servers', atLeast(1), 1_000)
  .addOption(new Option('--database <kind>', 'only this one').choices(Object.keys(SCENARIOS)))
  .addOption(new Option('--only <scenario>', 'only this one').choices(NAMES))
  .parse();
const options = program.opts();

const runs = Object.entries(SCENARIOS)
  .filter(([kind]) => kind === (options.database ?? kind))
  .flatMap(([kind, scenarios]) => Object.entries(scenarios).map(([name, run]) => ({ kind, name, run })))
  .filter(({ name }) => name === (options.only ?? name));
if (runs.length === 0) program.error(`${options.only} needs the other database.`);
if (!POSTGRES_BIN && runs.some(({ kind }) => kind === 'postgres'))
  program.error("Postgres's initdb was not found. Install Postgres, or pass --database embedded.");
if (!NGINX && runs.some(({ run }) => run === raidBehindNginx))
  program.error('nginx was not found. Install it, or choose another scenario with --only.');

const sandbox = new Sandbox();
// Postgres runs detached, so it would outlive Ctrl+C.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => sandbox.close().finally(() => process.exit(130)));

for (const { kind, name, run } of runs) {
  const startedAt = Date.now();
  try {
    const needsServer = kind === 'postgres' && !['restarts', 'dropped', 'raid-restarts'].includes(name);
    process.env.TEST_DATABASE_URL = needsServer ? (await throwAwayPostgres(sandbox)).url : '';
    const figures = await run(sandbox, options);
    console.log(
      `${kind}, ${name}: none lost, none doubled (${Math.round((Date.now() - startedAt) / 1000)} s)`,
    );
    for (const [figure, value] of Object.entries(figures))
      console.log(`  ${figure.padEnd(14)}${JSON.stringify(value)}`);
  } catch (error) {
    console.error(`${kind}, ${name}: FAILED with --seed ${options.seed}\n`, error);
    process.exitCode = 1;
  } finally {
    await sandbox.close();
  }
}
