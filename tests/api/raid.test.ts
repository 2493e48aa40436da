import { describe, expect, test } from '@jest/globals';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { addTeacher, classOf, teacherOf } from '../support/classroom.ts';
import { importQuestions, markedWork, numbered } from '../support/marked-work.ts';
import { failureOf, guestOf, TestPlayer } from '../support/player.ts';
import {
  advance,
  cast,
  castFor,
  changeRoom,
  hostRaid,
  joinRoom,
  live,
  playRound,
  raidOf,
  roomOf,
} from '../support/rooms.ts';
import { FROG, ORGANS, WATER_CYCLE } from '../support/sample-questions.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const reasonOf = async (call) => (await failureOf(call)).reason;
const stored = ({ id }) =>
  server.db.query('SELECT mode, number, verdict FROM answers WHERE source_id = $1 ORDER BY number, verdict', [
    id,
  ]);

/** Time passes while those players' games ask for the room. Gives what the host then sees. */
async function wait(raid, ms, present = raid.players) {
  for (let left = ms; left > 0; left -= 2_500) {
    server.clock.advance(Math.min(left, 2_500));
    for (const player of present) await roomOf(player, raid);
  }
  return roomOf(raid.host, raid);
}

describe('a raid', () => {
  test('goes from the lobby to its end, with a missed question coming back for half', async () => {
    const raid = await raidOf(server, { players: 4, questions: numbered(2) });
    expect(await roomOf(raid.host, raid)).toMatchObject({
      phase: 'LOBBY',
      playerCount: 4,
      raid: { bossHealth: 420, question: null },
    });
    const first = await playRound(raid, [true, false, false, false]);
    expect(first.raid).toMatchObject({
      roundCount: 3,
      reveal: { damage: 75, rightCount: 1, comesBack: true },
    });
    expect(first.raid.reveal.tally.map(({ optionId }) => optionId)).toEqual(
      first.raid.question.options.map(({ id }) => id),
    );
    expect((await playRound(raid, [true, true, true, true])).raid.bossHealth).toBe(45);
    expect((await playRound(raid, [true, true, true, true])).raid).toMatchObject({
      isComeback: true,
      question: { formattedText: 'Question 0?' },
      reveal: { damage: 45, plunder: 105, blow: 0 },
    });
    const { phase, raid: end } = await advance(raid);
    expect([phase, end.outcome]).toEqual(['ENDED', 'WON']);
    expect(end.ending.mostMissed).toMatchObject([
      { questionId: raid.questionIds[0], formattedRightAnswers: ['right 0'], rightCount: 1 },
    ]);
    expect(await stored(raid)).toHaveLength(12);
    expect(await reasonOf(joinRoom(await guestOf(server), raid.code))).toBe('ROOM_CODE_UNKNOWN');
  });

  test('marks every kind as Battle does, and moves the schedule', async () => {
    const typed = { kind: 'TEXT', text: 'Capital of Peru?', rightAnswers: ['Lima'] };
    const number = { kind: 'NUMBER', text: '6 × 7?', rightAnswers: ['42'] };
    const questions = [typed, number, FROG, ORGANS, WATER_CYCLE].map((one) => ({ ...one, subject: 'Kinds' }));
    const raid = await raidOf(server, { questions });
    for (const { kind } of questions) {
      expect((await playRound(raid, [true, false])).raid).toMatchObject({
        question: { kind },
        reveal: { rightCount: 1 },
      });
      const views = await Promise.all(raid.players.map((player) => roomOf(player, raid)));
      expect(views.map((view) => view.raid.myResult.verdict)).toEqual(['RIGHT', 'WRONG']);
    }
    const rows = await server.db.query('SELECT was_right FROM memories WHERE player_id = $1', [
      raid.players[1].account.id,
    ]);
    expect(rows).toEqual(questions.map(() => ({ was_right: false })));
  });

  test('keeps the first answer, once, however many are sent together', async () => {
    const raid = await raidOf(server, { players: 3 });
    await advance(raid);
    const variables = await castFor(raid, false);
    const replies = await Promise.all([1, 2, 3, 4].map(() => live(raid.players[0], 'AnswerRaid', variables)));
    expect(replies.map((room) => room.raid.answeredCount)).toEqual([1, 1, 1, 1]);
    expect((await cast(raid, raid.players[0], true)).raid).toMatchObject({
      myResult: null,
      myCharge: 0,
      reveal: null,
    });
    await advance(raid);
    expect((await live(raid.players[0], 'AnswerRaid', variables)).phase).toBe('REVEALED');
    expect(await reasonOf(live(raid.players[1], 'AnswerRaid', variables))).toBe('ROUND_CLOSED');
    expect(await stored(raid)).toEqual([{ mode: 'RAID', number: 1, verdict: 'WRONG' }]);
  });

  test('counts exactly the answers that it acknowledges, when the host closes the round among them', async () => {
    const raid = await raidOf(server, { players: 12 });
    const { step } = await advance(raid);
    const variables = await castFor(raid, true);
    const send = (player) =>
      live(player, 'AnswerRaid', variables).then(
        () => 1,
        () => 0,
      );
    const early = raid.players.slice(0, 6).map(send);
    await early[0];
    const closing = live(raid.host, 'AdvanceRoom', { roomId: raid.id, step });
    const taken = (await Promise.all([...early, ...raid.players.slice(6).map(send)])).filter(Boolean).length;
    expect([(await closing).raid.reveal.rightCount, (await stored(raid)).length]).toEqual([taken, taken]);
  });

  test.each([30, null])(
    'takes what is cast in the last call, and then closes, with %s seconds',
    async (questionSeconds) => {
      const raid = await raidOf(server, { players: 3, questionSeconds });
      const { step } = await advance(raid);
      const call = () => live(raid.host, 'AdvanceRoom', { roomId: raid.id, step, lastCall: true });
      await call();
      expect(await roomOf(raid.players[0], raid)).toMatchObject({ phase: 'ASKING', remainingMs: 0 });
      await wait(raid, 1_000);
      await cast(raid, raid.players[0], true);
      // A second press gives no more time.
      expect((await call()).raid.reveal).toBeNull();
      expect((await wait(raid, 600)).raid.reveal).toMatchObject({ rightCount: 1, countedCount: 3 });
    },
  );

  test.each([
    [
      [9, 8, 10, 3],
      [3, 8],
    ],
    [[10, 9], [9]],
  ])('with %j of ten right, takes those with %j for the most missed', async (rights, missed) => {
    const raid = await raidOf(server, { players: 10, questions: numbered(rights.length) });
    for (const right of rights)
      await playRound(
        raid,
        raid.players.map((_, place) => place < right),
      );
    const { mostMissed } = (await live(raid.host, 'EndRoom', { roomId: raid.id })).raid.ending;
    expect(mostMissed.map(({ rightCount }) => rightCount)).toEqual(missed);
  });

  test('asks a test that has just been imported in its own order', async () => {
    const host = await teacherOf(server);
    const { subjectId, importId, questionIds } = await importQuestions(host, numbered(8));
    const { id } = await hostRaid(host, { subjectIds: [subjectId], importId });
    const [{ deck }] = await server.db.query('SELECT deck FROM rooms WHERE id = $1', [id]);
    expect(deck.map(({ questionId }) => questionId)).toEqual(questionIds);
  });

  test('plays on after its subject is deleted, and says why it cannot be played again', async () => {
    const raid = await raidOf(server);
    await raid.host.graphql(`mutation { deleteSubject(id: "${raid.subjectId}") }`);
    expect((await playRound(raid, [true, false])).raid.reveal.rightCount).toBe(1);
    await live(raid.host, 'EndRoom', { roomId: raid.id });
    expect(await reasonOf(live(raid.host, 'HostAgain', { roomId: raid.id }))).toBe('ROOM_DECK_GONE');
  });

  test('takes a press for a step that has passed as no press', async () => {
    const raid = await raidOf(server);
    const presses = await Promise.all(
      [0, 0, 0].map((step) => live(raid.host, 'AdvanceRoom', { roomId: raid.id, step })),
    );
    expect(presses.map(({ phase, step }) => [phase, step])).toEqual(Array(3).fill(['ASKING', 1]));
  });

  test('charges a power with three right answers, which doubles a right one', async () => {
    const raid = await raidOf(server, { questions: numbered(10) });
    await playRound(raid, [true, true]);
    await playRound(raid, [true, true]);
    await advance(raid);
    expect(await reasonOf(cast(raid, raid.players[0], true, 'MEND'))).toBe('POWER_NOT_CHARGED');
    for (const player of raid.players) await cast(raid, player, true);
    await advance(raid);
    await cast(raid, raid.players[0], true, 'DOUBLE_STRIKE');
    const { raid: after } = await cast(raid, raid.players[1], false, 'MEND');
    expect(after).toMatchObject({ myCharge: 0, reveal: { damage: 300, strikeCount: 1, mended: 0 } });
  });

  test('ends with the keys of the most missed as their reveals showed them', async () => {
    const height = { kind: 'NUMBER', text: 'How tall?', rightAnswers: ['150'], unit: 'cm' };
    const raid = await raidOf(server, { questions: [height, ORGANS, WATER_CYCLE, FROG] });
    for (let round = 0; round < 4; round++) await playRound(raid, [false, false]);
    const { mostMissed } = (await live(raid.host, 'EndRoom', { roomId: raid.id })).raid.ending;
    expect(mostMissed.map(({ formattedRightAnswers }) => formattedRightAnswers)).toEqual([
      ['150 cm'],
      ORGANS.pairs.map(({ left, right }) => `${left} → ${right}`),
      ['evaporate', 'condenses', 'rain'],
      FROG.rightAnswers,
    ]);
  });

  test('skips a question at no cost', async () => {
    const raid = await raidOf(server);
    const { step } = await advance(raid);
    const { raid: after } = await live(raid.host, 'SkipRaidQuestion', { roomId: raid.id, step });
    expect(after).toMatchObject({ round: 2, bossHealth: 420, bossMaxHealth: 420, shield: 100 });
  });

  test('draws the questions of marked work that is not due last', async () => {
    const work = await markedWork(server, { questions: numbered(3, 'Exam') });
    const other = await importQuestions(
      work.teacher,
      numbered(3).map((one) => ({ ...one, subject: 'Other' })),
    );
    const { id } = await hostRaid(work.teacher, {
      subjectIds: [work.subjectId, other.subjectId],
      questionCount: 3,
    });
    const [{ deck }] = await server.db.query('SELECT deck FROM rooms WHERE id = $1', [id]);
    expect(deck.map(({ questionId }) => questionId).sort()).toEqual(other.questionIds.sort());
  });
});

