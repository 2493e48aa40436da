// The questions that a raid is played on.
import type { EntityManager } from 'typeorm';
import { QUESTION_RANGE } from '../../../../rules/live/raid/state.ts';
import type { Card } from '../../../../rules/questions/question.ts';
import { shuffle } from '../../../../rules/random.ts';
import { classesTaughtBy } from '../../../entities/class.ts';
import type { Player, RaidChoice, RaidInput } from '../../../generated/schema.ts';
import { checkedNumber } from '../../../platform/checks.ts';
import { invalid } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { CARD } from '../../answers/index.ts';
import { PLAYABLE, usableSubjects } from '../../content/index.ts';
import { COUNTS } from '../../papers/index.ts';

const USUAL_COUNT = 10;

type Choice = Pick<RaidInput, 'subjectIds' | 'questionIds' | 'importId'>;

// These all take the parameters that `valuesOf` gives.

const CHOSEN = `subject_id = ANY($1::uuid[]) AND ${PLAYABLE}
  AND ($2::uuid[] IS NULL OR id = ANY($2)) AND ($3::uuid IS NULL OR import_id = $3)`;

/**
 * The questions of marked work that is not yet due for someone, whose keys a reveal would show. Another teacher's work
 * counts only for private subjects: anyone can see the shared bank's keys by playing. Work that nobody has begun also
 * has whatever its subjects have gained.
 */
const MARKED = `
SELECT question_id, assignments.id AS work_id, title, classes.name, due_at, is_own
FROM classes JOIN assignments ON class_id = classes.id,
  LATERAL (SELECT classes.id IN ${classesTaughtBy('$4')} AS is_own) taught,
  LATERAL (
    SELECT question_id, (card ->> 'subjectId')::uuid AS subject_id FROM set_questions
    WHERE assignment_id = assignments.id AND ${COUNTS}
    UNION ALL
    SELECT id, subject_id FROM questions WHERE question_ids = '[]'
      AND subject_id IN (SELECT subject FROM unnest($1::uuid[]) subject WHERE subject_ids ? subject::text)
      AND NOT EXISTS (SELECT FROM papers WHERE assignment_id = assignments.id AND papers.question_ids IS NOT NULL)
  ) asked
WHERE archived_at IS NULL AND mode <> 'COUNT'
  AND (due_at >= $5 OR EXISTS (SELECT FROM papers WHERE assignment_id = assignments.id AND papers.due_at >= $5))
  AND (is_own OR EXISTS (SELECT FROM subjects WHERE id = asked.subject_id AND owner_id IS NOT NULL))`;

const PICKED = `SELECT ${CARD} FROM questions WHERE ${CHOSEN} ORDER BY array_position($2, id)`;

/** Those of marked work are drawn only when no others are left. */
const DRAWN = `
SELECT ${CARD} FROM questions WHERE id = ANY(ARRAY(
  SELECT id FROM questions WHERE ${CHOSEN}
  ORDER BY id IN (SELECT question_id FROM (${MARKED}) marked), md5(text || body::text || $6) LIMIT $7
)) ORDER BY sequence`;

const PREVIEW = `
WITH chosen AS MATERIALIZED (SELECT id FROM questions WHERE ${CHOSEN}),
marked AS MATERIALIZED (${MARKED} AND question_id IN (TABLE chosen))
SELECT (SELECT count(*) FROM chosen)::integer AS "questionCount",
  (SELECT count(DISTINCT question_id) FROM marked)::integer AS "markedCount",
  (SELECT coalesce(json_agg(json_build_object('title', title, 'className', name) ORDER BY due_at, title, name), '[]')
    FROM (SELECT DISTINCT work_id, title, name, due_at FROM marked WHERE is_own) own) AS "markedWork"`;

async function valuesOf(
  manager: EntityManager,
  now: number,
  host: Player,
  { subjectIds, questionIds, importId = null }: Choice,
): Promise<unknown[]> {
  if (importId !== null && !isUuid(importId)) throw invalid('importId', 'It is the id of an import.');
  const usable = (await usableSubjects(manager, host)).map(({ id }) => id);
  const picked = questionIds?.length ? questionIds.filter(isUuid) : null;
  const subjects =
    picked && subjectIds.length === 0 ? usable : usable.filter((id) => subjectIds.includes(id));
  return [subjects, picked, importId, host.id, new Date(now)];
}

export async function drawDeck(
  manager: EntityManager,
  { clock, entropy: { random } }: Services,
  host: Player,
  input: RaidInput,
): Promise<Card[]> {
  const values = await valuesOf(manager, clock.now(), host, input);
  if (input.questionIds?.length) {
    checkedNumber('questionIds', new Set(input.questionIds).size, QUESTION_RANGE);
    return manager.query<Card[]>(PICKED, values.slice(0, 3));
  }
  const count = checkedNumber('questionCount', input.questionCount ?? USUAL_COUNT, QUESTION_RANGE);
  const drawn = await manager.query<Card[]>(DRAWN, [...values, String(random()), count]);
  // A test that has just been pasted is asked as it was written.
  return input.importId ? drawn : shuffle(drawn, random);
}

export async function raidChoice({ db, clock }: Services, host: Player, choice: Choice): Promise<RaidChoice> {
  const values = await valuesOf(db.manager, clock.now(), host, choice);
  const [preview] = await db.manager.query<[RaidChoice]>(PREVIEW, values);
  return preview;
}
