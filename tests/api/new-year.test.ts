import { beforeEach, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { knowing, markedWork, marksOf, numbered, playWork } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
beforeEach(async () => {
  for (const table of ['classes', 'ended_years']) await server.db.query(`DELETE FROM ${table}`);
});

const preview = (admin) =>
  ask(admin, '{ newYear { year classes { id name fate nextName } leavers { id className } } }');
const start = (admin, { year, classes, leavers }) =>
  ask(
    admin,
    `mutation ($year: String!, $moves: [ClassMoveInput!]!, $leaverIds: [ID!]!) {
       startNewYear(year: $year, moves: $moves, leaverIds: $leaverIds) { name classCount leaverCount } }`,
    {
      year,
      moves: classes.map(({ id, fate, nextName }) => ({ id, fate, nextName })),
      leaverIds: leavers.map(({ id }) => id),
    },
  );
const liveClasses = (admin) =>
  ask(admin, '{ classes { name isGroup teachers { id } pupils { id timeAllowance } } }');

/** Three groups, of which the last has a marked quiz and two pupils, and a teacher's class that gives one pupil more time. */
async function school() {
  const [first, second] = [
    await classOf(server, { name: '1r ESO A', pupils: 1 }),
    await classOf(server, { name: '2n ESO A' }),
  ];
  const work = await markedWork(server, { pupils: 2, mode: 'ONCE_EACH', questions: numbered(2) });
  await server.db.query(`UPDATE classes SET name = '4t ESO A' WHERE id = $1`, [work.group.id]);
  await server.db.query('UPDATE classes SET is_group = true');
  const maths = await classOf(server, { name: 'Maths 1r' });
  const [pupil] = first.pupils;
  await pupil.graphql(`mutation { joinClass(code: "${maths.code}") { id } }`);
  await maths.teacher.graphql(
    `mutation { updatePupil(classId: "${maths.id}", playerId: "${pupil.account.id}", timeAllowance: DOUBLE) { id } }`,
  );
  const colleague = await teacherOf(server);
  await server.db.query('INSERT INTO co_teachers VALUES ($1, $2, now())', [first.id, colleague.account.id]);
  const nextYear = [
    {
      name: '2n ESO A',
      isGroup: true,
      teachers: [first.teacher, colleague].map(({ account }) => ({ id: account.id })),
      pupils: [{ id: pupil.account.id, timeAllowance: 'DOUBLE' }],
    },
    { name: '3r ESO A', isGroup: true, teachers: [{ id: second.teacher.account.id }], pupils: [] },
  ];
  return { admin: await adminOf(server), work, nextYear };
}

test('groups move up once, however often it is clicked, and a leaver keeps their mark until erased', async () => {
  const { admin, work, nextYear } = await school();
  const [leaver, repeater] = work.pupils;
  await playWork(leaver, work.id, knowing(1));
  await leaver.startBattle();
  await leaver.answerRight();
  await leaver.play('GIVE_UP');
  await leaver.recordScore();
  const marks = await marksOf(work);
  expect(marks).toContain(5);
  const plan = await preview(admin);
  expect(plan.classes.map(({ name, fate }) => `${name} ${fate}`)).toEqual([
    '1r ESO A MOVE_UP',
    '2n ESO A MOVE_UP',
    '4t ESO A LEAVE',
    'Maths 1r ARCHIVE',
  ]);
  expect(plan.leavers).toHaveLength(2);
  // Only one who was offered as a leaver can be made one.
  plan.leavers = [leaver.account, nextYear[0].pupils[0]];

  const ended = { name: '2029–30', classCount: 4, leaverCount: 1 };
  expect(await Promise.all([start(admin, plan), start(admin, plan)])).toEqual([ended, ended]);
  expect(await liveClasses(admin)).toEqual(nextYear);
  const again = await preview(admin);
  expect(await refusalOf(server, () => start(admin, again))).toMatchObject({ reason: 'YEAR_ENDED' });
  expect(await refusalOf(server, () => start(admin, { ...plan, year: 'Other' }))).toMatchObject({
    reason: 'CLASSES_CHANGED',
  });

  expect([await leaver.send('me'), await repeater.send('me')]).toMatchObject([
    null,
    { id: repeater.account.id },
  ]);
  expect(await failureOf(leaver.login(leaver.account.name))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
  expect(await ask(admin, '{ rankingEntries { total } }')).toEqual({ total: 0 });
  expect(await marksOf(work)).toEqual(marks);
  expect(await ask(admin, 'mutation { eraseLeavers(year: "2029–30") }')).toBe(1);
  expect(await marksOf(work)).toEqual([null]);
});

test('a leaver who comes back is not erased', async () => {
  const { admin, work } = await school();
  await start(admin, await preview(admin));
  const { id, name } = work.pupils[0].account;
  await admin.graphql(`mutation { resetPlayerPassword(id: "${id}", password: "back once more") { id } }`);
  expect(await ask(admin, 'mutation { eraseLeavers(year: "2029–30") }')).toBe(1);
  expect(await work.pupils[0].login(name, { password: 'back once more' })).toMatchObject({ id });
});

test('a bad name is pointed at, and changes nothing', async () => {
  const { admin } = await school();
  const plan = await preview(admin);
  for (const [nextName, reason] of [
    [' ', 'NAME_EMPTY'],
    ['2n eso a', 'CLASS_NAME_TAKEN'],
  ]) {
    plan.classes[1].nextName = nextName;
    expect(await refusalOf(server, () => start(admin, plan))).toMatchObject({
      reason,
      field: `moves.${plan.classes[1].id}`,
    });
  }
});

test('one that is cut short is finished before another is offered', async () => {
  const { admin, nextYear } = await school();
  const plan = await preview(admin);
  await server.db.query(`ALTER TABLE classes ADD CONSTRAINT fault CHECK (name <> '3r ESO A')`);
  await expect(start(admin, plan)).rejects.toThrow();
  expect((await liveClasses(admin)).map(({ name }) => name)).toEqual([
    '2n ESO A',
    '2n ESO A',
    '4t ESO A',
    'Maths 1r',
  ]);
  await server.db.query('ALTER TABLE classes DROP CONSTRAINT fault');
  await preview(admin);
  expect(await liveClasses(admin)).toEqual(nextYear);
  expect(await start(admin, plan)).toMatchObject({ classCount: 4, leaverCount: 2 });
});

test("next year's sheet finds the groups that moved up, and brings a leaver back", async () => {
  const admin = await adminOf(server);
  const bring = (...rows) =>
    ask(admin, 'mutation ($list: String!) { importRoster(list: $list) { created moved cards { name } } }', {
      list: ['Nom,Cognoms,Grup,RALC', ...rows].join('\n'),
    });
  await bring('Iu,Mas,3r ESO A,1', 'Ona,Pi,4t ESO A,2', 'Pol,Vila,4t ESO A,3');
  expect(await start(admin, await preview(admin))).toMatchObject({ classCount: 2 });
  expect(await bring('Iu,Mas,4t ESO A,1', 'Ona,Pi,4t ESO A,2')).toMatchObject({
    created: 0,
    cards: [{ name: 'Ona Pi' }],
  });
  await admin.graphql('mutation { eraseLeavers(year: "2029–30") }');
  expect(await ask(admin, '{ classes { name pupils { name } } }')).toEqual([
    { name: '4t ESO A', pupils: [{ name: 'Iu Mas' }, { name: 'Ona Pi' }] },
  ]);
  expect(await ask(admin, '{ players(search: "Pol Vila") { total } }')).toEqual({ total: 0 });
});