describe('a round closes', () => {
  test('when its time is up, which a pause puts off', async () => {
    const raid = await raidOf(server, { questionSeconds: 10 });
    await advance(raid);
    await wait(raid, 4_000);
    await changeRoom(raid, { isPaused: true });
    expect(await wait(raid, 15_000)).toMatchObject({ phase: 'ASKING', isPaused: true, remainingMs: 6_000 });
    await changeRoom(raid, { isPaused: false });
    expect((await wait(raid, 6_000)).phase).toBe('ASKING');
    expect((await wait(raid, 1_000)).phase).toBe('REVEALED');
    expect((await roomOf(raid.players[0], raid)).raid.myResult.verdict).toBe('TIMED_OUT');
  });

  test('only after a pupil’s extra time, which the others do not get', async () => {
    const { id, teacher, pupils } = await classOf(server, { pupils: 2 });
    await server.db.query(`UPDATE class_members SET time_allowance = 'DOUBLE' WHERE player_id = $1`, [
      pupils[0].account.id,
    ]);
    const raid = await raidOf(server, { host: teacher, players: pupils, classId: id, questionSeconds: 10 });
    await advance(raid);
    expect(await wait(raid, 15_000)).toMatchObject({ phase: 'ASKING', remainingMs: 0 });
    expect(await roomOf(pupils[0], raid)).toMatchObject({ totalMs: 20_000, remainingMs: 5_000 });
    expect(await reasonOf(cast(raid, pupils[1], true))).toBe('ROUND_CLOSED');
    expect((await cast(raid, pupils[0], true)).phase).toBe('REVEALED');
  });

  test('without a leaver, and neither they nor a late joiner tilt it', async () => {
    const raid = await raidOf(server, { questionSeconds: null });
    await advance(raid);
    await cast(raid, raid.players[0], true);
    const after = await wait(raid, 25_000, raid.players.slice(0, 1));
    expect(after.raid.reveal).toMatchObject({ countedCount: 1, damage: 300, blow: 0 });
    await advance(raid);
    await joinRoom(await guestOf(server), raid.code);
    await cast(raid, raid.players[0], true);
    expect((await advance(raid)).raid.reveal).toMatchObject({ countedCount: 1, damage: 300 });
    expect((await roomOf(raid.players[1], raid)).me.isAway).toBe(false);
  });

  test('and the next opens by itself, if the host chose so', async () => {
    const raid = await raidOf(server, { advancesItself: true });
    const { totalMs } = await playRound(raid, [true, true]);
    expect((await wait(raid, totalMs - 1)).phase).toBe('REVEALED');
    expect(await wait(raid, 1)).toMatchObject({ phase: 'ASKING', raid: { round: 2 } });
  });
});

