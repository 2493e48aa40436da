import { MASTERED_STABILITY_DAYS } from '../../../rules/questions/memory.ts';
import type { Player, SubjectMastery } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { byLanguageAndName, PLAYABLE, SUBJECT_SHOWN } from '../content/index.ts';
import { unrevealedTo } from './unrevealed.ts';

const MASTERY = `
SELECT name, language, seen, mastered, due,
  (SELECT count(*)::int FROM questions WHERE subject_id = subjects.id AND ${PLAYABLE}) AS questions
FROM subjects JOIN (
  SELECT question.subject_id AS id, count(*)::int AS seen,
    count(*) FILTER (WHERE was_right AND stability >= $2)::int AS mastered,
    count(*) FILTER (WHERE due_at <= $3)::int AS due
  FROM memories JOIN questions question ON question.id = question_id
  WHERE player_id = $1 AND ${PLAYABLE} AND question_id <> ALL(${unrevealedTo('$1')}) GROUP BY 1
) tally USING (id) WHERE ${SUBJECT_SHOWN}`;

export async function readMastery({ db, clock }: Services, player: Player): Promise<SubjectMastery[]> {
  const parameters = [player.id, MASTERED_STABILITY_DAYS, new Date(clock.now())];
  return (await db.query<SubjectMastery[]>(MASTERY, parameters)).sort(byLanguageAndName);
}
