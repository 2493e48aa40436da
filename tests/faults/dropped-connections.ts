import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwAwayPostgres } from '../support/postgres.ts';
import { healthOf, inspect } from './audit.ts';
import { stopAndAudit } from './scenarios.ts';
import { School } from './school.ts';

const RECOVERY_MS = 30_000;
const BLACKOUT_MS = 15_000;
/** Longer than a lost session is given. */
const LONG_WORK_S = 22;

/** A firewall in front of Postgres. A connection that it forgets carries nothing more, and neither end is told. */
async function startFirewall(sandbox, databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const links = [];
  const firewall = { isDown: false, forgottenPorts: [] };
  function forget(link) {
    link.isForgotten = true;
    if (link.inner.localPort) firewall.forgottenPorts.push(link.inner.localPort);
  }
  firewall.forgetAll = () => links.filter(({ isForgotten }) => !isForgotten).forEach(forget);
  /** Resolves as a transaction is about to commit, so that its locks are left behind. */
  firewall.atCommit = () =>
    new Promise((resolve) => (firewall.onCommit = () => resolve(firewall.forgetAll())));

  const server = createServer({ allowHalfOpen: true }, (outer) => {
    const link = { outer, inner: connect(target), isForgotten: firewall.isDown };
    links.push(link);
    outer.on('data', (bytes) => {
      if (!bytes.includes('COMMIT\0')) return;
      firewall.onCommit?.();
      firewall.onCommit = null;
    });
    for (const [from, to] of [
      [outer, link.inner],
      [link.inner, outer],
    ])
      from
        .setNoDelay()
        .on('data', (bytes) => link.isForgotten || to.write(bytes))
        .on('end', () => link.isForgotten || to.end())
        .on('error', () => link.isForgotten || to.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  sandbox.onClose(() => {
    server.close();
    for (const { outer, inner } of links) [outer, inner].forEach((socket) => socket.destroy());
  });
  url.port = server.address().port;
  return Object.assign(firewall, { url: url.href });
}

/** What a time limit alone would end: a long statement, and a transaction that waits on its program. */
const longWork = (db) =>
  Promise.all([
    db.query(`SELECT pg_sleep(${LONG_WORK_S})`),
    db.transaction((manager) => sleep(LONG_WORK_S * 1000).then(() => manager.query('SELECT 1'))),
  ]);

/** Every connection is dropped silently. Every second time, new ones are too for a while. */
export async function droppedConnections(sandbox, { seed, drops }) {
  const postgres = await throwAwayPostgres(sandbox);
  const direct = { DATABASE_URL: postgres.url };
  const firewall = await startFirewall(sandbox, postgres.url);
  const server = await sandbox.serve({ DATABASE_URL: firewall.url });
  const school = new School(sandbox, seed);
  school.urls = [server.url];
  school.admit(4);

  const recoveredInMs = [];
  async function dropAll(db, isBlackout) {
    await school.playTurns(20);
    await firewall.atCommit();
    firewall.isDown = isBlackout;
    if (isBlackout) await sleep(BLACKOUT_MS);
    firewall.forgetAll();
    firewall.isDown = false;
    const startedAt = performance.now();
    await school.everyoneActs();
    await school.until('/healthz to recover', async () => (await healthOf(server)) === '200 ok');
    await school.until('the lost sessions to end, and the server to mark the database again', async () => {
      const [{ lost, marks }] = await db.query(
        `SELECT (SELECT count(*)::int FROM pg_stat_activity WHERE client_port = ANY($1)) AS lost,
                (SELECT count(*)::int FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock') AS marks`,
        [firewall.forgottenPorts],
      );
      return lost === 0 && marks > 0;
    });
    firewall.forgottenPorts = [];
    recoveredInMs.push(Math.round(performance.now() - startedAt));
    assert.ok(recoveredInMs.at(-1) < RECOVERY_MS, `It took ${recoveredInMs.at(-1)} ms to recover.`);
  }
  async function dropRepeatedly(db) {
    for (let done = 0; done < drops; done++) await dropAll(db, done % 2 === 1);
  }
  await inspect(direct, (db) => Promise.all([longWork(db), dropRepeatedly(db)]));

  const figures = await school.finish();
  // A stop does not wait for ever on connections that will never close.
  firewall.forgetAll();
  await stopAndAudit([server], direct, school);
  return { recoveredInMs, ...figures };
}
