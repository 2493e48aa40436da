import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { addTeacher, classOf } from '../support/classroom.ts';
import { failureOf, TestPlayer } from '../support/player.ts';
import { schoolSheet } from '../support/roster.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server, 'Head')));
beforeEach(() => server.db.query(`DELETE FROM classes; DELETE FROM players WHERE role = 'PLAYER'`));

const IMPORT = `mutation ($list: String!, $choices: [RosterChoice!]! = [], $skipBadRows: Boolean! = false) {
  importRoster(list: $list, choices: $choices, skipBadRows: $skipBadRows) {
    created matched moved leftOut cards { playerId name password group classId } } }`;
const sheetOf = (...rows) => ['Nom,Cognoms,Grup,RALC', ...rows].join('\n');
const bring = (list, more) => ask(admin, IMPORT, { list, ...more });
const preview = (list) =>
  ask(
    admin,
    'query ($list: String!) { previewRoster(list: $list) { newGroups absent rows { outcome fault candidates { id } } } }',
    { list },
  );
const seats = async () =>
  (await ask(admin, '{ classes { name pupils { name } } }')).flatMap((one) =>
    one.pupils.map(({ name }) => `${one.name}: ${name}`),
  );
const refusal = async (call) => (await refusalOf(server, call)).reason;
const listed = (teacher, classId, name) =>
  ask(teacher, `mutation { addPupils(classId: "${classId}", names: ["${name}"], locale: EN) { playerId } }`);
const enrol = (teacher, classId, id) =>
  ask(teacher, `mutation { enrolPupils(classId: "${classId}", playerIds: ["${id}"]) }`);
const reset = (teacher, classId, id) =>
  ask(
    teacher,
    `mutation { resetPupilPasswords(classId: "${classId}", playerIds: ["${id}"], locale: EN) { playerId } }`,
  );

test('a card works without its accents and signs, unless another pupil’s name is then the same', async () => {
  const { cards } = await bring(sheetOf("Xènia,D'Angelo,1A,1", 'Núria,Peña,1B,2'));
  const [xenia, nuria] = cards;
  await listed(admin, xenia.classId, 'Núria Pena');
  const signIn = (name, { password }) => new TestPlayer(server).login(name, { password });
  const reasonFor = async (name, card) => (await failureOf(signIn(name, card))).reason;
  expect((await signIn('xenia d’angelo', xenia)).id).toBe(xenia.playerId);
  expect((await signIn('Núria Peña', nuria)).id).toBe(nuria.playerId);
  expect(await reasonFor('Nuria Peña', nuria)).toBe('WRONG_CREDENTIALS');

  // Every spelling counts against the same account.
  for (let dots = 1; dots <= 8; dots++) await reasonFor(`Xenia DAngelo${'.'.repeat(dots)}`, nuria);
  expect(await reasonFor(xenia.name, xenia)).toBe('TOO_MANY_ATTEMPTS');
});

test('a sheet of 600 makes 600 accounts in 20 groups, and none the second time', async () => {
  const list = schoolSheet(600);
  const { created, cards } = await bring(list);
  expect([
    created,
    new Set(cards.map(({ name }) => name)).size,
    new Set(cards.map(({ group }) => group)).size,
  ]).toEqual([600, 600, 20]);
  expect(cards.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Aina Puig Puig 000', 'Aina Puig Puig 490']),
  );
  const { name, password, playerId } = cards.at(-1);
  expect(await new TestPlayer(server).login(name, { password })).toMatchObject({ id: playerId });
  expect(
    await ask(admin, 'mutation ($list: String!) { importRoster(list: $list) { created matched } }', { list }),
  ).toEqual({ created: 0, matched: 600 });
}, 60_000);

