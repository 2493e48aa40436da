import type { EntityManager } from 'typeorm';

/** The most rows that a page counts or skips. It also adds up one number for every so many players. */
const LONGEST_STRETCH = 256;

/** Where a best has come or gone. */
export interface Spot {
  boardId: number;
  sortKey: string;
}

const startOfStretch = (boardId: string, key: string): string =>
  `coalesce((SELECT max(first_key) FROM board_stretches WHERE board_id = ${boardId} AND first_key <= ${key}), '')`;

/** SQL for how many of a board's bests come before a key. */
export const countAbove = (boardId: string, key: string): string => `(
  SELECT (SELECT coalesce(sum(size), 0) FROM board_stretches WHERE board_id = ${boardId} AND first_key < start)
    + (SELECT count(*) FROM board_bests WHERE board_id = ${boardId} AND sort_key >= start AND sort_key < ${key})
  FROM (SELECT ${startOfStretch(boardId, key)} AS start OFFSET 0) stretch
)::int`;

// Keys are hexadecimal, so 'z' is past the last.
const RECOUNT = `
WITH touched AS (
  SELECT DISTINCT spot.board_id, ${startOfStretch('spot.board_id', 'spot.key')} AS start,
    coalesce((SELECT min(first_key) FROM board_stretches WHERE board_id = spot.board_id AND first_key > spot.key), 'z') AS stop
  FROM unnest($1::int[], $2::text[]) spot (board_id, key)
), parts AS (
  SELECT board_id, CASE WHEN part = 0 THEN start ELSE min(sort_key) END AS first_key, count(*) AS size
  FROM touched, LATERAL (
    SELECT sort_key,
      (row_number() OVER (ORDER BY sort_key) - 1) * (1 + count(*) OVER () / ${LONGEST_STRETCH}) / count(*) OVER () AS part
    FROM board_bests WHERE board_id = touched.board_id AND sort_key >= start AND sort_key < stop
  ) best
  GROUP BY board_id, start, part
), emptied AS (
  DELETE FROM board_stretches
  WHERE (board_id, first_key) IN (SELECT board_id, start FROM touched EXCEPT SELECT board_id, first_key FROM parts)
)
INSERT INTO board_stretches (board_id, first_key, size) SELECT * FROM parts
ON CONFLICT (board_id, first_key) DO UPDATE SET size = excluded.size`;

/** Counts afresh the stretches that hold these spots. A long one is cut into equal parts, and an empty one goes. */
export async function recountStretches(manager: EntityManager, spots: Spot[]): Promise<void> {
  if (spots.length === 0) return;
  await manager.query(RECOUNT, [spots.map(({ boardId }) => boardId), spots.map(({ sortKey }) => sortKey)]);
}
