import { MAX_POOL } from '../../../rules/lessons/assignment.ts';
import { QuestionRow } from '../../entities/question.ts';
import type { BankQuestion, Player } from '../../generated/schema.ts';
import { invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { among, PLAYABLE, questionView, readable, shownRows } from '../content/index.ts';

export async function assignableQuestions(
  { db: { manager } }: Services,
  teacher: Player,
  given: string[],
): Promise<BankQuestion[]> {
  const ids = [...new Set(given)];
  if (ids.length > MAX_POOL) throw invalid('ids', `Choose at most ${MAX_POOL}.`);
  const found = new Map<string, BankQuestion>();
  for await (const part of among(shownRows(manager, QuestionRow, readable(teacher)).andWhere(PLAYABLE), ids))
    for (const row of await part.getMany()) found.set(row.id, questionView(row));
  return ids.flatMap((id) => found.get(id) ?? []);
}
