import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { WatchLiveLessonDocument } from '../../game/net/generated/admin.ts';
import { NewsDocument, WatchNewsDocument } from '../../game/net/generated/operations.ts';
import { LONGEST_PAUSE_MS, RESUME_DELAY_MS } from '../../rules/lessons/pauses.ts';
import { ABANDONED_AFTER_MS } from '../../rules/live/room.ts';
import { addTeacher, classOf, teacherOf } from '../support/classroom.ts';
import { assign, DAY_MS, pause, resume, startAssigned } from '../support/lessons.ts';
import { admit } from '../support/marked-work.ts';
import { failureOf, playerInBattle } from '../support/player.ts';
import { advance, changeRoom, joinRoom, live, playRound, raidOf } from '../support/rooms.ts';
import { streamOf } from '../support/streams.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const streams = [];
afterEach(() => {
  for (const stream of streams.splice(0)) stream.close();
  jest.restoreAllMocks();
});

/** `next` gives the root field of each snapshot after `first`. */
async function follow(player, document = WatchNewsDocument, variables = {}) {
  const stream = await streamOf(player, document, variables);
  streams.push(stream);
  const next = async () => Object.values(await stream.next())[0];
  return { ...stream, first: await next(), next };
}

const newsOf = async (pupil) => (await pupil.graphql(String(NewsDocument))).news;
const invitationsOf = async (pupil) => (await newsOf(pupil)).invitations;
const raidFor = (group, more) =>
  raidOf(server, { host: group.teacher, classId: group.id, players: 0, ...more });

describe('the news', () => {
  test('tells a class, and no other, of a pause and its end', async () => {
    const [group, other] = [await classOf(server, { pupils: 1 }), await classOf(server, { pupils: 1 })];
    const [inside, outside] = [await follow(group.pupils[0]), await follow(other.pupils[0])];
    expect(inside.first).toMatchObject({ pauseLeftMs: 0, invitations: [] });
    await pause(group);
    expect(await inside.next()).toEqual({ ...inside.first, pauseLeftMs: LONGEST_PAUSE_MS });
    server.clock.advance(1_000);
    expect((await newsOf(group.pupils[0])).pauseLeftMs).toBe(LONGEST_PAUSE_MS - 1_000);
    await resume(group);
    expect((await inside.next()).pauseLeftMs).toBe(RESUME_DELAY_MS);
    await assign(server, other);
    expect(await outside.next()).toEqual({
      ...outside.first,
      workStamp: expect.not.stringMatching(outside.first.workStamp),
    });
  });

  test('follows a pupil into a class and out of it, and work that is set, opens, is extended and deleted', async () => {
    const pupil = await playerInBattle(server);
    const stream = await follow(pupil);
    const stamps = [stream.first.workStamp];
    const hear = async () => stamps.push((await stream.next()).workStamp);
    const group = await classOf(server);
    const mutate = (field) => ask(group.teacher, `mutation { ${field} }`);
    const inDays = (days) => new Date(server.clock.now() + days * DAY_MS).toISOString();
    await ask(pupil, `mutation { joinClass(code: "${group.code}") { id } }`);
    await hear();
    await admit({ ...group, pupils: [pupil] });
    await hear();
    const { id } = await assign(server, group, {
      opensAt: new Date(server.clock.now() + 20_000).toISOString(),
    });
    await hear();
    server.clock.advance(20_000);
    await hear();
    await mutate(
      `extendAssignment(id: "${id}", pupilId: "${pupil.account.id}", dueAt: "${inDays(3)}") { id }`,
    );
    await hear();
    expect(new Set(stamps).size).toBe(6);
    await mutate(`deleteAssignment(id: "${id}")`);
    await hear();
    await pause(group);
    expect((await stream.next()).pauseLeftMs).toBe(LONGEST_PAUSE_MS);
    await mutate(`removePupil(classId: "${group.id}", playerId: "${pupil.account.id}") { id }`);
    expect(await stream.next()).toEqual({ workStamp: '', pauseLeftMs: 0, invitations: [] });
  });

  test('finds within a minute what nobody published', async () => {
    const group = await classOf(server, { pupils: 1 });
    const stream = await follow(group.pupils[0]);
    await server.db.query('DELETE FROM class_members WHERE class_id = $1', [group.id]);
    server.clock.advance(60_000);
    expect((await stream.next()).workStamp).toBe('');
  });

  test('reads a class once for all its pupils, and nothing for a stream, a poll or a turn', async () => {
    const group = await classOf(server, { pupils: 4 });
    const work = await assign(server, group);
    await newsOf(group.pupils[0]);
    const logged = jest.spyOn(server.db.logger, 'logQuery');
    const readings = () => logged.mock.calls.filter(([text]) => text.includes('AS bulletin'));
    const followed = await Promise.all(group.pupils.map((pupil) => follow(pupil)));
    await startAssigned(group.pupils[0], work.id);
    await group.pupils[0].answerRight();
    await Promise.all(group.pupils.map(newsOf));
    expect(readings()).toEqual([]);
    await pause(group);
    await Promise.all(followed.map(({ next }) => next()));
    expect(readings()).toHaveLength(1);
  });
});

