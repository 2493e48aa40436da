import { expect, test } from '@jest/globals';
import { guestOf, TestPlayer } from '../support/player.ts';
import { changeRoom, joinRoom, live, raidOf, roomOf } from '../support/rooms.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

const seatAt = async (player, { code }) =>
  (await player.graphql('query ($code: String!) { roomAtCode(code: $code) { roomId } }', { code })).roomAtCode
    .roomId;

const wayBack = async (player) => (await player.graphql('{ myRoom { roomId } }')).myRoom?.roomId ?? null;

test('a locked door knows those who are in, and gives the room to nobody else', async () => {
  const raid = await raidOf(server);
  await changeRoom(raid, { isLocked: true });
  await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 2 });
  const callers = [raid.host, ...raid.players, await guestOf(server, 'Pupil 1'), new TestPlayer(server)];
  expect(await Promise.all(callers.map((caller) => seatAt(caller, raid)))).toEqual([
    ...[raid.id, raid.id],
    ...[null, null, null],
  ]);
});

test('the way back leads to the newest open room, until a removal, its end or its abandonment', async () => {
  const first = await raidOf(server);
  const [mina, hugo] = first.players;
  server.clock.advance(1_000);
  const second = await raidOf(server, { players: [mina, hugo] });
  expect(await wayBack(mina)).toBe(second.id);
  await live(second.host, 'RemoveFromRoom', { roomId: second.id, number: 1 });
  expect([await wayBack(mina), await wayBack(hugo)]).toEqual([first.id, second.id]);
  await live(second.host, 'EndRoom', { roomId: second.id });
  expect(await wayBack(hugo)).toBe(first.id);
  server.clock.advance(2 * 3_600_000 + 1);
  expect(await wayBack(hugo)).toBeNull();
});

test('a guest picks a mage, keeps it under the same name, and does not hand it on', async () => {
  const raid = await raidOf(server, { players: 0 });
  const browser = new TestPlayer(server);
  const query = `mutation ($name: String!, $avatar: Avatar) { playAsGuest(name: $name, avatar: $avatar) { id avatar } }`;
  const enter = async (name, avatar) => (await browser.graphql(query, { name, avatar })).playAsGuest;
  const { id } = await enter('Mina', 'TOUGH_MAN');
  expect(await enter('mina')).toEqual({ id, avatar: 'TOUGH_MAN' });
  expect(await enter('Mina', 'STUDIOUS_WOMAN')).toEqual({ id, avatar: 'STUDIOUS_WOMAN' });
  await joinRoom(browser, raid.code);
  expect((await roomOf(browser, raid)).me.avatar).toBe('STUDIOUS_WOMAN');
  expect((await enter('Hugo')).avatar).toBeNull();
});
