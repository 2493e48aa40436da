import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import * as Admin from '../../game/net/generated/admin.ts';
import { ABANDONED_AFTER_MS } from '../../rules/live/room.ts';
import { adminOf } from '../support/admin.ts';
import { addTeacher, classOf, share, teacherOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { importQuestions, markedWork, numbered } from '../support/marked-work.ts';
import { playedRaid } from '../support/played-raid.ts';
import { failureOf, guestOf } from '../support/player.ts';
import { advance, cast, hostRaid, joinRoom, live, playRound, raidOf, roomOf } from '../support/rooms.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

const send = (caller, name, variables) => ask(caller, String(Admin[`${name}Document`]), variables);
const resultsOf = ({ host, id }, caller = host) => send(caller, 'RoomResults', { id });
const listOf = (caller, more) => send(caller, 'Rooms', { onlyHosting: false, first: 25, offset: 0, ...more });
const end = ({ host, id }) => live(host, 'EndRoom', { roomId: id });
const sheetOf = async ({ host, id }, locale = 'EN', format = 'CSV') => {
  const { fileName, base64 } = await send(host, 'ExportRoom', { id, format, locale });
  return { fileName, bytes: Buffer.from(base64, 'base64') };
};

const LETTERS = { RIGHT: 'R', WRONG: 'W', NO_ANSWER: '0', NOT_THERE: '-', null: '.' };
const gridOf = ({ people, raid }) =>
  people.map(({ id, name, attendance, isGuest }) => {
    const row = raid.rows.find(({ playerId }) => playerId === id);
    const cells = row && [
      row.cells.map(({ state }) => LETTERS[state]).join(''),
      `${row.rightCount}/${row.askedCount}+${row.comebackRightCount}/${row.comebackCount}`,
    ];
    return [name, isGuest && 'guest', attendance, ...(cells ?? [])].filter(Boolean).join(' ');
  });

describe("a raid's results", () => {
  test('show everyone by their real name in each round, as the page and as a sheet', async () => {
    const raid = await playedRaid(server, { generatesNames: true });
    server.clock.advance(1000);
    await (
      await classOf(server, { pupils: 1 })
    ).pupils[0].graphql(`mutation { joinClass(code: "${raid.group.code}") { id } }`);
    const results = await resultsOf(raid);
    expect(gridOf(results)).toEqual([
      '=Troll guest REMOVED W-.-- 0/1+0/0',
      'Zoe Abad PLAYED RRRRR 3/3+1/1',
      'Ana Éboli PLAYED RW.0R 1/3+1/1',
      'Ben Ferrer PLAYED RW.RW 2/3+0/1',
      'Gus guest PLAYED --.RR 1/1+1/1',
      'Dan Moll ABSENT',
    ]);
    expect(
      results.raid.rounds.map((round) => [
        round.state,
        round.firstNumber,
        round.rightCount,
        round.countedCount,
      ]),
    ).toEqual([
      ['REVEALED', null, 3, 4],
      ['REVEALED', null, 1, 3],
      ['SKIPPED', null, 0, 0],
      ['REVEALED', null, 3, 4],
      ['REVEALED', 2, 3, 4],
    ]);
    expect(results.raid.rounds[1].question.firstAnswers).toContainEqual(
      expect.objectContaining({ formattedText: 'right 1', isRight: true, count: 1 }),
    );
    const shown = (await roomOf(raid.host, raid)).raid.ending.mostMissed.map(({ questionId }) => questionId);
    expect(results.raid.mostMissed.map((number) => raid.questionIds[number - 1])).toEqual(shown);
    expect(results).toMatchObject({
      classId: raid.group.id,
      room: { phase: 'ENDED', code: null, playerCount: 4, raid: { playedCount: 3, rightShare: 7 / 11 } },
    });

    const { fileName, bytes } = await sheetOf(raid);
    expect(fileName).toMatch(/^raid-7B-Exam-\d{4}-\d\d-\d\d\.csv$/);
    const rows = parse(bytes, { bom: true, columns: true });
    expect(rows.map((row) => [row.Name, row.Guest, row.Attendance, row.Right, row['Question 4']])).toEqual([
      ['Zoe Abad', '', 'Played', '3', 'Right'],
      ['Ana Éboli', '', 'Played', '1', 'No answer'],
      ['Ben Ferrer', '', 'Played', '2', 'Right'],
      ['Gus', 'Yes', 'Played', '1', 'Right'],
      ["'=Troll", 'Yes', 'Removed', '0', 'Was not there'],
      ['Dan Moll', '', 'Absent', '', ''],
    ]);
    expect(rows[0]).toMatchObject({
      'Question 3 (skipped)': 'Right',
      'Question 5 (second chance at 2): Question 1?': 'right 1',
    });
    expect(String((await sheetOf(raid, 'CA')).bytes)).toContain('Convidat;Assistència');
    expect(String((await sheetOf(raid, 'ES', 'XLSX')).bytes)).toMatch(/^PK/);
  });

  test('hold nothing of a question while it is open, even when it has come back', async () => {
    const raid = await raidOf(server, { questions: numbered(2) });
    const everything = async () =>
      JSON.stringify(await resultsOf(raid)) + String((await sheetOf(raid)).bytes);
    await playRound(raid, [false, false]);
    await advance(raid);
    const before = await everything();
    await cast(raid, raid.players[0], true);
    expect(await everything()).toBe(before);
    expect(before).toContain('right 0');
    expect(before).not.toMatch(/right 1|Question 1\?/);

    await advance(raid);
    await advance(raid);
    expect((await resultsOf(raid)).raid.rounds.at(-1)).toMatchObject({ state: 'OPEN', firstNumber: 1 });
    expect(await everything()).not.toMatch(/right 0|Question 0\?/);
    await advance(raid);
    expect(await everything()).toContain('right 0');
  });

  test('name the class that most players are from, when none was invited', async () => {
    const group = await classOf(server, { pupils: 2 });
    await classOf(server, { teacher: group.teacher });
    const raid = await raidOf(server, { host: group.teacher, players: [await guestOf(server)] });
    expect((await resultsOf(raid)).classId).toBeNull();
    await joinRoom(group.pupils[0], raid.code);
    expect(await resultsOf(raid)).toMatchObject({ classId: group.id, people: { length: 2 } });
  });
});

describe("a teacher's rooms", () => {
  test("are their own and their classes', open ones first, and an abandoned one has ended", async () => {
    const { id: classId, teacher } = await classOf(server);
    const [colleague, stranger] = [await teacherOf(server), await teacherOf(server)];
    await addTeacher(teacher, classId, colleague);
    const ids = [];
    for (const [host, input] of [[teacher], [colleague, { classId }], [teacher], [colleague]]) {
      server.clock.advance(1000);
      ids.push((await raidOf(server, { host, players: 0, ...input })).id);
    }
    await end({ host: teacher, id: ids[2] });
    const placesOf = async (caller, more) =>
      (await listOf(caller, more)).rooms.map(({ id }) => ids.indexOf(id));
    expect(await placesOf(teacher)).toEqual([0, 1, 2]);
    expect(await placesOf(teacher, { onlyHosting: true })).toEqual([0]);
    expect(await listOf(teacher, { first: 1, offset: 1 })).toMatchObject({
      total: 3,
      rooms: [{ id: ids[1], isHost: false, hostName: colleague.account.name }],
    });
    expect(await listOf(stranger)).toEqual({ total: 0, rooms: [] });
    for (const id of [ids[3], 'nonsense'])
      expect(await failureOf(resultsOf({ id }, teacher))).toMatchObject({ reason: 'NOT_FOUND' });
    expect((await resultsOf({ id: ids[3] }, await adminOf(server))).room.isHost).toBe(false);

    server.clock.advance(ABANDONED_AFTER_MS + 1);
    expect((await listOf(teacher)).rooms.map(({ phase, code }) => [phase, code])).toEqual(
      Array(3).fill(['ENDED', null]),
    );
  });

  test('can be deleted, which leaves pupils their answers', async () => {
    const { id: classId, teacher, pupils } = await classOf(server, { pupils: 1 });
    const colleague = await teacherOf(server);
    await addTeacher(teacher, classId, colleague);
    const raid = await raidOf(server, { host: teacher, players: pupils, classId });
    await playRound(raid, [true]);
    const remove = () => send(colleague, 'DeleteRoom', { id: raid.id });
    expect(await failureOf(remove())).toMatchObject({ reason: 'INVALID_VALUE' });
    await end(raid);
    await ask(teacher, `mutation { archiveClass(id: "${classId}") { id } }`);
    expect(await failureOf(remove())).toMatchObject({ reason: 'CLASS_ARCHIVED' });
    await ask(teacher, `mutation { restoreClass(id: "${classId}") { id } }`);
    await remove();
    for (const gone of [() => resultsOf(raid), () => roomOf(pupils[0], raid), remove])
      expect(await failureOf(gone())).toMatchObject({ reason: 'NOT_FOUND' });
    expect(await server.db.query('SELECT verdict FROM answers WHERE source_id = $1', [raid.id])).toEqual([
      { verdict: 'RIGHT' },
    ]);
  });
});

describe("a raid's choice of questions", () => {
  const deckOf = async (host, input) => {
    const { id } = await hostRaid(host, input);
    const [{ deck }] = await server.db.query('SELECT deck FROM rooms WHERE id = $1', [id]);
    return deck.map(({ questionId }) => questionId).sort();
  };

  test('tells of marked work that is not due, which a draw takes last', async () => {
    const group = await classOf(server, { name: '8A' });
    const { teacher } = group;
    const { subjectId, questionIds } = await importQuestions(teacher, numbered(6));
    const work = { title: 'Quiz', mode: 'ONCE_EACH', goal: null, subjectIds: [] };
    await assign(server, group, { ...work, questionIds: questionIds.slice(0, 4) });
    const subjectIds = [subjectId];
    expect(await send(teacher, 'RaidChoice', { subjectIds })).toEqual({
      ...{ questionCount: 6, markedCount: 4 },
      markedWork: [{ title: 'Quiz', className: '8A' }],
    });
    expect(
      await send(teacher, 'RaidChoice', { subjectIds: [], questionIds: questionIds.slice(3) }),
    ).toMatchObject({ questionCount: 3, markedCount: 1 });
    expect(await deckOf(teacher, { subjectIds, questionCount: 2 })).toEqual(questionIds.slice(4).sort());

    const colleague = await teacherOf(server);
    await share(teacher, subjectId, [[colleague, false]]);
    expect(await send(colleague, 'RaidChoice', { subjectIds })).toMatchObject({
      markedCount: 4,
      markedWork: [],
    });
  });

  test('counts work until every extension is over, with what it gains before anyone begins', async () => {
    const { id, teacher, pupils, subjectId } = await markedWork(server, { questions: numbered(1) });
    const marked = async () => (await send(teacher, 'RaidChoice', { subjectIds: [subjectId] })).markedCount;
    await server.db.query('UPDATE assignments SET due_at = $2 WHERE id = $1', [
      id,
      new Date(server.clock.now() - 1),
    ]);
    expect(await marked()).toBe(0);
    const dueAt = new Date(server.clock.now() + 60_000);
    await send(teacher, 'ExtendAssignment', { id, pupilId: pupils[0].account.id, dueAt });
    expect(await marked()).toBe(1);
    await importQuestions(teacher, numbered(2, 'Later'));
    expect(await marked()).toBe(3);
  });

  test('can be what one import added to a subject', async () => {
    const teacher = await teacherOf(server);
    await importQuestions(teacher, numbered(3));
    const { subjectId, importId, questionIds } = await importQuestions(teacher, numbered(2, 'Later'));
    expect(questionIds).toHaveLength(5);
    expect(await deckOf(teacher, { subjectIds: [subjectId], importId })).toEqual(questionIds.slice(3).sort());
    expect(await failureOf(deckOf(teacher, { subjectIds: [subjectId], importId: 'nonsense' }))).toMatchObject(
      {
        field: 'importId',
      },
    );
  });
});
