import type { EntityManager } from 'typeorm';
import { AnswerRow } from '../../entities/answer.ts';

/** Looks up what the reports need within the one statement, so that a turn takes no further query. */
export async function insertAnswer(
  manager: EntityManager,
  answer: Omit<AnswerRow, 'subjectId' | 'firstAttempt'>,
): Promise<void> {
  await manager
    .createQueryBuilder()
    .insert()
    .into(AnswerRow)
    .values({
      ...answer,
      subjectId: () => '(SELECT subject_id FROM questions WHERE id = :question)',
      firstAttempt: () =>
        'NOT EXISTS (SELECT FROM answers WHERE question_id = :question AND player_id = :player)',
    })
    .setParameters({ question: answer.questionId, player: answer.playerId })
    .updateEntity(false)
    .execute();
}
