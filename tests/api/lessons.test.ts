import { describe, expect, jest, test } from '@jest/globals';
import { LONGEST_PAUSE_MS, RESUME_DELAY_MS, unpausedMs } from '../../rules/lessons/pauses.ts';
import { winningScore } from '../../rules/mastermind/game.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { assign, DAY_MS, pause, resume, startAssigned } from '../support/lessons.ts';
import { seedSubject } from '../support/one-question.ts';
import { failureOf, playerInBattle } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const wait = (ms) => server.clock.advance(ms);

const tasksOf = async (pupil) =>
  (await pupil.graphql('{ myLessons { tasks { done isLate } } }')).myLessons[0].tasks;
const update = (teacher, id, input) =>
  teacher.graphql(
    'mutation ($id: ID!, $input: AssignmentInput!) { updateAssignment(id: $id, input: $input) { completedCount lateCount } }',
    { id, input },
  );
const remove = (teacher, id) => teacher.graphql('mutation ($id: ID!) { deleteAssignment(id: $id) }', { id });
const live = async ({ id, teacher }) =>
  (
    await teacher.graphql(
      'query ($id: ID!) { liveLesson(classId: $id) { assignment { title } pupils { name done } } }',
      { id },
    )
  ).liveLesson;
const allow = (pupil, timeAllowance, speedBonus = true) =>
  server.db.query('UPDATE class_members SET time_allowance = $2, speed_bonus = $3 WHERE player_id = $1', [
    pupil.account.id,
    timeAllowance,
    speedBonus,
  ]);
const startRun = async (pupil, id) =>
  (
    await pupil.graphql(
      'mutation ($id: ID!) { run: startAssignedTyping(assignmentId: $id) { id startsInMs phrase { id text } } }',
      { id },
    )
  ).run;
const startBoard = async (pupil, id) =>
  (
    await pupil.graphql('mutation ($id: ID!) { board: startAssignedMastermind(assignmentId: $id) { id } }', {
      id,
    })
  ).board;

async function type(pupil, run, { isSloppy = false, meanwhile = () => {} } = {}) {
  wait(run.startsInMs + 300);
  const leftAt = server.clock.now();
  await meanwhile();
  const awayMs = server.clock.now() - leftAt;
  const keystrokes = [...run.phrase.text].map((letter, index) => ({
    character: isSloppy && index % 2 ? '#' : letter,
    atMs: (index + 1) * 300 + (index > 0 ? awayMs : 0),
  }));
  wait(keystrokes.length * 300 - 300);
  await pupil.send('finishTyping', { runId: run.id, keystrokes });
  return keystrokes.length * 300;
}

async function crack(pupil, { id }) {
  const [{ secret }] = await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [id]);
  return pupil.send('guessMastermind', { gameId: id, row: 0, guess: secret });
}

async function pauseFor(group, ms) {
  await pause(group);
  wait(ms);
  wait(await resume(group));
}

