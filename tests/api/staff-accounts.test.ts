import { beforeAll, describe, expect, test } from '@jest/globals';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { staffAddress } from '../../api/platform/http/site.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { DAY_MS } from '../support/lessons.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const visitor = () => new TestPlayer(server);
const reasonOf = async (call) => (await failureOf(call)).reason;
const NEWER = 'a newer spell';
const changePassword = (caller, oldPassword, password = NEWER) =>
  ask(caller, `mutation { changePassword(oldPassword: "${oldPassword}", password: "${password}") }`);

async function cardHolder(name) {
  const { id, teacher } = await classOf(server);
  const [card] = await ask(
    teacher,
    `mutation { addPupils(classId: "${id}", names: ["${name}"], locale: EN) { playerId password } }`,
  );
  const pupil = visitor();
  await pupil.login(name, { password: card.password });
  return { pupil, ...card };
}

describe("one's own password", () => {
  test('is changed with the old one, which ends every other login', async () => {
    const [teacher, elsewhere] = [await teacherOf(server, 'Mercè'), visitor()];
    await elsewhere.login('Mercè');
    expect(await failureOf(changePassword(teacher, 'a guess'))).toMatchObject({
      reason: 'WRONG_PASSWORD',
      field: 'oldPassword',
    });
    expect(await failureOf(changePassword(teacher, PASSWORD, 'short'))).toMatchObject({
      reason: 'PASSWORD_TOO_SHORT',
      field: 'password',
    });
    expect(await elsewhere.send('me')).not.toBeNull();
    await changePassword(teacher, PASSWORD);
    expect(await teacher.send('me')).toMatchObject({ name: 'Mercè' });
    expect(await elsewhere.send('me')).toBeNull();
    expect(await reasonOf(elsewhere.login('Mercè'))).toBe('WRONG_CREDENTIALS');
    await elsewhere.login('Mercè', { password: NEWER });
    expect(await reasonOf(changePassword(await guestOf(server), ''))).toBe('ACCOUNT_NEEDED');
  });

  test('cannot be guessed at on a laptop that was left signed in', async () => {
    const teacher = await teacherOf(server);
    await Promise.all(Array.from({ length: 8 }, () => failureOf(changePassword(teacher, 'a guess'))));
    expect(await reasonOf(changePassword(teacher, PASSWORD))).toBe('TOO_MANY_ATTEMPTS');
    server.clock.advance(5 * 60_000);
    expect(await changePassword(teacher, PASSWORD)).toBe(true);
  });

  test('stops being the one on a card only by being another', async () => {
    const { pupil, playerId, password } = await cardHolder('Laia Puig');
    const admin = await adminOf(server);
    const promote = () =>
      ask(admin, `mutation { changePlayerRole(id: "${playerId}", role: TEACHER) { role } }`);
    expect(await reasonOf(changePassword(pupil, password, password))).toBe('PASSWORD_UNCHANGED');
    expect(await reasonOf(promote())).toBe('PASSWORD_ON_CARD');
    await changePassword(pupil, password);
    expect(await promote()).toEqual({ role: 'TEACHER' });
  });
});

