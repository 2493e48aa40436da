import { expect, test } from '@jest/globals';
import { ALL_TIME, startOf } from '../../api/features/ranking/board.ts';
import { readKeptBoard } from '../../api/features/ranking/keep-boards.ts';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { guestOf } from '../support/player.ts';
import { seededRandom } from '../support/seeded.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const HOUR_MS = 3_600_000;

/** What a ranking means, said as plainly as SQL can: sort every score of the board. */
const ORACLE = `
  WITH eligible AS (
    SELECT id, player_id, recorded_at, points
    FROM scores
    WHERE game = $1 AND endless = $5 AND ($2::text IS NULL OR level = $2) AND recorded_at >= $3
      AND ($6::uuid[] IS NULL OR player_id = ANY($6))
  ), bests AS (
    SELECT DISTINCT ON (player_id) * FROM eligible ORDER BY player_id, points DESC, recorded_at, id
  ), listed AS (
    SELECT *, 1 AS weight FROM bests
    UNION ALL
    SELECT *, 0 FROM eligible WHERE id = $4 AND id NOT IN (SELECT id FROM bests)
  )
  SELECT id::text, points, weight = 1 AS "isBest",
    (1 + sum(weight) OVER (ORDER BY points DESC) - sum(weight) OVER (PARTITION BY points))::int AS place
  FROM listed ORDER BY points DESC, recorded_at, listed.id`;

const oracle = async ({ game, level, period, endless }, extraId, playerIds = null) => {
  const since = await startOf(server.db.manager, period, server.clock.now());
  return server.db.query(ORACLE, [game, level, since, extraId, endless, playerIds]);
};

function readPage(caller, input) {
  const [field, declared, given] = input.classId
    ? ['classRanking', '$classId: ID!', 'classId: $classId']
    : ['ranking', '', ''];
  return ask(
    caller,
    `query ($game: Game!, $level: Level, $period: Period, $endless: Boolean, $first: Int, $around: ID, $after: String ${declared}) {
      ${field}(game: $game, level: $level, period: $period, endless: $endless, first: $first, around: $around, after: $after ${given}) {
        scores { id place isBest points } nextCursor previousCursor
      }
    }`,
    input,
  );
}

/** Opens a page, and turns up to `turns` pages each way from it. */
async function expectPages(caller, input, rows, turns) {
  const { first, around } = input;
  const position = Math.max(
    0,
    rows.findIndex(({ id }) => id === around),
  );
  const opening = await readPage(caller, input);
  for (const [cursor, step] of Object.entries({ nextCursor: first, previousCursor: -first })) {
    let [page, from] = [opening, position - (position % first)];
    for (let turn = 0; ; turn++, from += step) {
      expect({ input, ...page }).toEqual({
        input,
        scores: rows.slice(from, from + first),
        nextCursor: from + first < rows.length ? expect.any(String) : null,
        previousCursor: from > 0 ? expect.any(String) : null,
      });
      if (turn === turns || !page[cursor]) break;
      page = await readPage(caller, { ...input, around: null, after: page[cursor] });
    }
  }
}

const addGuests = async (count) =>
  (
    await server.db.query(
      `INSERT INTO players (name, name_key, is_guest, created_at)
       SELECT n, n, true, now() FROM generate_series(1, $1::int) n RETURNING id`,
      [count],
    )
  ).map(({ id }) => id);

test('every page equals a plain sort of the scores, as they come and go and the days pass', async () => {
  const random = seededRandom('boards');
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const admin = await adminOf(server);
  const { id: classId } = await classOf(server, { teacher: admin });
  let players = await addGuests(900);
  const pupils = players.slice(0, 30);
  await server.db.query(
    'INSERT INTO class_members (class_id, player_id, joined_at) SELECT $1, unnest($2::uuid[]), now()',
    [classId, pupils],
  );
  const anyKind = () => ({
    ...pick([
      ...Array(6).fill({ game: 'BATTLE', endless: false }),
      { game: 'BATTLE', endless: true },
      { game: 'TYPING', endless: false },
    ]),
    level: pick(['EASY', 'EASY', 'HARD']),
  });
  // Few values of points and of time, so that ties run across pages and stretches.
  const addScores = (count) => {
    const scores = Array.from({ length: count }, () => ({
      ...anyKind(),
      player_id: pick(players),
      points: pick([50, 50, 50, below(60), below(3000)]),
      recorded_at: new Date(server.clock.now() - pick([0, 0, -20, 13, 50, 200]) * HOUR_MS),
    }));
    return server.db.query(
      `INSERT INTO scores (player_id, game, play_id, level, endless, points, details, recorded_at)
       SELECT player_id, game, gen_random_uuid(), level, endless, points, '{}', recorded_at
       FROM json_populate_recordset(NULL::scores, $1)`,
      [JSON.stringify(scores)],
    );
  };
  const anyScore = async (game) =>
    pick(await server.db.query('SELECT id::text FROM scores WHERE game = $1 ORDER BY scores.id', [game])).id;
  const leaving = (count) => {
    const ids = Array.from({ length: count }, () => pick(players));
    players = players.filter((id) => !ids.includes(id));
    return ids;
  };
  const changes = [
    () => addScores(1),
    () => addScores(150),
    async () =>
      ask(admin, 'mutation ($id: ID!) { removeRankingEntry(id: $id) }', { id: await anyScore('BATTLE') }),
    () => ask(admin, 'mutation ($id: ID!) { deletePlayer(id: $id) }', { id: leaving(1)[0] }),
    () => server.db.query('DELETE FROM players WHERE id = ANY($1::uuid[])', [leaving(20)]),
    () => server.db.query('DELETE FROM scores WHERE points > $1', [pick([50, 1000, 2500])]),
    () => server.clock.advance(30 * HOUR_MS),
  ];

  await addScores(2500);
  for (let round = 0; round < 4 * changes.length; round++) {
    await changes[round % changes.length]();
    await admin.login(admin.account.name);
    const board = { ...anyKind(), period: pick(['ALL_TIME', 'ALL_TIME', 'THIS_WEEK', 'TODAY']) };
    const around = await anyScore(board.game);
    await expectPages(admin, { ...board, around, first: pick([1, 3, 20]) }, await oracle(board, around), 1);
    const allLevels = { ...board, level: null };
    await expectPages(admin, { ...allLevels, first: 100 }, await oracle(allLevels, null), round % 3 ? 0 : 9);

    const own = await server.db.query(
      'SELECT id::text FROM scores WHERE game = $1 AND player_id = ANY($2::uuid[]) ORDER BY scores.id',
      [board.game, pupils],
    );
    const ownId = pick(own)?.id ?? null;
    const rows = await oracle(board, ownId, pupils);
    await expectPages(admin, { ...board, classId, around: ownId, first: 10 }, rows, 0);
  }
  const [{ most }] = await server.db.query(
    'SELECT max(count)::int AS most FROM (SELECT count(*) FROM board_stretches GROUP BY board_id) boards',
  );
  expect(most).toBeGreaterThan(2);
  const stale = 'SELECT FROM boards WHERE since > to_timestamp(0) AND since < $1';
  await readPage(admin, { game: 'MASTERMIND', period: 'TODAY' });
  expect(
    await server.db.query(stale, [await startOf(server.db.manager, 'THIS_WEEK', server.clock.now())]),
  ).toEqual([]);
});

