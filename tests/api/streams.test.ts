// The parts under a subscription, each with a mock around it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { Compiler } from '../../api/platform/graphql/compiler.ts';
import { Ticket } from '../../api/platform/limits/ticket.ts';
import { Bus } from '../../api/platform/push/bus.ts';
import { latest } from '../../api/platform/push/latest.ts';
import { OpenStreams } from '../../api/platform/push/open-streams.ts';
import { Subscriptions } from '../../api/platform/push/subscriptions.ts';
import { systemClock } from '../../api/platform/services.ts';
import { failureOf } from '../support/player.ts';
import { streamOf } from '../support/streams.ts';

const cleanups = [];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

/** A server with one subscription, `text(size)`. `sinks` has those that are open, and `made` counts the snapshots. */
async function mockServer(limits) {
  const state = { sinks: new Set(), made: 0 };
  const schema = buildSchema('type Query { a: Int } type Subscription { text(size: Int = 1): String }');
  Object.assign(schema.getSubscriptionType().getFields().text, {
    resolve: (text) => text,
    subscribe: (_root, { size }) =>
      latest(
        (sink) => (state.sinks.add(sink), () => state.sinks.delete(sink)),
        () => `${++state.made}`.padEnd(size),
      ),
  });
  const monitor = { countStream: () => () => undefined };
  const streams = new OpenStreams(new Bus(null), systemClock, monitor, limits);
  const subscriptions = new Subscriptions(schema, new Compiler(schema), streams, monitor);
  const http = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    const context = { address: request.headers['x-address'], trace: {}, ticket: {} };
    await subscriptions
      .start(request, response, context, body, 0)
      .catch((refusal) => refusal.send(request, response));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  cleanups.push(() => (streams.close(), http.close().closeAllConnections()));
  const { port } = http.address();
  const open = (address, query = 'subscription { text }') =>
    streamOf({ server: { url: `http://127.0.0.1:${port}` } }, query, {}, { 'x-address': address });
  return Object.assign(state, { port, open });
}

test('a reader who does not read is made no snapshots, and then gets the latest', async () => {
  const server = await mockServer();
  const body = '{"query":"subscription { text(size: 1000000) }"}';
  const socket = connect(server.port, '127.0.0.1').pause();
  socket.write(
    `POST / HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
  );
  while (server.sinks.size === 0) await sleep(5);
  for (let change = 0; change < 200; change++) {
    server.sinks.forEach((sink) => sink.wake());
    await new Promise(setImmediate);
  }
  // The system's own buffers take some megabytes.
  const { made } = server;
  expect(made).toBeLessThan(50);
  socket.resume();
  while (server.made === made) await sleep(5);
  socket.destroy();
  while (server.sinks.size > 0) await sleep(5);
  expect(server.made).toBe(made + 1);
});

test('a full server makes room at the cost of the address that has most', async () => {
  const server = await mockServer({ player: 8, server: 3, documents: 2 });
  const greedy = [await server.open('a'), await server.open('a'), await server.open('a')];
  const refused = await server.open('a');
  expect([refused.response.statusCode, (await failureOf(refused.next())).limit]).toEqual([429, 'allStreams']);
  expect(await (await server.open('b')).next()).toHaveProperty('text');
  expect(await failureOf(greedy[0].until(() => false))).toMatchObject({ limit: 'allStreams' });
  expect(server.sinks.size).toBe(3);
});

test('only so many different documents are held open', async () => {
  const server = await mockServer({ player: 8, server: 8, documents: 1 });
  const first = await server.open('a');
  const other = () => server.open('b', 'subscription Other { text }').then(({ next }) => next());
  expect(await failureOf(other())).toMatchObject({ limit: 'streamDocuments' });
  first.close();
  while (server.sinks.size > 0) await sleep(5);
  expect(await other()).toHaveProperty('text');
});

describe('the wide queue', () => {
  async function queueOf(player, task) {
    const entered = [];
    const queue = (name) => ({ enter: async () => void entered.push(name) });
    await new Ticket({ wide: queue('wide'), narrow: queue('narrow') }, { player, address: '' }).enter(task);
    return entered.join();
  }

  test.each([
    ['an account', { isGuest: false }, ['wide', 'wide', 'wide', 'narrow']],
    ['a guest with a seat', { isGuest: true, isSeated: true }, ['wide', 'wide', 'narrow', 'narrow']],
    ['any other guest', { isGuest: true, isSeated: false }, Array(4).fill('narrow')],
  ])('is open to %s as far as they play', async (_who, player, expected) => {
    const tasks = ['answerRaid', 'room', 'playBattle', 'ranking'];
    expect(await Promise.all(tasks.map((task) => queueOf({ role: 'PLAYER', ...player }, task)))).toEqual(
      expected,
    );
  });
});
