// What a pupil must not meet outside marked work, since it would show them a key beforehand.
import { COUNTS, DUE_AT } from './papers.ts';

/** SQL on `assignments` with the pupil's `papers` left-joined. */
export const holdsKeys = (now: string): string =>
  `(assignments.mode = 'ONCE_EACH' AND NOT shows_keys AND ${now} <= ${DUE_AT})`;

const isPrivate = (subjectId: string): string =>
  `EXISTS (SELECT FROM subjects WHERE id = ${subjectId} AND owner_id IS NOT NULL)`;

interface Placeholders {
  playerId: string;
  /** An array of the subjects in play. */
  subjectIds: string;
  /** The practice that is being played, if any is. */
  practiceId: string;
  now: string;
}

/**
 * SQL: the ids of those questions, and of their copies. They are the pupil's untried ones, and all of a quiz that holds
 * its keys. Practice that a teacher sets may ask them until the work opens. Until work is due, its questions from a
 * teacher's own subject also leave the free play of other classes, which a second account could join, and the practice
 * of whoever has not been let in to those. Work that nobody has begun also has whatever its subjects have gained.
 */
export const keptBackFrom = ({ playerId, subjectIds, practiceId, now }: Placeholders): string => `ARRAY(
  WITH own AS MATERIALIZED (
    SELECT assignments.id, subject_ids, assignments.question_ids, papers.question_ids AS paper,
      ${holdsKeys(now)} AS holds_keys
    FROM class_members JOIN classes ON classes.id = class_id JOIN assignments USING (class_id)
    LEFT JOIN papers ON assignment_id = assignments.id AND papers.player_id = ${playerId}
    WHERE class_members.player_id = ${playerId} AND mode <> 'COUNT' AND archived_at IS NULL
      AND (${practiceId} IS NULL OR (opens_at > ${now}) IS NOT TRUE)
      AND (papers.finished_at IS NULL OR ${holdsKeys(now)})
  ), kept AS (
    SELECT question_id, card FROM own, LATERAL (
      SELECT ARRAY(SELECT question_id FROM answers WHERE assignment_id = own.id AND player_id = ${playerId}) AS ids OFFSET 0
    ) tried, LATERAL (
      SELECT question_id, card FROM set_questions WHERE assignment_id = own.id AND ${COUNTS}
        AND (holds_keys OR question_id <> ALL(tried.ids) AND coalesce(paper ? question_id::text, true)) OFFSET 0
    ) untried
  ), foreign_work AS MATERIALIZED (
    SELECT id, subject_ids, question_ids FROM assignments
    WHERE mode <> 'COUNT' AND due_at >= ${now}
      AND (${practiceId} IS NULL OR (opens_at > ${now}) IS NOT TRUE AND NOT EXISTS (
        SELECT FROM assignments practice JOIN class_members USING (class_id)
        WHERE practice.id = ${practiceId} AND player_id = ${playerId} AND is_admitted))
      AND ${isPrivate(`ANY(${subjectIds})`)}
      AND class_id IN (
        SELECT id FROM classes WHERE archived_at IS NULL EXCEPT SELECT class_id FROM class_members WHERE player_id = ${playerId})
      AND EXISTS (SELECT FROM players WHERE id = ${playerId} AND role = 'PLAYER')
  ), others AS (
    SELECT question_id, card FROM foreign_work, LATERAL (
      SELECT question_id, card FROM set_questions WHERE assignment_id = foreign_work.id AND ${COUNTS}
        AND ${isPrivate(`(card ->> 'subjectId')::uuid`)} OFFSET 0
    ) private
  ), growing AS MATERIALIZED (
    SELECT work.id, subject FROM (
      SELECT id, subject_ids, question_ids, true AS is_own FROM own UNION ALL SELECT *, false FROM foreign_work
    ) work, unnest(${subjectIds}::uuid[]) subject
    WHERE subject_ids ? subject::text AND question_ids = '[]' AND (is_own OR ${isPrivate('subject')})
      AND NOT EXISTS (SELECT FROM papers WHERE assignment_id = work.id AND papers.question_ids IS NOT NULL OFFSET 0)
  )
  SELECT gained.id::text FROM growing, LATERAL (
    SELECT id FROM questions WHERE subject_id = subject
    EXCEPT SELECT question_id FROM set_questions WHERE assignment_id = growing.id
  ) gained
  UNION
  SELECT question_id::text FROM (TABLE kept UNION ALL TABLE others) both_sorts WHERE (card ->> 'subjectId')::uuid = ANY(${subjectIds})
  UNION
  SELECT id::text FROM kept, LATERAL (
    SELECT id, subject_id FROM questions WHERE id = question_id
    UNION ALL
    SELECT id, subject_id FROM questions WHERE md5(text) = md5(card ->> 'text')
      AND image_id IS NOT DISTINCT FROM card #>> '{image,id}' AND sound_id IS NOT DISTINCT FROM card #>> '{sound,id}'
    OFFSET 0
  ) copy WHERE subject_id = ANY(${subjectIds})
)`;
