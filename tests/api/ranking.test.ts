import { beforeEach, describe, expect, test } from '@jest/globals';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const ranking = (input) =>
  new TestPlayer(server).send('ranking', { game: 'BATTLE', level: 'MEDIUM', ...input });
const lines = ({ scores }) =>
  scores.map(({ place, playerName, points }) => `${place} ${playerName} ${points}`);

/** Gives the guest of that name a score, and returns its id. */
async function score(
  name,
  points,
  { at = new Date(server.clock.now()), level = 'MEDIUM', game = 'BATTLE' } = {},
) {
  await server.db.query(
    `INSERT INTO players (id, name, name_key, is_guest, created_at) VALUES (md5($1)::uuid, $1, $1, true, now()) ON CONFLICT DO NOTHING`,
    [name],
  );
  const [{ id }] = await server.db.query(
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     VALUES (md5($1)::uuid, $2, gen_random_uuid(), $3, $4, '{}', $5) RETURNING id`,
    [name, game, level, points, at],
  );
  return String(id);
}

beforeEach(() => server.db.query('DELETE FROM scores'));

describe('recording', () => {
  test('ranks a finished battle only when asked, and once', async () => {
    const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE key = 'en/maths'`);
    const player = await playerInBattle(server, { subjectIds: [id] });
    // Ten a point of damage and a quarter more for speed, on a spell that may be the monster's weakness.
    const points = 12.5 * (24 + player.battle.scroll.spell.bonusDamage);
    await player.answerRight();
    expect(await refusalOf(server, () => player.recordScore())).toMatchObject({ code: 'NOT_ALLOWED_NOW' });
    await player.play('GIVE_UP');
    expect((await ranking()).scores).toEqual([]);

    const recordedAt = new Date(server.clock.now()).toISOString();
    const [first, second] = await Promise.all([player.recordScore(), player.recordScore()]);
    server.clock.advance(1_000);
    expect(first).toMatchObject({
      place: 1,
      playerName: player.account.name,
      points,
      subjects: ['Maths'],
      isGuest: false,
      recordedAt,
    });
    expect([second, await player.recordScore()]).toEqual([first, first]);
    expect((await ranking()).scores).toEqual([first]);
    expect(await server.db.query('SELECT * FROM scores')).toMatchObject([
      {
        player_id: player.account.id,
        game: 'BATTLE',
        level: 'MEDIUM',
        points,
        details: { monstersBeaten: 0 },
      },
    ]);
  });

  test('a guest is marked, and keeps their scores on registering', async () => {
    const player = new TestPlayer(server);
    const guest = await player.send('playAsGuest', { name: 'Visitor' });
    await score('placeholder', 10);
    await server.db.query('UPDATE scores SET player_id = $1', [guest.id]);
    expect((await ranking()).scores).toMatchObject([{ playerName: 'Visitor', isGuest: true }]);
    await player.register('Resident');
    expect((await ranking()).scores).toMatchObject([{ playerName: 'Resident', isGuest: false, points: 10 }]);
  });
});

describe('a board', () => {
  test("holds each player's best of one game and level; ties share a place, oldest first", async () => {
    await score('Ana', 50);
    await score('Ana', 90);
    await score('Biel', 70);
    await score('Cloe', 70, { at: new Date(2029, 0, 1) });
    await score('Dídac', 10);
    await score('Eva', 99, { level: 'HARD' });
    await score('Ferran', 99, { game: 'TYPING' });
    expect(lines(await ranking())).toEqual(['1 Ana 90', '2 Cloe 70', '2 Biel 70', '4 Dídac 10']);
    expect(lines(await ranking({ level: 'HARD' }))).toEqual(['1 Eva 99']);
  });

  test('adds the row just recorded, which pushes nobody down and stays across pages', async () => {
    await score('Ana', 90);
    await score('Biel', 70);
    await score('Cloe', 10);
    const around = await score('Ana', 80);
    const page = await ranking({ around, level: null, first: 2 });
    expect(lines(page)).toEqual(['1 Ana 90', '2 Ana 80']);
    expect(lines(await ranking({ after: page.nextCursor, first: 2 }))).toEqual(['2 Biel 70', '3 Cloe 10']);
  });

  test('filters by the local day and by the week from Monday', async () => {
    await score('Ana', 40, { at: new Date(2030, 0, 13, 23, 59, 59) });
    await score('Biel', 30, { at: new Date(2030, 0, 14) });
    await score('Cloe', 20, { at: new Date(2030, 0, 15, 23, 59, 59) });
    await score('Ana', 10, { at: new Date(2030, 0, 16) });
    expect(lines(await ranking({ period: 'TODAY' }))).toEqual(['1 Ana 10']);
    expect(lines(await ranking({ period: 'THIS_WEEK' }))).toEqual(['1 Biel 30', '2 Cloe 20', '3 Ana 10']);
    expect(lines(await ranking())).toEqual(['1 Ana 40', '2 Biel 30', '3 Cloe 20']);
  });

  test('opens at place 5,000 and pages both ways from there', async () => {
    await server.db.query(`
      WITH crowd AS (
        INSERT INTO players (name, name_key, is_guest, created_at)
        SELECT n, n, true, now() FROM generate_series(1, 5010) n RETURNING id, name
      )
      INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
      SELECT id, 'BATTLE', id, 'MEDIUM', 10000 - name::int, '{}', now() FROM crowd`);
    const [{ id }] = await server.db.query('SELECT id::text FROM scores WHERE points = 5000');
    const page = await ranking({ around: id });
    expect(page.scores).toHaveLength(20);
    expect(page.scores.at(-1)).toMatchObject({ id, place: 5000 });
    expect((await ranking({ after: page.previousCursor })).scores.at(-1).place).toBe(4980);
    const last = await ranking({ after: page.nextCursor });
    expect([last.scores[0].place, last.scores.length, last.nextCursor]).toEqual([5001, 10, null]);
    expect((await ranking()).previousCursor).toBeNull();
  });

  test.each([
    [{ first: 0 }, { code: 'BAD_USER_INPUT', field: 'first' }],
    [{ first: 101 }, { code: 'BAD_USER_INPUT', field: 'first' }],
    [{ after: 'nonsense' }, { code: 'BAD_USER_INPUT', field: 'after' }],
    [{ around: '99999999999999' }, { code: 'NOT_FOUND' }],
  ])('refuses %j', async (input, failure) => {
    expect(await refusalOf(server, () => ranking(input))).toMatchObject(failure);
  });
});
