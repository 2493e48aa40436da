import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import type { Assignment, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass, taughtBy } from '../classes/index.ts';
import { type Progress, readProgress } from './progress.ts';

export function assignmentView(row: AssignmentRow, progress: Progress[]): Assignment {
  const { id, classId, title, game, level, locale, mode, subjectIds, phraseIds, goal, opensAt, dueAt } = row;
  const { questionIds, questionCount, questionSeconds, showsKeys } = row;
  const pupils = progress.filter(({ assignmentId }) => assignmentId === id);
  return {
    ...{ id, classId, title, game, level, locale, mode, subjectIds, phraseIds, goal, opensAt, dueAt },
    ...{ questionIds, questionCount, questionSeconds, showsKeys },
    pupilCount: pupils.length,
    completedCount: pupils.filter(({ completedAt }) => completedAt).length,
    lateCount: pupils.filter(({ isLate }) => isLate).length,
  };
}

/** The latest due date first. */
export const assignmentsOf = (manager: EntityManager, classId: string): Promise<AssignmentRow[]> =>
  manager.find(AssignmentRow, { where: { classId }, order: { dueAt: 'DESC', createdAt: 'ASC', id: 'ASC' } });

export const viewOfOne = async (manager: EntityManager, row: AssignmentRow): Promise<Assignment> =>
  assignmentView(row, await readProgress(manager, { assignmentIds: [row.id] }));

/** `lock` holds it until the transaction ends. */
export async function ownAssignment(
  manager: EntityManager,
  teacher: Player,
  id: string,
  { lock = false } = {},
): Promise<AssignmentRow> {
  const row = isUuid(id)
    ? await manager.findOne(AssignmentRow, {
        where: { id },
        lock: lock ? { mode: 'for_no_key_update' } : undefined,
      })
    : null;
  const isOwn = row && (await manager.existsBy(ClassRow, { id: row.classId, ...taughtBy(teacher) }));
  if (!isOwn) throw new Failure('NOT_FOUND');
  return row;
}

export async function listAssignments(
  { db: { manager } }: Services,
  teacher: Player,
  classId: string,
): Promise<Assignment[]> {
  await ownClass(manager, teacher, classId);
  const progress = await readProgress(manager, { classId });
  return (await assignmentsOf(manager, classId)).map((row) => assignmentView(row, progress));
}
