import type { EntityManager } from 'typeorm';
import { DECENT_ACCURACY } from '../../../rules/lessons/assignment.ts';
import { paced } from '../../platform/slices.ts';

export interface Progress {
  assignmentId: string;
  playerId: string;
  /** Right answers, accurate phrases or cracked codes. It goes on past the goal. */
  done: number;
  /** Questions ended, phrases typed or boards finished, well or not. */
  attempts: number;
  /** When the goal was met; null until it is. */
  completedAt: Date | null;
  /** The goal was met after the due date. */
  isLate: boolean;
}

interface Scope {
  classId?: string;
  assignmentIds?: string[];
  playerId?: string;
}

const ROWS_AT_ONCE = 200;

const PROGRESS = `
  WITH page AS (
    SELECT assignments.id, goal, due_at, player_id FROM assignments JOIN class_members USING (class_id)
    WHERE ($1::uuid IS NULL OR class_id = $1) AND ($2::uuid[] IS NULL OR assignments.id = ANY($2))
      AND ($3::uuid IS NULL OR player_id = $3) AND ($5::uuid IS NULL OR (assignments.id, player_id) > ($5, $6::uuid))
    ORDER BY assignments.id, player_id LIMIT ${ROWS_AT_ONCE}
  )
  SELECT page.id AS "assignmentId", page.player_id AS "playerId", done, attempts,
         completed_at AS "completedAt", coalesce(completed_at > due_at, false) AS "isLate"
  FROM page, LATERAL (
    SELECT (count(*) FILTER (WHERE counts))::int AS done, count(*)::int AS attempts,
           (array_agg(at ORDER BY at) FILTER (WHERE counts))[page.goal] AS completed_at
    FROM (
      SELECT verdict = 'RIGHT' AS counts, answered_at AS at
      FROM answers WHERE assignment_id = page.id AND player_id = page.player_id
      UNION ALL
      SELECT (recordable OR is_late) AND accuracy >= $4, finished_at FROM typing_runs
      WHERE assignment_id = page.id AND player_id = page.player_id AND finished_at IS NOT NULL
      UNION ALL
      SELECT outcome = 'WON', finished_at FROM mastermind_games
      WHERE assignment_id = page.id AND player_id = page.player_id AND finished_at IS NOT NULL
    ) attempts
  ) progress
  ORDER BY page.id, page.player_id`;

async function* pagesOf(manager: EntityManager, scope: Scope): AsyncGenerator<Progress[]> {
  const { classId = null, assignmentIds = null, playerId = null } = scope;
  let last: Progress | undefined;
  do {
    const after = [last?.assignmentId ?? null, last?.playerId ?? null];
    const rows = await manager.query<Progress[]>(PROGRESS, [
      classId,
      assignmentIds,
      playerId,
      DECENT_ACCURACY,
      ...after,
    ]);
    yield rows;
    last = rows[ROWS_AT_ONCE - 1];
  } while (last);
}

/** A row for each pupil and assignment in the scope, begun or not. A class has thousands by the end of a year. */
export async function readProgress(manager: EntityManager, scope: Scope): Promise<Progress[]> {
  const all: Progress[] = [];
  for await (const rows of paced(pagesOf(manager, scope))) all.push(...rows);
  return all;
}
