import { expect, test } from '@jest/globals';
import { buildSchema } from '../../api/schema.ts';
import { adminOf } from '../support/admin.ts';
import { addTeacher, classOf, teacherOf } from '../support/classroom.ts';
import { assign, DAY_MS, pause, startAssigned } from '../support/lessons.ts';
import { knowing, markedWork, marksOf, playWork, resultsOf } from '../support/marked-work.ts';
import { failureOf, PASSWORD } from '../support/player.ts';
import { callsWithIds } from '../support/schema-walk.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask, rowsOf, teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
const schema = buildSchema();
const archive = (teacher, id) => ask(teacher, `mutation { archiveClass(id: "${id}") { archivedYear } }`);
const restore = (teacher, id, more = '') =>
  ask(teacher, `mutation { restoreClass(id: "${id}" ${more}) { name archivedYear } }`);

test('no mutation that is given its ids changes an archived class, its pupils, its work or its marks', async () => {
  const world = await teacherWorld(server, 'Shelved', { isMarked: true });
  const { teacher, pupil, ids, code } = world;
  const admin = await adminOf(server);
  const coTeacher = await teacherOf(server);
  await addTeacher(teacher, ids.class, coTeacher);
  await archive(teacher, ids.class);
  // Its results pass to another teacher as a live class's do.
  const ALLOWED = ['restoreClass', 'handOverClass', 'addClassTeacher', 'removeClassTeacher'];
  const VALUES = {
    code,
    oldCode: code,
    password: PASSWORD,
    names: ['Newcomer'],
    level: 'EASY',
    fate: 'MOVE_UP',
    key: {},
  };
  const idsFor = (slot) => {
    const kind = Object.keys(ids).find((one) => slot.toLowerCase().replace('player', 'pupil').includes(one));
    return slot === 'clientId' ? [] : kind ? [ids[kind]] : [ids.class, ids.assignment];
  };
  const before = await rowsOf(server, world);
  const refused = new Set();
  for (const name of Object.keys(schema.getMutationType().getFields()).filter(
    (one) => !ALLOWED.includes(one),
  ))
    for (const { query, variables } of callsWithIds(schema, name, idsFor, VALUES)) {
      if (![ids.class, ids.assignment, code].some((id) => JSON.stringify(variables).includes(id))) continue;
      for (const caller of [teacher, coTeacher, admin, pupil])
        await caller.graphql(query, variables).catch(({ extensions }) => {
          expect({ name, code: extensions.code }).not.toEqual({ name, code: 'INTERNAL_SERVER_ERROR' });
          if (extensions.reason === 'CLASS_ARCHIVED') refused.add(name);
        });
    }
  const ofClass = (rows) =>
    rows.filter(
      (row) => [ids.class, ids.assignment].some((id) => row.includes(id)) || row.startsWith('players'),
    );
  expect(ofClass(await rowsOf(server, world))).toEqual(ofClass(before));
  // A call may change nothing only because its made-up input is bad, so whatever names a class must say why it refuses.
  const naming = Object.values(schema.getMutationType().getFields())
    .filter(
      ({ name, args }) => /Class$|Assignment/.test(name) || args.some((arg) => /^classIds?$/.test(arg.name)),
    )
    .map(({ name }) => name)
    .filter(
      (name) => ![...ALLOWED, 'archiveClass', 'createClass', 'joinClass', 'registerInClass'].includes(name),
    );
  expect([...refused]).toEqual(
    expect.arrayContaining([...naming, 'correctKey', 'leaveOutQuestion', 'startBattle']),
  );
  const stranger = await teacherOf(server);
  for (const call of [`deleteClass(id: "${ids.class}")`, `restoreClass(id: "${ids.class}") { id }`])
    expect(await failureOf(stranger.graphql(`mutation { ${call} }`))).toMatchObject({ reason: 'NOT_FOUND' });
});

test('every query that names it answers a teacher who is added later, and tells nothing to any other colleague', async () => {
  const { teacher, ids } = await teacherWorld(server, 'Stored', { isMarked: true });
  const [heir, colleague] = [await teacherOf(server), await teacherOf(server)];
  await addTeacher(teacher, (await classOf(server, { teacher })).id, colleague);
  server.clock.advance(1_000);
  await archive(teacher, ids.class);
  await addTeacher(teacher, ids.class, heir);
  const idsFor = (slot) => (/^pupil/.test(slot) ? [ids.pupil] : [ids.class, ids.assignment]);
  const replyTo = (caller, { query, variables }) =>
    caller.graphql(query, variables).then(JSON.stringify, ({ message }) => message);
  const read = new Set();
  for (const name of Object.keys(schema.getQueryType().getFields()))
    for (const call of callsWithIds(schema, name, idsFor, {})) {
      if (![ids.class, ids.assignment].some((id) => JSON.stringify(call.variables).includes(id))) continue;
      expect(`${name} ${await replyTo(colleague, call)}`).not.toMatch(/Stored|Report.*base64|Marks.*base64/);
      if ((await replyTo(heir, call)).includes('Stored')) read.add(name);
    }
  expect([...read]).toEqual(
    expect.arrayContaining(['class', 'assignments', 'assignmentResults', 'classReport', 'questionReport']),
  );
});

