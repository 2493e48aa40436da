import { type EntityManager, In } from 'typeorm';
import { meanMarkOf, meanOf, worthAnotherLook } from '../../../rules/lessons/marks.ts';
import { groupBy } from '../../../rules/lists.ts';
import { readableText } from '../../../rules/questions/question.ts';
import { type AssignmentRow, SetQuestionRow } from '../../entities/assignment.ts';
import type { DueAssignment } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { followBank, readSheets } from '../papers/index.ts';

type DueMarks = Pick<DueAssignment, 'meanMark' | 'hardest'>;

const HARDEST_LISTED = 3;

export const NO_MARKS: DueMarks = { meanMark: null, hardest: [] };

async function marksOf(manager: EntityManager, assignmentId: string): Promise<DueMarks> {
  const sheets = await readSheets(manager, [assignmentId]);
  const seen = sheets.flatMap(({ cells }) => cells).filter(({ state }) => state !== 'NOT_SEEN');
  const questions = [...groupBy(seen, ({ questionId }) => questionId)]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([id, cells]) => ({
      id,
      tried: cells.length,
      meanShare: meanOf(cells.map(({ share }) => share)) ?? 0,
    }));
  const hardest = worthAnotherLook(questions, HARDEST_LISTED);
  const rows = await manager.findBy(SetQuestionRow, {
    assignmentId,
    questionId: In(hardest.map(({ id }) => id)),
  });
  return {
    meanMark: meanMarkOf(sheets),
    hardest: hardest.flatMap(({ id, meanShare }) => {
      const card = rows.find(({ questionId }) => questionId === id)?.card;
      return card ? { id, meanShare, formattedText: readableText(card), language: card.language } : [];
    }),
  };
}

/** By id, for those that have marks. One at a time, since each reads all its answers. */
export async function readDueMarks(
  services: Services,
  assignments: AssignmentRow[],
): Promise<Map<string, DueMarks>> {
  const marked = assignments.filter(({ mode }) => mode !== 'COUNT');
  const marks = new Map<string, DueMarks>();
  if (marked.length > 0) await followBank(services);
  for await (const { id } of paced(marked)) marks.set(id, await marksOf(services.db.manager, id));
  return marks;
}
