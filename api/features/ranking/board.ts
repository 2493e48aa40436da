import type { EntityManager } from 'typeorm';
import type { Game, Level, Score } from '../../generated/schema.ts';

/** Narrows a board to a class. */
export interface Circle {
  playerIds: string[];
  countsSpeed: boolean;
}

export interface Board {
  game: Game;
  level: Level | null;
  endless: boolean;
  since: Date;
  /** A score to list even if its player has a better one. */
  extraId: number | null;
  circle?: Circle;
}

// Only bests count towards a place, so the extra row pushes nobody down.
const BOARD = `
  WITH eligible AS (
    SELECT id, player_id, level, endless, details, recorded_at,
           CASE WHEN $7 THEN points ELSE points - speed_points END AS points
    FROM scores
    WHERE game = $1 AND endless = $5 AND ($2::text IS NULL OR level = $2) AND recorded_at >= $3
      AND ($6::uuid[] IS NULL OR player_id = ANY($6))
  ), bests AS (
    SELECT DISTINCT ON (player_id) * FROM eligible ORDER BY player_id, points DESC, recorded_at, id
  ), listed AS (
    SELECT *, 1 AS weight FROM bests
    UNION ALL
    SELECT *, 0 FROM eligible WHERE id = $4 AND id NOT IN (SELECT id FROM bests)
  ), board AS (
    SELECT *,
      (row_number() OVER (ORDER BY points DESC, recorded_at, id) - 1)::int AS position,
      (1 + sum(weight) OVER (ORDER BY points DESC) - sum(weight) OVER (PARTITION BY points))::int AS place
    FROM listed
  )`;

const parameters = ({ game, level, since, extraId, endless, circle }: Board): unknown[] => [
  game,
  level,
  since,
  extraId,
  endless,
  circle?.playerIds ?? null,
  circle?.countsSpeed ?? true,
];

/** How many rows stand above the board's extra score; null when it is not on this board. */
export async function positionOfExtra(manager: EntityManager, board: Board): Promise<number | null> {
  const rows = await manager.query<{ position: number }[]>(
    `${BOARD} SELECT position FROM board WHERE id = $4`,
    parameters(board),
  );
  return rows[0]?.position ?? null;
}

function readRows(
  manager: EntityManager,
  board: Board,
  condition: string,
  values: number[],
): Promise<Score[]> {
  return manager.query<Score[]>(
    `${BOARD}
     SELECT board.id::text, place, level, points, recorded_at AS "recordedAt", name AS "playerName",
            is_guest AS "isGuest", coalesce(details -> 'subjects', '[]') AS subjects,
            endless, details -> 'monstersBeaten' AS "monstersBeaten"
     FROM board JOIN players ON players.id = player_id
     WHERE ${condition} ORDER BY position`,
    [...parameters(board), ...values],
  );
}

export const readPage = (
  manager: EntityManager,
  board: Board,
  from: number,
  count: number,
): Promise<Score[]> => readRows(manager, board, 'position >= $8 AND position < $9', [from, from + count]);

export const readExtra = async (manager: EntityManager, board: Board): Promise<Score | undefined> =>
  (await readRows(manager, board, 'board.id = $4', []))[0];
