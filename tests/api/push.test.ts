import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'graphql';
import { createClient } from 'graphql-sse';
import { findCaller } from '../../api/features/accounts/index.ts';
import { hasOwnWords, RUNS_BEFORE_COMPILING } from '../../api/platform/graphql/compiler.ts';
import { WAITING_EACH } from '../../api/platform/limits/fair-queue.ts';
import { SIGN_UPS_PER_DEVICE } from '../../api/platform/limits/sign-ups.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { RECHECK_MS, STREAM_LIMITS } from '../../api/platform/push/open-streams.ts';
import { AnswerRaidDocument, WatchRoomDocument } from '../../game/net/generated/live.ts';
import { adminOf } from '../support/admin.ts';
import { dump } from '../support/database.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { advance, cast, changeRoom, joinRoom, live, raidOf, roomOf } from '../support/rooms.ts';
import { startTestServer } from '../support/server.ts';
import { streamOf } from '../support/streams.ts';
import { postgresTest, useTestServer } from '../support/suite.ts';

const logged = [];
const server = useTestServer({ log: createLog('warn', { write: (line) => logged.push(JSON.parse(line)) }) });
const WATCH = String(WatchRoomDocument);

/** A stream whose first snapshot has been read. */
async function watching(player, { id }, headers) {
  const stream = await streamOf(player, WATCH, { id }, headers);
  await stream.next();
  return stream;
}

/** The `extensions` of the error that a stream ends with, after checking that it is `complete`. */
async function lastWordsOf(stream) {
  const failure = await failureOf(stream.until(() => false));
  await stream.ended;
  expect(stream.events.at(-1).event).toBe('complete');
  return failure;
}

const post = ({ cookie }, query, headers) =>
  fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie, ...headers },
    body: JSON.stringify({ query }),
  });

/** Another server on the same database. */
const secondServer = () =>
  startTestServer({ database: { db: server.db, drop: () => undefined }, clock: server.clock, seed: 2 });
const at = (other, { cookie }) => new TestPlayer(other, { cookie });