describe('a room', () => {
  test('says why it lets someone not in, and always takes back its own', async () => {
    const raid = await raidOf(server, { players: 1 });
    const guest = await guestOf(server);
    await changeRoom(raid, { allowsGuests: false });
    expect(await reasonOf(joinRoom(guest, raid.code))).toBe('ROOM_NEEDS_ACCOUNT');
    await changeRoom(raid, { isLocked: true });
    expect(await reasonOf(joinRoom(guest, raid.code))).toBe('ROOM_LOCKED');
    expect(await joinRoom(raid.players[0], raid.code.toLowerCase().split('').join(' '))).toEqual({
      id: raid.id,
    });
    await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 1 });
    expect(await reasonOf(joinRoom(raid.players[0], raid.code))).toBe('REMOVED_FROM_ROOM');
    expect(await reasonOf(roomOf(guest, raid))).toBe('NOT_FOUND');
    expect(await reasonOf(live(await teacherOf(server), 'EndRoom', { roomId: raid.id }))).toBe('NOT_FOUND');
  });

  test('is full at 250', async () => {
    const raid = await raidOf(server, { players: 0 });
    await server.db.query(
      `WITH made AS (INSERT INTO players (name, name_key, is_guest, created_at) SELECT 'Mage', 'mage', true, now() FROM generate_series(1, 250) RETURNING id)
       INSERT INTO seats SELECT $1, id, row_number() OVER (), null, 1, '{}', false, false, now() FROM made`,
      [raid.id],
    );
    await server.db.query('UPDATE rooms SET version = version + 1 WHERE id = $1', [raid.id]);
    expect(await reasonOf(joinRoom(await guestOf(server), raid.code))).toBe('ROOM_FULL');
  });

  test('tells namesakes apart, fills teams evenly, and can hide every name', async () => {
    const players = [
      await guestOf(server, 'Mina'),
      await guestOf(server, 'Mina'),
      await guestOf(server, 'Hugo'),
    ];
    const raid = await raidOf(server, { players, teamCount: 2 });
    expect((await roomOf(raid.host, raid)).players).toMatchObject([
      { name: 'Mina', team: 1 },
      { name: 'Mina 2', team: 2 },
      { name: 'Hugo', team: 1 },
    ]);
    // A team of one has no share, which would be that pupil's verdict.
    expect((await playRound(raid, [true, true, false])).raid.teams.map(({ share }) => share)).toEqual([
      0.5,
      null,
    ]);
    expect(JSON.stringify(await changeRoom(raid, { generatesNames: true }))).not.toMatch(/Mina|Hugo/);
  });

  test('is told from a class by its code, until it is abandoned', async () => {
    const [raid, group] = [await raidOf(server), await classOf(server)];
    const door = async (code) =>
      (
        await new TestPlayer(server).graphql(
          'query ($code: String!) { roomAtCode(code: $code) { game allowsGuests } }',
          { code },
        )
      ).roomAtCode;
    expect([await door(raid.code), await door(group.code)]).toEqual([
      { game: 'RAID', allowsGuests: true },
      null,
    ]);
    server.clock.advance(2 * 3_600_000 + 1);
    expect(await reasonOf(door(raid.code))).toBe('ROOM_CODE_UNKNOWN');
    expect((await roomOf(raid.host, raid)).phase).toBe('ENDED');
  });

  test('that is ended early lands the spells already cast, and can be played again', async () => {
    const raid = await raidOf(server);
    await advance(raid);
    await cast(raid, raid.players[0], true);
    const { raid: end } = await live(raid.host, 'EndRoom', { roomId: raid.id });
    expect(end).toMatchObject({
      bossHealth: 480,
      outcome: 'LOST',
      ending: { isCutShort: true, playedCount: 1 },
    });
    const again = await live(raid.host, 'HostAgain', { roomId: raid.id });
    expect(await live(raid.host, 'HostAgain', { roomId: raid.id })).toEqual(again);
    expect(await joinRoom(raid.players[1], (await roomOf(raid.players[1], raid)).nextCode)).toEqual({
      id: again.id,
    });
  });
});

