// The real client and library, over a fake network and clock.
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Client } from '../../game/net/client.ts';

const realFetch = fetch;
const refusal = (reason, more) => ({ errors: [{ message: reason, extensions: { reason, ...more } }] });
let now = 0;
let page, network, login, client;

/** A request is `{ at, query, headers }`. A stream also has `send`, `complete`, `cut` and `isOpen`. */
function fakeNetwork() {
  const network = { streams: [], polls: [], isDown: false, answer: () => ({ data: { room: 'polled' } }) };
  globalThis.fetch = async (_url, { headers, body, signal }) => {
    const request = { at: now, query: JSON.parse(body).query, headers };
    const isStream = headers.accept === 'text/event-stream';
    (isStream ? network.streams : network.polls).push(request);
    if (network.isDown) throw new TypeError('Failed to fetch');
    const aborted = new Promise((end) => signal.addEventListener('abort', end));
    if (!isStream) {
      const reply = await Promise.race([network.answer(), aborted.then(() => Promise.reject(signal.reason))]);
      return { status: 200, json: async () => reply };
    }
    const start = (controller) => {
      const write = (text) => controller.enqueue(new TextEncoder().encode(text));
      request.send = (result) => write(`event: next\ndata: ${JSON.stringify(result)}\n\n`);
      request.complete = () => write('event: complete\ndata:\n\n');
      request.cut = () => controller.error(new TypeError('Network error'));
      request.isOpen = true;
      void aborted.then(() => {
        request.isOpen = false;
        request.cut();
      });
    };
    return new Response(new ReadableStream({ start }));
  };
  return network;
}

async function pass(ms = 0) {
  for (let left = ms; left >= 0; left -= 100) {
    await setImmediate();
    now += Math.min(left, 100);
    jest.advanceTimersByTime(Math.min(left, 100));
    await setImmediate();
  }
}

async function watch(name = 'room', options = {}) {
  const [seen, errors] = [[], []];
  const stop = client.watch({
    ...{ subscription: `subscription { ${name} }`, query: `{ ${name} }`, variables: {}, ...options },
    onData: ({ room }) => seen.push(room),
    onError: ({ reason }) => errors.push(reason),
  });
  await pass();
  return { seen, errors, stop };
}

const stream = () => network.streams.at(-1);
const openQueries = () => network.streams.filter(({ isOpen }) => isOpen).map(({ query }) => query);
const gapsOf = (requests) => requests.slice(1).map(({ at }, index) => at - requests[index].at);
async function push(result) {
  stream().send(result);
  await pass();
}
const snapshot = (room) => push({ data: { room } });
const heartbeat = () => push({ extensions: { heartbeat: true } });
async function fire(name, changes) {
  Object.assign(page, changes).dispatchEvent(new Event(name));
  await pass();
}

beforeEach(async () => {
  jest.useFakeTimers({
    doNotFake: ['Date', 'nextTick', 'queueMicrotask', 'setImmediate', 'performance', 'hrtime'],
  });
  page = Object.assign(new EventTarget(), { hidden: false });
  Object.assign(globalThis, { document: page, addEventListener: page.addEventListener.bind(page) });
  network = fakeNetwork();
  login = { id: 'ada', playerId: () => login.id, renew: jest.fn() };
  client = new Client(login);
  // The first stream waits for the library, which loads in real time.
  const { stop } = await watch();
  while (network.streams.length === 0) await setImmediate();
  stop();
  network = fakeNetwork();
});

afterEach(async () => {
  await fire('pagehide');
  jest.useRealTimers();
  globalThis.fetch = realFetch;
  delete globalThis.document;
  delete globalThis.addEventListener;
});

test('a stream that beats is all that it needs', async () => {
  const { seen } = await watch();
  await snapshot('first');
  for (let beat = 0; beat < 6; beat++) await pass(6_000).then(heartbeat);
  await snapshot('second');
  expect(seen).toEqual(['first', 'second']);
  expect(network.polls).toEqual([]);
  expect(network.streams).toMatchObject([{ headers: { 'x-player-id': 'ada', 'x-heartbeat': '5' } }]);
});

test('a tab has one stream, and none while it is out of sight', async () => {
  await watch('lesson');
  const { stop } = await watch('room');
  await watch('news', { isBackground: true });
  expect(openQueries()).toEqual(['subscription { room }']);
  stop();
  await pass();
  expect(openQueries()).toEqual(['subscription { lesson }']);
  for (const [away, back] of [
    [
      ['visibilitychange', { hidden: true }],
      ['visibilitychange', { hidden: false }],
    ],
    [['pagehide'], ['pageshow']],
  ]) {
    await fire(...away);
    await pass(20_000);
    expect([openQueries(), network.polls]).toEqual([[], []]);
    await fire(...back);
    expect(openQueries()).toEqual(['subscription { lesson }']);
  }
  const stale = stream();
  await fire('online');
  expect([stale.isOpen, openQueries().length]).toEqual([false, 1]);
});