describe('a subscription', () => {
  test("gives graphql-sse's own client whole snapshots, the same as the query's, compiled or not", async () => {
    const raid = await raidOf(server);
    const [pupil] = raid.players;
    const client = createClient({ url: `${server.url}/graphql`, headers: { cookie: pupil.cookie } });
    const results = client.iterate({ query: `${WATCH} # not yet compiled`, variables: { id: raid.id } });
    const expectSnapshot = async () =>
      expect((await results.next()).value).toEqual({ data: { room: await roomOf(pupil, raid) } });
    await expectSnapshot();
    for (let run = 1; run < RUNS_BEFORE_COMPILING; run++) {
      await changeRoom(raid, { isLocked: run % 2 === 1 });
      await results.next();
    }
    for (let step = 0; step < 2; step++) {
      await advance(raid);
      await expectSnapshot();
    }
    await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 1 });
    expect((await results.next()).value.errors[0].extensions.reason).toBe('REMOVED_FROM_ROOM');
    expect((await results.next()).done).toBe(true);
  });

  test('is sent by the game in a form that can be compiled, as an answer is', () => {
    for (const document of [WATCH, AnswerRaidDocument])
      expect(hasOwnWords(parse(String(document)))).toBe(false);
  });

  test('tells proxies not to hold it back, and has a heartbeat only if it asks', async () => {
    const raid = await raidOf(server);
    const plain = await watching(raid.players[0], raid);
    const asking = await watching(raid.players[1], raid, { 'x-heartbeat': '2' });
    expect(plain.response.headers).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    while (asking.events.length < 3) await sleep(50);
    expect(asking.events[2]).toEqual({ event: 'next', data: { extensions: { heartbeat: true } } });
    expect(plain.events.map(({ event }) => event)).toEqual(['ping', 'next']);
  });

  test('that is refused says why, in the stream', async () => {
    const raid = await raidOf(server);
    const [stranger, variables] = [await guestOf(server), { id: raid.id }];
    for (const [expected, caller, ...request] of [
      [{ reason: 'SIGN_IN_NEEDED' }, new TestPlayer(server), WATCH, variables],
      [{ reason: 'SIGN_IN_NEEDED' }, raid.host, WATCH, variables, { 'x-player-id': stranger.account.id }],
      [{ reason: 'NOT_FOUND' }, stranger, WATCH, variables],
      [{ reason: 'INVALID_VALUE', field: 'id' }, raid.host, WATCH, {}],
      [{ code: 'GRAPHQL_PARSE_FAILED' }, raid.host, 'subscription {'],
      [{ code: 'GRAPHQL_VALIDATION_FAILED' }, raid.host, 'subscription { me }'],
    ])
      expect(await lastWordsOf(await streamOf(caller, ...request))).toMatchObject(expected);
  });

  test('is within the limits of any request, and cannot be sent by another site', async () => {
    const { host, id } = await raidOf(server, { players: 0 });
    const outcomeOf = async (...request) => {
      const stream = await streamOf(host, ...request);
      const { reason, limit = reason } = await failureOf(stream.next());
      return [stream.response.statusCode, limit];
    };
    const aliases = Array.from({ length: 31 }, (_, n) => `a${n}: id`).join(' ');
    expect(await outcomeOf(`subscription { room(id: "${id}") { ${aliases} } }`)).toEqual([400, 'aliases']);
    expect(await outcomeOf(WATCH, { id, padding: 'x'.repeat(20_000) })).toEqual([413, 'body']);
    const inAString = JSON.stringify(JSON.stringify({ query: WATCH, variables: { id } }));
    const headers = { 'content-type': 'application/json', accept: 'text/event-stream', cookie: host.cookie };
    for (const body of [inAString, '['.repeat(9_000) + ']'.repeat(9_000)])
      expect((await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).status).toBe(400);
    for (const type of ['text/plain', 'text/plain; a=application/json'])
      expect(await outcomeOf(WATCH, { id }, { 'content-type': type })).toEqual([400, 'NOT_JSON']);
  });

  test('is the only operation that is streamed, and is answered in no other way', async () => {
    const { host, id } = await raidOf(server, { players: 0 });
    const before = await dump(server.db);
    for (const query of ['{ me { id } }', `mutation { endRoom(roomId: "${id}") { id } }`])
      expect(await lastWordsOf(await streamOf(host, query))).toMatchObject({ reason: 'INVALID_VALUE' });
    expect(await dump(server.db)).toEqual(before);

    const subscription = `subscription { room(id: "${id}") { phase } }`;
    const plain = await post(host, subscription);
    expect([plain.status, (await plain.json()).errors[0].message]).toEqual([
      400,
      expect.stringContaining('text/event-stream'),
    ]);

    // As urql sends with every operation.
    const either = { accept: 'application/graphql-response+json, application/json, text/event-stream' };
    expect(await (await post(host, '{ me { role } }', either)).json()).toEqual({
      data: { me: { role: 'TEACHER' } },
    });
    const stream = await streamOf(host, subscription, undefined, either);
    expect(await stream.next()).toEqual({ room: { phase: 'LOBBY' } });
  });

  test("hides the server's own fault, and logs it", async () => {
    const { host, id } = await raidOf(server, { players: 0 });
    await server.db.query('ALTER TABLE rooms RENAME title TO secret');
    const stream = await streamOf(host, WATCH, { id });
    const failure = await lastWordsOf(stream).finally(() =>
      server.db.query('ALTER TABLE rooms RENAME secret TO title'),
    );
    const requestId = stream.response.headers['x-request-id'];
    expect(failure).toEqual({ code: 'INTERNAL_SERVER_ERROR', requestId });
    expect(JSON.stringify(stream.events)).not.toContain('title');
    expect(logged).toContainEqual(expect.objectContaining({ requestId, operation: 'room' }));
  });

  test('is not hung up on for a long silence, unless its client opens another', async () => {
    const raid = await raidOf(server, { players: 4 });
    const plain = await watching(raid.players[0], raid);
    const watchful = await watching(raid.players[1], raid, { 'x-heartbeat': '60' });
    await advance(raid);
    for (const player of raid.players.slice(2)) await cast(raid, player, true);
    server.clock.advance(16_000);
    await watchful.ended;
    expect(watchful.events.at(-1).event).toBe('next');
    await advance(raid);
    await plain.until(({ room }) => room.phase === 'REVEALED');
  });
});

