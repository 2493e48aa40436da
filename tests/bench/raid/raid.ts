import { POSTGRES_BIN, throwAwayPostgres } from '../../support/postgres.ts';
import { Sandbox } from '../../support/process.ts';
import { seededRandom } from '../../support/seeded.ts';
import { percentile, rounded } from '../figures.ts';
import { sized } from '../load/prepare.ts';
import { baseline, product } from './contenders.ts';
import { projectorFrames } from './frames.ts';
import { Rounds } from './rounds.ts';

const WARM_UP_ROUNDS = 4;

const CASES = {
  oneOf200: { database: 'Postgres', roomCount: 1, size: 200 },
  twentyOf30: { database: 'Postgres', roomCount: 20, size: 30 },
  oneOf60: { database: 'embedded', roomCount: 1, size: 60 },
};

function compared(times, baselineTimes) {
  const [p50Ms, p99Ms, baselineP50Ms, baselineP99Ms] = [times, baselineTimes].flatMap((all) =>
    [0.5, 0.99].map((share) => rounded(percentile(all, share))),
  );
  return {
    ...{ count: times.length, p50Ms, p99Ms, baselineP50Ms, baselineP99Ms },
    ...{ p50Ratio: rounded(p50Ms / baselineP50Ms), p99Ratio: rounded(p99Ms / baselineP99Ms) },
  };
}

async function measure(sandbox, shape) {
  const contender = await product(sandbox, shape);
  const ours = new Rounds(contender, seededRandom('answers'));
  const { listener } = contender.rooms[0].players[0];
  const lastRoom = () => JSON.parse(/data: (.+)/.exec(Buffer.from(listener.last, 'latin1'))[1]).data.room;
  const { samples } = contender;
  await ours.play(() => (samples.asking = lastRoom()));
  samples.revealed = lastRoom();
  const theirs = new Rounds(await baseline(sandbox, shape, samples), seededRandom('answers'));
  await theirs.play();

  for (const count of [WARM_UP_ROUNDS - 1, sized('BENCH_ROUNDS', 40)]) {
    for (const rounds of [ours, theirs]) rounds.forget();
    while (ours.played < count) for (const rounds of [ours, theirs]) await rounds.play();
  }

  const figures = Object.entries(ours.times).map(([name, times]) => {
    const [cpuMs, baselineCpuMs] = [ours, theirs].map((rounds) => rounded(rounds.cpuMs[name] / times.length));
    const cpu = name in ours.cpuMs && { cpuMs, baselineCpuMs };
    return [name, { ...compared(times, theirs.times[name]), ...cpu }];
  });
  return {
    database: shape.database,
    syncs: contender.syncs,
    ...Object.fromEntries(figures),
    messagesPerRound: rounded(ours.messages / ours.played / shape.roomCount),
    messageBytes: [samples.asking, samples.revealed].map((room) => Buffer.byteLength(JSON.stringify(room))),
  };
}

async function ownPostgres(sandbox) {
  if (POSTGRES_BIN) return (await throwAwayPostgres(sandbox, { fsync: true })).url;
  throw new Error(
    'This benchmark needs Postgres. Put initdb on the PATH, or set TEST_DATABASE_URL to a server where it may create databases.',
  );
}

/** How long a class waits for a raid's question, its reveal and each answer's reply, beside a bare Socket.IO room. */
export async function raidBenchmark(sandbox) {
  const given = process.env.TEST_DATABASE_URL ?? '';
  const isAsked = (name) => process.env.BENCH_CASES?.split(',').includes(name) ?? true;
  const results = {};
  let postgresUrl = given;
  for (const [name, shape] of Object.entries(CASES).filter(([name]) => isAsked(name))) {
    const own = new Sandbox();
    process.env.TEST_DATABASE_URL =
      shape.database === 'Postgres' ? (postgresUrl ||= await ownPostgres(sandbox)) : '';
    results[name] = await measure(own, shape).finally(async () => {
      await own.close();
      process.env.TEST_DATABASE_URL = given;
    });
  }
  if (isAsked('projector')) results.projector = await projectorFrames();
  return results;
}
