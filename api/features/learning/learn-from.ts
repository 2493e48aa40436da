import type { QuestionResult } from '../../../rules/battle/state.ts';
import { type Sql, sql } from '../../platform/database/sql.ts';
import { nextMemory } from './schedule.ts';

/** The parts of a battle's write that move the question's schedule on, and keep a miss for the review. */
export function learnFrom(result: QuestionResult, turn: number, now: number): Sql[] {
  const { questionId, memory = null } = result.spell.card;
  const { stability, difficulty, wasRight, dueAt } = nextMemory(memory, result.verdict === 'RIGHT', now);
  // A deleted question gives no row. If another battle has moved the schedule on since the card was drawn, a right
  // answer leaves it as it is, and a miss still brings the question back.
  const remember = sql`
memory AS (
  INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
  SELECT player_id, questions.id, subject_id, level, ${stability}, ${difficulty}, ${wasRight}, ${new Date(now)},
    ${new Date(dueAt)}
  FROM battle, questions WHERE questions.id = ${questionId} FOR KEY SHARE OF questions
  ON CONFLICT (player_id, question_id) DO UPDATE
  SET stability = excluded.stability, difficulty = excluded.difficulty, was_right = excluded.was_right,
    answered_at = excluded.answered_at, due_at = excluded.due_at
  WHERE memories.answered_at = ${memory && new Date(memory.answeredAt)} OR NOT excluded.was_right
)`;
  if (wasRight) return [remember];
  const keepMiss = sql`
miss AS (INSERT INTO misses (battle_id, turn, result) SELECT id, ${turn}, ${JSON.stringify(result)} FROM battle)`;
  return [remember, keepMiss];
}
