import type { EntityManager } from 'typeorm';
import type { QuestionResult } from '../../../rules/battle/state.ts';
import { MissRow } from '../../entities/miss.ts';
import { nextMemory } from './schedule.ts';

// A deleted question gives no row. If another battle has moved the schedule on since the card was drawn, a right
// answer leaves it as it is, and a miss still brings the question back.
const REMEMBER = `
INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
SELECT $1, id, subject_id, level, $3, $4, $5, $6, $7 FROM questions WHERE id = $2 FOR KEY SHARE
ON CONFLICT (player_id, question_id) DO UPDATE
SET stability = $3, difficulty = $4, was_right = $5, answered_at = $6, due_at = $7
WHERE memories.answered_at = $8 OR NOT $5`;

/** Moves the question's schedule on, and keeps a miss for the review. Call it in the answer's transaction. */
export async function learnFrom(
  manager: EntityManager,
  { playerId, battleId, turn }: { playerId: string; battleId: string; turn: number },
  result: QuestionResult,
  now: number,
): Promise<void> {
  const { questionId, memory = null } = result.spell.card;
  const { stability, difficulty, wasRight, dueAt } = nextMemory(memory, result.verdict === 'RIGHT', now);
  await manager.query(REMEMBER, [
    ...[playerId, questionId, stability, difficulty, wasRight],
    ...[new Date(now), new Date(dueAt), memory && new Date(memory.answeredAt)],
  ]);
  if (!wasRight) await manager.insert(MissRow, { battleId, turn, result });
}
