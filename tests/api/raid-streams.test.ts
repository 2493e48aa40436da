import { expect, test } from '@jest/globals';
import { WatchRoomDocument } from '../../game/net/generated/live.ts';
import { advance, cast, playRound, raidOf, roomOf } from '../support/rooms.ts';
import { streamOf } from '../support/streams.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

async function watch(player, { id }) {
  const stream = await streamOf(player, WatchRoomDocument, { id }, { 'x-heartbeat': '60' });
  await stream.next();
  return stream;
}

/** Time passes while only those players are heard from. Gives what the host then sees. */
async function wait(raid, ms, present) {
  for (let left = ms; left > 0; left -= 2_500) {
    server.clock.advance(2_500);
    for (const player of [...present, raid.host]) await roomOf(player, raid);
  }
  return roomOf(raid.host, raid);
}

test('a round’s messages grow with its players, and a player’s do not', async () => {
  async function roundOf(size) {
    const raid = await raidOf(server, { players: size });
    const streams = await Promise.all([raid.host, ...raid.players].map((player) => watch(player, raid)));
    await playRound(raid, Array(size).fill(true));
    const [host, ...players] = await Promise.all(
      streams.map(async (stream) => {
        await stream.until(({ room }) => room.phase === 'REVEALED');
        stream.close();
        return stream.events.filter(({ event }) => event === 'next').slice(1);
      }),
    );
    expect(players.map(({ length }) => length)).toEqual(Array(size).fill(2));
    expect(host.length).toBeLessThanOrEqual(size + 1);
    return JSON.stringify(players[0]).length;
  }
  expect(await roundOf(24)).toBeLessThan(1.05 * (await roundOf(3)));
});

test('a round stops waiting for a phone that vanished with its stream open, but not for a slow pupil', async () => {
  const raid = await raidOf(server, { players: 4, questionSeconds: null });
  const [vanished, slow, ...quick] = raid.players;
  const streams = await Promise.all([vanished, slow, quick[0]].map((player) => watch(player, raid)));
  await advance(raid);
  for (const player of quick) await cast(raid, player, true);
  await wait(raid, 15_000, quick);
  await Promise.all([streams[0].ended, streams[1].ended]);
  const again = await watch(slow, raid);
  const { phase, players } = await wait(raid, 25_000, [slow, ...quick]);
  expect([phase, ...players.map(({ isAway }) => isAway)]).toEqual(['ASKING', true, false, false, false]);
  expect((await cast(raid, slow, true)).raid.reveal).toMatchObject({ countedCount: 3 });
  await streams[2].until(({ room }) => room.phase === 'REVEALED');
  for (const stream of [again, streams[2]]) stream.close();
});

test('when most of a class vanishes, that round waits for them and the next does not', async () => {
  const raid = await raidOf(server, { players: 3, questionSeconds: null });
  const [left] = raid.players;
  await advance(raid);
  await cast(raid, left, true);
  expect((await wait(raid, 25_000, [left])).phase).toBe('ASKING');
  expect((await advance(raid)).raid.reveal).toMatchObject({ countedCount: 1 });
  await advance(raid);
  expect((await cast(raid, left, true)).phase).toBe('REVEALED');
});
