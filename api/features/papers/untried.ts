import type { EntityManager } from 'typeorm';
import type { Card } from '../../../rules/questions/question.ts';
import { COUNTS } from './papers.ts';

const UNTRIED = `
SELECT card FROM class_members JOIN classes ON classes.id = class_id JOIN assignments USING (class_id)
LEFT JOIN papers ON assignment_id = assignments.id AND papers.player_id = $1, LATERAL (
  SELECT ARRAY(SELECT question_id FROM answers WHERE assignment_id = assignments.id AND player_id = $1) AS ids OFFSET 0
) tried, LATERAL (
  SELECT card FROM set_questions WHERE assignment_id = assignments.id AND ${COUNTS}
    AND question_id <> ALL(tried.ids) AND coalesce(papers.question_ids ? question_id::text, true) OFFSET 0
) untried
WHERE class_members.player_id = $1 AND mode <> 'COUNT' AND archived_at IS NULL AND (opens_at > $2) IS NOT TRUE
  AND papers.finished_at IS NULL`;

/** The first tries that a pupil has yet to take in work that has opened. Their old answers to these would be a crib. */
export async function untriedCards(manager: EntityManager, playerId: string, now: number): Promise<Card[]> {
  return (await manager.query<{ card: Card }[]>(UNTRIED, [playerId, new Date(now)])).map(({ card }) => card);
}
