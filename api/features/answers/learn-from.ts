import type { QuestionResult } from '../../../rules/battle/state.ts';
import { nextMemory } from './schedule.ts';

/** What a battle's write needs to move the question's schedule on, and to keep a miss for the review. */
export function learnFrom(result: QuestionResult, turn: number, now: number): object {
  const { questionId, memory = null } = result.spell.card;
  const { stability, difficulty, wasRight, dueAt } = nextMemory(memory, result.verdict === 'RIGHT', now);
  return {
    memory: {
      questionId,
      stability,
      difficulty,
      wasRight,
      answeredAt: new Date(now),
      dueAt: new Date(dueAt),
    },
    rememberedAt: memory && new Date(memory.answeredAt),
    miss: wasRight ? undefined : { turn, result },
  };
}

/**
 * A deleted question gives no row. If another battle has moved the schedule on since the card was drawn, a right
 * answer leaves it as it is, and a miss still brings the question back.
 */
export const WRITE_LEARNING = `
memory AS (
  INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
  SELECT player_id, "questionId", subject_id, level, stability, difficulty, "wasRight", "answeredAt", "dueAt"
  FROM battle,
    jsonb_to_record(item -> 'memory') new ("questionId" uuid, stability float8, difficulty float8, "wasRight" boolean,
      "answeredAt" timestamptz, "dueAt" timestamptz),
    LATERAL (SELECT subject_id, level FROM questions WHERE id = "questionId" FOR KEY SHARE) question
  WHERE item ? 'memory'
  ON CONFLICT (player_id, question_id) DO UPDATE
  SET stability = excluded.stability, difficulty = excluded.difficulty, was_right = excluded.was_right,
    answered_at = excluded.answered_at, due_at = excluded.due_at
  WHERE NOT excluded.was_right OR EXISTS (
    SELECT FROM battle WHERE player_id = memories.player_id AND item #>> '{memory,questionId}' = memories.question_id::text
      AND (item ->> 'rememberedAt')::timestamptz = memories.answered_at OFFSET 0
  )
), miss AS (
  INSERT INTO misses (battle_id, turn, result)
  SELECT id, (item #> '{miss,turn}')::integer, item #> '{miss,result}' FROM battle WHERE item ? 'miss'
)`;
