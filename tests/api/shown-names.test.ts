import { expect, test } from '@jest/globals';
import { ListedNamesAndBoardSteps } from '../../api/migrations/schema/1798762260000-listed-names-and-board-steps.ts';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

/** Makes accounts from a list, and signs each in with its card. */
async function listed({ id, teacher }, names) {
  server.clock.advance(1000);
  const cards = await ask(
    teacher,
    'mutation ($id: ID!, $names: [String!]!) { addPupils(classId: $id, names: $names, locale: EN) { name password } }',
    { id, names },
  );
  server.clock.advance(1000);
  return Promise.all(
    cards.map(async ({ name, password }) => {
      const pupil = new TestPlayer(server);
      pupil.account = await pupil.login(name, { password });
      return pupil;
    }),
  );
}

/** Leaves only these players on the board, in this order. */
async function rank(...players) {
  await server.db.query('DELETE FROM scores');
  await server.db.query(
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     SELECT id, 'TYPING', id, 'EASY', 100 - seat, '{}', $2 FROM unnest($1::uuid[]) WITH ORDINALITY player (id, seat)`,
    [players.map(({ account }) => account.id), new Date(server.clock.now())],
  );
}

const namesOn = ({ scores }) => scores.map(({ playerName }) => playerName);
const seenBy = async (viewer, input) => namesOn(await viewer.send('ranking', { game: 'TYPING', ...input }));
const leave = ({ id, teacher }, { account }) =>
  ask(teacher, `mutation { removePupil(classId: "${id}", playerId: "${account.id}") { id } }`);
const newPassword = (admin, { account }) =>
  ask(admin, `mutation { resetPlayerPassword(id: "${account.id}", password: "${PASSWORD}") { id } }`);

test('a listed name is whole for its pupil, classmates, teachers and admins, and short for anyone else', async () => {
  const [ours, theirs] = [await classOf(server, { pupils: ['Dark Wizard'] }), await classOf(server)];
  const [anna] = await listed(ours, ['Anna Puig Roca']);
  const [pau] = await listed(theirs, ['Pau de la Fuente']);
  const [wizard] = ours.pupils;
  await rank(anna, pau, wizard);

  for (const viewer of [anna, wizard, ours.teacher])
    expect(await seenBy(viewer)).toEqual(['Anna Puig Roca', 'Pau F.', 'Dark Wizard']);
  for (const viewer of [pau, theirs.teacher])
    expect(await seenBy(viewer)).toEqual(['Anna P.', 'Pau de la Fuente', 'Dark Wizard']);
  expect(await seenBy(await adminOf(server))).toEqual(['Anna Puig Roca', 'Pau de la Fuente', 'Dark Wizard']);
  for (const viewer of [new TestPlayer(server), await guestOf(server)])
    for (const period of ['ALL_TIME', 'TODAY'])
      expect(await seenBy(viewer, { period })).toEqual(['Anna P.', 'Pau F.', 'Dark Wizard']);
  const ofClass = `{ classRanking(classId: "${ours.id}", game: TYPING) { scores { playerName } } }`;
  expect(namesOn(await ask(wizard, ofClass))).toEqual(['Anna Puig Roca', 'Dark Wizard']);

  const [{ id: around }] = await server.db.query(
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     VALUES ($1, 'TYPING', gen_random_uuid(), 'EASY', 1, '{}', now()) RETURNING id::text`,
    [anna.account.id],
  );
  expect(await seenBy(new TestPlayer(server), { around, first: 3 })).toEqual(['Anna P.']);

  await anna.startBattle();
  await anna.answerRight();
  await anna.play('GIVE_UP');
  expect((await anna.recordScore()).playerName).toBe('Anna Puig Roca');
});

test('it stays short after a new password, a rename and leaving the class', async () => {
  const [group, admin] = [await classOf(server, { pupils: 1 }), await adminOf(server)];
  const [laia] = await listed(group, ['Laia Vidal']);
  await rank(laia);
  await newPassword(admin, laia);
  await leave(group, laia);
  await ask(admin, `mutation { renamePlayer(id: "${laia.account.id}", name: "Laia Soler Vidal") { id } }`);
  for (const viewer of [new TestPlayer(server), group.pupils[0], group.teacher])
    expect(await seenBy(viewer)).toEqual(['Laia S.']);
  await laia.login('Laia Soler Vidal');
  expect(await seenBy(laia)).toEqual(['Laia Soler Vidal']);
});

test('a name that staff give to a pupil is listed too, and one that a player chose is not', async () => {
  const group = await classOf(server, { pupils: ['Fire Fox', 'Ice Owl', 'Storm Cat'] });
  const [admin, loner] = [await adminOf(server), new TestPlayer(server)];
  await loner.register('Lone Wolf');
  const [fox, owl, cat] = group.pupils.map(({ account }) => `"${account.id}"`);
  await rank(...group.pupils, loner);
  await group.teacher.graphql(`mutation {
    updatePupil(classId: "${group.id}", playerId: ${fox}, name: "Marc Serra") { id }
    resetPupilPasswords(classId: "${group.id}", playerIds: [${cat}], locale: EN) { name }
  }`);
  await ask(admin, `mutation { renamePlayer(id: ${owl}, name: "Júlia Mas") { id } }`);
  await ask(admin, `mutation { renamePlayer(id: "${loner.account.id}", name: "Grey Wolf") { id } }`);
  expect(await seenBy(new TestPlayer(server))).toEqual(['Marc S.', 'Júlia M.', 'Storm Cat', 'Grey Wolf']);
});

test('an upgrade finds the accounts that lists made before it', async () => {
  const [group, admin] = [await classOf(server), await adminOf(server)];
  const [withCard] = await listed(group, ['Nil Costa']);
  const [inClass] = await listed(group, ['Ona Ferrer']);
  const [ofMany] = await listed(group, ['Roc Sala', 'Iu Pons']);
  const ownName = new TestPlayer(server);
  await ownName.register('Night Raven');
  server.clock.advance(1000);
  await ask(ownName, `mutation { joinClass(code: "${group.code}") { id } }`);
  for (const pupil of [inClass, ofMany]) await newPassword(admin, pupil);
  for (const pupil of [withCard, ofMany]) await leave(group, pupil);
  await rank(withCard, inClass, ofMany, ownName);

  const migration = new ListedNamesAndBoardSteps();
  await server.db.transaction(async ({ queryRunner }) => {
    await migration.down(queryRunner);
    await migration.up(queryRunner);
  });
  expect(await seenBy(new TestPlayer(server))).toEqual(['Nil C.', 'Ona F.', 'Roc S.', 'Night Raven']);
});
