// How questions have gone for the pupils whose reports an editor may read: a teacher's own, or every class's for an admin.
import type { EntityManager } from 'typeorm';
import { isOftenMissed, tallyFrom } from '../../../../rules/reports/figures.ts';
import { classesTaughtBy, ClassMemberRow } from '../../../entities/class.ts';
import { QuestionRow } from '../../../entities/question.ts';
import type { QuestionTally } from '../../../generated/schema.ts';
import { invalid } from '../../../platform/errors.ts';
import { MAX_PAGE } from '../../../platform/limits/prices.ts';
import type { Services } from '../../../platform/services.ts';
import { slicesOf } from '../../../platform/slices.ts';
import { idSlices, listedSlices, type Rows } from '../bulk.ts';
import { type Editor, homeOf, readable, shownRows } from '../ownership.ts';

/** Counting so many takes as long as writing a question. */
const ATTEMPTS_A_ROW = 50;

// A question has one entry in the index for each player who has met it, however often they have answered it since.
const COUNTS = `
SELECT question_id AS "questionId", count(*)::int AS answers, (count(*) FILTER (WHERE verdict = 'RIGHT'))::int AS right
FROM unnest($1::uuid[]) asked,
  LATERAL (SELECT question_id, player_id, verdict FROM answers WHERE question_id = asked AND first_attempt OFFSET 0) attempt
WHERE coalesce(player_id IN (
  SELECT player_id FROM class_members WHERE $2::uuid IS NULL OR class_id IN ${classesTaughtBy('$2')}
), false)
GROUP BY question_id`;

async function talliesOf(
  manager: EntityManager,
  editor: Editor,
  questions: AsyncIterable<string[]>,
): Promise<QuestionTally[]> {
  const pupils = await manager.count(ClassMemberRow);
  if (pupils === 0) return [];
  const tallies: QuestionTally[] = [];
  for await (const ids of questions)
    for await (const slice of slicesOf(ids, () => pupils / ATTEMPTS_A_ROW)) {
      const counts = await manager.query<{ questionId: string; answers: number; right: number }[]>(COUNTS, [
        slice,
        homeOf(editor),
      ]);
      for (const { questionId, answers, right } of counts) {
        const firstAttempts = tallyFrom(right, answers);
        tallies.push({ questionId, firstAttempts, isOftenMissed: isOftenMissed(firstAttempts) });
      }
    }
  return tallies;
}

export function questionTallies({ db }: Services, editor: Editor, ids: string[]): Promise<QuestionTally[]> {
  if (ids.length > MAX_PAGE) throw invalid('ids', `Ask for up to ${MAX_PAGE} questions at a time.`);
  return talliesOf(
    db.manager,
    editor,
    listedSlices(shownRows(db.manager, QuestionRow, readable(editor)), ids),
  );
}

export async function oftenMissedIds(manager: EntityManager, editor: Editor, query: Rows): Promise<string[]> {
  const tallies = await talliesOf(manager, editor, idSlices(query));
  return tallies.filter((tally) => tally.isOftenMissed).map(({ questionId }) => questionId);
}