test("next year's sheet moves pupils by id, and leaves archived groups and teachers' classes alone", async () => {
  const { cards } = await bring(sheetOf('Iu,Mas,1A,007', 'Ona,Pi,1A,7', 'Pol,Vila,1B,8'));
  const { id, teacher } = await classOf(server, { name: 'Music' });
  await enrol(teacher, id, cards[0].playerId);
  await server.db.query(
    `UPDATE class_members SET time_allowance = 'DOUBLE'; UPDATE classes SET archived_at = now() WHERE name = '1B'`,
  );
  const next = sheetOf('Iu,Mas Gil,2A,007', 'Pol,Vila,1 b,8');
  expect(await preview(next)).toMatchObject({ newGroups: ['2A', '1 b'], absent: 1 });
  expect(await bring(next)).toEqual({ created: 0, matched: 2, moved: 2, leftOut: 0, cards: [] });
  expect(
    await server.db.query(
      `SELECT class.name, surnames, time_allowance AS time FROM class_members JOIN classes class ON class.id = class_id
       JOIN players player ON player.id = player_id ORDER BY class.name COLLATE "C"`,
    ),
  ).toEqual([
    { name: '1 b', surnames: 'Vila', time: 'STANDARD' },
    { name: '1A', surnames: 'Pi', time: 'DOUBLE' },
    { name: '1B', surnames: 'Vila', time: 'DOUBLE' },
    { name: '2A', surnames: 'Mas Gil', time: 'DOUBLE' },
    { name: 'Music', surnames: 'Mas Gil', time: 'DOUBLE' },
  ]);
});

test('an account from an old list is matched by name only when a person says so', async () => {
  const { id, teacher } = await classOf(server, { name: 'Old' });
  const [[iu], [ona]] = [await listed(teacher, id, 'Iu Mas'), await listed(teacher, id, 'Ona Pi')];
  const list = sheetOf('Iu,Mas Gil,1A,1', 'Ona,Pi,1A,2');
  expect((await preview(list)).rows.map(({ candidates }) => candidates)).toEqual([
    [{ id: iu.playerId }],
    [{ id: ona.playerId }],
  ]);
  expect(await refusal(() => bring(list, { choices: [{ row: 0, ...ona }] }))).toBe('ROSTER_CHANGED');
  expect(await bring(list, { choices: [{ row: 0, ...iu }] })).toMatchObject({ created: 1, matched: 1 });
  expect(await seats()).toEqual(['1A: Iu Mas', '1A: Ona Pi 2', 'Old: Iu Mas', 'Old: Ona Pi']);
  expect(await bring(list)).toMatchObject({ created: 0, matched: 2 });
});

test('a sheet with no ids makes none again, and moves nobody by name alone', async () => {
  const list = 'Nom,Cognoms,Grup\nPau,Roca,1A\nPau,Roca,1B';
  const { cards } = await bring(list);
  expect(await bring(list)).toMatchObject({ created: 0, matched: 2, moved: 0 });
  // The Pau Roca of 1A may now be a newcomer.
  const next = 'Nom,Cognoms,Grup\nPau,Roca,2A\nPau,Roca,1A';
  expect(await bring(next)).toMatchObject({ created: 0, matched: 0, leftOut: 2 });
  await bring(next, { choices: [{ row: 0, playerId: cards[0].playerId }, { row: 1 }] });
  expect(await seats()).toEqual(['1A: Pau Roca 1A 2', '1B: Pau Roca 1B', '2A: Pau Roca 1A']);
});

test("an id with quite another name does not take its holder's account", async () => {
  await bring(sheetOf('Iu,Mas,1A,1'));
  expect(await bring(sheetOf('Ona,Pi,1B,1'))).toMatchObject({ created: 0, matched: 0, leftOut: 1 });
  expect(await seats()).toEqual(['1A: Iu Mas']);
});

test('a bad row, or a failure at the last step, changes nothing', async () => {
  const list = sheetOf('Iu,Mas,1A,1', 'Ona,Pi,,2');
  expect(await refusal(() => bring(list))).toBe('ROSTER_BAD_ROWS');
  await server.db.query('ALTER TABLE class_members ADD CONSTRAINT broken CHECK (false)');
  await refusal(() => bring(list, { skipBadRows: true }));
  await server.db.query('ALTER TABLE class_members DROP CONSTRAINT broken');
  expect(await bring(list, { skipBadRows: true })).toMatchObject({ created: 1, leftOut: 1 });
});

