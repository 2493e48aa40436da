import type { EntityManager } from 'typeorm';
import {
  type BoardScore,
  IS_ON_BOARD,
  POINTS_WIDTH,
  SCORE_COLUMNS,
  SORT_KEY,
  type Standings,
} from './board.ts';
import { countAbove } from './stretches.ts';

type PlacedScore = BoardScore & { position: number };

const placeOf = (key: string): string => `1 + ${countAbove('$1', `left(${key}, ${POINTS_WIDTH})`)}`;

const ONE_SCORE = `
SELECT ${SCORE_COLUMNS}, points, ${placeOf('own.key')} AS place, ${countAbove('$1', 'own.key')} AS position,
  EXISTS (SELECT FROM board_bests WHERE board_id = $1 AND sort_key = own.key) AS "isBest"
FROM boards board JOIN scores score ON ${IS_ON_BOARD} JOIN players ON players.id = player_id,
  LATERAL (SELECT ${SORT_KEY} AS key OFFSET 0) own
WHERE board.id = $1 AND score.id = $2`;

// Those who tie with the first row may begin on an earlier page. Any other tie begins on this one.
const BESTS = `
WITH opening AS (
  SELECT first_key, $2::int - above AS skipped FROM (
    SELECT first_key, size, sum(size) OVER (ORDER BY first_key) - size AS above FROM board_stretches WHERE board_id = $1
  ) stretch WHERE above + size > $2 ORDER BY first_key LIMIT 1
), page AS (
  SELECT best.*, rank() OVER (ORDER BY left(sort_key, ${POINTS_WIDTH})) FROM opening, LATERAL (
    SELECT sort_key, score_id FROM board_bests WHERE board_id = $1 AND sort_key >= first_key
    ORDER BY sort_key OFFSET skipped LIMIT $3
  ) best
)
SELECT ${SCORE_COLUMNS}, points, true AS "isBest",
  CASE WHEN rank > 1 THEN $2 + rank::int
    ELSE (SELECT ${placeOf('top.key')} FROM (SELECT min(sort_key) AS key FROM page) top) END AS place
FROM page, LATERAL (SELECT * FROM scores WHERE id = score_id OFFSET 0) score,
  LATERAL (SELECT name, is_listed, is_guest FROM players WHERE id = player_id OFFSET 0) player
ORDER BY sort_key`;

/** Where a score stands among a board's bests, whether or not it is one of them. */
export const placeScore = async (
  manager: EntityManager,
  boardId: number,
  scoreId: number,
): Promise<PlacedScore | undefined> => (await manager.query<PlacedScore[]>(ONE_SCORE, [boardId, scoreId]))[0];

export async function keptStandings(
  manager: EntityManager,
  boardId: number,
  extraId: number | null,
): Promise<Standings> {
  const extra = extraId === null ? undefined : await placeScore(manager, boardId, extraId);
  const readBests = (from: number, count: number): Promise<BoardScore[]> =>
    manager.query<BoardScore[]>(BESTS, [boardId, from, count]);
  async function readPage(from: number, count: number): Promise<BoardScore[]> {
    if (!extra || extra.isBest || extra.position >= from + count) return readBests(from, count);
    if (extra.position < from) return readBests(from - 1, count);
    const bests = await readBests(from, count - 1);
    bests.splice(extra.position - from, 0, extra);
    return bests;
  }
  return { positionOfExtra: extra?.position ?? null, readPage };
}
