import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, jest } from '@jest/globals';
import pg from 'pg';
import { WatchedClient } from '../../api/platform/database/watched-client.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { Bus } from '../../api/platform/push/bus.ts';
import { CHANNEL, SPEAK_MS } from '../../api/platform/push/relay.ts';
import { postgresTest, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function eventually(holds) {
  while (!(await holds())) await sleep(10);
}

/** As a server of its own has. `heard` collects the payloads of one topic. */
async function busAt(url = server.db.options.url) {
  const bus = Object.assign(new Bus({ options: { url } }), { heard: [] });
  await bus.open(createLog('error', process.stderr));
  bus.listen('topic', (payload) => bus.heard.push(payload));
  cleanups.push(() => bus.close());
  return bus;
}

/** A way to the database that can be cut. While it is down it also turns new connections away. */
async function cuttableLine() {
  const url = new URL(server.db.options.url);
  const target = { host: url.hostname, port: Number(url.port) };
  const [line, sockets] = [{ isDown: false }, []];
  const relay = createServer((outer) => {
    if (line.isDown) return outer.destroy();
    const pair = [outer, connect(target)];
    pair[0].pipe(pair[1]).pipe(pair[0]);
    sockets.push(...pair.map((socket) => socket.on('error', () => undefined)));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    line.isDown = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  cleanups.push(() => (cut(), relay.close()));
  url.port = relay.address().port;
  return Object.assign(line, { url: url.href, cut });
}

postgresTest('news is heard once on each server: the first at once, and of a burst the last', async () => {
  const [here, there] = [await busAt(), await busAt()];
  const versions = Array.from({ length: 100 }, (_, version) => String(version));
  for (const version of versions) here.publish('topic', version);
  await eventually(() => there.heard.includes('99'));
  expect([here.heard, there.heard]).toEqual([versions, ['0', '99']]);
});

postgresTest(
  'thousands of topics go in a few notifications, and a payload too long for one says to read again',
  async () => {
    const [here, there] = [await busAt(), await busAt()];
    const spy = new pg.Client(server.db.options.url);
    const sizes = [];
    await spy.on('notification', ({ payload }) => sizes.push(Buffer.byteLength(payload))).connect();
    cleanups.push(() => spy.end());
    await spy.query(`LISTEN ${CHANNEL}`);
    const unheard = new Set(Array.from({ length: 3_000 }, (_, number) => `alumne·à:${number}`));
    for (const topic of unheard) there.listen(topic, () => unheard.delete(topic));
    for (const topic of unheard) here.publish(topic);
    here.publish('topic', 'é'.repeat(4_000));
    await eventually(() => there.heard.length > 0);
    await spy.query('SELECT');
    expect([unheard.size, there.heard]).toEqual([0, [null]]);
    expect(sizes.length).toBeLessThan(15);
    expect(Math.max(...sizes)).toBeGreaterThan(7_000);
  },
);

postgresTest('a server that was cut off reads everything again, and sends what it could not', async () => {
  const line = await cuttableLine();
  const [here, there] = [await busAt(line.url), await busAt()];
  line.cut();
  here.publish('topic', 'mine');
  there.publish('topic', 'missed');
  await sleep(700);
  line.isDown = false;
  await eventually(() => there.heard.length === 2);
  there.publish('topic', 'later');
  await eventually(() => here.heard.includes('later'));
  expect([here.heard, there.heard]).toEqual([
    ['mine', null, 'later'],
    ['missed', 'mine', 'later'],
  ]);
});

postgresTest('a server has one connection for news, and closing sends the last before it ends', async () => {
  const count = async () =>
    (
      await server.db.query(
        `SELECT FROM pg_stat_activity WHERE application_name = 'speed-mages-news' AND datname = current_database()`,
      )
    ).length;
  await eventually(async () => (await count()) === 1);
  const [here, there] = [await busAt(), await busAt()];
  expect(await count()).toBe(3);
  for (const payload of ['first', 'last']) here.publish('topic', payload);
  await here.close();
  await eventually(async () => there.heard.includes('last') && (await count()) === 2);
});

postgresTest(
  'a server that only hears news still speaks, or Postgres would end its session as idle',
  async () => {
    const [here, there] = [await busAt(), await busAt()];
    const later = performance.now() + SPEAK_MS;
    jest.spyOn(performance, 'now').mockReturnValue(later);
    const query = jest.spyOn(WatchedClient.prototype, 'query');
    cleanups.push(() => jest.restoreAllMocks());
    let said;
    there.listen('topic', () => queueMicrotask(() => (said = query.mock.lastCall)));
    here.publish('topic');
    await eventually(() => said);
    expect(said).toEqual([';']);
  },
);
