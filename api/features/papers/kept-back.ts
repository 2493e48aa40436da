// What a pupil must not meet outside marked work, since it would show them a key beforehand.
import { DUE_AT } from './papers.ts';

/** SQL on `assignments` with the pupil's `papers` left-joined. */
export const holdsKeys = (now: string): string =>
  `(assignments.mode = 'ONCE_EACH' AND NOT shows_keys AND ${now} <= ${DUE_AT})`;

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
 * of whoever has not been let in to those.
 */
export const keptBackFrom = ({ playerId, subjectIds, practiceId, now }: Placeholders): string => `ARRAY(
  WITH own AS MATERIALIZED (
    SELECT assignments.id, papers.question_ids AS paper, ${holdsKeys(now)} AS holds_keys
    FROM class_members JOIN classes ON classes.id = class_id JOIN assignments USING (class_id)
    LEFT JOIN papers ON assignment_id = assignments.id AND papers.player_id = ${playerId}
    WHERE class_members.player_id = ${playerId} AND mode <> 'COUNT' AND archived_at IS NULL
      AND (${practiceId} IS NULL OR (opens_at > ${now}) IS NOT TRUE)
      AND (papers.finished_at IS NULL OR ${holdsKeys(now)})
  ), kept AS (
    SELECT question_id, card FROM own, LATERAL (
      SELECT ARRAY(SELECT question_id FROM answers WHERE assignment_id = own.id AND player_id = ${playerId}) AS ids OFFSET 0
    ) tried, LATERAL (
      SELECT question_id, card FROM set_questions WHERE assignment_id = own.id AND NOT is_left_out
        AND (holds_keys OR question_id <> ALL(tried.ids) AND coalesce(paper ? question_id::text, true)) OFFSET 0
    ) untried
  ), others AS (
    SELECT question_id, card FROM assignments, LATERAL (
      SELECT question_id, card FROM set_questions WHERE assignment_id = assignments.id AND NOT is_left_out
        AND EXISTS (SELECT FROM subjects WHERE id = (card ->> 'subjectId')::uuid AND owner_id IS NOT NULL) OFFSET 0
    ) private
    WHERE mode <> 'COUNT' AND due_at >= ${now}
      AND (${practiceId} IS NULL OR (opens_at > ${now}) IS NOT TRUE AND NOT EXISTS (
        SELECT FROM assignments practice JOIN class_members USING (class_id)
        WHERE practice.id = ${practiceId} AND player_id = ${playerId} AND is_admitted))
      AND EXISTS (SELECT FROM subjects WHERE id = ANY(${subjectIds}) AND owner_id IS NOT NULL)
      AND class_id IN (
        SELECT id FROM classes WHERE archived_at IS NULL EXCEPT SELECT class_id FROM class_members WHERE player_id = ${playerId})
      AND EXISTS (SELECT FROM players WHERE id = ${playerId} AND role = 'PLAYER')
  )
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