test('a lost reply gives the same cards, and two imports at once make no doubles', async () => {
  const headers = {
    cookie: admin.cookie,
    'content-type': 'application/json',
    'idempotency-key': randomUUID(),
  };
  const body = JSON.stringify({ query: IMPORT, variables: { list: schoolSheet(3) } });
  const send = async () =>
    (await (await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).json()).data
      .importRoster;
  const first = await send();
  expect(first.cards).toHaveLength(3);
  expect(await send()).toEqual(first);
  const both = await Promise.all([bring(schoolSheet(9)), bring(schoolSheet(9))]);
  expect(both.map(({ created }) => created).sort()).toEqual([0, 6]);
});

test('a leaver who is back gets a card for their old account', async () => {
  const [{ playerId }] = (await bring(sheetOf('Iu,Mas,1A,1'))).cards;
  await server.db.query('UPDATE players SET password_hash = NULL WHERE id = $1', [playerId]);
  const [{ name, password }] = (await bring(sheetOf('Iu,Mas,1A,1'))).cards;
  expect(await new TestPlayer(server).login(name, { password })).toMatchObject({ id: playerId });
});

test("a teacher adds the school's pupils to a class, and gains none of their passwords", async () => {
  const [card] = (await bring(sheetOf('Iu,Mas Gil,1A,1'))).cards;
  const colleague = await classOf(server, { name: 'Art', pupils: ['Pol Vila'] });
  const [ona] = await listed(colleague.teacher, colleague.id, 'Ona Pi');
  server.clock.advance(1000);
  const { id, teacher } = await classOf(server);
  expect(await ask(teacher, '{ schoolGroups { name pupils { fullName } } }')).toEqual([
    { name: '1A', pupils: [{ fullName: 'Iu Mas Gil' }] },
  ]);
  const offered = await ask(
    teacher,
    `{ pupilList(classId: "${id}", list: "Mas, Iu\\nOna Pi\\nPol Vila") { candidates { id } } }`,
  );
  expect(offered.map(({ candidates }) => candidates)).toEqual([
    [{ id: card.playerId }],
    [{ id: ona.playerId }],
    [],
  ]);
  expect(await refusal(() => enrol(teacher, id, colleague.pupils[0].account.id))).toBe('NOT_FOUND');
  for (const { playerId } of [card, ona]) {
    expect([await enrol(teacher, id, playerId), await enrol(teacher, id, playerId)]).toEqual([1, 0]);
    expect(await refusal(() => reset(teacher, id, playerId))).toBe('ACCOUNT_NOT_IN_CARE');
  }
  expect((await ask(teacher, `{ class(id: "${id}") { pupils { isAdmitted } } }`)).pupils).toEqual([
    { isAdmitted: true },
    { isAdmitted: true },
  ]);
  expect(await reset(colleague.teacher, colleague.id, ona.playerId)).toEqual([ona]);
  await addTeacher(admin, card.classId, teacher);
  expect(await reset(teacher, id, card.playerId)).toHaveLength(1);
});

test("an admin corrects a pupil's record, but not to another's id", async () => {
  const [iu] = (await bring(sheetOf('Iu,Mas,1A,a1', 'Ona,Pi,1A,b2'))).cards;
  const correct = (schoolId) =>
    ask(
      admin,
      `mutation { correctPupilRecord(playerId: "${iu.playerId}", givenName: "Iu", surnames: "Mas Gil", schoolId: "${schoolId}") }`,
    );
  expect(await refusal(() => correct('B2'))).toBe('SCHOOL_ID_TAKEN');
  await correct('007');
  const { pupils } = await ask(admin, `{ class(id: "${iu.classId}") { pupils { surnames schoolId } } }`);
  expect(pupils[0]).toEqual({ surnames: 'Mas Gil', schoolId: '007' });
});
