import { expect, test } from '@jest/globals';
import { WatchRoomDocument } from '../../game/net/generated/live.ts';
import { advance, raidOf, changeRoom } from '../support/rooms.ts';
import { streamOf } from '../support/streams.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

test('a stream starts with a snapshot, and brings another at each change', async () => {
  const raid = await raidOf(server);
  const stream = await streamOf(raid.players[0], WatchRoomDocument, { id: raid.id });
  expect((await stream.next()).room.phase).toBe('LOBBY');
  for (let n = 0; n < 24; n++) {
    await changeRoom(raid, { isLocked: n % 2 === 0 });
    expect((await stream.next()).room.isLocked).toBe(n % 2 === 0);
  }
  await advance(raid);
  expect((await stream.next()).room.phase).toBe('ASKING');
});
