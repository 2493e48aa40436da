import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import type {
  Assignment,
  MutationCreateAssignmentArgs,
  MutationUpdateAssignmentArgs,
  Player,
} from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass, taughtBy } from '../classes/index.ts';
import { checkedAssignment } from './assignment-input.ts';
import { type Progress, readProgress } from './progress.ts';

export function assignmentView(row: AssignmentRow, progress: Progress[]): Assignment {
  const { id, title, game, level, locale, subjectIds, phraseIds, goal, dueAt } = row;
  const pupils = progress.filter(({ assignmentId }) => assignmentId === id);
  return {
    ...{ id, title, game, level, locale, subjectIds, phraseIds, goal, dueAt },
    pupilCount: pupils.length,
    completedCount: pupils.filter(({ completedAt }) => completedAt).length,
    lateCount: pupils.filter(({ isLate }) => isLate).length,
  };
}

/** The latest due date first. */
export const assignmentsOf = (manager: EntityManager, classId: string): Promise<AssignmentRow[]> =>
  manager.find(AssignmentRow, { where: { classId }, order: { dueAt: 'DESC', createdAt: 'ASC', id: 'ASC' } });

const viewOfOne = async (manager: EntityManager, row: AssignmentRow): Promise<Assignment> =>
  assignmentView(row, await readProgress(manager, { assignmentIds: [row.id] }));

async function ownAssignment(manager: EntityManager, teacher: Player, id: string): Promise<AssignmentRow> {
  const row = isUuid(id) ? await manager.findOneBy(AssignmentRow, { id }) : null;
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

export function createAssignment(
  { db, clock }: Services,
  teacher: Player,
  { classId, input }: MutationCreateAssignmentArgs,
): Promise<Assignment> {
  return db.transaction(async (manager) => {
    await ownClass(manager, teacher, classId, { lock: true });
    const fields = await checkedAssignment(manager, teacher.id, input);
    const namesakes = await manager.findBy(AssignmentRow, {
      classId,
      title: fields.title,
      dueAt: fields.dueAt,
    });
    const same = namesakes.find((row) => JSON.stringify({ ...row, ...fields }) === JSON.stringify(row));
    const createdAt = new Date(clock.now());
    return viewOfOne(manager, same ?? (await manager.save(AssignmentRow, { ...fields, classId, createdAt })));
  });
}

export async function updateAssignment(
  { db: { manager } }: Services,
  teacher: Player,
  { id, input }: MutationUpdateAssignmentArgs,
): Promise<Assignment> {
  const before = await ownAssignment(manager, teacher, id);
  const fields = await checkedAssignment(manager, teacher.id, input, before);
  await manager.update(AssignmentRow, { id }, fields);
  return viewOfOne(manager, { ...before, ...fields });
}

export async function deleteAssignment(
  { db: { manager } }: Services,
  teacher: Player,
  id: string,
): Promise<boolean> {
  await ownAssignment(manager, teacher, id);
  await manager.delete(AssignmentRow, { id });
  return true;
}