describe('an invitation', () => {
  let admin;
  beforeAll(async () => void (admin = await adminOf(server, 'Head')));
  const invite = (caller = admin) =>
    ask(
      caller,
      'mutation { inviteTeacher(invitee: "Jordi", openedAt: "https://school.example") { id token url } }',
    );
  const using =
    (field) =>
    (token, name, password = PASSWORD, tab = visitor()) =>
      ask(
        tab,
        `mutation { ${field}(token: "${token}", name: "${name}", password: "${password}") { id role } }`,
      );
  const [register, accept] = [using('registerAsTeacher'), using('acceptInvitation')];
  const isInvited = (token) => ask(visitor(), `{ isInvited(token: "${token}") }`);
  const listed = async (id) =>
    (await ask(admin, '{ invitations { id isWaiting usedBy } }')).find((one) => one.id === id);

  test('makes one teacher, outlasts mistakes, and is stored as a hash', async () => {
    const { id, token, url } = await invite();
    expect(url).toBe(`https://school.example/admin/invitation#${token}`);
    expect(JSON.stringify(await server.db.query('SELECT * FROM invitations'))).not.toContain(token);
    expect(await reasonOf(register(token, 'HEAD'))).toBe('NAME_TAKEN');
    expect(await reasonOf(register(token, 'Jordi', 'short'))).toBe('PASSWORD_TOO_SHORT');
    expect(await reasonOf(accept(token, 'Head', 'a guess'))).toBe('WRONG_CREDENTIALS');
    expect(await accept(token, 'Head')).toMatchObject({ role: 'ADMIN' });
    expect(await listed(id)).toEqual({ id, isWaiting: true, usedBy: null });

    const tabs = { Jordi: visitor(), Pau: visitor(), Roc: visitor() };
    await Promise.allSettled(Object.entries(tabs).map(([name, tab]) => register(token, name, PASSWORD, tab)));
    const made = await server.db.query('SELECT name, role FROM players WHERE name = ANY($1)', [
      Object.keys(tabs),
    ]);
    expect(made).toMatchObject([{ role: 'TEACHER' }]);
    expect(await ask(tabs[made[0].name], '{ classes { id } }')).toEqual([]);
    expect(await listed(id)).toEqual({ id, isWaiting: false, usedBy: made[0].name });
    expect(await reasonOf(register(token, 'Late'))).toBe('INVITATION_SPENT');
  });

  test("promotes an account of one's own and ends its logins, but not one whose password is on a card", async () => {
    const { token } = await invite();
    const { password } = await cardHolder('Nil Roca');
    expect(await reasonOf(accept(token, 'Nil Roca', password))).toBe('PASSWORD_ON_CARD');
    const before = visitor();
    const { id } = await before.register('Montse');
    expect(await accept(token, 'montse')).toEqual({ id, role: 'TEACHER' });
    expect(await before.send('me')).toBeNull();
    expect(await isInvited(token)).toBe(false);
  });

  test('ends when it is revoked, when its admin is not one, and after a week', async () => {
    const deputy = await adminOf(server);
    const [revoked, orphan, old] = [await invite(), await invite(deputy), await invite()];
    await ask(admin, `mutation { revokeInvitation(id: "${revoked.id}") }`);
    await ask(admin, `mutation { changePlayerRole(id: "${deputy.account.id}", role: TEACHER) { id } }`);
    for (const { token } of [revoked, orphan, { token: '' }])
      expect(await reasonOf(register(token, 'Nobody'))).toBe('INVITATION_SPENT');
    server.clock.advance(7 * DAY_MS - 1);
    expect(await isInvited(old.token)).toBe(true);
    server.clock.advance(1);
    expect(await reasonOf(accept(old.token, 'Head'))).toBe('INVITATION_SPENT');
    server.clock.advance(30 * DAY_MS);
    await cleanUp(server);
    expect(await server.db.query('SELECT FROM invitations')).toEqual([]);
  });

  test.each([
    [{}, 'https://192.168.1.5:8080'],
    [{ publicUrl: 'https://mages.example' }, 'https://mages.example'],
    [{ publicUrl: 'http://mages.example:8080' }, 'https://mages.example:8080'],
    [{ servesHttps: false }, null],
    [{ listening: { address: '127.0.0.1', port: 8080 } }, null],
  ])('made at localhost with %j leads to %s', (settings, address) => {
    const site = {
      publicUrl: null,
      servesHttps: true,
      listening: { address: '::', port: 8080 },
      lanAddresses: () => ['192.168.1.5'],
    };
    expect(staffAddress({ ...site, ...settings }, 'http://localhost:8080')).toBe(address);
  });
});
