// How every mode records an answer: `recordOf` makes an item, and `recordingFrom` joins the mode's own statement.
import type { EntityManager } from 'typeorm';
import { plainText } from '../../../rules/questions/formatting.ts';
import { type Card, type Judgement, plainLinesOf, versionOf } from '../../../rules/questions/question.ts';
import type { AnswerRow } from '../../entities/answer.ts';
import { asColumns } from '../../platform/database/naming.ts';
import { nextMemory } from './schedule.ts';

/** Where it was given, and by whom. */
export type Source = Pick<AnswerRow, 'mode' | 'sourceId' | 'number' | 'playerId' | 'assignmentId'>;

export type Ended = Judgement &
  Pick<AnswerRow, 'tookMs' | 'points' | 'afterPause'> & { card: Card; isFirstTry?: boolean };

/** The answer alone, which leaves the player's schedule as it is. */
export function answerOf(source: Source, ended: Ended, now: number): object {
  const { card, verdict, response, share, tookMs, points, afterPause, isFirstTry = false } = ended;
  const row: Omit<AnswerRow, 'versionId' | 'firstAttempt' | 'toldVerdict'> = {
    ...source,
    ...{ verdict, response, share, tookMs, points, afterPause, isFirstTry },
    questionId: card.questionId,
    subjectId: card.subjectId,
    questionText: plainText(card.text, card.formatted),
    given: plainLinesOf(card, response),
    answeredAt: new Date(now),
  };
  return { answer: asColumns(row), version: versionOf(card) };
}

export function recordOf(source: Source, ended: Ended, now: number): object {
  const { memory = null } = ended.card;
  const next = nextMemory(memory, ended.verdict === 'RIGHT', now);
  return {
    ...answerOf(source, ended, now),
    memory: { ...next, dueAt: new Date(next.dueAt) },
    rememberedAt: memory && new Date(memory.answeredAt),
  };
}

const COLUMNS = `mode, source_id, number, player_id, assignment_id, question_id, subject_id, question_text, given,
  response, verdict, share, took_ms, points, after_pause, is_first_try, answered_at`;

/**
 * Reads the `item` of each row of `from`, and needs no query before it. A deleted question gets no schedule. If another
 * game has moved the schedule on since the card was drawn, a right answer leaves it, and a miss still brings it back.
 */
export const recordingFrom = (from: string): string => `
ended AS (
  SELECT ${COLUMNS}, item, md5(item ->> 'version')::uuid AS asked_as
  FROM (SELECT item FROM ${from} WHERE item ? 'answer') items, jsonb_populate_record(NULL::answers, item -> 'answer')
), version AS (
  INSERT INTO question_versions (id, question) SELECT asked_as, item -> 'version' FROM ended ORDER BY 1
  ON CONFLICT DO NOTHING
), answer AS (
  INSERT INTO answers (${COLUMNS}, version_id, first_attempt)
  SELECT ${COLUMNS}, asked_as, row_number() OVER (PARTITION BY player_id, question_id ORDER BY answered_at) = 1
    AND NOT EXISTS (SELECT FROM answers WHERE question_id = ended.question_id AND player_id = ended.player_id OFFSET 0)
  FROM ended
), memory AS (
  INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
  SELECT player_id, question_id, question.subject_id, level, stability, difficulty, "wasRight", answered_at, "dueAt"
  FROM ended,
    jsonb_to_record(item -> 'memory') new (stability float8, difficulty float8, "wasRight" boolean, "dueAt" timestamptz),
    LATERAL (SELECT subject_id, level FROM questions WHERE id = question_id FOR KEY SHARE) question
  WHERE item ? 'memory'
  ON CONFLICT (player_id, question_id) DO UPDATE
  SET stability = excluded.stability, difficulty = excluded.difficulty, was_right = excluded.was_right,
    answered_at = excluded.answered_at, due_at = excluded.due_at
  WHERE NOT excluded.was_right OR EXISTS (
    SELECT FROM ended WHERE player_id = memories.player_id AND question_id = memories.question_id
      AND (item ->> 'rememberedAt')::timestamptz = memories.answered_at OFFSET 0
  )
)`;

/** For a caller with nothing else to write. */
export async function recordAnswers(manager: EntityManager, items: object[]): Promise<void> {
  const sql = `WITH ${recordingFrom('jsonb_array_elements($1::text::jsonb) list (item)')} SELECT`;
  await manager.query(sql, [JSON.stringify(items)]);
}