test('recordings, removals and first readings that come at once leave every board right', async () => {
  await server.db.query('DELETE FROM boards');
  await server.db.query('DELETE FROM scores');
  const admin = await adminOf(server);
  const guests = await Promise.all(Array.from({ length: 6 }, () => guestOf(server)));
  const runs = await server.db.query(
    `INSERT INTO typing_runs (player_id, level, score, started_at, finished_at, phrase_id, text, language, recordable,
       keystrokes, duration_ms, words_per_minute, accuracy)
     SELECT player, 'EASY', 100 + (n * 7 + seat) % 5, now(), now(), player, 'Rune', 'en', true, '[]', 1000, 40, 1
     FROM unnest($1::uuid[]) WITH ORDINALITY guest (player, seat), generate_series(1, 4) n RETURNING id, player_id`,
    [guests.map(({ account }) => account.id)],
  );
  const boards = ['ALL_TIME', 'THIS_WEEK', 'TODAY'].flatMap((period) =>
    ['EASY', null].map((level) => ({ game: 'TYPING', endless: false, level, period })),
  );
  await Promise.all([
    ...runs.map(async ({ id, player_id: playerId }, index) => {
      const guest = guests.find(({ account }) => account.id === playerId);
      const score = await guest.send('recordScore', { game: 'TYPING', id });
      if (index % 3 === 0) await ask(admin, 'mutation ($id: ID!) { removeRankingEntry(id: $id) }', score);
    }),
    ...boards.map((board) => readPage(admin, board)),
  ]);
  expect(await server.db.query('SELECT FROM boards GROUP BY level, since HAVING count(*) > 1')).toEqual([]);
  for (const board of boards) {
    const rows = await oracle(board, null);
    expect(rows.length).toBeGreaterThan(3);
    await expectPages(admin, { ...board, first: 4 }, rows, 2);
  }
});

test('a board is made over several steps, and takes in what changes between them', async () => {
  await server.db.query('DELETE FROM boards');
  const admin = await adminOf(server);
  const players = (await addGuests(1200)).sort();
  await server.db.query(
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at, is_posted)
     SELECT id, 'MASTERMIND', gen_random_uuid(), 'EASY', n % 70, '{}', now(), true
     FROM unnest($1::uuid[]) WITH ORDINALITY player (id, n)`,
    [players],
  );
  const board = { game: 'MASTERMIND', level: 'EASY', endless: false, period: 'ALL_TIME' };
  let changes = 0;
  // The players at the two ends of the order are on either side of those who have been added so far.
  async function transaction(...step) {
    const result = await server.db.transaction(...step);
    if (
      (await server.db.query('SELECT FROM boards WHERE next_player_id IS NOT NULL')).length === 0 ||
      changes === 3
    )
      return result;
    changes++;
    await server.db.query('DELETE FROM players WHERE id IN ($1, $2)', [players.shift(), players.pop()]);
    await server.db.query(
      `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
       SELECT id, 'MASTERMIND', id, 'EASY', 500, '{}', now() FROM players WHERE id IN ($1, $2)`,
      [players.shift(), players.pop()],
    );
    return result;
  }
  await readKeptBoard(
    { db: { transaction }, ticket: { aside: (wait) => wait() } },
    { ...board, since: ALL_TIME },
    server.clock.now(),
    async () => {},
  );
  expect(changes).toBe(3);
  await expectPages(admin, { ...board, first: 100 }, await oracle(board, null), 12);
});
