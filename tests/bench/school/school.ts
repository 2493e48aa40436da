import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { LoginDocument } from '../../../game/net/generated/operations.ts';
import { slowDisk } from '../../support/disk/disk.ts';
import { PASSWORD } from '../../support/player.ts';
import { percentile, rounded } from '../figures.ts';
import { Connection } from '../load/connection.ts';
import { answerKey, enrol } from '../load/enrol.ts';
import { preparedDatabase, sized } from '../load/prepare.ts';
import { ANSWER_MS, Lesson } from './lesson.ts';
import { longRun } from './long-run.ts';

const SIGN_INS = 30;

async function megabytesOf(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round(Number(stdout) / 1024);
}

async function signInTogether(url, accounts) {
  const from = performance.now();
  await Promise.all(
    accounts.map(async ({ name }) => {
      const connection = new Connection(url);
      await connection.graphql(LoginDocument.toString(), { name, password: PASSWORD, remember: false });
      connection.close();
    }),
  );
  return { from, until: performance.now() };
}

/** A school in the middle of a lesson, with one more class signing in halfway through. */
export async function schoolBenchmark(sandbox) {
  const pupils = sized('BENCH_PUPILS', process.env.TEST_DATABASE_URL ? 2_000 : 300);
  const measuredMs = sized('BENCH_SECONDS', 40) * 1000;
  const { settings, accounts, key } = await preparedDatabase(sandbox, async (db) => ({
    accounts: await enrol(db, pupils + SIGN_INS),
    key: await answerKey(db),
  }));
  const disk = process.env.BENCH_SYNC_MS && slowDisk(sized('BENCH_SYNC_MS'));
  const { url, pid } = await sandbox.serve({ ...settings, ...disk });
  const lesson = new Lesson(url, key);
  // Arrivals are spread over one answer's time, and so are the answers ever after.
  await Promise.all(
    accounts.slice(0, pupils).map((account, index) => lesson.join(account, (index / pupils) * ANSWER_MS)),
  );

  const from = performance.now();
  const signingIn = sleep(measuredMs / 2).then(() => signInTogether(url, accounts.slice(pupils)));
  const megabytes = [];
  while (performance.now() - from < measuredMs)
    megabytes.push(await sleep(1_000).then(() => megabytesOf(pid)));
  const signIns = await signingIn;
  const until = performance.now();
  await lesson.end();

  if (lesson.errors.length > 0) console.error('The first error:', lesson.errors[0]);
  const operations = lesson.waits('operation', { from, until });
  const firstNews = lesson.waits('news', { from: 0, until });
  return {
    pupils,
    requestsPerSecond: Math.round((operations.length / (until - from)) * 1000),
    errors: lesson.errors.length,
    medianMs: rounded(percentile(operations, 0.5)),
    p99Ms: rounded(percentile(operations, 0.99)),
    firstNewsP99Ms: rounded(percentile(firstNews, 0.99)),
    p99DuringSignInsMs: rounded(percentile(lesson.waits('operation', signIns), 0.99)),
    lastSignInMs: Math.round(signIns.until - signIns.from),
    serverMegabytes: Math.max(...megabytes),
    ...(settings.DATA_DIR && (await longRun(url, settings.DATA_DIR, accounts, key))),
  };
}