describe('an invitation', () => {
  test('is for the class’s pupils who may enter, for as long as the room is open', async () => {
    const [group, other] = [await classOf(server, { pupils: 3 }), await classOf(server, { pupils: 1 })];
    const [seated, removed, late] = group.pupils;
    const stream = await follow(late);
    const raid = await raidFor(group);
    expect((await stream.next()).invitations).toMatchObject([
      { roomId: raid.id, code: raid.code, game: 'RAID', className: group.name, hasJoined: false },
    ]);
    expect(await invitationsOf(other.pupils[0])).toEqual([]);

    for (const pupil of [seated, removed]) await joinRoom(pupil, raid.code);
    await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 2 });
    expect(await invitationsOf(removed)).toEqual([]);
    await changeRoom(raid, { isLocked: true });
    // The next message: others' comings and goings were no news.
    expect((await stream.next()).invitations).toEqual([]);
    expect(await invitationsOf(seated)).toMatchObject([{ roomId: raid.id, hasJoined: true }]);
    await changeRoom(raid, { isLocked: false });
    expect((await stream.next()).invitations).toHaveLength(1);

    await live(raid.host, 'EndRoom', { roomId: raid.id });
    expect((await stream.next()).invitations).toEqual([]);
    const again = await live(raid.host, 'HostAgain', { roomId: raid.id });
    expect((await stream.next()).invitations).toMatchObject([{ roomId: again.id }]);
  });

  test('goes when the raid is played out, or abandoned', async () => {
    const group = await classOf(server, { pupils: 1 });
    const raid = await raidFor(group, { players: group.pupils });
    for (let round = 0; round < 3; round++) await playRound(raid, [true]);
    expect(await invitationsOf(group.pupils[0])).toHaveLength(1);
    expect((await advance(raid)).phase).toBe('ENDED');
    expect(await invitationsOf(group.pupils[0])).toEqual([]);

    await live(raid.host, 'HostAgain', { roomId: raid.id });
    server.clock.advance(ABANDONED_AFTER_MS - 1_000);
    expect(await invitationsOf(group.pupils[0])).toHaveLength(1);
    server.clock.advance(2_000);
    expect(await invitationsOf(group.pupils[0])).toEqual([]);
  });

  test('lets a pupil leave an open scroll for nothing, once', async () => {
    const group = await classOf(server, { pupils: 1 });
    const [[pupil], raid] = [group.pupils, await raidFor(group)];
    const { remainingMs } = (await pupil.startBattle()).scroll;
    server.clock.advance(4_000);
    await joinRoom(pupil, raid.code);
    server.clock.advance(1_000);
    expect((await pupil.play('PAUSE')).battle.scroll).toMatchObject({
      remainingMs: remainingMs - 4_000,
      interrupted: false,
    });
    server.clock.advance(60_000);
    await pupil.play('RESUME');
    await joinRoom(pupil, raid.code);
    expect((await pupil.play('PAUSE')).battle.scroll.interrupted).toBe(true);
  });
});

test('the live view follows answers and pauses, until its teacher leaves the class', async () => {
  const group = await classOf(server, { pupils: 1 });
  const [colleague, work] = [await teacherOf(server), await assign(server, group)];
  await addTeacher(group.teacher, group.id, colleague);
  const stream = await follow(colleague, WatchLiveLessonDocument, { classId: group.id });
  expect(stream.first).toMatchObject({ assignment: { id: work.id }, pupils: [{ done: 0 }] });
  await startAssigned(group.pupils[0], work.id);
  for (const done of [1, 2]) {
    await group.pupils[0].answerRight();
    await stream.until(({ liveLesson }) => liveLesson.pupils[0].done === done);
  }
  await pause(group);
  expect((await stream.next()).pauseLeftMs).toBe(LONGEST_PAUSE_MS);
  await ask(
    group.teacher,
    `mutation { removeClassTeacher(classId: "${group.id}", teacherId: "${colleague.account.id}") }`,
  );
  expect((await failureOf(stream.next())).reason).toBe('NOT_FOUND');
});