test('it leaves all that its pupils see and get, keeps its results, and comes back whole', async () => {
  const work = await markedWork(server, { pupils: 2, inFreePlay: true });
  const { teacher, group, subjectId, questionIds } = work;
  const [pupil, classmate] = work.pupils;
  await playWork(pupil, work.id, knowing(3), 4);
  await ask(
    teacher,
    `mutation { updatePupil(classId: "${group.id}", playerId: "${pupil.account.id}", timeAllowance: UNLIMITED) { id } }`,
  );
  const board = await assign(server, group, { game: 'MASTERMIND' });
  const game = await ask(
    classmate,
    `mutation { startAssignedMastermind(assignmentId: "${board.id}") { id } }`,
  );
  await pause(group);
  const results = await resultsOf(work);

  expect(await archive(teacher, group.id)).toEqual({ archivedYear: '2029–30' });
  server.clock.advance(10_000);
  expect(
    await pupil.graphql('{ myLessons { classId } myClasses { id } unfinished { step assignment } }'),
  ).toMatchObject({
    myLessons: [],
    myClasses: [],
    unfinished: expect.not.arrayContaining([expect.objectContaining({ step: 'PLAY' })]),
  });
  expect((await pupil.send('battle', { id: pupil.battle.id })).outcome).toBe('LOST');
  expect(
    await server.db.query('SELECT assignment_id FROM mastermind_games WHERE id = $1', [game.id]),
  ).toEqual([{ assignment_id: null }]);
  expect(await (await fetch(`${server.url}/class-pause?class=${group.id}`)).json()).toBe(0);
  for (const [reason, call] of [
    ['CLASS_ARCHIVED', () => startAssigned(pupil, work.id)],
    ['CLASS_ARCHIVED', () => pupil.graphql(`{ myTask(assignmentId: "${work.id}") { id } }`)],
    ['UNKNOWN_SUBJECT', () => pupil.startBattle({ subjectIds: [subjectId] })],
    ['CLASS_CODE_UNKNOWN', () => pupil.graphql(`{ classInvitation(code: "${group.code}") { name } }`)],
    [
      'NOT_FOUND',
      () => pupil.graphql(`{ classRanking(classId: "${group.id}", game: BATTLE) { scores { place } } }`),
    ],
  ])
    expect(await failureOf(call())).toMatchObject({ reason });
  const report = () => ask(teacher, `{ classReport(classId: "${group.id}") { overall { percent } } }`);
  const reported = await report();
  await pupil.startBattle();
  const [{ settings }] = await server.db.query('SELECT settings FROM battles WHERE id = $1', [
    pupil.battle.id,
  ]);
  expect(settings.untimed).toBeFalsy();
  await pupil.answerWrong();
  expect(await report()).toEqual(reported);

  expect(
    await teacher.graphql(
      '{ classes { id } dueAssignments { classId } archivedClasses { id year pupilCount } }',
    ),
  ).toEqual({
    classes: [],
    dueAssignments: [],
    archivedClasses: [{ id: group.id, year: '2029–30', pupilCount: 2 }],
  });
  await server.db.query(
    `UPDATE questions SET body = body || '{"rightAnswers": ["wrong 2"]}' WHERE id = ANY($1::uuid[])`,
    [questionIds],
  );
  expect(await resultsOf(work)).toEqual(results);

  await classOf(server, { teacher, name: group.name });
  expect(await refusalOf(server, () => restore(teacher, group.id))).toMatchObject({
    reason: 'CLASS_NAME_TAKEN',
  });
  expect(await restore(teacher, group.id, 'name: "Again"')).toEqual({ name: 'Again', archivedYear: null });
  expect(await marksOf(work)).toEqual(results.pupils.map(({ mark }) => mark));
  expect((await startAssigned(pupil, work.id)).outcome).toBe('PLAYING');
});

test('finished work leaves the Menu after a week, and is back when a question counts again', async () => {
  const work = await markedWork(server, { mode: 'ONCE_EACH', showsKeys: true, inFreePlay: true });
  const [pupil] = work.pupils;
  const leaveOut = (isLeftOut) =>
    work.teacher.graphql(
      `mutation { leaveOutQuestion(assignmentId: "${work.id}", questionId: "${work.questionIds[0]}", isLeftOut: ${isLeftOut}) { after } }`,
    );
  const tasks = async () => (await ask(pupil, '{ myLessons { tasks { done goal } } }'))[0].tasks;
  await startAssigned(pupil, work.id);
  await leaveOut(true);
  await playWork(pupil, work.id, knowing(10));
  expect(await tasks()).toEqual([{ done: 9, goal: 9 }]);
  server.clock.advance(9 * DAY_MS);
  for (const caller of [pupil, work.teacher]) await caller.login(caller.account.name);
  expect(await tasks()).toEqual([]);
  await leaveOut(false);
  expect(await tasks()).toEqual([{ done: 9, goal: 10 }]);
  await pupil.startBattle({ subjectIds: [work.subjectId] });
  const [{ off_limits: limits }] = await server.db.query('SELECT off_limits FROM battles WHERE id = $1', [
    pupil.battle.id,
  ]);
  expect(limits.keptBackIds).toEqual([work.questionIds[0]]);
});
