import type { EntityManager } from 'typeorm';
import { nextQuestions, type Shortlist, SHORTLISTED } from '../../../rules/battle/shortlist.ts';
import { SPELLS_ON_OFFER } from '../../../rules/battle/spellbook.ts';
import type { BattleState } from '../../../rules/battle/state.ts';
import { RECENT_QUESTIONS } from '../../../rules/learning/picker.ts';
import { LEVELS } from '../../../rules/level.ts';
import type { Card } from '../../../rules/questions/question.ts';
import type { Random } from '../../../rules/random.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import { runPrepared, type Statement } from '../../platform/database/prepared.ts';
import { PLAYABLE } from '../content/index.ts';
import { readCards } from './cards.ts';

/** A question's fixed, random place, as the index `questions_lot` has it. By key, so that a seed repeats. */
const LOT = 'md5(coalesce(key, id::text))::uuid';

// Behind a subquery a value is worked out once and hidden from the planner. It then keeps one plan, where it would
// otherwise make a new one for every call, which takes longer than running it.
const POINT = '(SELECT md5($2)::uuid)';
const SUBJECTS = '(SELECT $3::uuid[])::uuid[]';
const ASKED = '(SELECT $4::uuid[])::uuid[]';
const NOW = '(SELECT $5::timestamptz)';

/** The questions of a `drawn (id)` that comes before it, in an order that a seed repeats. $1 is the player. */
const AS_SHORTLIST = `
SELECT ARRAY(
    SELECT was_right FROM memories WHERE player_id = $1 ORDER BY answered_at DESC, was_right LIMIT ${RECENT_QUESTIONS}
  ) AS latest,
  coalesce(json_agg(json_build_object('questionId', id, 'level', level, 'isSingleChoice', kind = 'SINGLE_CHOICE', 'memory', (
    SELECT json_build_object('stability', stability, 'wasRight', was_right, 'dueAt', ${milliseconds('due_at')})
    FROM memories WHERE player_id = $1 AND question_id = question.id
  )) ORDER BY coalesce(key, id::text) COLLATE "C"), '[]') AS candidates
FROM (SELECT DISTINCT id AS drawn_id FROM drawn) once,
  LATERAL (SELECT id, key, level, kind FROM questions WHERE id = drawn_id AND ${PLAYABLE} OFFSET 0) question`;

// Subqueries with OFFSET 0 stay index probes: the planner would otherwise hash whole tables when they look small.
const unseen = (side: '>=' | '<', wanted: string): string => `
  SELECT id, ${LOT} AS lot FROM questions
  WHERE subject_id = subject.id AND level = lane.level AND ${wanted}
    AND ${LOT} ${side} ${POINT} AND id <> ALL(${ASKED})
    AND NOT EXISTS (SELECT FROM memories WHERE player_id = $1 AND question_id = questions.id OFFSET 0)
  ORDER BY lot LIMIT ${SHORTLISTED}`;

const seen = (side: '<=' | '>', wanted: string): string => `
  SELECT question_id FROM unnest(${SUBJECTS}) subject (id), LATERAL (
    SELECT question_id, due_at FROM memories
    WHERE player_id = $1 AND subject_id = subject.id AND level = lane.level
      AND due_at ${side} ${NOW} AND question_id <> ALL(${ASKED})
      AND EXISTS (SELECT FROM questions WHERE id = question_id AND ${wanted} OFFSET 0)
    ORDER BY due_at FETCH FIRST ${SHORTLISTED} ROWS WITH TIES
  ) soonest
  ORDER BY due_at FETCH FIRST ${SHORTLISTED} ROWS WITH TIES`;

/**
 * Of each level, a few questions that are new, due and soon due, each from a short walk along an index for each
 * subject. Those already asked come only when there is no other. $2 is a salt, $3 the subjects, $4 those asked and $5 now.
 */
const shortlistOf = (wanted: string): string => `
WITH unasked AS (
  SELECT picked.id FROM unnest('{${LEVELS.join()}}'::text[]) lane (level), LATERAL (
    (SELECT next.id FROM unnest(${SUBJECTS}) subject (id),
       LATERAL ((${unseen('>=', wanted)}) UNION ALL (${unseen('<', wanted)}) LIMIT ${SHORTLISTED}) next
     ORDER BY lot < ${POINT}, lot LIMIT ${SHORTLISTED})
    UNION ALL (${seen('<=', wanted)})
    UNION ALL (${seen('>', wanted)})
  ) picked
), drawn AS (
  SELECT id FROM unasked
  UNION ALL
  SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY level ORDER BY md5(coalesce(key, id::text) || $2)) AS position
    FROM questions WHERE id = ANY(${ASKED}) AND subject_id = ANY(${SUBJECTS}) AND ${wanted}
  ) asked WHERE position <= ${SPELLS_ON_OFFER} AND NOT EXISTS (SELECT FROM unasked)
) ${AS_SHORTLIST}`;

const SHORTLIST = shortlistOf(PLAYABLE);
const NARROWED_SHORTLIST = shortlistOf(`${PLAYABLE} AND ($6::uuid IS NULL OR import_id = $6)
  AND ($7::uuid[] IS NULL OR id = ANY($7)) AND id <> ALL($8::uuid[])`);

const STILL_MISSED = `
WITH drawn AS (
  SELECT unnest($2::uuid[]) AS id
  EXCEPT SELECT question_id FROM answers WHERE source_id = $3 AND verdict = 'RIGHT'
) ${AS_SHORTLIST}`;

export interface Drawing {
  playerId: string;
  now: number;
  random: Random;
  /** Leaves out the questions that did not come in this import. */
  importId?: string;
  /** Leaves out all others. */
  questionIds?: string[];
  /** Leaves these out. */
  keptBackIds?: string[];
}

const uuids = (ids: string[]): string => `{${ids.join()}}`;

async function draw(
  manager: EntityManager,
  statement: string,
  values: Statement['values'],
  now: number,
): Promise<Shortlist> {
  const [row] = await runPrepared<Shortlist>(manager, statement, values);
  return { candidates: row?.candidates ?? [], latest: row?.latest ?? [], drawnAt: now };
}

export function drawShortlist(
  manager: EntityManager,
  { playerId, now, random, importId, questionIds, keptBackIds = [] }: Drawing,
  subjectIds: string[],
  askedIds: string[],
): Promise<Shortlist> {
  const values = [
    playerId,
    String(random()),
    uuids(subjectIds),
    uuids(askedIds),
    new Date(now).toISOString(),
  ];
  const narrowing = [importId ?? null, questionIds ? uuids(questionIds) : null, uuids(keptBackIds)];
  return importId || questionIds || keptBackIds.length > 0
    ? draw(manager, NARROWED_SHORTLIST, [...values, ...narrowing], now)
    : draw(manager, SHORTLIST, values, now);
}

/** Those of the questions that are still in the bank, and that the rematch has not seen answered right. */
export const drawForRematch = (
  manager: EntityManager,
  { playerId, now }: Drawing,
  questionIds: string[],
  rematchId: string | null,
): Promise<Shortlist> => draw(manager, STILL_MISSED, [playerId, uuids(questionIds), rematchId], now);

/** What the next spellbook is filled from. */
export const nextCards = (
  manager: EntityManager,
  { playerId, now, random }: Drawing,
  shortlist: Shortlist,
  battle: Pick<BattleState, 'level' | 'askedIds'>,
): Promise<Card[]> => readCards(manager, playerId, nextQuestions(shortlist, battle, now, random));