describe('an assignment', () => {
  test('counts right answers over lost battles, and late ones as late', async () => {
    const group = await classOf(server, { pupils: ['Bru', 'Àlex'] });
    const [late, early] = group.pupils;
    const { id, input } = await assign(server, group);
    for (const pupil of group.pupils) {
      await startAssigned(pupil, id);
      await pupil.answerRight();
      await pupil.answerWrong();
    }
    await early.answerRight();
    await early.answerRight();
    await late.play('GIVE_UP');
    expect((await live(group)).pupils).toEqual([
      { name: 'Àlex', done: 2 },
      { name: 'Bru', done: 1 },
    ]);

    wait(DAY_MS / 4);
    const dueAt = new Date(server.clock.now() - 1).toISOString();
    await update(group.teacher, id, { ...input, dueAt });
    await startAssigned(late, id);
    await late.answerRight();
    expect(await tasksOf(late)).toEqual([{ done: 2, isLate: true }]);
    expect(await tasksOf(early)).toEqual([{ done: 2, isLate: false }]);
    expect((await update(group.teacher, id, { ...input, dueAt })).updateAssignment).toEqual({
      completedCount: 2,
      lateCount: 1,
    });
    expect((await update(group.teacher, id, { ...input, goal: 3 })).updateAssignment).toEqual({
      completedCount: 1,
      lateCount: 0,
    });
  });

  test('has a battle of its own, which outlives its subjects and the assignment itself, though no new one can start', async () => {
    const group = await classOf(server, { pupils: 1 });
    const [pupil] = group.pupils;
    const subjectId = await seedSubject(server, { kind: 'NUMBER', text: '7 × 8', rightAnswers: ['56'] });
    const first = await assign(server, group, { subjectIds: [subjectId] });
    const second = await assign(server, group, { subjectIds: [subjectId], title: 'Tuesday' });
    const own = await pupil.startBattle();
    const [battle, twin] = await Promise.all([
      startAssigned(pupil, first.id),
      startAssigned(pupil, first.id),
    ]);
    expect(battle).toMatchObject({ id: twin.id, level: 'EASY', scroll: { text: '7 × 8' } });
    expect((await pupil.send('battle')).id).toBe(own.id);

    await server.db.query('DELETE FROM questions WHERE subject_id = $1', [subjectId]);
    await server.db.query('DELETE FROM subjects WHERE id = $1', [subjectId]);
    await update(group.teacher, second.id, { ...second.input, goal: 5 });
    expect(own.id).not.toBe(battle.id);
    expect(await failureOf(startAssigned(pupil, second.id))).toMatchObject({ reason: 'WORK_GONE' });
    await remove(group.teacher, first.id);
    expect((await startAssigned(pupil, first.id)).id).toBe(battle.id);
    expect(await tasksOf(pupil)).toHaveLength(1);
  });

  test('takes its phrases in turn, counts accurate ones, and takes no others when they are deleted', async () => {
    const group = await classOf(server, { pupils: 1 });
    const [pupil] = group.pupils;
    const phraseIds = (await server.db.query('SELECT id FROM phrases ORDER BY text LIMIT 2')).map(
      ({ id }) => id,
    );
    const { id } = await assign(server, group, { game: 'TYPING', phraseIds });
    const typed = [];
    for (const isSloppy of [true, false]) {
      const run = await startRun(pupil, id);
      typed.push(run.phrase.id);
      await type(pupil, run, { isSloppy });
    }
    expect(typed.sort()).toEqual([...phraseIds].sort());
    expect(await tasksOf(pupil)).toMatchObject([{ done: 1 }]);
    await server.db.query('DELETE FROM phrases WHERE id = ANY($1)', [phraseIds]);
    expect(await failureOf(startRun(pupil, id))).toMatchObject({ reason: 'WORK_GONE' });
    expect(await tasksOf(pupil)).toMatchObject([{ done: 1 }]);
  });

  test('is made once, and refuses bad input by its field', async () => {
    const group = await classOf(server);
    const [one, other] = await Promise.all([assign(server, group), assign(server, group)]);
    expect(one.id).toBe(other.id);
    for (const [field, fields] of [
      ['title', { title: ' ' }],
      ['title', { title: 'a\0' }],
      ['goal', { goal: 0 }],
      ...['soon', 7, '2030-02-30T10:00:00Z'].map((dueAt) => ['dueAt', { dueAt }]),
      ...[[], ['x']].map((subjectIds) => ['subjectIds', { subjectIds }]),
      ['phraseIds', { game: 'TYPING', phraseIds: ['x'] }],
    ])
      expect(await failureOf(assign(server, group, fields))).toMatchObject({ field });
  });

  test('is out of reach of other teachers and their pupils', async () => {
    const group = await classOf(server);
    const { id, input } = await assign(server, group);
    const [teacher, outsider] = [await teacherOf(server), await playerInBattle(server)];
    const theirs = { id: group.id, teacher };
    const subjectId = await seedSubject(server, { kind: 'NUMBER', text: '1 + 1', rightAnswers: ['2'] });
    await server.db.query('UPDATE subjects SET owner_id = $2 WHERE id = $1', [subjectId, teacher.account.id]);
    expect(await failureOf(assign(server, group, { subjectIds: [subjectId] }))).toMatchObject({
      reason: 'UNKNOWN_SUBJECT',
    });
    for (const call of [
      () => assign(server, theirs),
      () => update(teacher, id, input),
      () => remove(teacher, id),
      () => live(theirs),
      () => pause(theirs),
      () => resume(theirs),
      () => teacher.graphql('query ($id: ID!) { assignments(classId: $id) { id } }', { id: group.id }),
      () => startAssigned(outsider, id),
    ])
      expect(await refusalOf(server, call)).toMatchObject({ reason: 'NOT_FOUND' });
  });
});

