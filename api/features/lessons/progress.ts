import type { EntityManager } from 'typeorm';
import { DECENT_ACCURACY } from '../../../rules/lessons/assignment.ts';
import { paced } from '../../platform/slices.ts';
import { COUNTS, DUE_AT } from '../papers/index.ts';

export interface Progress {
  assignmentId: string;
  playerId: string;
  /** The assignment's, or the length of the pupil's own paper. */
  goal: number;
  /** The pupil's own. */
  dueAt: Date;
  /** Right answers, accurate phrases or cracked codes, which go on past the goal; or the questions of a paper that are done. */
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
    SELECT assignments.id, mode, goal, ${DUE_AT} AS due_at, class_members.player_id, papers.question_ids AS paper
    FROM assignments JOIN class_members USING (class_id)
    LEFT JOIN papers ON assignment_id = assignments.id AND papers.player_id = class_members.player_id
    WHERE ($1::uuid IS NULL OR class_id = $1) AND ($2::uuid[] IS NULL OR assignments.id = ANY($2))
      AND ($3::uuid IS NULL OR class_members.player_id = $3)
      AND ($5::uuid IS NULL OR (assignments.id, class_members.player_id) > ($5, $6::uuid))
    ORDER BY assignments.id, class_members.player_id LIMIT ${ROWS_AT_ONCE}
  )
  SELECT page.id AS "assignmentId", page.player_id AS "playerId", own.goal, due_at AS "dueAt", done, attempts,
         completed_at AS "completedAt", coalesce(completed_at > due_at, false) AS "isLate"
  FROM page, LATERAL (
    SELECT array_agg(question_id) AS ids,
      CASE WHEN mode = 'COUNT' THEN page.goal WHEN paper IS NULL THEN least(page.goal, count(*)) ELSE count(*) END::int AS goal
    FROM set_questions WHERE mode <> 'COUNT' AND assignment_id = page.id AND ${COUNTS}
      AND coalesce(paper ? question_id::text, true)
  ) own, LATERAL (
    SELECT (count(*) FILTER (WHERE counts))::int AS done, count(*)::int AS attempts,
           (array_agg(at ORDER BY at) FILTER (WHERE counts))[own.goal] AS completed_at
    FROM (
      SELECT verdict = 'RIGHT' AS counts, answered_at AS at
      FROM answers WHERE page.mode = 'COUNT' AND assignment_id = page.id AND player_id = page.player_id
      UNION ALL
      SELECT is_done AND row_number() OVER (PARTITION BY question_id, is_done ORDER BY answered_at) = 1, answered_at
      FROM answers, LATERAL (SELECT page.mode = 'ONCE_EACH' OR verdict = 'RIGHT' OR told_verdict IS NOT DISTINCT FROM 'RIGHT' AS is_done) ended
      WHERE page.mode <> 'COUNT' AND assignment_id = page.id AND player_id = page.player_id AND question_id = ANY(own.ids)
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