describe('a raid’s records', () => {
  test('show in its class’s report to a co-teacher, though the subject is closed to free play', async () => {
    const { id, teacher, pupils } = await classOf(server, { pupils: 1 });
    const colleague = await teacherOf(server);
    await addTeacher(teacher, id, colleague);
    const raid = await raidOf(server, { host: teacher, players: pupils, classId: id });
    await server.db.query('UPDATE subjects SET in_free_play = false WHERE id = $1', [raid.subjectId]);
    await playRound(raid, [true]);
    const { classReport } = await colleague.graphql(`{ classReport(classId: "${id}") { subjects { id } } }`);
    expect(classReport.subjects).toEqual([{ id: raid.subjectId }]);
  });

  test('outlast the clean-up, guests and all, unless nobody played', async () => {
    const [played, empty] = [await raidOf(server), await raidOf(server)];
    await playRound(played, [true, false]);
    server.clock.advance(31 * 86_400_000);
    await cleanUp(server);
    const rows = await server.db.query('SELECT room_id AS id FROM seats WHERE room_id = ANY($1::uuid[])', [
      [played.id, empty.id],
    ]);
    expect(rows).toEqual([{ id: played.id }, { id: played.id }]);
    expect(await server.db.query('SELECT FROM rooms WHERE id = $1', [empty.id])).toEqual([]);
  });
});