describe('a stream ends', () => {
  const asAdmin = async (mutation) => (await adminOf(server)).graphql(`mutation { ${mutation} }`);

  test.each(
    [
      ['at sign-out', (host) => host.anotherTab().graphql('mutation { logout }')],
      ['when another signs in on its browser', (host) => host.anotherTab().register()],
      [
        'at sign-out everywhere',
        async ({ account }) => {
          const phone = new TestPlayer(server);
          await phone.login(account.name);
          await phone.graphql('mutation { logout(everywhere: true) }');
        },
      ],
      [
        'when its password is reset',
        ({ account }) => asAdmin(`resetPlayerPassword(id: "${account.id}", password: "${PASSWORD}!") { id }`),
      ],
      ['when its login expires', () => server.clock.advance(13 * 3_600_000)],
      [
        'when its login goes by some other way',
        async ({ account }) => {
          await server.db.query('DELETE FROM logins WHERE player_id = $1', [account.id]);
          server.clock.advance(RECHECK_MS);
        },
      ],
      [
        'when its role is lost',
        ({ account }) => asAdmin(`changePlayerRole(id: "${account.id}", role: PLAYER) { id }`),
        'TEACHER_NEEDED',
      ],
    ].map(([when, end, reason = 'SIGN_IN_NEEDED']) => [when, end, reason]),
  )('%s', async (_when, end, reason) => {
    const raid = await raidOf(server, { players: 0 });
    const stream = await watching(raid.host, raid);
    await pastFirstCheck();
    await end(raid.host);
    expect(await lastWordsOf(stream)).toMatchObject({ reason });
  });

  /** A new stream's login is looked up again at once, which would hide news that never came. */
  const pastFirstCheck = () => sleep(250);

  test('when its account is deleted or its token revoked, and no other does', async () => {
    const raid = await raidOf(server, { host: await adminOf(server) });
    const { secret, token } = (
      await raid.host.graphql('mutation { createApiToken(name: "Board") { secret token { id } } }')
    ).createApiToken;
    const script = new TestPlayer(server, { headers: { authorization: `Bearer ${secret}` } });
    const [byToken, deleted, other] = await Promise.all(
      [script, ...raid.players].map((one) => watching(one, raid)),
    );
    await pastFirstCheck();
    await asAdmin(`revokeApiToken(id: "${token.id}")`);
    expect(await lastWordsOf(byToken)).toMatchObject({ reason: 'SIGN_IN_NEEDED' });
    await asAdmin(`deletePlayer(id: "${raid.players[0].account.id}")`);
    expect((await lastWordsOf(deleted)).reason).toMatch(/SIGN_IN_NEEDED|NOT_FOUND/);
    await advance(raid);
    await other.until(({ room }) => room.phase === 'ASKING');
  });

  postgresTest('at sign-out on another server, whose changes it hears', async () => {
    const second = await secondServer();
    const raid = await raidOf(server);
    const stream = await watching(at(second, raid.players[0]), raid);
    await pastFirstCheck();
    await advance(raid);
    await stream.until(({ room }) => room.phase === 'ASKING');
    await raid.players[0].graphql('mutation { logout }');
    expect(await lastWordsOf(stream).finally(second.stop)).toMatchObject({ reason: 'SIGN_IN_NEEDED' });
  });

  test('when it is the oldest of too many of one player, and is told to keep away', async () => {
    const raid = await raidOf(server, { players: 1 });
    const streams = [];
    for (let count = 0; count <= STREAM_LIMITS.player; count++)
      streams.push(await watching(raid.players[0], raid));
    expect(await lastWordsOf(streams.shift())).toMatchObject({ limit: 'streams', retryAfterMs: 60_000 });
    await advance(raid);
    for (const stream of streams) expect((await stream.next()).room.phase).toBe('ASKING');
  });
});

test('an open stream is counted as one, and not as a request in flight', async () => {
  const second = await secondServer();
  const raid = await raidOf(server, { host: await adminOf(server) });
  async function gauges() {
    const text = await (
      await fetch(`${second.url}/metrics`, { headers: { cookie: raid.host.cookie } })
    ).text();
    return ['streams_open', 'requests_in_flight'].map((name) =>
      Number(text.match(`\nspeed_mages_${name} (.+)`)[1]),
    );
  }
  const streams = await Promise.all(raid.players.map((player) => watching(at(second, player), raid)));
  expect(await gauges()).toEqual([2, 1]);
  streams[0].close();
  while ((await gauges())[0] !== 1) await sleep(20);
  await second.stop();
  await streams[1].ended;
  // With no `complete`, so that its client comes back.
  expect(streams[1].events.at(-1).event).toBe('next');
});

test('a guest counts as seated from joining a room until they are removed or it ends', async () => {
  const raid = await raidOf(server, { players: 1 });
  const guests = [raid.players[0], await guestOf(server)];
  const seated = () =>
    Promise.all(guests.map(async ({ cookie }) => (await findCaller(server, cookie.split('=')[1])).isSeated));
  expect(await seated()).toEqual([true, false]);
  await joinRoom(guests[1], raid.code);
  await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 1 });
  expect(await seated()).toEqual([false, true]);
  await live(raid.host, 'EndRoom', { roomId: raid.id });
  expect(await seated()).toEqual([false, false]);
});

test('more guests than any one caller may have waiting all join at once from one address', async () => {
  const raid = await raidOf(server, { players: 0 });
  const count = Math.max(WAITING_EACH, SIGN_UPS_PER_DEVICE) + 10;
  await Promise.all(Array.from({ length: count }, async () => joinRoom(await guestOf(server), raid.code)));
  expect((await roomOf(raid.host, raid)).playerCount).toBe(count);
});