test.each(['complete', 'cut'])('it comes back from each %s with no notice', async (end) => {
  const notices = [];
  client.reconnecting.subscribe((isShown) => notices.push(isShown));
  const { seen } = await watch();
  for (let time = 1; time <= 7; time++) {
    await snapshot(time);
    stream()[end]();
    for (let ms = 0; ms <= 3_000 && network.streams.length === time; ms += 100) await pass(100);
    expect(network.streams).toHaveLength(time + 1);
  }
  expect(seen.filter(Number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(notices).toEqual([false]);
});

test.each([
  [false, true],
  [true, false],
])(
  'cut off, it tries for ever, 3 s apart at most (background: %s, notice: %s)',
  async (isBackground, isShown) => {
    const { errors } = await watch('room', { isBackground });
    await snapshot('first');
    network.isDown = true;
    stream().cut();
    await pass(90_000);
    const gaps = gapsOf(network.polls);
    expect(gaps.length).toBeGreaterThanOrEqual(30);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(3_100);
    expect(new Set(gaps.slice(5)).size).toBeGreaterThan(1);
    expect([client.reconnecting.value, errors, network.streams.length]).toEqual([isShown, [], 1]);
    network.isDown = false;
    await pass(3_100);
    expect(client.reconnecting.value).toBe(false);
    expect(network.streams.length).toBeGreaterThan(1);
  },
);

test('behind a proxy that buffers it polls, and tries the stream ever less often', async () => {
  const { seen } = await watch();
  await pass(2_800);
  expect(seen).toEqual(['polled']);
  await pass(120_000);
  expect(Math.max(...gapsOf(network.polls))).toBeLessThanOrEqual(1_100);
  expect(network.streams.length).toBeGreaterThanOrEqual(5);
  expect(network.streams.length).toBeLessThanOrEqual(7);
  expect(client.reconnecting.value).toBe(false);
});

test('when the heartbeat stops it polls, until a stream has shown twice that it works', async () => {
  await watch();
  await snapshot('first');
  await pass(10_500);
  while (network.streams.length < 2) await pass(100);
  await snapshot('second');
  const before = network.polls.length;
  await pass(5_000);
  expect(network.polls.length - before).toBeGreaterThanOrEqual(4);
  await heartbeat();
  const after = network.polls.length;
  await pass(5_000);
  expect(network.polls).toHaveLength(after);
});

test('a poll that hangs is given up, and one that is overtaken is dropped', async () => {
  const replies = [];
  network.answer = () => new Promise((reply) => replies.push(reply));
  const { seen } = await watch();
  await pass(22_000);
  expect([replies.length, client.reconnecting.value]).toEqual([3, true]);
  replies[2]({ data: { room: 'polled' } });
  await pass(1_200);
  await snapshot('newer');
  replies[3]({ data: { room: 'older' } });
  await pass();
  expect(seen).toEqual(['polled', 'newer']);
});

test('an ended login is renewed, and nothing is asked meanwhile', async () => {
  let signIn;
  login.renew.mockReturnValue(new Promise((done) => (signIn = done)));
  network.answer = () => refusal('SIGN_IN_NEEDED');
  const { seen, errors } = await watch();
  await push(refusal('SIGN_IN_NEEDED'));
  await pass(30_000);
  expect([network.streams.length, network.polls.length, login.renew.mock.calls.length]).toEqual([1, 1, 1]);
  network.answer = () => ({ data: { room: 'polled' } });
  signIn();
  await pass();
  expect([seen, errors, network.streams.length]).toEqual([['polled'], [], 2]);
});

test('it ends without a word when its player has gone', async () => {
  const { seen, errors } = await watch();
  login.id = 'grace';
  await snapshot('hers');
  await push(refusal('SIGN_IN_NEEDED'));
  await pass(30_000);
  expect([seen, errors, network.streams.length]).toEqual([[], [], 1]);
  expect(network.polls).toMatchObject([{ headers: { 'x-player-id': 'ada' } }]);
});

test('a fault of the server is tried again, and a refusal is final', async () => {
  const { errors } = await watch();
  network.answer = () => refusal(undefined);
  await push(refusal(undefined));
  await pass(5_000);
  expect(errors).toEqual([]);
  network.answer = () => refusal('REMOVED_FROM_ROOM');
  await pass(1_100);
  const asked = network.polls.length;
  await pass(30_000);
  expect([errors, network.polls.length, openQueries()]).toEqual([['REMOVED_FROM_ROOM'], asked, []]);
});

test('crowded out by its player’s other streams, it polls for a minute', async () => {
  const { seen } = await watch();
  await push(refusal('TOO_MANY_REQUESTS', { limit: 'streams' }));
  await pass(59_000);
  expect([network.streams.length, seen.length > 50]).toEqual([1, true]);
  await pass(2_000);
  expect(network.streams).toHaveLength(2);
});
