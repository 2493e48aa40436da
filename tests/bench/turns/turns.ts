import { POSTGRES_BIN, throwAwayPostgres } from '../../support/postgres.ts';
import { Sandbox } from '../../support/process.ts';
import { sized } from '../load/prepare.ts';
import { floor, product, stock } from './contenders.ts';

const ROUNDS = 4;
/** V8 takes that long to finish optimising a server when it has no core to spare. */
const WARM_UP_ROUNDS = 4;

/** Keeps every connection busy for `ms`, and gives the turns a second. An error ends the benchmark. */
async function rateOf(takers, ms) {
  const start = performance.now();
  let turns = 0;
  await Promise.all(
    takers.map(async (takeTurn) => {
      for (; performance.now() - start < ms; turns++) await takeTurn();
    }),
  );
  return (turns / (performance.now() - start)) * 1000;
}

async function compare(sandbox) {
  const roundMs = (sized('BENCH_SECONDS', 30) * 1000) / ROUNDS / 3;
  const contenders = {
    product: await product(sandbox),
    stock: await stock(sandbox),
    floor: await floor(sandbox),
  };
  const rates = { product: 0, stock: 0, floor: 0 };
  for (const takers of Object.values(contenders)) await rateOf(takers, WARM_UP_ROUNDS * roundMs);
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, takers] of Object.entries(contenders)) rates[name] += await rateOf(takers, roundMs);
  return Object.fromEntries(Object.entries(rates).map(([name, sum]) => [name, Math.round(sum / ROUNDS)]));
}

/** Turns a second of the product, of a stock server and of the product's SQL alone, in rounds that take turns. */
export async function turnsBenchmark(sandbox) {
  if (process.env.TEST_DATABASE_URL) return compare(sandbox);
  if (!POSTGRES_BIN)
    throw new Error(
      'This benchmark needs Postgres. Put initdb on the PATH, or set TEST_DATABASE_URL to a server where it may create databases.',
    );
  const postgres = await throwAwayPostgres(sandbox, { fsync: true });
  const onPostgres = new Sandbox();
  process.env.TEST_DATABASE_URL = postgres.url;
  try {
    return await compare(onPostgres);
  } finally {
    await onPostgres.close();
    delete process.env.TEST_DATABASE_URL;
  }
}
