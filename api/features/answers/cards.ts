import type { EntityManager } from 'typeorm';
import type { Memory } from '../../../rules/questions/memory.ts';
import type { Card } from '../../../rules/questions/question.ts';
import { asFirstMet } from '../../../rules/questions/word-pair.ts';
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import { PLAYABLE } from '../content/index.ts';

/** The columns of a question's `Card`, but for its memory. */
export const CARD = `id AS "questionId", subject_id AS "subjectId", language, level, damage, kind, formatted, text, body,
  passage, explanation, (SELECT name FROM subjects WHERE id = subject_id) AS subject,
  CASE WHEN image_id IS NOT NULL THEN json_build_object('id', image_id, 'alt', image_alt) END AS image,
  CASE WHEN sound_id IS NOT NULL THEN json_build_object('id', sound_id, 'transcript', transcript) END AS sound`;

export const memoryOf = (playerId: string, questionId: string): string => `(
  SELECT json_build_object('stability', stability, 'difficulty', difficulty, 'wasRight', was_right,
    'answeredAt', ${milliseconds('answered_at')}, 'dueAt', ${milliseconds('due_at')})
  FROM memories WHERE player_id = ${playerId} AND question_id = ${questionId})`;

const PLAYER = `(item ->> 'playerId')::uuid`;

const readMemories = grouped<{ playerId: string; questionId: string }, Memory | null>(`
WITH ${REQUESTS} SELECT place, ${memoryOf(PLAYER, `(item ->> 'questionId')::uuid`)} AS result FROM request`);

/** For a game in which everyone is dealt the same card. */
export const readMemory = async (
  manager: EntityManager,
  playerId: string,
  questionId: string,
): Promise<Memory | null> => (await readMemories(manager, { playerId, questionId }))[0] ?? null;

// Subqueries with OFFSET 0 stay index probes: the planner would otherwise hash whole tables when they look small.
const read = grouped<{ playerId: string; questionIds: string[] }, Card & { isUnlearnt: boolean }>(`
WITH ${REQUESTS}
SELECT place, row_to_json(card) AS result FROM request, jsonb_array_elements_text(item -> 'questionIds') wanted, LATERAL (
  SELECT ${CARD}, ${memoryOf(PLAYER, 'questions.id')} AS memory,
    CASE WHEN kind = 'TEXT' AND body ? 'spares' THEN NOT EXISTS (
      SELECT FROM answers WHERE question_id = questions.id AND player_id = ${PLAYER} AND verdict = 'RIGHT' OFFSET 0
    ) ELSE false END AS "isUnlearnt"
  FROM questions WHERE id = wanted::uuid AND ${PLAYABLE} OFFSET 0
) card`);

/** The questions as they now stand, in the order given, less any that can no longer be played. */
export async function readCards(
  manager: EntityManager,
  playerId: string,
  questionIds: string[],
): Promise<Card[]> {
  const cards = await read(manager, { playerId, questionIds });
  return cards
    .map(({ isUnlearnt, ...card }) => (isUnlearnt && !card.memory?.wasRight ? asFirstMet(card) : card))
    .sort((a, b) => questionIds.indexOf(a.questionId) - questionIds.indexOf(b.questionId));
}
