import type { EntityManager } from 'typeorm';
import { SPELLS_ON_OFFER } from '../../../rules/battle/spellbook.ts';
import type { Card } from '../../../rules/battle/state.ts';
import { type Form, rankCards, RECENT_QUESTIONS } from '../../../rules/learning/picker.ts';
import { rematchCard } from '../../../rules/learning/rematch.ts';
import { LEVELS } from '../../../rules/level.ts';
import type { Random } from '../../../rules/random.ts';
import { runPrepared } from '../../platform/database/prepared.ts';

/** A question's fixed, random place, as the index `questions_lot` has it. By key, so that a seed repeats. */
const LOT = 'md5(coalesce(key, id::text))::uuid';

/** Lots are unevenly spaced, so taking the first after a random point would be unfair: this many are shuffled. */
const WINDOW = 8;

// Behind a subquery a value is worked out once and hidden from the planner. It then keeps one plan, where it would
// otherwise make a new one for every call, which takes longer than running it.
const POINT = '(SELECT md5($2)::uuid)';
const SUBJECTS = '(SELECT $3::uuid[])::uuid[]';
const ASKED = '(SELECT $4::uuid[])::uuid[]';
const NOW = '(SELECT $5::timestamptz)';

const milliseconds = (column: string): string => `round(extract(epoch FROM ${column}) * 1000)`;

/** The questions of a `drawn (id)` that comes before it, as cards. $1 is the player and $2 a salt. */
const CARDS = `
SELECT question.id AS "questionId", question.language, question.level, damage, text, options, kind, formatted,
  right_answers AS "rightAnswers", tolerances, explanation,
  (SELECT name FROM subjects WHERE id = subject_id) AS subject,
  CASE WHEN image_id IS NOT NULL THEN jsonb_build_object('id', image_id, 'alt', image_alt) END AS image,
  (SELECT jsonb_build_object('stability', stability, 'difficulty', difficulty, 'wasRight', was_right,
     'answeredAt', ${milliseconds('answered_at')}, 'dueAt', ${milliseconds('due_at')})
   FROM memories WHERE player_id = $1 AND question_id = question.id) AS memory,
  (SELECT jsonb_build_object('answered', count(*), 'right', count(*) FILTER (WHERE was_right))
   FROM (SELECT was_right FROM memories WHERE player_id = $1
         ORDER BY answered_at DESC FETCH FIRST ${RECENT_QUESTIONS} ROWS WITH TIES) latest) AS form
FROM (SELECT DISTINCT id AS drawn_id FROM drawn) once,
  LATERAL (SELECT * FROM questions WHERE id = drawn_id OFFSET 0) question
WHERE missing_image IS NULL
ORDER BY md5(coalesce(key, id::text) || $2)`;

// Subqueries with OFFSET 0 stay index probes: the planner would otherwise hash whole tables when they look small.
const unseen = (side: '>=' | '<'): string => `
  SELECT id, ${LOT} AS lot FROM questions
  WHERE subject_id = subject.id AND level = lane.level AND missing_image IS NULL
    AND ${LOT} ${side} ${POINT} AND id <> ALL(${ASKED})
    AND NOT EXISTS (SELECT FROM memories WHERE player_id = $1 AND question_id = questions.id OFFSET 0)
  ORDER BY lot LIMIT ${WINDOW}`;

const seen = (side: '<=' | '>'): string => `
  SELECT question_id FROM unnest(${SUBJECTS}) subject (id), LATERAL (
    SELECT question_id, due_at FROM memories
    WHERE player_id = $1 AND subject_id = subject.id AND level = lane.level
      AND due_at ${side} ${NOW} AND question_id <> ALL(${ASKED})
      AND EXISTS (SELECT FROM questions WHERE id = question_id AND missing_image IS NULL OFFSET 0)
    ORDER BY due_at FETCH FIRST ${SPELLS_ON_OFFER} ROWS WITH TIES
  ) soonest
  ORDER BY due_at FETCH FIRST ${SPELLS_ON_OFFER} ROWS WITH TIES`;

/**
 * Of each level, a few questions that are new, due and soon due, each from a short walk along an index for each
 * subject. Those already asked come only when there is no other. $3 is the subjects, $4 those asked and $5 now.
 */
export const SHORTLIST = `
WITH unasked AS (
  SELECT picked.id FROM unnest('{${LEVELS.join()}}'::text[]) lane (level), LATERAL (
    (SELECT id FROM (
       SELECT next.* FROM unnest(${SUBJECTS}) subject (id),
         LATERAL ((${unseen('>=')}) UNION ALL (${unseen('<')}) LIMIT ${WINDOW}) next
       ORDER BY lot < ${POINT}, lot LIMIT ${WINDOW}
     ) nearest ORDER BY md5(lot::text || $2) LIMIT ${SPELLS_ON_OFFER})
    UNION ALL (${seen('<=')})
    UNION ALL (${seen('>')})
  ) picked
), drawn AS (
  SELECT id FROM unasked
  UNION ALL
  SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY level ORDER BY md5(coalesce(key, id::text) || $2)) AS position
    FROM questions WHERE id = ANY(${ASKED}) AND subject_id = ANY(${SUBJECTS}) AND missing_image IS NULL
  ) asked WHERE position <= ${SPELLS_ON_OFFER} AND NOT EXISTS (SELECT FROM unasked)
) ${CARDS}`;

const STILL_MISSED = `
WITH drawn AS (
  SELECT unnest($3::uuid[]) AS id
  EXCEPT SELECT question_id FROM answers WHERE battle_id = $4 AND verdict = 'RIGHT'
) ${CARDS}`;

export interface Drawing {
  playerId: string;
  now: number;
  random: Random;
}

async function rankedCards(
  manager: EntityManager,
  { playerId, now, random }: Drawing,
  statement: string,
  parameters: unknown[],
): Promise<Card[]> {
  const rows = await runPrepared<Card & { form?: Form }>(manager, {
    text: statement,
    values: [playerId, String(random()), ...parameters],
  });
  const form = rows[0]?.form;
  for (const row of rows) delete row.form;
  return form ? rankCards(rows, form, now) : [];
}

/** What the spellbook can be filled from, best first. */
export const drawCandidates = (
  manager: EntityManager,
  drawing: Drawing,
  subjectIds: string[],
  askedIds: string[],
): Promise<Card[]> => rankedCards(manager, drawing, SHORTLIST, [subjectIds, askedIds, new Date(drawing.now)]);

/** Those of the questions that are still in the bank, and that the rematch has not seen answered right. */
export async function drawForRematch(
  manager: EntityManager,
  drawing: Drawing,
  questionIds: string[],
  rematchId: string | null,
): Promise<Card[]> {
  return (await rankedCards(manager, drawing, STILL_MISSED, [questionIds, rematchId])).map(rematchCard);
}
