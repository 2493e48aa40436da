import { And, type EntityManager, In, LessThan, Not } from 'typeorm';
import { BoardRow, BoardStretchRow } from '../../entities/board.ts';
import { atMost } from '../../platform/at-most.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { thenResting } from '../../platform/slices.ts';
import { ALL_TIME, type Board, IS_ON_BOARD, SORT_KEY, startOf } from './board.ts';
import { recountStretches, type Spot } from './stretches.ts';

const BOARDS_LOCK = 0x52414e4b;

// Boards are made and mended in steps of a transaction each, since a turn may be waiting for the same connection.
const MENDED_PLAYERS_A_STEP = 20;
const ADDED_PLAYERS_A_STEP = 500;
const READ_SCORES_A_STEP = 5_000;

/** One writer at a time, on any server. Take it after locking a game, and before adding or deleting a score. */
export async function lockBoards(manager: EntityManager): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [BOARDS_LOCK]);
}

const CHANGED_PLAYERS = `
  SELECT player_id FROM scores WHERE NOT is_posted UNION ALL SELECT player_id FROM board_bests WHERE score_id IS NULL`;

const REPLACE_BESTS = `
WITH wanted AS (
  SELECT DISTINCT ON (board.id, player_id) board.id AS board_id, ${SORT_KEY} AS sort_key, score.id AS score_id, player_id
  FROM unnest($1::uuid[]) player, LATERAL (SELECT * FROM scores WHERE player_id = player OFFSET 0) score
    JOIN boards board ON ${IS_ON_BOARD}
  ORDER BY board.id, player_id, points DESC, recorded_at, score.id
), held AS (
  SELECT board_id, sort_key, score_id, player_id FROM board_bests
  WHERE player_id = ANY($1) OR player_id IS NULL AND score_id IS NULL
), gone AS (
  DELETE FROM board_bests
  WHERE (board_id, sort_key) IN (SELECT board_id, sort_key FROM (TABLE held EXCEPT TABLE wanted) beaten)
  RETURNING board_id, sort_key
), come AS (
  INSERT INTO board_bests (board_id, sort_key, score_id, player_id) TABLE wanted EXCEPT TABLE held
  RETURNING board_id, sort_key
)
SELECT board_id AS "boardId", sort_key AS "sortKey" FROM (TABLE gone UNION ALL TABLE come) spots`;

/**
 * Brings every board up to date with scores that have been added or deleted: those of a few players, leaving any
 * more to the next reader. The caller holds `lockBoards`.
 */
export async function settleBoards(manager: EntityManager): Promise<void> {
  // The lock waits for the deletion of any of them that is under way.
  const players = await manager.query<{ id: string }[]>(
    `SELECT id FROM players WHERE id = ANY(ARRAY(
       SELECT DISTINCT player_id FROM (${CHANGED_PLAYERS}) changed LIMIT ${MENDED_PLAYERS_A_STEP}
     )) FOR KEY SHARE`,
  );
  const ids = players.map(({ id }) => id);
  await manager.query(
    'UPDATE scores SET is_posted = true WHERE NOT is_posted AND player_id = ANY($1::uuid[])',
    [ids],
  );
  await recountStretches(manager, await manager.query<Spot[]>(REPLACE_BESTS, [ids]));
}

interface Kept {
  /** Null when the board is not kept yet. */
  id: number | null;
  nextPlayerId: string | null;
  isSettled: boolean;
}

async function findBoard(manager: EntityManager, { game, level, endless, since }: Board): Promise<Kept> {
  const [kept] = await manager.query<[Kept]>(
    `SELECT id, next_player_id AS "nextPlayerId", NOT EXISTS (${CHANGED_PLAYERS}) AS "isSettled"
     FROM (SELECT) always
       LEFT JOIN boards ON game = $1 AND level IS NOT DISTINCT FROM $2 AND endless = $3 AND since = $4`,
    [game, level, endless, since],
  );
  return kept;
}

const isReady = (kept: Kept): kept is Kept & { id: number } =>
  kept.id !== null && kept.nextPlayerId === null && kept.isSettled;

const LOWEST_ID = '00000000-0000-0000-0000-000000000000';
const HIGHEST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

