import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { dump, withMoreReceipts } from '../support/database.ts';
import { failureOf, guestOf, PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer({ onlyChoices: true });
let admin;
beforeAll(async () => void (admin = await adminOf(server)));

const erase = (player, password) =>
  player.graphql('mutation ($password: String) { deleteMyData(password: $password) }', { password });

async function veteran() {
  const player = await playerInBattle(server);
  await player.answerRight();
  await player.graphql('mutation { startMastermind(colors: [RED, BLUE, PINK, WHITE]) { id } }');
  return player;
}

describe('a player', () => {
  test('downloads their own data, with nothing that gives a game or a login away', async () => {
    const [other, player] = [await veteran(), await veteran()];
    const { myData } = await player.graphql('{ myData }');
    expect(JSON.parse(myData)).toMatchObject({
      player: { id: player.account.id, name: player.account.name },
      answers: [{ verdict: 'RIGHT', given: [expect.any(String)] }],
      battles: [{ id: player.battle.id, score: player.battle.score }],
      mastermind_games: [{ guesses: [] }],
      logins: [{ expires_at: expect.any(String) }],
    });
    expect(myData).not.toMatch(/rightAnswers|"secret"|_hash|scrypt/);
    expect(myData).not.toContain(other.account.id);
  });

  test('deletes it with their password, which leaves the database as if they had never come', async () => {
    await veteran();
    const before = await dump(server.db);
    const player = await veteran();
    for (const wrong of [null, 'not the password'])
      expect(await failureOf(erase(player, wrong))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    await erase(player, PASSWORD);
    expect(await player.send('me')).toBeNull();
    expect(await dump(server.db)).toEqual({
      ...withMoreReceipts(before),
      attempt_counters: expect.anything(),
      // Copies of questions, which name nobody.
      question_versions: expect.anything(),
    });
  });

  test('needs no password as a guest, and cannot leave the school without an admin', async () => {
    const guest = await guestOf(server, 'Passing');
    await erase(guest);
    expect(await server.db.query(`SELECT FROM players WHERE name = 'Passing'`)).toEqual([]);
    expect(await failureOf(erase(admin, PASSWORD))).toMatchObject({ reason: 'LAST_ADMIN' });
  });
});

describe('an admin', () => {
  const allow = async (input) =>
    (
      await admin.graphql(
        `mutation ($input: SchoolPolicyInput!) {
          updateSchoolPolicy(input: $input) { registrationOpen guestsAllowed rankingsPublic }
        }`,
        { input },
      )
    ).updateSchoolPolicy;
  afterEach(() => allow({ registrationOpen: true, guestsAllowed: true, rankingsPublic: true }));

  test('closes registration, and accounts still sign in', async () => {
    await new TestPlayer(server).register('Early');
    await allow({ registrationOpen: false });
    expect(await allow({ registrationOpen: null, rankingsPublic: true })).toEqual({
      registrationOpen: false,
      guestsAllowed: true,
      rankingsPublic: true,
    });
    expect(await refusalOf(server, () => new TestPlayer(server).register())).toMatchObject({
      reason: 'REGISTRATION_CLOSED',
    });
    expect(await new TestPlayer(server).login('Early')).toMatchObject({ name: 'Early' });
  });

  test('closes registration, and only the code of an open class still makes an account', async () => {
    const { id, code, teacher } = await classOf(server);
    await allow({ registrationOpen: false, guestsAllowed: false });
    const join = (pupil, input) =>
      pupil.graphql(
        `mutation ($code: String!, $name: String!, $password: String!) {
          registerInClass(code: $code, name: $name, password: $password) { id }
        }`,
        { code, password: PASSWORD, ...input },
      );
    const ona = new TestPlayer(server);
    await join(ona, { name: 'Ona' });
    expect(await ona.graphql('{ myClasses { id } }')).toEqual({ myClasses: [{ id }] });

    await failureOf(join(new TestPlayer(server), { name: 'Outsider', code: 'CCCCCC' }));
    await teacher.graphql('mutation ($id: ID!) { setClassOpen(id: $id, isOpen: false) { id } }', { id });
    await failureOf(join(new TestPlayer(server), { name: 'Outsider' }));
    expect(await server.db.query(`SELECT FROM players WHERE name = 'Outsider'`)).toEqual([]);
  });

  test('closes guest play, for those already in too', async () => {
    const guest = await guestOf(server);
    await allow({ guestsAllowed: false });
    expect(await guest.send('me')).toBeNull();
    expect(await refusalOf(server, () => guestOf(server))).toMatchObject({ reason: 'GUESTS_CLOSED' });
  });

  test('hides the rankings from everyone else', async () => {
    const read = (caller) => caller.graphql('{ ranking(game: TYPING) { scores { id } } }');
    await allow({ rankingsPublic: false });
    for (const caller of [new TestPlayer(server), await playerInBattle(server)])
      expect(await failureOf(read(caller))).toMatchObject({ reason: 'RANKINGS_HIDDEN' });
    expect(await read(admin)).toEqual({ ranking: { scores: [] } });
  });
});
