import { classOf } from './classroom.ts';
import { numbered } from './marked-work.ts';
import { guestOf } from './player.ts';
import { advance, cast, joinRoom, live, playRound, raidOf, roomOf } from './rooms.ts';

/**
 * A class's raid that has ended, with one of everything: an absence, a removal, a late guest, a silence, a skipped
 * question (the third) and one that came back (the second). `mark` keeps two of them from sharing accounts' names.
 */
export async function playedRaid(server, { teacher, mark = '', ...input } = {}) {
  const names = ['Zoe Abad', 'Ana Éboli', 'Ben Ferrer', 'Dan Moll'].map((name) => name + mark);
  const group = await classOf(server, { teacher, name: `7B${mark}`, pupils: names });
  const players = [...group.pupils.slice(0, 3), await guestOf(server, '=Troll')];
  const raid = await raidOf(server, {
    ...{ host: group.teacher, classId: group.id, questions: numbered(4), players },
    ...input,
  });
  const roomId = raid.id;
  await playRound(raid, [true, true, true, false]);
  await live(raid.host, 'RemoveFromRoom', { roomId, number: 4 });
  await playRound(raid, [true, false, false]);
  raid.players[3] = await guestOf(server, 'Gus');
  await joinRoom(raid.players[3], raid.code);

  await advance(raid);
  await cast(raid, players[0], true);
  await live(raid.host, 'SkipRaidQuestion', { roomId, step: (await roomOf(raid.host, raid)).step });
  for (const place of [0, 2, 3]) await cast(raid, raid.players[place], true);
  await advance(raid);
  await playRound(raid, [true, true, false, true]);
  await advance(raid);
  return { ...raid, group };
}
