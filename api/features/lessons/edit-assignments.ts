import { isDeepStrictEqual } from 'node:util';
import { type EntityManager, In } from 'typeorm';
import { AnswerRow } from '../../entities/answer.ts';
import { AssignmentRow, PaperRow, SetQuestionRow } from '../../entities/assignment.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import type {
  Assignment,
  MutationAdmitPupilsArgs,
  MutationCreateAssignmentsArgs,
  MutationExtendAssignmentArgs,
  MutationUpdateAssignmentArgs,
  Player,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { recheckBattlesFor, withdrawBattlesOf } from '../battle/index.ts';
import { ownClass } from '../classes/index.ts';
import { fillPool, hasBegun, inheritKeys, withMarkChanges } from '../papers/index.ts';
import { type AssignmentFields, checkedAssignment, checkedDate } from './assignment-input.ts';
import { ownAssignment, viewOfOne } from './assignments.ts';

const MOST_CLASSES = 50;

const differ = (one: AssignmentFields, other: AssignmentFields, names: (keyof AssignmentFields)[]): boolean =>
  names.some((name) => !isDeepStrictEqual(one[name], other[name]));

async function setFor(
  { clock, entropy }: Services,
  manager: EntityManager,
  teacher: Player,
  classId: string,
  fields: AssignmentFields,
): Promise<AssignmentRow> {
  const isMarked = fields.mode !== 'COUNT';
  const names = (Object.keys(fields) as (keyof AssignmentFields)[]).filter(
    (name) => !isMarked || name !== 'goal',
  );
  const namesakes = await manager.findBy(AssignmentRow, {
    classId,
    title: fields.title,
    dueAt: fields.dueAt,
  });
  const same = namesakes.find((row) => !differ(row, fields, names));
  if (same) return same;
  const row = await manager.save(AssignmentRow, { ...fields, classId, createdAt: new Date(clock.now()) });
  if (!isMarked) return row;
  const goal = await fillPool(manager, row, entropy.random);
  await inheritKeys(manager, row.id, teacher.id);
  return { ...row, goal };
}

export function createAssignments(
  services: Services,
  teacher: Player,
  { classIds: given, input }: MutationCreateAssignmentsArgs,
): Promise<Assignment[]> {
  const classIds = [...new Set(given)];
  if (classIds.length === 0 || classIds.length > MOST_CLASSES)
    throw invalid('classIds', `Choose from 1 to ${MOST_CLASSES} classes.`);
  return services.db.transaction(async (manager) => {
    for (const classId of [...classIds].sort()) await ownClass(manager, teacher, classId, { lock: true });
    const fields = await checkedAssignment(manager, teacher, input);
    const views: Assignment[] = [];
    for (const classId of classIds) {
      const row = await setFor(services, manager, teacher, classId, fields);
      if (row.mode !== 'COUNT') await recheckBattlesFor(manager, row);
      views.push(await viewOfOne(manager, row));
    }
    return views;
  });
}

export function updateAssignment(
  { db, clock, entropy }: Services,
  teacher: Player,
  { id, input }: MutationUpdateAssignmentArgs,
): Promise<Assignment> {
  return db.transaction(async (manager) => {
    const before = await ownAssignment(manager, teacher, id, { lock: true });
    const fields = await checkedAssignment(manager, teacher, input, before);
    if (
      fields.mode !== before.mode &&
      ((await hasBegun(manager, id)) || (await manager.existsBy(AnswerRow, { assignmentId: id })))
    )
      throw new Failure('WORK_BEGUN');
    await manager.update(AssignmentRow, { id }, fields);
    const row = { ...before, ...fields };
    const asksOthers = differ(before, fields, ['mode', 'subjectIds', 'questionIds', 'questionCount']);
    if (asksOthers) await withdrawBattlesOf(manager, row);
    if (row.mode === 'COUNT') await manager.delete(SetQuestionRow, { assignmentId: id });
    else {
      if (asksOthers)
        await withMarkChanges(
          manager,
          row,
          { questionId: null, changedAt: new Date(clock.now()) },
          async () => {
            row.goal = await fillPool(manager, row, entropy.random);
          },
        );
      await recheckBattlesFor(manager, row);
    }
    return viewOfOne(manager, row);
  });
}

export function extendAssignment(
  { db }: Services,
  teacher: Player,
  { id, pupilId, dueAt: given }: MutationExtendAssignmentArgs,
): Promise<Assignment> {
  return db.transaction(async (manager) => {
    const row = await ownAssignment(manager, teacher, id, { lock: true });
    if (
      !isUuid(pupilId) ||
      !(await manager.existsBy(ClassMemberRow, { classId: row.classId, playerId: pupilId }))
    )
      throw new Failure('NOT_FOUND', { field: 'pupilId', message: 'The class has no such pupil.' });
    const dueAt = given == null ? null : checkedDate('dueAt', given);
    if (dueAt && dueAt <= row.dueAt) throw invalid('dueAt', 'An extension ends after the due date.');
    await manager.upsert(PaperRow, { assignmentId: id, playerId: pupilId, dueAt }, [
      'assignmentId',
      'playerId',
    ]);
    if (row.mode !== 'COUNT') await recheckBattlesFor(manager, row);
    return viewOfOne(manager, row);
  });
}

export async function admitPupils(
  { db: { manager } }: Services,
  teacher: Player,
  { classId, pupilIds }: MutationAdmitPupilsArgs,
): Promise<number> {
  await ownClass(manager, teacher, classId);
  const waiting = { classId, playerId: In(pupilIds.filter(isUuid)), isAdmitted: false };
  return (await manager.update(ClassMemberRow, waiting, { isAdmitted: true })).affected ?? 0;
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
