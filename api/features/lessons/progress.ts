import type { EntityManager } from 'typeorm';
import { DECENT_ACCURACY } from '../../../rules/lessons/assignment.ts';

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
  assignmentId?: string;
  playerId?: string;
}

const PROGRESS = `
  SELECT assignment.id AS "assignmentId", member.player_id AS "playerId", done, attempts,
         completed_at AS "completedAt", coalesce(completed_at > due_at, false) AS "isLate"
  FROM assignments assignment JOIN class_members member USING (class_id), LATERAL (
    SELECT (count(*) FILTER (WHERE counts))::int AS done, count(*)::int AS attempts,
           (array_agg(at ORDER BY at) FILTER (WHERE counts))[assignment.goal] AS completed_at
    FROM (
      SELECT verdict = 'RIGHT' AS counts, answered_at AS at
      FROM battles JOIN answers ON battle_id = battles.id AND answers.player_id = battles.player_id
      WHERE assignment_id = assignment.id AND battles.player_id = member.player_id
      UNION ALL
      SELECT (recordable OR is_late) AND accuracy >= $4, finished_at FROM typing_runs
      WHERE assignment_id = assignment.id AND player_id = member.player_id AND finished_at IS NOT NULL
      UNION ALL
      SELECT outcome = 'WON', finished_at FROM mastermind_games
      WHERE assignment_id = assignment.id AND player_id = member.player_id AND finished_at IS NOT NULL
    ) attempts
  ) progress
  WHERE ($1::uuid IS NULL OR class_id = $1) AND ($2::uuid IS NULL OR assignment.id = $2)
    AND ($3::uuid IS NULL OR member.player_id = $3)`;

/** One query, with a row for each pupil and assignment in the scope, begun or not. */
export const readProgress = (
  manager: EntityManager,
  { classId, assignmentId, playerId }: Scope,
): Promise<Progress[]> =>
  manager.query<Progress[]>(PROGRESS, [
    classId ?? null,
    assignmentId ?? null,
    playerId ?? null,
    DECENT_ACCURACY,
  ]);
