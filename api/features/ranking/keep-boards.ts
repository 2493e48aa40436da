import { And, type EntityManager, In, LessThan, Not } from 'typeorm';
import { BoardRow } from '../../entities/board.ts';
import { type Board, IS_ON_BOARD, SORT_KEY } from './board.ts';
import { ALL_TIME, startOf } from './period.ts';
import { recountStretches, type Spot } from './stretches.ts';

const BOARDS_LOCK = 0x52414e4b;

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

/** Brings every board up to date with the scores that have been added or deleted. The caller holds `lockBoards`. */
export async function settleBoards(manager: EntityManager): Promise<void> {
  // The lock waits for the deletion of any of them that is under way.
  const players = await manager.query<{ id: string }[]>(
    `SELECT id FROM players WHERE id = ANY(ARRAY(${CHANGED_PLAYERS})) FOR KEY SHARE`,
  );
  const ids = players.map(({ id }) => id);
  await manager.query(
    'UPDATE scores SET is_posted = true WHERE NOT is_posted AND player_id = ANY($1::uuid[])',
    [ids],
  );
  await recountStretches(manager, await manager.query<Spot[]>(REPLACE_BESTS, [ids]));
}

/** `id` is null when the board is not kept yet. */
export async function findBoard(
  manager: EntityManager,
  { game, level, endless, since }: Board,
): Promise<{ id: number | null; isSettled: boolean }> {
  const [found] = await manager.query<[{ id: number | null; isSettled: boolean }]>(
    `SELECT (SELECT id FROM boards WHERE game = $1 AND level IS NOT DISTINCT FROM $2 AND endless = $3 AND since = $4),
       count(*) = 0 AS "isSettled"
     FROM (${CHANGED_PLAYERS}) changed`,
    [game, level, endless, since],
  );
  return found;
}

const FILL = `
INSERT INTO board_bests (board_id, sort_key, score_id, player_id)
SELECT $5, ${SORT_KEY}, id, player_id FROM (
  SELECT DISTINCT ON (player_id) score.id, player_id, points, recorded_at
  FROM (VALUES ($1::text, $2::text, $3::boolean, $4::timestamptz)) board (game, level, endless, since)
    JOIN scores score ON ${IS_ON_BOARD}
  ORDER BY player_id, points DESC, recorded_at, score.id
) score ORDER BY 2`;

async function dropPastBoards(manager: EntityManager, now: number): Promise<void> {
  const current = [await startOf(manager, 'THIS_WEEK', now), ALL_TIME];
  const today = await startOf(manager, 'TODAY', now);
  await manager.delete(BoardRow, { since: And(LessThan(today), Not(In(current))) });
}

/** The id of a board that is up to date, made now if need be. The caller holds `lockBoards`. */
export async function keepBoard(manager: EntityManager, board: Board, now: number): Promise<number> {
  const found = await findBoard(manager, board);
  if (found.id === null) await dropPastBoards(manager, now);
  if (!found.isSettled) await settleBoards(manager);
  if (found.id !== null) return found.id;
  const { id } = await manager.save(BoardRow, { ...board });
  await manager.query(FILL, [board.game, board.level, board.endless, board.since, id]);
  await recountStretches(manager, [{ boardId: id, sortKey: '' }]);
  return id;
}
