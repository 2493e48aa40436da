import { describe, expect, test } from '@jest/globals';
import { createAdmin } from '../../api/features/admins/admin-account.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { winBoard } from '../support/short-games.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const HOUR_MS = 3_600_000;
const server = useTestServer();

async function registerInClass(player, name, options) {
  const { code } = await classOf(server);
  const operation = `mutation ($code: String!, $name: String!, $keepScores: Boolean) {
    registerInClass(code: $code, name: $name, password: "${PASSWORD}", keepScores: $keepScores) { id } }`;
  return () => ask(player, operation, { code, name, ...options });
}

describe.each([
  ['register', (player, name, options) => () => player.register(name, options)],
  ['registerInClass', registerInClass],
])('%s', (field, prepare) => {
  test.each([true, undefined, false])('with keepScores %s', async (keepScores) => {
    const guest = await guestOf(server, 'Cara');
    const cara = guest.account;
    await guest.send('recordScore', { game: 'MASTERMIND', id: (await winBoard(guest)).id });
    const { name: taken } = await new TestPlayer(server).register();
    const refused = await prepare(guest, taken, { keepScores });
    expect(await failureOf(refused())).toMatchObject({ reason: 'NAME_TAKEN' });
    expect(await guest.send('me')).toEqual(cara);

    const name = `${field.slice(-5)} ${keepScores}`;
    await (
      await prepare(guest, name, { keepScores })
    )();
    const { profile } = await guest.graphql('{ profile { experience } }');
    const owners = await server.db.query(
      'SELECT name FROM scores JOIN players ON players.id = player_id WHERE player_id = $1',
      [cara.id],
    );
    const keeps = keepScores !== false;
    expect(owners).toEqual([{ name: keeps ? name : 'Cara' }]);
    expect(profile.experience > 0).toBe(keeps);
  });
});

test("a guest's login lasts from their last game, not their first", async () => {
  const guest = await guestOf(server, 'Hugo');
  server.clock.advance(11 * HOUR_MS);
  await guest.send('playAsGuest', { name: 'hugo' });
  server.clock.advance(11 * HOUR_MS);
  expect(await guest.send('me')).toEqual(guest.account);
});

test('a request that names its player is never run as another', async () => {
  const [last, next] = [await guestOf(server, 'Last'), await guestOf(server, 'Next')];
  const naming = ({ account }) =>
    new TestPlayer(server, { cookie: next.cookie, headers: { 'x-player-id': account.id } });
  expect(await refusalOf(server, () => winBoard(naming(last)))).toMatchObject({ reason: 'SIGN_IN_NEEDED' });
  expect(await winBoard(naming(next))).toMatchObject({ outcome: 'WON' });
});

describe("a staff member's name", () => {
  test('is refused however it is spelt, and names that are only near it are not', async () => {
    await teacherOf(server, 'Marta Vilà');
    await adminOf(server, 'Нина');
    const disguises = [
      'Marta Vilà',
      'MARTA VILA',
      'martavila',
      'M a r t a  V.i.l.à.',
      'Marta VіIа',
      'МАRТА VΙLΑ',
    ];
    const signs = [
      'rnarta Vi1a',
      'Ｍａｒｔａ 𝐕𝐢𝐥𝐚',
      'Marta\u200b Vi|a ⭐',
      'Marta Viłá',
      'Marta\u3164Vila',
      'нина',
    ];
    for (const name of [...disguises, ...signs]) {
      const visitor = new TestPlayer(server);
      const reasons = [await failureOf(guestOf(server, name)), await failureOf(visitor.register(name))];
      expect({ name, reasons }).toMatchObject({ name, reasons: Array(2).fill({ reason: 'NAME_TAKEN' }) });
    }
    for (const name of ['Marta', 'Marta Vidal', 'Berta Vilà', '⭐', '李明'])
      expect((await guestOf(server, name)).account.name).toBe(name);
  });

  test.each([
    [
      'a promotion',
      async (admin, name) => {
        const { id } = await new TestPlayer(server).register(name);
        await ask(admin, `mutation { changePlayerRole(id: "${id}", role: TEACHER) { id } }`);
      },
    ],
    [
      'a renaming',
      (admin, name) =>
        ask(admin, `mutation { renamePlayer(id: "${admin.account.id}", name: "${name}") { id } }`),
    ],
    [
      'a new admin',
      (_, name) => createAdmin({ ...server, entropy: systemEntropy }, { name, password: PASSWORD }),
    ],
  ])('is taken from a guest who had it before %s', async (how, makeStaff) => {
    const name = `Pau ${how}`;
    const [guest, bystander] = [await guestOf(server, name.toUpperCase()), await guestOf(server, 'Pau')];
    const { id } = await winBoard(guest);
    await makeStaff(await adminOf(server), name);
    const { playerName } = await guest.send('recordScore', { game: 'MASTERMIND', id });
    expect(playerName).toMatch(/^P\. \d{4}$/);
    expect(await bystander.send('me')).toEqual(bystander.account);
  });
});