// Null when one step can take all who are left, as it can on a board of few scores.
const END_OF_STEP = `
SELECT least(
  (SELECT id FROM players WHERE id > $1 ORDER BY id OFFSET ${ADDED_PLAYERS_A_STEP} LIMIT 1),
  (SELECT player_id FROM scores WHERE player_id > $1 ORDER BY player_id OFFSET ${READ_SCORES_A_STEP} LIMIT 1)
) AS id
WHERE EXISTS (SELECT FROM scores WHERE recorded_at >= $2 OFFSET ${ADDED_PLAYERS_A_STEP})`;

// Whoever has recorded a score since the board was begun is on it already.
const FILL = `
INSERT INTO board_bests (board_id, sort_key, score_id, player_id)
SELECT $5, ${SORT_KEY}, id, player_id FROM (
  SELECT DISTINCT ON (player_id) score.id, player_id, points, recorded_at
  FROM (VALUES ($1::text, $2::text, $3::boolean, $4::timestamptz)) board (game, level, endless, since)
    JOIN scores score ON ${IS_ON_BOARD}
  WHERE player_id >= $6 AND player_id < $7
  ORDER BY player_id, points DESC, recorded_at, score.id
) score ORDER BY 2 ON CONFLICT DO NOTHING`;

async function addPlayers(manager: EntityManager, board: Board, id: number, from: string): Promise<void> {
  const { game, level, endless, since } = board;
  const [end] = await manager.query<{ id: string | null }[]>(END_OF_STEP, [from, since]);
  const nextPlayerId = end?.id ?? null;
  await manager.query(FILL, [game, level, endless, since, id, from, nextPlayerId ?? HIGHEST_ID]);
  await manager.update(BoardRow, { id }, { nextPlayerId });
  if (nextPlayerId !== null) return;
  await manager.delete(BoardStretchRow, { boardId: id });
  await recountStretches(manager, [{ boardId: id, sortKey: '' }]);
}

async function findPastBoard(manager: EntityManager, now: number): Promise<BoardRow | null> {
  const current = [await startOf(manager, 'THIS_WEEK', now), ALL_TIME];
  const today = await startOf(manager, 'TODAY', now);
  return manager.findOneBy(BoardRow, { since: And(LessThan(today), Not(In(current))) });
}

/** Does the next thing that a board needs, if any. The boards of past days go before a new one is begun. */
async function takeStep(manager: EntityManager, board: Board, now: number): Promise<void> {
  const { id, nextPlayerId, isSettled } = await findBoard(manager, board);
  const past = id === null && (await findPastBoard(manager, now));
  if (past) await manager.delete(BoardRow, { id: past.id });
  else if (!isSettled) await settleBoards(manager);
  else if (id === null)
    await addPlayers(manager, board, (await manager.save(BoardRow, { ...board })).id, LOWEST_ID);
  else if (nextPlayerId !== null) await addPlayers(manager, board, id, nextPlayerId);
}

/** However many boards are wanted at once, a turn finds only one step ahead of it. */
const oneStepAtATime = atMost(1);

/** Reads a public board as it is at one moment. It waits for writers only if the board must be made or mended. */
export async function readKeptBoard<Result>(
  { db, ticket }: Pick<Context, 'db' | 'ticket'>,
  board: Board,
  now: number,
  read: (manager: EntityManager, boardId: number) => Promise<Result>,
): Promise<Result> {
  async function readIfReady(manager: EntityManager): Promise<{ result: Result } | null> {
    const kept = await findBoard(manager, board);
    return isReady(kept) ? { result: await read(manager, kept.id) } : null;
  }
  async function stepAndRead(manager: EntityManager): Promise<{ result: Result } | null> {
    await lockBoards(manager);
    await takeStep(manager, board, now);
    return readIfReady(manager);
  }
  let done = await db.transaction('REPEATABLE READ', readIfReady);
  if (done) return done.result;
  // Aside, or two long boards would keep everyone from starting a game.
  return ticket.aside(async () => {
    while (!done) done = await oneStepAtATime(() => thenResting(() => db.transaction(stepAndRead)));
    return done.result;
  });
}