describe('a pause of the class', () => {
  async function inBattle() {
    const group = await classOf(server, { pupils: 1 });
    await group.pupils[0].startBattle();
    return [group, group.pupils[0]];
  }

  test('leaves out overlapping pauses once', () => {
    expect(
      unpausedMs(
        [
          { from: 4, until: 8 },
          { from: -5, until: 1 },
          { from: 2, until: 5 },
          { from: 20, until: 30 },
        ],
        0,
        10,
      ),
    ).toBe(3);
  });

  test('stops the clock as of the pause, twice over, and for that class alone', async () => {
    const [group, pupil] = await inBattle();
    const outsider = await playerInBattle(server);
    wait(4_000);
    await pauseFor(group, 300_000);
    wait(3_000);
    await pauseFor(group, 60_000);
    expect((await pupil.save()).battle.scroll).toMatchObject({ remainingMs: 173_000, paused: false });
    expect((await pupil.answerRight()).battle.lastResult).toMatchObject({
      tookMs: 7_000,
      interrupted: false,
    });
    expect((await outsider.save()).battle.scroll.interrupted).toBe(true);
  });

  test('takes the actions that are on their way, and holds a scroll or a battle opened during it', async () => {
    const [group, pupil] = await inBattle();
    wait(2_000);
    await pause(group);
    wait(1_000);
    expect((await pupil.answerRight()).battle.lastResult).toMatchObject({ verdict: 'RIGHT', tookMs: 2_000 });
    await pupil.openSpell();
    const tab = pupil.anotherTab();
    await startAssigned(tab, (await assign(server, group)).id);
    wait(60_000);
    for (const each of [pupil, tab])
      expect((await each.save()).battle.scroll).toMatchObject({ remainingMs: 180_000, paused: false });
  });

  test.each([
    ['a hidden tab', (pupil) => pupil.play('PAUSE')],
    ['a reload', (pupil) => pupil.anotherTab().startBattle()],
    ['a closed laptop', () => {}],
  ])('makes %s free, though not one from before or after it', async (_what, leave) => {
    const [group, pupil] = await inBattle();
    wait(2_000);
    await pause(group);
    wait(60_000);
    await leave(pupil);
    wait((await resume(group)) + 60_000);
    expect((await pupil.startBattle()).scroll).toMatchObject({
      remainingMs: 178_000,
      paused: true,
      interrupted: false,
    });
    await pupil.play('RESUME');
    wait(16_000);
    await pauseFor(group, 1_000);
    expect((await pupil.save()).battle.scroll.interrupted).toBe(true);
  });

  test('is told to its games, and ends by itself', async () => {
    const [group, pupil] = await inBattle();
    const poll = async (id = group.id) => (await fetch(`${server.url}/class-pause?class=${id}`)).json();
    expect(await poll()).toBe(0);
    await pause(group);
    wait(1_000);
    expect([await pause(group), await poll(), await poll('another')]).toEqual([
      LONGEST_PAUSE_MS - 1_000,
      LONGEST_PAUSE_MS - 1_000,
      0,
    ]);
    expect([await resume(group), await pause(group)]).toEqual([RESUME_DELAY_MS, LONGEST_PAUSE_MS]);
    wait(LONGEST_PAUSE_MS + 5_000);
    expect([await poll(), await resume(group)]).toEqual([0, 0]);
    expect((await pupil.save()).battle.scroll).toMatchObject({ remainingMs: 175_000, interrupted: false });
  });

  test('costs a typing run and a board nothing', async () => {
    const group = await classOf(server, { pupils: 1 });
    const [pupil] = group.pupils;
    const run = await startRun(pupil, (await assign(server, group, { game: 'TYPING' })).id);
    const typedMs = await type(pupil, run, { meanwhile: () => pauseFor(group, 90_000) });
    expect(await server.db.query('SELECT duration_ms FROM typing_runs WHERE id = $1', [run.id])).toEqual([
      { duration_ms: typedMs },
    ]);

    const { id } = await assign(server, group, { game: 'MASTERMIND' });
    const board = await startBoard(pupil, id);
    wait(30_000);
    await pauseFor(group, 200_000);
    expect(await startBoard(pupil, id)).toEqual(board);
    expect((await crack(pupil, board)).score).toBe(winningScore('EASY', 1, 30_000));
    expect(await tasksOf(pupil)).toMatchObject([{ done: 1 }, { done: 1 }]);
  });

  test('is never looked up by a turn or a save', async () => {
    const [group, pupil] = await inBattle();
    await pause(group);
    const logged = jest.spyOn(server.db.logger, 'logQuery');
    await pupil.save();
    await pupil.answerRight();
    const queries = logged.mock.calls.map(([sql]) => sql).join('\n');
    logged.mockRestore();
    expect(queries).toMatch(/UPDATE battles/);
    expect(queries).not.toMatch(/(FROM|JOIN) "?(class|assignments)/);
  });
});

describe('an allowance', () => {
  test('lengthens the clock, of a battle under way too', async () => {
    const [pupil] = (await classOf(server, { pupils: 1 })).pupils;
    await allow(pupil, 'ONE_AND_A_HALF');
    expect((await pupil.startBattle()).scroll.remainingMs).toBe(270_000);
    await pupil.think(10_000);
    for (const [allowance, remainingMs] of [
      ['DOUBLE', 350_000],
      ['STANDARD', 170_000],
      ['UNLIMITED', null],
    ]) {
      await allow(pupil, allowance);
      await pupil.startBattle();
      expect((await pupil.save()).battle.scroll.remainingMs).toBe(remainingMs);
    }
  });
});

test("a class's ranking has only its pupils, and is for them and their teacher", async () => {
  const group = await classOf(server, { pupils: ['Quick', 'Steady'] });
  const outsider = await playerInBattle(server);
  for (const player of [...group.pupils, outsider]) {
    await player.startBattle();
    await player.answerRight();
    await player.play('GIVE_UP');
    await player.recordScore();
  }
  const board = async (caller) => {
    const { classRanking } = await caller.graphql(
      'query ($id: ID!) { classRanking(classId: $id, game: BATTLE) { scores { playerName points } } }',
      { id: group.id },
    );
    return Object.fromEntries(classRanking.scores.map(({ playerName, points }) => [playerName, points]));
  };
  const expected = Object.fromEntries(
    group.pupils.map(({ account, battle }) => [account.name, battle.score]),
  );
  expect(await board(group.pupils[0])).toEqual(expected);

  await group.teacher.graphql('mutation ($id: ID!) { showClassRanking(classId: $id, isShown: false) }', {
    id: group.id,
  });
  expect(await board(group.teacher)).toEqual(expected);
  for (const caller of [group.pupils[0], outsider, await teacherOf(server)])
    expect(await failureOf(board(caller))).toMatchObject({ reason: 'NOT_FOUND' });
});
