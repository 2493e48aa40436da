import type { EntityManager } from 'typeorm';
import { type Board, type BoardScore, IS_ON_BOARD, SCORE_COLUMNS, type Standings } from './board.ts';

// OFFSET 0 keeps the planner to one index scan a pupil, whatever it believes about the rest of the school.
const ROWS = `
  WITH eligible AS (
    SELECT score.id, player_id, score.level, score.endless, details, recorded_at, points
    FROM (VALUES ($1::text, $2::text, $3::boolean, $4::timestamptz)) board (game, level, endless, since),
      unnest($6::uuid[]) pupil, LATERAL (SELECT * FROM scores WHERE player_id = pupil OFFSET 0) score
    WHERE ${IS_ON_BOARD}
  ), bests AS (
    SELECT DISTINCT ON (player_id) * FROM eligible ORDER BY player_id, points DESC, recorded_at, id
  ), listed AS (
    SELECT *, 1 AS weight FROM bests
    UNION ALL
    SELECT *, 0 FROM eligible WHERE id = $5 AND id NOT IN (SELECT id FROM bests)
  )
  SELECT ${SCORE_COLUMNS}, points, weight = 1 AS "isBest",
    (1 + sum(weight) OVER (ORDER BY points DESC) - sum(weight) OVER (PARTITION BY points))::int AS place
  FROM listed score, LATERAL (SELECT name, is_listed, is_guest FROM players WHERE id = player_id OFFSET 0) player
  ORDER BY points DESC, recorded_at, score.id`;

/** A class is small, so its board is worked out whole each time. */
export async function classStandings(
  manager: EntityManager,
  { game, level, endless, since }: Board,
  extraId: number | null,
  playerIds: string[],
): Promise<Standings> {
  const rows = await manager.query<BoardScore[]>(ROWS, [game, level, endless, since, extraId, playerIds]);
  const position = rows.findIndex(({ id }) => Number(id) === extraId);
  return {
    positionOfExtra: position < 0 ? null : position,
    readPage: (from, count) => Promise.resolve(rows.slice(from, from + count)),
  };
}
